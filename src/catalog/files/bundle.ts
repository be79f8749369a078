/** Files, folders and zips as one map of safe paths. Nothing is unpacked until it is read. */
import { PathIndex } from './paths.ts';

const MB = 2 ** 20;

export const BUNDLE_LIMITS = {
  files: 50_000,
  pathLength: 1000,
  /** Of one file, unpacked. */
  fileBytes: 512 * MB,
  /** Of all the files that are read, unpacked. */
  totalBytes: 2048 * MB,
} as const;

/** Its message is for the user, and names the file. */
export class BundleError extends Error {
  override name = 'BundleError';
}

export interface BundleFile {
  /** Unpacked, in bytes. */
  size: number;
  read: () => Promise<Blob>;
  /** The same, where it can be had without making a blob. */
  bytes?: () => Promise<Uint8Array<ArrayBuffer>>;
}

/** A file as it was picked or dropped, with its path from what was picked: `car.zip`, or `car/models/body.glb`. */
export interface Picked extends BundleFile {
  path: string;
}

export function picked(path: string, blob: Blob): Picked {
  return { path, size: blob.size, read: () => Promise.resolve(blob) };
}

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / MB)} MB`;
}

/** As UTF-8 or, where its first bytes say so, UTF-16. Text that is neither is taken for a Windows code page. */
export async function textOf(blob: Blob): Promise<string> {
  return decodeText(new Uint8Array(await blob.arrayBuffer()));
}

export function decodeText(bytes: Uint8Array): string {
  const mark = bytes.subarray(0, 2).join();
  const encoding = mark === '255,254' ? 'utf-16le' : mark === '254,255' ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export class Bundle {
  /** Of the zip, the folder or the first file, without its extension. */
  readonly name: string;
  /** A wrapping folder is still in these paths: look for what you need, and take `under` its folder. */
  readonly files: ReadonlyMap<string, BundleFile>;
  /** Paths that were left out, since they lead outside. */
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

  /** The files in a folder, which ends with "/", by their paths from there. */
  under(folder: string): Bundle {
    const inside = [...this.files].filter(([path]) => path.startsWith(folder));
    return new Bundle(
      this.name,
      new Map(inside.map(([path, file]) => [path.slice(folder.length), file])),
      this.refused,
    );
  }

  /** Unpacks a file, named in any case. Throws a `BundleError` if it is absent, damaged or past a limit. */
  async read(written: string): Promise<Blob> {
    const path = this.index.find(written) ?? written;
    const file = this.files.get(path);
    if (!file) throw new BundleError(`${path} is not among the files.`);
    this.#count(path, file);
    return file.read();
  }

  /** As `read`, for one of `paths`. */
  async bytes(path: string): Promise<Uint8Array<ArrayBuffer>> {
    const file = this.files.get(path);
    if (!file?.bytes) return new Uint8Array(await (await this.read(path)).arrayBuffer());
    this.#count(path, file);
    return file.bytes();
  }

  /** Unpacks several, as the shelf keeps them. Too many bytes are refused before any is unpacked. */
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
    const { fileBytes, totalBytes } = BUNDLE_LIMITS;
    if (this.#counted.has(path)) return;
    if (size > fileBytes)
      throw new BundleError(`${path} unpacks to ${megabytes(size)}; the limit for a file is ${megabytes(fileBytes)}.`);
    if (this.#bytesRead + size > totalBytes)
      throw new BundleError(`${this.name} unpacks to more than the limit of ${megabytes(totalBytes)}.`);
    this.#counted.add(path);
    this.#bytesRead += size;
  }
}

/** What an operating system or a version control system leaves among people's files. */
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
