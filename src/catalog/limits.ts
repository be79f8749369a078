/** The size limits of a catalog. */
export const LIMITS = {
  parts: 200_000,
  slotsOfPart: 20_000,
  parameters: 32,
  rules: 2000,
  listLength: 1000,
  nameLength: 500,
  textLength: 4000,
  /** Levels of nesting, counted from the top of the file. */
  depth: 64,
} as const;
