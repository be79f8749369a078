import type { Vector } from '../../catalog/schema.ts';
import { within } from '../body/cut.ts';
import { smoothMax, smoothMin, type Field } from '../body/field.ts';
import { onSurface } from '../body/fittings.ts';
import { patchPiece } from '../body/patch.ts';
import { probe } from '../body/probe.ts';
import { TOP } from '../body/region.ts';
import { simplify } from '../body/simplify.ts';
import { meshSkin } from '../body/skin.ts';
import { PAINT, PLASTIC, RUBBER } from '../body/surfaces.ts';
import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { around, bothSides, cylinder, lathe, move, roundedBox, tube } from '../../modelling/shapes.ts';
import { BODY, fromArch, HUB_Y } from './blueprint.ts';
import { COUPE_CHASSIS } from './chassis.ts';
import { FIREWALL_Z, HOOD } from './seams.ts';
import { DARK_ALLOY, SATIN_ALLOY } from './trim.ts';

const FLOOR_Y = 0.145;
const RADIATOR_Z = 1.86;
/** The shelves over the wheels, which carry the battery and the reservoirs. */
const APRON_Y = 0.66;
/** How far under the skin the gutter round the opening lies. */
const GUTTER = 0.034;
const TOWER: Vector = [0.565, 0.8, COUPE_CHASSIS.front.z];
const BAY: Surface = { material: 'satin', colour: '#2e3033' };
const TANK: Surface = { material: 'satin', colour: '#d9d6c8' };

/** This field is negative inside the engine bay and above it. */
const hollow: Field = (x, y, z) => {
  const opening = HOOD(x, z);
  const gutter = Math.max(opening - 0.012, -BODY.field(x, y, z) - GUTTER);
  const wheelHouse = smoothMax(fromArch(y, z) - 0.045, COUPE_CHASSIS.front.wellX - 0.03 - x, 0.05);
  const apron = smoothMax(y - APRON_Y, 0.44 - x, 0.05);
  const walls = smoothMax(opening + 0.03, Math.max(FIREWALL_Z - z, z - RADIATOR_Z - 0.07, FLOOR_Y - y), 0.04);
  return smoothMin(gutter, smoothMax(walls, -smoothMin(wheelHouse, apron, 0.04), 0.03), 0.02);
};

function walls(): Model {
  const skin = meshSkin(
    { field: (x, y, z) => -hollow(x, y, z) },
    [
      [0, 0.1, 0.62],
      [0.72, 0.98, 2.22],
    ],
    0.016,
  );
  const underSkin = within(skin, (x, y, z) => BODY.field(x, y, z) + 0.007);
  return [patchPiece(simplify(underSkin, { error: 0.003, normalWeight: 0.03 }), BAY)];
}

function strutTower(): Model {
  const dome = lathe(
    [
      [0.115, -0.16],
      [0.095, -0.03],
      [0.085, -0.006],
      [0.07, 0],
      [0, 0],
    ],
    { axis: 'y', segments: 20, crease: 60 },
  );
  const nut = [piece(cylinder([0.052, 0, 0], [0.052, 0.012, 0], 0.008, { sides: 6 }), SATIN_ALLOY)];
  const mount = piece(cylinder([0, 0, 0], [0, 0.014, 0], 0.032, { sides: 14, bevel: 0.004 }), DARK_ALLOY);
  return move([piece(dome, PAINT), mount, ...around(nut, 3, 'y')], TOWER);
}

function radiator(): Model {
  const z = RADIATOR_Z;
  const fan = lathe(
    [
      [0, -0.05],
      [0.04, -0.05],
      [0.045, -0.025],
      [0.14, -0.025],
      [0.145, -0.06],
      [0.155, -0.06],
      [0.16, 0],
    ],
    { axis: 'z', segments: 18 },
  );

  return [
    piece(roundedBox([0.84, 0.46, 0.06], 0.008, [0, 0.43, z + 0.02], 1), DARK_ALLOY),
    piece(roundedBox([0.86, 0.05, 0.08], 0.016, [0, 0.677, z + 0.015]), SATIN_ALLOY),
    piece(cylinder([0.36, 0.7, z], [0.36, 0.718, z], 0.022, { bevel: 0.004 }), PLASTIC),

    ...bothSides([piece(fan.translate(0.19, 0.45, z - 0.01), PLASTIC)]),
    piece(
      tube(
        [
          [-0.33, 0.67, z],
          [-0.32, 0.67, z - 0.1],
          [-0.16, 0.63, z - 0.2],
          [-0.1, 0.6, z - 0.32],
        ],
        0.019,
      ),
      RUBBER,
    ),
  ];
}

