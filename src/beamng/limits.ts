import { megabytes } from '../catalog/files/bundle.ts';
import { ModError } from './problems.ts';

const MB = 2 ** 20;

/** The limits of a mod. They bound the work of reading it, and not only the size of its files. */
export const MOD_LIMITS = {
  /** The limit for one .jbeam, .pc, info, materials or CSV file. */
  textBytes: 32 * MB,
  /** The limit for all of those files together. */
  allTextBytes: 200 * MB,
  /** Levels of brackets in a file. */
  depth: 100,
  /** The numbers, texts, lists and objects in one file, or the cells in a CSV file. */
  fileValues: 2_000_000,
  /** The values of all the .pc, info and materials files, which stay in memory. */
  dataValues: 3_000_000,
  /** The slots and variables of all parts. */
  slots: 300_000,

  /** The parts of one build. A part counts each time that it is fitted, and so do its rows and values. */
  fittedParts: 10_000,
  rows: 500_000,
  fittedValues: 3_000_000,

  /** The limit for one .dae file. */
  meshBytes: 200 * MB,
  /** The limit for the .dae files whose meshes are drawn. */
  allMeshBytes: 400 * MB,
  /** The elements and attributes of a .dae file. */
  meshMarkup: 1_000_000,
  /** The elements of a .dae file's scene, counted each time that they are used. */
  meshInstances: 100_000,
  /** The limits for one mesh. */
  triangles: 1_000_000,
  meshNumbers: 30_000_000,

  textureBytes: 128 * MB,
  /** Pixels along one side of a texture. */
  textureSide: 16_384,
  texturePixels: 8192 ** 2,
} as const;

/** Throws a `ModError` if a file's size is past a limit. */
export function refuseLarger(size: number, limit: number): void {
  if (size > limit) throw new ModError(`It is ${megabytes(size)}; the limit is ${megabytes(limit)}`);
}

/** Writes a limit for a message, such as "500,000". */
export function counted(limit: number): string {
  return limit.toLocaleString('en');
}
