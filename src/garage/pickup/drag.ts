import type { GaragePart } from '../kit/model.ts';

/** Returns the `sections` of a part that changes the vehicle's drag coefficient. */
export function drag(change: number): GaragePart['sections'] {
  return { body: { '$+dragCoefficient': change } };
}
