/** The lamps and mud flaps for rallying. */
import type { Vector } from '../../catalog/schema.ts';
import { length, smoothMax, smoothMin, type Field } from '../body/field.ts';
import { patchPiece } from '../body/patch.ts';
import { probe } from '../body/probe.ts';
import { FRONT, TOP } from '../body/region.ts';
import { simplify } from '../body/simplify.ts';
import { ACCENT, AMBER_LAMP, CHROME, PLASTIC, RUBBER, WHITE_LAMP } from '../body/surfaces.ts';
import { piece, type Model, type Surface } from '../../modelling/model.ts';
import {
  bothSides,
  cylinder,
  extrusion,
  lathe,
  move,
  repeat,
  rounded,
  roundedBox,
  type Point,
} from '../../modelling/shapes.ts';
import { exposed } from './add-on.ts';
import { BODY } from './blueprint.ts';
import { ARCH_RADIUS, AXLES } from './chassis.ts';
import { ALUMINIUM, MOULDED } from './finishes.ts';

const POD_LAMP_RADIUS = 0.082;
const POD_LAMPS: Vector[] = [
  [0.098, 0.875, 2.035],
  [0.29, 0.868, 2.005],
];

/** A driving lamp's face, centred on the origin. It has a rim, a reflector, and a lit bowl with a central shield. */
export function lampFace(radius: number, light: Surface): Model {
  const turned = (surface: Surface, profile: Point[]) =>
    piece(
      lathe(
        profile.map(([out, z]) => [out * radius, z]),
        { axis: 'z', segments: 24, crease: 50 },
      ),
      surface,
    );
  return [
    turned(PLASTIC, [
      [1.04, -0.02],
      [1.04, 0.012],
      [0.94, 0.016],
    ]),
    turned(CHROME, [
      [0.94, 0.016],
      [0.76, 0.004],
    ]),
    turned(light, [
      [0.76, 0.004],
      [0.5, 0.012],
      [0.2, 0.015],
    ]),
    turned(CHROME, [
      [0.2, 0.015],
      [0.14, 0.02],
      [0, 0.022],
    ]),
  ];
}

export function lampPod(): Model {
  const fairing: Field = (x, y, z) =>
    POD_LAMPS.reduce(
      (all, [lampX, lampY, lampZ]) => {
        const back = Math.max(lampZ - z, 0);
        const barrel = length(x - lampX, y - lampY + 0.06 * back) - POD_LAMP_RADIUS - 0.01 + 0.62 * back * back;
        return smoothMin(all, smoothMax(barrel, z - lampZ, 0.012), 0.04);
      },
      smoothMax(smoothMax(x - 0.34, y - 0.85, 0.04), Math.max(z - 1.985, 0.76 - y), 0.02),
    );
  const skin = exposed(fairing, [
    [0, 0.72, 1.6],
    [0.42, 1, 2.07],
  ]);
  return bothSides([
    patchPiece(simplify(skin, MOULDED), ACCENT),
    ...POD_LAMPS.flatMap((at) => move(lampFace(POD_LAMP_RADIUS, WHITE_LAMP), at)),
  ]);
}

export function lightBar(): Model {
  const [y, z] = [0.862, 1.96];
  const foot = probe(BODY.field, TOP, 0.34, z - 0.04).position;
  const cell = [
    piece(roundedBox([0.058, 0.046, 0.01], 0.004, [-0.341, y, z + 0.028], 1), CHROME),
    piece(roundedBox([0.04, 0.03, 0.01], 0.004, [-0.341, y, z + 0.032], 1), WHITE_LAMP),
  ];
  return [
    piece(roundedBox([0.78, 0.068, 0.06], 0.012, [0, y, z]), PLASTIC),
    ...repeat(cell, 12, [0.062, 0, 0]),
    ...bothSides([piece(roundedBox([0.03, 0.06, 0.08], 0.008, [foot.x, foot.y + 0.01, foot.z + 0.01], 1), PLASTIC)]),
  ];
}

export function spotLamps(): Model {
  const [x, y, radius] = [0.385, 0.53, 0.078];
  const { z } = probe(BODY.field, FRONT, x, y).position;
  const bowl = lathe(
    [
      [0, -0.07],
      [0.04, -0.064],
      [0.07, -0.042],
      [1.04 * radius, -0.02],
    ],
    { axis: 'z', segments: 24 },
  );
  const lamp = [
    piece(bowl, PLASTIC),
    piece(cylinder([0, 0, -0.12], [0, 0, -0.06], 0.018), PLASTIC),
    ...lampFace(radius, AMBER_LAMP),
  ];
  return bothSides(move(lamp, [x, y, z + 0.085]));
}

/** A flap behind each wheel, hanging to `bottomY` and reaching `outerX`. */
function flaps(outerX: number, bottomY: number, surface: Surface, clamped: boolean): Model {
  const sheet = rounded(
    [
      [0.65, 0.4],
      [0.88, 0.4],
      [outerX, 0.29],
      [outerX, bottomY],
      [0.65, bottomY],
    ],
    0.025,
  );
  const left = AXLES.flatMap(({ z: axleZ }) => {
    const z = axleZ - ARCH_RADIUS + 0.008;
    const weight = piece(
      roundedBox([outerX - 0.7, 0.022, 0.016], 0.003, [(outerX + 0.65) / 2, bottomY + 0.03, z], 1),
      ALUMINIUM,
    );
    return [piece(extrusion(sheet, [z - 0.004, z + 0.004], { bevel: 0.002 }), surface), ...(clamped ? [weight] : [])];
  });
  return bothSides(left);
}

export function splashGuards(): Model {
  return flaps(0.92, 0.125, RUBBER, false);
}

export function rallyFlaps(): Model {
  return flaps(0.985, 0.075, { material: 'satin', colour: '#c3140f' }, true);
}
