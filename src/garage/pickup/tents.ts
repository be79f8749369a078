/** Roof tents, with their origin on the middle of the deck under them. */
import { MathUtils } from 'three';
import { within } from '../body/cut.ts';
import { ease, smoothMax, type Field } from '../body/field.ts';
import { boxOutline, outline } from '../body/outline.ts';
import { anyOf, REAR, seenFrom, SIDE } from '../body/region.ts';
import { meshSkin } from '../body/skin.ts';
import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, extrusion, move, repeat, rotate, roundedRectangle } from '../../modelling/shapes.ts';
import { block, pin } from './fabrication.ts';
import { ALLOY, inlaid, MOULDED, POWDER_COAT } from './finishes.ts';

const TENT = { width: 1.3, length: 1.96 };

function tentShell(from: number, to: number): Model {
  const rim = roundedRectangle(TENT.width, TENT.length, 0.1, 4);
  return [piece(extrusion(rim, [from, to], { axis: 'y', bevel: 0.022 }), POWDER_COAT)];
}

function tentLid(): Model {
  const rib = block([0.07, 0.02, TENT.length - 0.3], [-0.42, 0.075, 0], POWDER_COAT, 0.009);
  return [...tentShell(0, 0.075), ...repeat([rib], 4, [0.28, 0, 0])];
}

export function foldedTent(): Model {
  const latch = (z: number) => block([TENT.width + 0.016, 0.07, 0.04], [0, 0.09, z], ALLOY, 0.004);
  return [...tentShell(0, 0.09), ...move(tentLid(), [0, 0.085, 0]), ...[-0.6, 0.6].map(latch)];
}

const PITCH_DEGREES = 32;
const CANVAS: Surface = { material: 'matte', colour: '#c9702a' };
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
  const model = inlaid(skin, [[anyOf(seenFrom(SIDE, window, 0.4), doorway), GAUZE]], CANVAS, MOULDED);
  return [...model, pin([0, 0.9, back(0.9) - 0.01], [0.45, 0.9, back(0.9) - 0.01], 0.03, CANVAS)];
}

export function pitchedTent(): Model {
  const hinge = TENT.length / 2;
  const strut = pin([0.635, 0.08, 0.3], [0.635, 0.78, -0.12], 0.009, ALLOY, 6);
  const lid = move(rotate(move(tentLid(), [0, 0, -hinge]), [PITCH_DEGREES, 0, 0]), [0, 0.08, hinge]);
  return [...tentShell(0, 0.09), ...lid, ...bothSides([...canvas(), strut])];
}
