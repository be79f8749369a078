import type { Design } from './design.ts';
export const PICKUP_DESIGNS: Design[] = [];
