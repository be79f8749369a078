import type { Vector } from '../../catalog/schema.ts';
import { within } from '../body/cut.ts';
import { smoothMax, smoothMin, type Field } from '../body/field.ts';
import { patchPiece } from '../body/patch.ts';
import { simplify } from '../body/simplify.ts';
import { piece, type Model } from '../../modelling/model.ts';
import { around, bothSides, cylinder, move, repeat, roundedBox, tube } from '../../modelling/shapes.ts';
import { fromArch, BODY } from './blueprint.ts';
import { cavity } from './cavity.ts';
import { HATCH_CHASSIS } from './chassis.ts';
import { HIDDEN, INNER_PAINT } from './finishes.ts';
import { FIREWALL_Z, OUTLINES } from './seams.ts';

export const STRUT_TOP: Vector = [0.575, 0.83, HATCH_CHASSIS.front.z];
const FRONT_WALL_Z = 1.87;
/** The top of the wheel houses, where the bottles stand. */
const SHELF_Y = 0.7;
const RAIN_CHANNEL = 0.034;

const moulded = (colour: string) => (geometry: Model[number]['geometry']) =>
  piece(geometry, { material: 'matte', colour });
const [black, grey, translucent] = [moulded('#1b1c1e'), moulded('#74777c'), moulded('#d6d3c4')];

const air: Field = (x, y, z) => {
  const rim = OUTLINES.hood(x, z);
  const overLamps = 0.735 + 0.06 * x * x - y;
  const channel = Math.max(rim - 0.012, -RAIN_CHANNEL - BODY.field(x, y, z), overLamps);
  const wheelHouse = Math.min(
    smoothMax(fromArch(y, z) - 0.04, HATCH_CHASSIS.front.wellX - 0.02 - x, 0.04),
    smoothMax(y - SHELF_Y, 0.48 - x, 0.04),
  );
  const ends = Math.max(FIREWALL_Z - z, z - FRONT_WALL_Z + 0.55 * x ** 3, 0.175 - y);
  return smoothMin(channel, smoothMax(smoothMax(ends, rim + 0.035, 0.04), -wheelHouse, 0.03), 0.02);
};

function strutTower(): Model {
  const stud = grey(cylinder([0.046, 0, 0], [0.046, 0.014, 0], 0.008, { sides: 6 }));
  return move(
    [
      piece(cylinder([0, -0.13, 0], [0, 0, 0], 0.108, { endRadius: 0.08, sides: 18, bevel: 0.012 }), INNER_PAINT),
      black(cylinder([0, 0, 0], [0, 0.012, 0], 0.03, { bevel: 0.004 })),
      ...around([stud], 3, 'y'),
    ],
    STRUT_TOP,
  );
}

function cooling(): Model {
  const z = FRONT_WALL_Z - 0.075;
  const blade = black(roundedBox([0.05, 0.12, 0.006], 0.002, [0, 0.09, 0], 1).rotateY(0.5));
  const hose = tube(
    [
      [-0.3, 0.66, z],
      [-0.3, 0.67, z - 0.08],
      [-0.2, 0.66, z - 0.2],
      [-0.09, 0.62, z - 0.3],
    ],
    0.018,
    { segments: 8 },
  );
  return [
    grey(roundedBox([0.74, 0.46, 0.05], 0.008, [0, 0.45, z + 0.02], 1)),
    black(roundedBox([0.78, 0.05, 0.085], 0.014, [0, 0.7, z + 0.02], 1)),
    ...repeat([grey(roundedBox([0.05, 0.014, 0.12], 0.004, [-0.27, 0.728, z + 0.04], 1))], 2, [0.54, 0, 0]),
    ...move(around([blade], 7, 'z'), [-0.14, 0.47, z - 0.02]),
    black(hose),
  ];
}

function bottle([x, y, z]: Vector, height: number, cap: string): Model {
  return [
    translucent(roundedBox([0.11, height, 0.12], 0.03, [x, y + height / 2, z])),
    moulded(cap)(cylinder([x, y + height - 0.004, z], [x, y + height + 0.016, z], 0.023, { bevel: 0.004 })),
  ];
}

/** The 12 V battery on its tray over the gearbox, and the fuse box. */
function batteryAndFuseBox(): Model {
  const post = (z: number, colour: string) =>
    moulded(colour)(roundedBox([0.04, 0.02, 0.04], 0.006, [-0.33, 0.805, z], 1));
  return [
    black(roundedBox([0.17, 0.17, 0.24], 0.01, [-0.37, 0.715, 1.3], 1)),
    grey(roundedBox([0.24, 0.012, 0.26], 0.004, [-0.39, 0.626, 1.3], 1)),
    grey(roundedBox([0.178, 0.176, 0.024], 0.003, [-0.37, 0.716, 1.3], 1)),
    post(1.38, '#b5161b'),
    post(1.22, '#333438'),
    black(roundedBox([0.13, 0.1, 0.1], 0.012, [-0.19, 0.76, 1.2], 1)),
  ];
}

export function engineBay(): Model {
  const walls = cavity(
    air,
    [
      [0, 0.14, 0.9],
      [0.78, 1, 2.08],
    ],
    0.016,
  );
  const underHood = within(walls, (x, y, z) => 0.007 + BODY.field(x, y, z));
  return [
    ...bothSides([patchPiece(simplify(underHood, HIDDEN), { material: 'matte', colour: '#36383c' }), ...strutTower()]),
    ...cooling(),
    ...batteryAndFuseBox(),
    ...bottle([0.56, SHELF_Y, 1.52], 0.1, '#1c1d1f'),
    ...bottle([-0.56, SHELF_Y, 1.54], 0.085, '#1e62c4'),
  ];
}
