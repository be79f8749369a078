import type { Hinge } from '../body/lid-fittings.ts';

export const HOOD_HINGE: Hinge = { pivot: [0, 0.96, 0.97], axis: [1, 0, 0], degrees: -62 };
export const TAILGATE_HINGE: Hinge = { pivot: [0, 1.385, -1.41], axis: [1, 0, 0], degrees: 68 };
