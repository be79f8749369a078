/** What an engine's belt drives, in mm. */
import { fine, type Model, piece, type Surface } from '../../modelling/model.ts';
import { around, extrusion, inset, move, type Point, times } from '../../modelling/shapes.ts';
import { bolt, box, pairs, rod, slab, turned } from '../kit/castings.ts';
import { AHEAD, ORIGIN } from '../kit/directions.ts';
import { BLACK, CAST, DARK_CAST, MACHINED } from '../kit/finishes.ts';
import type { BlockDimensions } from './dimensions.ts';

/** Every engine has a pulley this far below its top, for a blower's belt to reach. */
export const DRIVE_PULLEY_DROP = 300;
const COPPER: Surface = { material: 'metal', colour: '#8a4a26' };

type Pulley = [x: number, y: number, radius: number];

/** A belt round the outside of pulleys that are given anticlockwise. */
export function belt(pulleys: Pulley[], span: Point) {
  const outline = pulleys.flatMap((pulley, index) => {
    const outward = ([x, y, radius]: Pulley, [toX, toY, toRadius]: Pulley) =>
      Math.atan2(toY - y, toX - x) - Math.acos((radius - toRadius) / Math.hypot(toX - x, toY - y));
    const from = outward(pulleys.at(index - 1) ?? pulley, pulley);
    const sweep =
      (outward(pulley, pulleys[(index + 1) % pulleys.length] ?? pulley) - from + 4 * Math.PI) % (2 * Math.PI);
    const steps = Math.ceil(sweep / 0.4);
    const [x, y, radius] = pulley;
    return times(steps + 1, (step): Point => {
      const angle = from + (sweep * step) / steps;
      return [x + (radius + 4) * Math.cos(angle), y + (radius + 4) * Math.sin(angle)];
    });
  });
  return piece(extrusion(outline, span, { holes: [inset(outline, 5)] }), BLACK);
}

/** A dished pulley with a lip at each edge. A large one is held by a ring of bolts. */
export function pulley([x, y, radius]: Pulley, [from, to]: Point): Model {
  const [lip, dish, isLarge] = [radius + 5, to - 11, radius > 40];
  const back = pairs(14, from - 12, lip, from, lip, from + 2, radius, from + 3);
  const face = pairs(radius, to - 3, lip, to - 2, lip, to, radius - 5, to, radius - 10, dish, 0, dish);
  const ring = isLarge ? around(bolt([0, radius * 0.45, dish], AHEAD, 4.5), 5, 'z') : [];
  return move(
    [turned([...back, ...face], ORIGIN, radius > 50 ? DARK_CAST : MACHINED), ...bolt([0, 0, dish], AHEAD, 9), ...ring],
    [x, y, 0],
  );
}

/** Its front is at the origin. The windings show between the ribs of its case. */
function alternator(): Model {
  const rib = slab([9, 8, 44], [0, 58, -36], CAST);
  return [
    turned(pairs(0, -130, 52, -130, 62, -112, 62, -88), ORIGIN, CAST),
    turned(pairs(62, -88, 63, -86, 63, -58, 56, -56), ORIGIN, BLACK),
    turned(pairs(56, -58, 56, -18), ORIGIN, COPPER),
    turned(pairs(56, -20, 62, -18, 60, -8, 48, 0, 0, 0), ORIGIN, CAST),
    ...fine(around([rib], 16, 'z')),
  ];
}

/** The air conditioning's pump. Its front is at the origin. */
function compressor(): Model {
  const band = (z: number) => rod([0, 0, z - 5], [0, 0, z + 5], 55, CAST);
  return [
    rod([0, 0, -150], ORIGIN, 52, DARK_CAST),
    ...fine([band(-36), band(-112), box([44, 22, 40], [0, 56, -126], 4, MACHINED)]),
  ];
}

/** Alternator, pumps and their belt. `reach` is how far to each side they hang. */
export function accessories({ front, heightMm }: BlockDimensions, reach: number): Model {
  const right: Pulley = [-reach, 50, 28];
  const left: Pulley = [reach, -20, 46];
  const pulleys: Pulley[] = [[0, 0, 72], left, [0, heightMm - DRIVE_PULLEY_DROP, 48], right];
  return [
    ...pulleys.flatMap((each) => pulley(each, [front + 8, front + 34])),
    belt(pulleys, [front + 11, front + 31]),
    ...move(alternator(), [right[0], right[1], front]),
    ...move(compressor(), [left[0], left[1], front]),
  ];
}
