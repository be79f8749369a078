import { BlobReader, ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { BundleError, refuseTooMany, type Picked } from './bundle.ts';

/** Stops at the size that the zip's directory gives, which is what the limits were checked against. */
async function unpack(entry: FileEntry, zip: string): Promise<Blob> {
  if (entry.encrypted) throw new BundleError(`${zip} needs a password. Unpack it, and open the folder.`);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const sink = new WritableStream<Uint8Array<ArrayBuffer>>({
    write(chunk) {
      if ((size += chunk.length) > entry.uncompressedSize) throw new RangeError('larger than stated');
      chunks.push(chunk);
    },
  });
  try {
    await entry.getData(sink, { checkSignature: true });
  } catch {
    const cause = [0, 8].includes(entry.compressionMethod) ? 'is damaged' : 'is packed by a method other than Deflate';
    throw new BundleError(`${entry.filename} in ${zip} ${cause}. Make the zip again, or open the folder.`);
  }
  return new Blob(chunks);
}

/** macOS writes UTF-8 names without saying so. Other names fall to the zip format's old code page. */
function decodeText(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Reads only the directory at the end of the zip. Paths come as written: the bundle cleans or refuses them. */
export async function listZip(blob: Blob, name: string): Promise<Picked[]> {
  const reader = new ZipReader(new BlobReader(blob), {
    useWebWorkers: false,
    filenameValidation: 'tolerant',
    decodeText,
  });
  const files: Picked[] = [];
  let count = 0;
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      refuseTooMany(++count, name);
      if (entry.directory || entry.filename.endsWith('\\')) continue;
      files.push({ path: entry.filename, size: entry.uncompressedSize, read: () => unpack(entry, name) });
    }
  } catch (error) {
    throw error instanceof BundleError ? error : new BundleError(`${name} is not a zip, or it is cut short.`);
  }
  return files;
}
