import type { Design } from './design.ts';
export const HATCH_DESIGNS: Design[] = [];
