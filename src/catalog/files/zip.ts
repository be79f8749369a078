import { Reader, ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { BundleError, refuseTooMany, type Picked } from './bundle.ts';

const WINDOW_BYTES = 2 ** 20;
const WINDOWS = 32;

/**
 * Reads ahead, because each blob read is a round trip to another process, and a mod may have a thousand small files.
 */
class WindowedReader extends Reader<Blob> {
  /** Turned on after the zip is listed, because listing reads only the end of the file. */
  readsAhead = false;
  readonly #blob: Blob;
  readonly #windows = new Map<number, Promise<ArrayBuffer>>();

  constructor(blob: Blob) {
    super(blob);
    this.#blob = blob;
    this.size = blob.size;
  }

  override async readUint8Array(offset: number, length: number): Promise<Uint8Array> {
    const start = offset - (offset % WINDOW_BYTES);
    const read = (from: number, count: number) => this.#blob.slice(from, from + count).arrayBuffer();
    if (!this.readsAhead || offset + length > start + WINDOW_BYTES) return new Uint8Array(await read(offset, length));
    if (this.#windows.size > WINDOWS) this.#windows.clear();
    const pending = this.#windows.get(start) ?? read(start, WINDOW_BYTES);
    this.#windows.set(start, pending);
    const bytes = await pending;
    return new Uint8Array(bytes.slice(offset - start, offset - start + length));
  }
}

/**
 * Unpacks an entry, stopping at the size in the zip's directory, which is the size that was checked against the limits.
 */
async function unpack(entry: FileEntry, zip: string): Promise<Uint8Array<ArrayBuffer>> {
  if (entry.encrypted) throw new BundleError(`${zip} needs a password. Unpack it, and open the folder.`);
  const bytes = new Uint8Array(entry.uncompressedSize);
  let size = 0;
  const sink = new WritableStream<Uint8Array<ArrayBuffer>>({
    write(chunk) {
      bytes.set(chunk, size);
      size += chunk.length;
    },
  });
  try {
    await entry.getData(sink, { checkSignature: true });
  } catch {
    const cause = [0, 8].includes(entry.compressionMethod) ? 'is damaged' : 'is packed by a method other than Deflate';
    throw new BundleError(`${entry.filename} in ${zip} ${cause}. Make the zip again, or open the folder.`);
  }
  return bytes.subarray(0, size);
}

/**
 * macOS writes UTF-8 names without setting the flag. Names that are not UTF-8 fall back to the zip format's code page.
 */
function decodeText(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Reads only the directory at the end of the zip. Paths are returned as written; the bundle cleans or refuses them. */
export async function listZip(blob: Blob, name: string): Promise<Picked[]> {
  const source = new WindowedReader(blob);
  const reader = new ZipReader(source, {
    useWebWorkers: false,
    filenameValidation: 'tolerant',
    // Streaming writers set flags in an entry's header that the directory lacks. The checksum is still verified.
    checkLocalDirectory: false,
    decodeText,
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
        read: async () => new Blob([await bytes()]),
      });
    }
  } catch (error) {
    throw error instanceof BundleError ? error : new BundleError(`${name} is not a zip, or it is cut short.`);
  }
  source.readsAhead = true;
  return files;
}
