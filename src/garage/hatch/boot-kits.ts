/** What may be carried in the boot instead of the rear bench. It is modelled in mm. */
import type { Vector } from '../../catalog/schema.ts';
import { TREADS } from '../../fitment/geometry/treads.ts';
import { tyreModel } from '../../fitment/geometry/tyre.ts';
import { DESIGNS } from '../../fitment/geometry/wheel-designs.ts';
import { wheelModel } from '../../fitment/geometry/wheel.ts';
import { tyreShapeOf } from '../../fitment/recipe.ts';
import { fine, type Model, piece, type Surface } from '../../modelling/model.ts';
import {
  around,
  bothSides,
  fromMillimetres,
  lathe,
  move,
  type Point,
  repeat,
  rotate,
  scale,
} from '../../modelling/shapes.ts';
import { bolt, box, pairs, rod, slab, turnedAlong } from '../kit/castings.ts';
import { OUT, UP } from '../kit/directions.ts';
import { withCoarseCopies } from '../kit/coarse-copy.ts';
import { BLACK, GOLD, MACHINED, POLISHED, WHITE } from '../kit/finishes.ts';
import { bentPipe } from '../kit/pipes.ts';
import { HEEL_BOARD, LOAD_FLOOR } from './cabin.ts';
import { HATCH_CHASSIS } from './chassis.ts';
import { TOW_RED } from './finishes.ts';

const COARSE_ERROR_MM = 6;
const FLOOR_Y = 1000 * LOAD_FLOOR.y;
const SPARE = { widthMm: 195, aspect: 65, rimIn: 15, radius: 317, offsetMm: 35 };
const WEBBING: Surface = { material: 'matte', colour: '#b3140f', grain: 'cloth' };
const WALNUT: Surface = { material: 'satin', colour: '#6b4322', grain: 'wood' };

function inBoot(model: Model): Model {
  return fromMillimetres(withCoarseCopies(model, COARSE_ERROR_MM));
}

/** A gravel wheel that lies face up, with the middle of its rim at the origin. */
function gravelWheel(): Model {
  const { rimIn, offsetMm } = SPARE;
  const wheel = wheelModel(DESIGNS.Rally, { diameterIn: rimIn, widthIn: 7, offsetMm, ...HATCH_CHASSIS.hub });
  const upright = [...move(wheel, [offsetMm / 1000, 0, 0]), ...tyreModel(TREADS.Gravel, tyreShapeOf(SPARE))];
  return scale(rotate(upright, [0, 0, 90]), [1000, 1000, 1000]);
}

/** One leg of a three-way strap, from the ring over the hub to an eye in the floor, with its buckle. */
function strap(): Model {
  const [top, { radius }] = [SPARE.widthMm + 4, SPARE];
  // prettier-ignore
  const route: Vector[] = [[24, top, 0], [radius + 6, top, 0], [radius + 26, 0, 0]];
  return [
    ...scale([bentPipe(route, 2, WEBBING)], [1, 1, 11]),
    ...fine([box([44, 9, 52], [150, top + 2, 0], 3, MACHINED), box([36, 8, 60], [radius + 26, 4, 0], 3, MACHINED)]),
  ];
}

/** A bottle along X in two straps, with its valve and lever. */
function extinguisher(): Model {
  const bottle = pairs(0, -170, 48, -170, 60, -156, 60, 120, 50, 152, 20, 172, 16, 186);
  return [
    ...turnedAlong(bottle, [0, 0, 0], OUT, TOW_RED),
    rod([184, 0, 0], [222, 0, 0], 17, GOLD),
    ...fine([
      rod([-50, 0, 0], [50, 0, 0], 61, WHITE),
      ...bothSides([rod([84, 0, 0], [104, 0, 0], 63, MACHINED), slab([20, 8, 150], [94, -57, 0], MACHINED)]),
      box([12, 96, 22], [228, 26, 0], 4, BLACK),
    ]),
  ];
}

export function spareWheel(): Model {
  const ring = turnedAlong(pairs(20, -3, 30, -3, 30, 4, 20, 4, 20, -3), [0, SPARE.widthMm + 4, 0], UP, MACHINED);
  const spare = [
    ...move(gravelWheel(), [0, SPARE.widthMm / 2, 0]),
    ...rotate(around(strap(), 3, 'y'), [0, 30, 0]),
    ...ring,
  ];
  return inBoot([...move(spare, [0, FLOOR_Y, -1490]), ...move(extinguisher(), [0, 1000 * HEEL_BOARD.y + 60, -950])]);
}

/** A painted tank with domed ends, held by two polished bands. A gauge stands on top. */
function tank(): Model {
  const end = pairs(100, 0, 100, 290, 94, 322, 72, 350, 38, 366, 0, 370);
  const profile = [...end.map(([out, x]): Point => [out, -x]).toReversed(), ...end.slice(1)];
  const band = [rod([176, 0, 0], [204, 0, 0], 102, POLISHED), box([28, 30, 150], [190, -92, 0], 5, POLISHED)];
  const gauge = [rod([0, 138, 8], [0, 138, -16], 30, POLISHED), rod([0, 138, -10], [0, 138, -17], 25, WHITE)];
  return [
    piece(lathe(profile, { segments: 36, crease: 50 }), { material: 'paint' }),
    ...bothSides([...band, ...bolt([368, 0, 0], OUT, 13, GOLD)]),
    ...fine([rod([0, 96, 0], [0, 112, 0], 8, GOLD), ...gauge, rod([0, 138, -18], [-13, 153, -18], 1.2, BLACK)]),
  ];
}

/** A motor along X on rubber feet, with a finned cylinder at its outer end. */
function compressor(): Model {
  const fin = rod([66, 44, 0], [66, 47, 0], 36, POLISHED);
  const feet = [-56, 56].flatMap((x) => [-34, 34].map((z) => rod([x, -46, z], [x, -28, z], 11, BLACK)));
  return [
    rod([-100, 0, 0], [30, 0, 0], 42, POLISHED),
    box([72, 76, 76], [66, 0, 0], 14, MACHINED),
    rod([66, 30, 0], [66, 86, 0], 25, BLACK),
    ...fine([...repeat([fin], 5, [0, 9, 0]), ...feet, rod([-112, 0, 0], [-98, 0, 0], 34, BLACK)]),
  ];
}

/** The tank and compressors of an air suspension, on show on a walnut floor. */
export function airTank(): Model {
  // prettier-ignore
  const hardLine: Vector[] = [[286, 150, -1680], [286, 262, -1680], [286, 262, -1400], [286, 216, -1400]];
  const plank = box([111, 24, 560], [-402.5, 8, -1520], 3, WALNUT);
  const kit = [
    ...repeat([plank], 8, [115, 0, 0]),
    slab([916, 20, 556], [0, 8, -1520], MACHINED),
    ...move(tank(), [0, 126, -1400]),
    ...bothSides([
      ...move(compressor(), [220, 66, -1680]),
      bentPipe(hardLine, 6, POLISHED),
      ...bolt([286, 222, -1400], UP, 10, GOLD),
    ]),
  ];
  return inBoot(move(kit, [0, FLOOR_Y, 0]));
}
