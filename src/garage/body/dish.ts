import { anticlockwise, type Point } from '../../modelling/shapes.ts';
import { ledge, length } from './field.ts';

export interface Dish {
  /** This is 0 on and outside the rim, and rises toward 1 in the middle. */
  depth: (u: number, v: number) => number;
  /** This is zero on the rim. Add it to the body's creases to keep the rim sharp. */
  rim: (u: number, v: number) => number;
}

/**
 * Makes a sharp-rimmed hollow in the shape of a convex polygon, whose sides slope in over `reach`. It is smooth inside,
 * whereas a `ledge` of an outline's distance would leave a ridge at each corner.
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
