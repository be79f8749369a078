/** The tanks of an engine bay and its brake hydraulics, in mm. */
import type { Vector } from '../../catalog/schema.ts';
import { fine, type Model, type Surface } from '../../modelling/model.ts';
import { move, repeat, times } from '../../modelling/shapes.ts';
import { bolt, box, pairs, rod, slab, turned } from '../kit/castings.ts';
import { BLACK, CAST, MACHINED, RUBBER, YELLOW } from '../kit/finishes.ts';
import { bentPipe, hose } from '../kit/pipes.ts';
import { cap, MOULDED } from './fittings.ts';

const TANK: Surface = { material: 'satin', colour: '#cfcdc2' };
const LINE: Surface = { material: 'metal', colour: '#8d8f86' };

/** The colours of a tank's cap, and of its wall where the fluid shows through. */
const FLUIDS = {
  coolant: { lid: BLACK, filled: '#cf9a98' },
  washer: { lid: { ...BLACK, colour: '#1f5fbf' }, filled: '#9db8cf' },
  brake: { lid: YELLOW, filled: '#c4b37e' },
};

/** A tank that is welded from two halves and stands at the origin. Its hose leaves toward +X, and turns back into the wall below. */
export function tank([width, height, length]: Vector, fluid: keyof typeof FLUIDS): Model {
  const { lid, filled } = FLUIDS[fluid];
  const [radius, seam, side] = [Math.min(width, height) * 0.2, height * 0.55, width / 2];
  const levelMark = slab([1.5, 1.5, length * 0.3], [side - 1, seam + 8, 0], MOULDED);
  const outlet: Vector[] = [
    [side - 4, 24, 0],
    [side + 36, 24, 0],
    [side + 36, -56, 0],
    [side - 8, -56, 0],
  ];
  return [
    box([width, seam + radius, length], [0, (seam + radius) / 2, 0], radius, { ...TANK, colour: filled }),
    box([width + 1, height - seam + radius, length + 1], [0, (height + seam - radius) / 2, 0], radius, TANK),
    rod([0, height - 2, 0], [0, height + 10, 0], 17, TANK),
    ...cap([0, height + 8, 0], 22, lid),
    ...fine([box([width + 7, 5, length + 7], [0, seam, 0], 2, TANK), ...repeat([levelMark], 2, [0, 10, 0])]),
    ...(fluid === 'brake' ? [] : fine(hose(outlet, 7, RUBBER))),
  ];
}

/** The brake servo and master cylinder. Their axis is +Z, from the firewall at the origin. */
export function brakeServo(radius: number): Model {
  const drum = pairs(
    radius - 14,
    0,
    radius,
    14,
    radius,
    24,
    radius + 4,
    25,
    radius + 4,
    31,
    radius,
    32,
    radius - 12,
    50,
    36,
    62,
    0,
    62,
  );
  return [
    turned(drum, [0, 0, 0], BLACK),
    turned(pairs(40, 60, 40, 68, 21, 70, 21, 150, 15, 158, 0, 158), [0, 0, 0], CAST),
    ...[-31, 31].flatMap((x) => bolt([x, 0, 68], [0, 0, 1], 4.5)),
    ...move(tank([62, 44, 84], 'brake'), [0, 20, 112]),
  ];
}

/** Three brake lines that run side by side along a route. */
export function brakeLines(route: Vector[]): Model {
  return fine(times(3, (line) => move([bentPipe(route, 2.4, LINE)], [0, -8 * line, 0])).flat());
}

/** The valve block of the anti-lock brakes, at the origin. Its lines loop down into a wall on its -X side. */
export function valveBlock(): Model {
  const line = (at: number): Model => {
    const [x, z] = [at % 2 ? 12 : -12, at * 16 - 24];
    const route: Vector[] = [
      [x, 70, z],
      [x, 100 + 4 * at, z],
      [62, 100 + 4 * at, z],
      [62, -40, z],
      [-40, -40, z],
    ];
    return [bentPipe(route, 2.4, LINE), ...bolt([x, 70, z])];
  };
  return fine([
    box([56, 70, 90], [0, 35, 0], 4, MACHINED),
    rod([0, 36, 45], [0, 36, 92], 28, BLACK),
    box([62, 74, 30], [0, 37, -60], 6, MOULDED),
    ...times(4, line).flat(),
  ]);
}
