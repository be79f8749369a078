import { Reader, ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { BundleError, rangeOf, refuseOversized, refuseTooMany, type Picked, type ReadRange } from './bundle.ts';

const WINDOW_BYTES = 2 ** 20;
const WINDOWS = 32;

/**
 * Reads ahead, because each blob read is a round trip to another process, and a mod may have a thousand small files.
 */
class WindowedReader extends Reader<ReadRange> {
  /** Turned on after the zip is listed, because listing reads only the end of the file. */
  readsAhead = false;
  readonly #read: ReadRange;
  readonly #windows = new Map<number, Promise<Uint8Array>>();

  constructor(read: ReadRange, size: number) {
    super(read);
    this.#read = read;
    this.size = size;
  }

  override async readUint8Array(offset: number, length: number): Promise<Uint8Array> {
    const start = offset - (offset % WINDOW_BYTES);
    if (!this.readsAhead || offset + length > start + WINDOW_BYTES) return this.#read(offset, length);
    if (this.#windows.size > WINDOWS) this.#windows.clear();
    const pending = this.#windows.get(start) ?? this.#read(start, WINDOW_BYTES);
    this.#windows.set(start, pending);
    return (await pending).slice(offset - start, offset - start + length);
  }
}

/**
 * Unpacks an entry, stopping at the size in the zip's directory, which is the size that was checked against the limits.
 * Given a shorter `length`, it stops there.
 */
async function unpack(entry: FileEntry, zip: string, length = Infinity): Promise<Uint8Array<ArrayBuffer>> {
  if (entry.encrypted) throw new BundleError(`${zip} needs a password. Unpack it, and open the folder.`);
  const isPartial = length < entry.uncompressedSize;
  if (!isPartial) refuseOversized(entry.filename, entry.uncompressedSize);
  const bytes = new Uint8Array(isPartial ? length : entry.uncompressedSize);
  const enough = new AbortController();
  let size = 0;
  const sink = new WritableStream<Uint8Array<ArrayBuffer>>({
    write(chunk) {
      const wanted = isPartial ? chunk.subarray(0, length - size) : chunk;
      bytes.set(wanted, size);
      size += wanted.length;
      if (size === length && isPartial) enough.abort();
    },
  });
  try {
    await entry.getData(sink, { checkSignature: true, signal: enough.signal });
  } catch {
    if (enough.signal.aborted) return bytes;
    const cause = [0, 8].includes(entry.compressionMethod) ? 'is damaged' : 'is packed by a method other than Deflate';
    throw new BundleError(`${entry.filename} in ${zip} ${cause}. Make the zip again, or open the folder.`);
  }
  return bytes.subarray(0, size);
}

/** Reads only the directory at the end of the zip. Paths are returned as written; the bundle cleans or refuses them. */
export async function listZip({ path: name, size, range, read }: Picked): Promise<Picked[]> {
  const source = new WindowedReader(range ?? rangeOf(await read()), size);
  const reader = new ZipReader(source, {
    useWebWorkers: false,
    filenameValidation: 'tolerant',
    // Streaming writers set flags in an entry's header that the directory lacks. The checksum is still verified.
    checkLocalDirectory: false,
  });
  const files: Picked[] = [];
  let count = 0;
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      refuseTooMany(++count, name);
      if (entry.directory || entry.filename.endsWith('\\')) continue;
      const bytes = () => unpack(entry, name);
      files.push({
        path: entry.filename,
        size: entry.uncompressedSize,
        bytes,
        head: (length) => unpack(entry, name, length),
        hasLegacyName: !entry.filenameUTF8 && entry.rawFilename.some((byte) => byte > 0x7f),
        read: async () => new Blob([await bytes()]),
      });
    }
  } catch (error) {
    throw error instanceof BundleError ? error : new BundleError(`${name} is not a zip, or it is cut short.`);
  }
  source.readsAhead = true;
  return files;
}
