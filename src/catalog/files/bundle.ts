/** Presents files, folders and zips as one map of safe paths. Nothing is unpacked until it is read. */
import { PathIndex } from './paths.ts';

const MB = 2 ** 20;

export const BUNDLE_LIMITS = {
  files: 50_000,
  pathLength: 1000,
  /** The limit for one unpacked file. */
  fileBytes: 512 * MB,
  /** The limit for all the files that are read, unpacked. */
  totalBytes: 2048 * MB,
} as const;

/** A file that cannot be read. The message names the file, and can be shown to a user. */
export class BundleError extends Error {
  override name = 'BundleError';
}

export type ReadRange = (start: number, length: number) => Promise<Uint8Array<ArrayBuffer>>;

export interface BundleFile {
  /** The unpacked size in bytes. */
  size: number;
  read: () => Promise<Blob>;
  /** Reads the file as bytes, if that is possible without making a blob. */
  bytes?: () => Promise<Uint8Array<ArrayBuffer>>;
  /** Reads the start of a packed file, without unpacking the rest. */
  head?: (length: number) => Promise<Uint8Array<ArrayBuffer>>;
  /** Reads a piece of a file on disk. Node 20 cannot make a blob of a file over 4 GB. */
  range?: ReadRange;
  /** True if a zip has the file's name in an unknown code page, so that the name may be garbled. */
  hasLegacyName?: boolean;
}

/** A picked or dropped file. Its path is relative to the selection, such as `car.zip` or `car/models/body.glb`. */
export interface Picked extends BundleFile {
  path: string;
}

export function picked(path: string, blob: Blob): Picked {
  return { path, size: blob.size, read: () => Promise.resolve(blob) };
}

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / MB)} MB`;
}

export function rangeOf(blob: Blob): ReadRange {
  return async (start, length) => new Uint8Array(await blob.slice(start, start + length).arrayBuffer());
}

/** Reads the first bytes of a file. This is cheap for a file of any size. */
export async function headOf(file: BundleFile, length: number): Promise<Uint8Array<ArrayBuffer>> {
  return file.head ? file.head(length) : (file.range ?? rangeOf(await file.read()))(0, length);
}

export function refuseOversized(path: string, size: number): void {
  const { fileBytes } = BUNDLE_LIMITS;
  if (size > fileBytes)
    throw new BundleError(`${path} unpacks to ${megabytes(size)}; the limit for a file is ${megabytes(fileBytes)}.`);
}

export class Bundle {
  /** The name of the zip, the folder or the first file, without its extension. */
  readonly name: string;
  /** These paths still include any wrapping folder. Find the file that you need, then call `under` with its folder. */
  readonly files: ReadonlyMap<string, BundleFile>;
  /** The paths that were left out because they lead outside the bundle. */
  readonly refused: readonly string[];
  readonly index: PathIndex;
  readonly #counted = new Set<string>();
  #bytesRead = 0;

  constructor(name: string, files: ReadonlyMap<string, BundleFile>, refused: readonly string[] = []) {
    this.name = name;
    this.files = files;
    this.refused = refused;
    this.index = new PathIndex(files.keys());
  }

  static of(name: string, blobs: ReadonlyMap<string, Blob>): Bundle {
    return new Bundle(name, new Map([...blobs].map(([path, blob]) => [path, picked(path, blob)])));
  }

  get paths(): string[] {
    return [...this.files.keys()];
  }

  /** Returns the files in a folder, with paths relative to it. `folder` ends with "/". */
  under(folder: string): Bundle {
    const inside = [...this.files].filter(([path]) => path.startsWith(folder));
    return new Bundle(
      this.name,
      new Map(inside.map(([path, file]) => [path.slice(folder.length), file])),
      this.refused,
    );
  }

  /** Unpacks a file, ignoring the case of its name. Throws a `BundleError` if it is missing, damaged or too large. */
  async read(written: string): Promise<Blob> {
    const path = this.index.find(written) ?? written;
    const file = this.files.get(path);
    if (!file) throw new BundleError(`${path} is not among the files.`);
    this.#count(path, file);
    return file.read();
  }

  /** Like `read`, but takes one of `paths` exactly and returns bytes. */
  async bytes(path: string): Promise<Uint8Array<ArrayBuffer>> {
    const file = this.files.get(path);
    if (!file?.bytes) return new Uint8Array(await (await this.read(path)).arrayBuffer());
    this.#count(path, file);
    return file.bytes();
  }

  /** Unpacks several files for storage. The size limit is checked before any file is unpacked. */
  async readAll(paths: Iterable<string> = this.files.keys(), onRead?: (done: number, total: number) => void) {
    const wanted = [...new Set(paths)];
    for (const path of wanted) this.#count(path, this.files.get(path) ?? { size: 0 });
    const blobs = new Map<string, Blob>();
    for (const path of wanted) {
      blobs.set(path, await this.read(path));
      onRead?.(blobs.size, wanted.length);
    }
    return blobs;
  }

  #count(path: string, { size }: { size: number }): void {
    const { totalBytes } = BUNDLE_LIMITS;
    if (this.#counted.has(path)) return;
    refuseOversized(path, size);
    if (this.#bytesRead + size > totalBytes)
      throw new BundleError(`${this.name} unpacks to more than the limit of ${megabytes(totalBytes)}.`);
    this.#counted.add(path);
    this.#bytesRead += size;
  }
}

/** Tells whether a file was left by an operating system or a version control system. */
export function isLitter(path: string): boolean {
  return /(^|\/)(__MACOSX|\.git|\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini)(\/|$)/i.test(path);
}

export function refuseTooMany(count: number, name: string): void {
  if (count > BUNDLE_LIMITS.files)
    throw new BundleError(`${name} has over ${BUNDLE_LIMITS.files} files, which is the limit.`);
}

export function refuseOtherArchive(path: string): void {
  if (/\.(rar|7z|tar|tgz|gz)$/i.test(path))
    throw new BundleError(`${path} is an archive, but not a zip. Unpack it, and open the folder.`);
}
