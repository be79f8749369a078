/** The lamps and mud flaps for rallying. */
import type { Vector } from '../../catalog/schema.ts';
import { coarse, fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, cylinder, extrusion, move, rounded, roundedBox, type Point } from '../../modelling/shapes.ts';
import { without } from '../body/cut.ts';
import { length, smoothMax, smoothMin, type Field } from '../body/field.ts';
import { onSurface } from '../body/fittings.ts';
import { atBothLevels } from '../body/from-afar.ts';
import { atEach, rivet, spaced, turned } from '../body/hardware.ts';
import { lightBar } from '../body/light-bar.ts';
import { patchPiece } from '../body/patch.ts';
import { probe } from '../body/probe.ts';
import { FRONT, SIDE, TOP, type Region } from '../body/region.ts';
import { roundLampFace } from '../body/round-lamp.ts';
import { simplify } from '../body/simplify.ts';
import { ACCENT, AMBER_LAMP, CHROME, PLASTIC, RUBBER, WHITE_LAMP } from '../body/surfaces.ts';
import { exposed } from './add-on.ts';
import { BODY } from './blueprint.ts';
import { ARCH_RADIUS, AXLES } from './chassis.ts';
import { ALUMINIUM, MOULDED } from './finishes.ts';

const POD_LAMP_RADIUS = 0.082;
const POD_LAMPS: Vector[] = [
  [0.098, 0.875, 2.035],
  [0.29, 0.868, 2.005],
];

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
  const sockets = POD_LAMPS.map(
    ([lampX, lampY, lampZ]): Region =>
      (x, y, z) =>
        Math.max(length(x - lampX, y - lampY) - 0.92 * POD_LAMP_RADIUS, lampZ - 0.06 - z),
  );
  const pierced = without(skin, sockets);
  const fastener = onSurface(rivet(0.008, CHROME), probe(fairing, SIDE, 1.9, 0.835));
  return bothSides([
    ...atBothLevels(MOULDED, (detail) => [patchPiece(simplify(pierced, detail), ACCENT)]),
    ...POD_LAMPS.flatMap((at) => move(roundLampFace(POD_LAMP_RADIUS, WHITE_LAMP, PLASTIC), at)),
    ...fastener,
  ]);
}

export function hoodLightBar(): Model {
  const [y, z] = [0.862, 1.96];
  const foot = probe(BODY.field, TOP, 0.34, z - 0.04).position;
  return [
    ...move(lightBar({ columns: 12, rows: 1, pitch: 0.063, light: WHITE_LAMP, housing: PLASTIC }), [0, y + 0.008, z]),
    ...bothSides([piece(roundedBox([0.03, 0.06, 0.08], 0.008, [foot.x, foot.y + 0.01, foot.z + 0.01], 1), PLASTIC)]),
  ];
}

export function spotLamps(): Model {
  const [x, y, radius] = [0.385, 0.53, 0.078];
  const { z } = probe(BODY.field, FRONT, x, y).position;
  // prettier-ignore
  const bowl: Point[] = [[0, -0.07], [0.04, -0.064], [0.07, -0.042], [1.04 * radius, -0.25 * radius]];
  const lamp = [
    ...coarse(turned(bowl, 18, PLASTIC)),
    ...fine(turned(bowl, 32, PLASTIC)),
    piece(cylinder([0, 0, -0.12], [0, 0, -0.06], 0.018), PLASTIC),
    ...roundLampFace(radius, AMBER_LAMP, PLASTIC),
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
    const fixings = [-1, 1].flatMap((side) => {
      const row = (y: number, proud: number) =>
        spaced([0.7, y, z + side * proud], [outerX - 0.07, y, z + side * proud], 3);
      const heads = [...row(0.27, 0.004), ...(clamped ? row(bottomY + 0.03, 0.008) : [])];
      return atEach(rivet(0.006, clamped ? ALUMINIUM : surface), heads, [0, 0, side]);
    });
    const flap = piece(extrusion(sheet, [z - 0.004, z + 0.004], { bevel: 0.002 }), surface);
    return [flap, ...fixings, ...(clamped ? [weight] : [])];
  });
  return bothSides(left);
}

export function splashGuards(): Model {
  return flaps(0.92, 0.125, RUBBER, false);
}

export function rallyFlaps(): Model {
  return flaps(0.985, 0.075, { material: 'satin', colour: '#c3140f' }, true);
}
