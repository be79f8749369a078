/** A bundle is a few named files that are stored, counted and removed together, such as those of one short link. */
export type Bundle = ReadonlyMap<string, Uint8Array>;

/** Ids and file names hold only letters, digits, `-` and `.`. The caller sees to that. */
export interface BundleStore {
  /** Stores a bundle whole before it resolves. It never replaces one, and never lets the total pass `mostBytes`. */
  add(id: string, bundle: Bundle, mostBytes: number): Promise<'stored' | 'exists' | 'full'>;
  read(id: string, file: string): Promise<Buffer<ArrayBuffer> | undefined>;
  /** Tells whether there was such a bundle. */
  remove(id: string): Promise<boolean>;
  ids(): Promise<string[]>;
}

export type BundleKind = 'links' | 'room-pictures';

const BLOCK = 4096;

/** Counts whole blocks, and one for the bundle itself, so that many small files cannot outgrow the limit. */
export function weightOf(lengths: readonly number[]): number {
  return lengths.reduce((sum, length) => sum + Math.ceil(length / BLOCK) * BLOCK, BLOCK);
}
