/** What a mod may hold. */
export const MOD_LIMITS = {
  /** Of one .jbeam, .pc, info, materials or CSV file. */
  textBytes: 32 * 2 ** 20,
  /** Of all those together. */
  allTextBytes: 400 * 2 ** 20,
  /** Pixels along one side of a texture. */
  textureSide: 16_384,
  /** Levels of brackets in a file. */
  depth: 100,
  /** Rows of one merged table. A part that is fitted inside itself multiplies its own. */
  rows: 2_000_000,
} as const;
