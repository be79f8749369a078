/** The size limits of a catalog. */
export const LIMITS = {
  parts: 200_000,
  /** The catalogs that one catalog builds on, through `extends`. */
  bases: 8,
  chunks: 2000,
  slotsOfPart: 20_000,
  parameters: 32,
  rules: 2000,
  circuits: 100,
  circuitCorners: 20_000,
  circuitLengthM: 100_000,
  listLength: 1000,
  nameLength: 500,
  textLength: 4000,
  /** Levels of nesting, counted from the top of the file. */
  depth: 64,
} as const;
