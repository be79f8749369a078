/** The size limits of a mod. */
export const MOD_LIMITS = {
  /** The limit for one .jbeam, .pc, info, materials or CSV file. */
  textBytes: 32 * 2 ** 20,
  /** The limit for all of those files together. */
  allTextBytes: 400 * 2 ** 20,
  /** Pixels along one side of a texture. */
  textureSide: 16_384,
  /** Levels of brackets in a file. */
  depth: 100,
  /** The rows of one merged table. A part that is fitted inside itself repeats its rows. */
  rows: 2_000_000,
} as const;
