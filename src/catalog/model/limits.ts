const MB = 2 ** 20;

/** The limits of one glTF model. They bound the work of drawing it, which a file's size says little about. */
export const MODEL_LIMITS = {
  jsonBytes: 256 * MB,
  /** Commas and opening brackets, which are counted before the JSON is parsed. */
  jsonValues: 4_000_000,
  /** Each instance counts as a node. */
  nodes: 50_000,
  depth: 500,
  /** A mesh counts once for each of its primitives, and for each node or instance that draws it. */
  meshes: 50_000,
  triangles: 20_000_000,
  geometryBytes: 1024 * MB,
  textureSide: 16_384,
  /** This is as much as 64 textures of 4,096 × 4,096. */
  pixels: 2 ** 30,
} as const;

/** A model that cannot be used. The message follows the file's name, as in "is cut short". */
export class ModelError extends Error {
  override name = 'ModelError';
}

/** Throws a `ModelError` if a count is past its limit. */
export function refuseOver(limit: number, count: number, noun: string, remedy: string): void {
  if (!(count <= limit)) throw new ModelError(`has over ${limit.toLocaleString('en')} ${noun}. ${remedy}`);
}
