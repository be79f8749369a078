import { anticlockwise, type Point } from '../kit/shapes.ts';
import { ledge, length } from './field.ts';

export interface Dish {
  /** From 0 on the rim and outside it, toward 1 in the middle. */
  depth: (u: number, v: number) => number;
  /** Zero on the rim, to list among the body's creases. */
  rim: (u: number, v: number) => number;
}

/**
 * A hollow with a sharp rim round a convex polygon, whose sides slope in over `reach`. A `ledge` of an outline's
 * distance would leave a ridge running in from each corner; this is smooth inside.
 */
export function dish(corners: Point[], reach: number): Dish {
  const ring = anticlockwise(corners);
  const sides = ring.map(([toU, toV], index) => {
    const [fromU, fromV] = ring.at(index - 1) ?? [toU, toV];
    const span = length(toU - fromU, toV - fromV);
    return (u: number, v: number) => ((toU - fromU) * (v - fromV) - (toV - fromV) * (u - fromU)) / span;
  });
  return {
    depth: (u, v) => sides.reduce((product, side) => product * ledge(side(u, v), reach), 1),
    rim: (u, v) => sides.reduce((least, side) => Math.min(least, side(u, v)), Infinity),
  };
}
