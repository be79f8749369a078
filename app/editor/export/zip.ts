import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';

/** With one date on every file, the same catalog always gives the same zip. */
const DATE = new Date(2000, 0, 1);
const PACKED = /\.(png|jpe?g|webp|avif|ktx2|woff2)$/i;
/** The page gets a turn after each slice. */
const SLICE_BYTES = 2 ** 20;

export async function zipOf(files: ReadonlyMap<string, Blob>, signal?: AbortSignal): Promise<Blob> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(new Uint8Array(chunk));
  });
  for (const [path, blob] of [...files].toSorted(([first], [second]) => (first < second ? -1 : 1))) {
    const entry = Object.assign(PACKED.test(path) ? new ZipPassThrough(path) : new ZipDeflate(path), { mtime: DATE });
    zip.add(entry);
    for (let start = 0; start === 0 || start < blob.size; start += SLICE_BYTES) {
      signal?.throwIfAborted();
      const slice = await blob.slice(start, start + SLICE_BYTES).arrayBuffer();
      entry.push(new Uint8Array(slice), start + SLICE_BYTES >= blob.size);
    }
  }
  zip.end();
  return new Blob(chunks, { type: 'application/zip' });
}
