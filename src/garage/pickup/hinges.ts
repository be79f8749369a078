import type { Hinge } from '../body/lid-fittings.ts';

export const HOOD_HINGE: Hinge = { pivot: [0, 1.32, 1.13], axis: [1, 0, 0], degrees: -48 };
export const TAILGATE_HINGE: Hinge = { pivot: [0, 0.89, -2.56], axis: [1, 0, 0], degrees: -90 };
