/** Roof tents, with their origin on the middle of the deck under them. */
import { MathUtils } from 'three';
import { coarse, fine, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, move, repeat, rotate, type Point } from '../../modelling/shapes.ts';
import { within } from '../body/cut.ts';
import { ease, smoothMax, type Field } from '../body/field.ts';
import { OUT } from '../kit/directions.ts';
import { boxOutline, outline } from '../body/outline.ts';
import { anyOf, REAR, seenFrom, SIDE } from '../body/region.ts';
import { meshSkin } from '../body/skin.ts';
import { windowSeal } from '../body/window-seal.ts';
import { beam, block, pin, slab } from './fabrication.ts';
import { ALLOY, CLADDING, HOLLOW, inlaid, MOULDED, POWDER_COAT } from './finishes.ts';
import { rivetRow, toggleCatch } from './fixings.ts';

const TENT = { width: 1.3, length: 1.96 };

function tentShell(from: number, to: number): Model {
  const [x, z] = [TENT.width / 2, TENT.length / 2];
  // prettier-ignore
  const corners: Point[] = [[x, -z], [x, z], [-x, z], [-x, -z]];
  const y = (from + to) / 2;
  const track = beam(
    [
      [x, y, z - 0.14],
      [x, y, 0.14 - z],
    ],
    [0.004, 0.012],
    HOLLOW,
  );
  return [
    slab(corners, [0.1, 0.022], [from, to], 'y', POWDER_COAT),
    ...fine(bothSides([track, ...rivetRow([x + 0.002, y, z - 0.17], [x + 0.002, y, 0.17 - z], 5, OUT, 0.006)])),
  ];
}

function tentLid(): Model {
  const rib = block([0.07, 0.02, TENT.length - 0.3], [-0.42, 0.075, 0], POWDER_COAT, 0.009);
  return [...tentShell(0, 0.075), ...repeat([rib], 4, [0.28, 0, 0])];
}

export function foldedTent(): Model {
  const latch = (z: number) => [
    ...coarse(block([TENT.width + 0.016, 0.07, 0.04], [0, 0.09, z], ALLOY, 0.004)),
    ...bothSides(toggleCatch([TENT.width / 2, 0.078, z], OUT, ALLOY)),
  ];
  return [...tentShell(0, 0.09), ...move(tentLid(), [0, 0.085, 0]), ...[-0.6, 0.6].flatMap(latch)];
}

const PITCH_DEGREES = 32;
const CANVAS: Surface = { material: 'matte', colour: '#c9702a' };
const BINDING: Surface = { material: 'matte', colour: '#7c4318' };
const GAUZE: Surface = { material: 'matte', colour: '#2c2d28' };

/** The left half of the canvas: a wedge under the lid, drawn in between its edges. */
function canvas(): Model {
  const [hinge, slope] = [TENT.length / 2, MathUtils.degToRad(PITCH_DEGREES)];
  const underLid = (y: number, z: number) => (y - 0.1) * Math.cos(slope) - (hinge - z) * Math.sin(slope);
  const back = (y: number) => 0.05 - hinge + 0.28 * (y - 0.09);
  const field: Field = (x, y, z) => {
    const slack = ease(y, 0.05, 0.45) * ease(underLid(y, z), 0.03, -0.35);
    const side = x - TENT.width / 2 + 0.04 + 0.035 * slack * ease(z - back(y), 0, 0.4);
    const end = back(y) + 0.04 * slack * ease(x, 0.65, 0.2) - z;
    return smoothMax(side, 0.95 * end, 0.05);
  };
  const [walls, window] = [
    meshSkin(
      { field },
      [
        [0, 0.04, -1],
        [0.7, 1.2, 1],
      ],
      0.03,
    ),
    outline([0.3, 0.22, 0.12], [-0.58, 0.8, 0.12], [-0.74, 0.22, 0.08]),
  ];
  const skin = within(walls, (_, y, z) => Math.max(0.085 - y, underLid(y, z)));
  const doorway = seenFrom(REAR, boxOutline([0, 0.53], [0.86, 0.68], 0.1), 0.5);
  const openings = anyOf(seenFrom(SIDE, window, 0.4), doorway);
  const zips = [0, 0.035].flatMap((grow) =>
    windowSeal(within(skin, openings, -grow), grow ? 0.003 : 0.018, undefined, BINDING),
  );
  const tie = pin([0.3, 0.9, back(0.9) - 0.01], [0.32, 0.9, back(0.9) - 0.01], 0.033, GAUZE);
  const model = [...inlaid(skin, [[openings, GAUZE]], CANVAS, MOULDED), ...zips, ...fine(tie)];
  return [...model, pin([0, 0.9, back(0.9) - 0.01], [0.45, 0.9, back(0.9) - 0.01], 0.03, CANVAS)];
}

export function pitchedTent(): Model {
  const hinge = TENT.length / 2;
  const strut = pin([0.635, 0.08, 0.3], [0.635, 0.78, -0.12], 0.009, ALLOY, 6);
  const lid = move(rotate(move(tentLid(), [0, 0, -hinge]), [PITCH_DEGREES, 0, 0]), [0, 0.08, hinge]);
  return [
    ...tentShell(0, 0.09),
    ...lid,
    ...bothSides([...canvas(), strut, ...fine(pin([0.635, 0.43, 0.09], [0.635, 0.78, -0.12], 0.014, CLADDING))]),
  ];
}
