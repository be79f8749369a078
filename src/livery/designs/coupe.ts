import type { Design } from './design.ts';
export const COUPE_DESIGNS: Design[] = [];
