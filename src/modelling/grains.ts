/**
 * The textures that the viewer draws from a surface's position, in a close-up. Each vertex of a fine model holds its
 * grain's place in this list, counted from 1, so pieces with different grains still share a draw call.
 */
export const GRAINS = [
  'leather',
  'perforated',
  'quilted',
  'cloth',
  'suede',
  'stippled',
  'carbon',
  'brushed',
  'wood',
  'mesh',
  // A lit surface gives off its own colour, as a screen does.
  'lit',
] as const;

export type Grain = (typeof GRAINS)[number];

/** The number that a vertex holds for a grain. It is 0 for a smooth surface. */
export function grainNumber(grain: Grain | undefined): number {
  return grain ? GRAINS.indexOf(grain) + 1 : 0;
}
