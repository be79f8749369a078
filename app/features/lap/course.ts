/** What the charts need of a circuit: where each step of its line lies, and its numbered turns. */
import { memoised } from '../../../src/catalog/parts.ts';
import { lineOf, sidesOf, type Circuit, type Line } from '../../../src/figures/lap/line.ts';

export type Point = readonly [x: number, y: number];

/** The steps at which a turn starts, has turned halfway, and has ended. */
export interface Turn {
  start: number;
  middle: number;
  end: number;
  /** The angle that it turns by, in radians. It is positive to the left. */
  angle: number;
}

/** A bend that is gentler or shorter than this counts as part of a straight. */
const LEAST_CURVATURE = 1 / 1000;
const LEAST_ANGLE = 0.25;
/** More numbers would not fit on the map, so only the largest turns get one. */
const MOST_TURNS = 30;

/** Follows the line's curvature, in metres east and north of its start. Easing leaves a small gap, which is spread over the lap. */
function pointsOf({ stepM, curvatures }: Line, firstHeading: number): Point[] {
  let [x, y, heading] = [0, 0, firstHeading - ((curvatures[0] ?? 0) * stepM) / 2];
  const points = Array.from(curvatures, (curvature): Point => {
    const point = [x, y] as const;
    heading += curvature * stepM;
    [x, y] = [x + stepM * Math.cos(heading), y + stepM * Math.sin(heading)];
    return point;
  });
  return points.map(([east, north], at) => [east - (x * at) / points.length, north - (y * at) / points.length]);
}

function turnsOf({ stepM, curvatures }: Line): Turn[] {
  const sideAt = (at: number) => Math.sign(Math.trunc((curvatures[at] ?? 0) / LEAST_CURVATURE));
  const turns: Turn[] = [];
  for (let start = 0, end = 1; start < curvatures.length; start = end++) {
    while (end < curvatures.length && sideAt(end) === sideAt(start)) end++;
    const bends = curvatures.subarray(start, end);
    const whole = bends.reduce((sum, curvature) => sum + curvature);
    let turned = 0;
    const middle = start + bends.findIndex((curvature) => (turned += curvature) / whole >= 0.5);
    if (sideAt(start) && Math.abs(whole * stepM) >= LEAST_ANGLE)
      turns.push({ start, middle, end, angle: whole * stepM });
  }
  const largest = turns.toSorted((first, second) => Math.abs(second.angle) - Math.abs(first.angle));
  return largest.slice(0, MOST_TURNS).toSorted((first, second) => first.start - second.start);
}

export const courseOf = memoised((circuit: Circuit) => {
  const line = lineOf(circuit);
  const points = pointsOf(line, sidesOf(circuit)[0]?.heading ?? 0);
  return { points, turns: turnsOf(line), lengthM: line.stepM * points.length };
});

export type Course = ReturnType<typeof courseOf>;

/** Picks at most `most` steps of a lap, evenly, from its start to its end. */
export function spreadOver(steps: number, most: number): number[] {
  const count = Math.min(steps, most);
  return Array.from({ length: count + 1 }, (_, at) => Math.round((at * steps) / count));
}
