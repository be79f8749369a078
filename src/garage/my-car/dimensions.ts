/** The size of the stand-in as it is modelled. It grows and shrinks with the stock tyre, and no rule reads it. */
export const FRAME = { tyreMm: 634.3, axleMm: 1340, halfWidthMm: 900 };
