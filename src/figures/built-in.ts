import { AXLE_LOADS, FIGURES, LAP_FIGURES, type Derived } from './figures.ts';
import { WELL_FIGURES } from './wheel-well.ts';

/** All that rules can read as `figures.name`, unless a program adds more. */
export const BUILT_IN_FIGURES: Derived = { ...FIGURES, ...AXLE_LOADS, ...LAP_FIGURES, ...WELL_FIGURES };