function reservoir(size: Vector, [x, z]: [number, number], cap: string): Model {
  const top = APRON_Y + size[1];
  return [
    piece(roundedBox(size, 0.018, [x, APRON_Y + size[1] / 2, z], 1), TANK),
    piece(cylinder([x, top - 0.005, z], [x, top + 0.018, z], 0.022, { bevel: 0.004 }), { ...PLASTIC, colour: cap }),
  ];
}

function battery(): Model {
  const [x, z] = [-0.52, 0.99];
  const terminal = (offset: number, colour: string) =>
    piece(roundedBox([0.035, 0.022, 0.035], 0.006, [x + 0.04, 0.828, z + offset], 1), { ...PLASTIC, colour });
  return [
    piece(roundedBox([0.16, 0.17, 0.24], 0.008, [x, 0.735, z], 1), PLASTIC),
    piece(roundedBox([0.168, 0.176, 0.025], 0.003, [x, 0.736, z], 1), SATIN_ALLOY),
    terminal(0.08, '#b3151a'),
    terminal(-0.08, '#2a2b2e'),
  ];
}

/** The brake servo, and the wiring loom that runs across the firewall. */
function firewall(): Model {
  const z = FIREWALL_Z + 0.012;
  const loom: Vector[] = [
    [-0.48, 0.82, z + 0.06],
    [-0.36, 0.84, z],
    [0, 0.86, z],
    [0.4, 0.84, z],
    [0.58, 0.76, z],
  ];
  return [
    piece(tube(loom, 0.011, { sides: 6, segments: 10 }), RUBBER),
    piece(cylinder([0.44, 0.74, FIREWALL_Z], [0.44, 0.74, z + 0.025], 0.085, { sides: 14, bevel: 0.015 }), PLASTIC),
  ];
}

/** The latch, bolts and label on the panel ahead of the radiator. */
function slamPanel(): Model {
  const place = (model: Model, x: number, z: number) => {
    const { position, normal } = probe(BODY.field, TOP, x, z);
    return onSurface(model, { position: position.addScaledVector(normal, -GUTTER), normal }, [0, 0, -1]);
  };
  const bolt = [piece(cylinder([0, 0, -0.004], [0, 0, 0.006], 0.009, { sides: 6 }), SATIN_ALLOY)];
  const plate = (size: Vector, surface: Surface) => [piece(roundedBox(size, 0.003, [0, 0, 0], 1), surface)];
  return [
    ...[-0.42, -0.2, 0.2, 0.42].flatMap((x) => place(bolt, x, 2.09 - 0.25 * x * x)),
    ...place(plate([0.09, 0.045, 0.018], SATIN_ALLOY), 0, 2.08),
    ...place(plate([0.1, 0.05, 0.008], { ...PLASTIC, colour: '#d8b410' }), 0.27, 1.99),
  ];
}

/** Places a fitting on top of the wheel house, so that none of it hangs into the wheel well. */
function onWheelHouse(model: Model): Model {
  const { z: axleZ, archMm } = COUPE_CHASSIS.front;
  const radius = archMm / 1000 + 0.025;
  for (const { geometry } of model) {
    const position = geometry.getAttribute('position');
    for (let at = 0; at < position.count; at++) {
      const roof = HUB_Y + Math.sqrt(Math.max(0, radius ** 2 - (position.getZ(at) - axleZ) ** 2));
      position.setY(at, Math.max(position.getY(at), roof));
    }
  }
  return model;
}

export function engineBay(): Model {
  return [
    ...bothSides([...walls(), ...onWheelHouse(strutTower())]),
    ...radiator(),
    ...firewall(),
    ...slamPanel(),
    ...onWheelHouse([
      ...battery(),
      ...reservoir([0.1, 0.14, 0.1], [0.51, 0.93], '#e0b50b'),
      ...reservoir([0.12, 0.13, 0.14], [0.515, 1.1], '#1d1e20'),
      ...reservoir([0.1, 0.075, 0.15], [-0.49, 1.66], '#1f5fbf'),
      piece(roundedBox([0.11, 0.08, 0.17], 0.012, [0.495, APRON_Y + 0.04, 1.65], 1), PLASTIC),
    ]),
  ];
}
