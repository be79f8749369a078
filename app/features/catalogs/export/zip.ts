import { BlobReader, BlobWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';

/** With one date on every file, the same catalog always gives the same zip. */
const DATE = new Date(2000, 0, 1);
const PACKED = /\.(png|jpe?g|webp|avif|ktx2|woff2)$/i;

export async function zipOf(files: ReadonlyMap<string, Blob>, signal: AbortSignal): Promise<Blob> {
  const options = { useWebWorkers: false, lastModDate: DATE, extendedTimestamp: false, signal };
  const zip = new ZipWriter(new BlobWriter('application/zip'), options);
  for (const [path, blob] of [...files].toSorted(([first], [second]) => (first < second ? -1 : 1)))
    await zip.add(path, new BlobReader(blob), PACKED.test(path) ? { level: 0 } : {});
  return zip.close();
}
