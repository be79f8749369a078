/** Downloads and finds the files of a catalog on a server. */
import type { FileFinder } from '../../../src/catalog/contents.ts';
import { BundleError, megabytes } from '../../../src/catalog/files/bundle.ts';
import { unescaped } from '../../../src/catalog/files/paths.ts';
import { LARGEST_CATALOG } from '../../../src/catalog/json.ts';
import { CatalogFiles } from '../../session/catalog-files.ts';
import { isAbsent } from '../../session/file-urls.ts';

/** Reads a body up to the size limit. A server may send more than the length that it states. */
function bodyOf(response: Response): Promise<Blob> {
  let size = 0;
  const tooLarge = new BundleError(`${response.url} is over the limit of ${megabytes(LARGEST_CATALOG)}.`);
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, stream) =>
      (size += chunk.length) > LARGEST_CATALOG ? stream.error(tooLarge) : stream.enqueue(chunk),
  });
  return new Response(response.body?.pipeThrough(meter)).blob().catch(() => {
    throw size > LARGEST_CATALOG
      ? tooLarge
      : new BundleError(`The connection broke while ${response.url} was loading.`);
  });
}

export async function downloadFile(url: string | URL): Promise<{ file: Blob; base: URL }> {
  const response = await fetch(url).catch(() => {
    const isForeign = new URL(url).origin !== new URL(document.baseURI).origin;
    const hint = isForeign ? ' Its server may be down, or may not send the header Access-Control-Allow-Origin.' : '';
    throw new BundleError(`${String(url)} could not be reached.${hint}`);
  });
  if (!response.ok) throw new BundleError(`${String(url)} did not load: the server answered ${response.status}.`);
  return { file: await bodyOf(response), base: new URL(response.url || url) };
}

/** Many hosts answer a request for a missing file with an HTML page, so that counts as missing too. */
async function exists(url: string): Promise<boolean> {
  if (url.startsWith('blob:') || isAbsent(url)) return !isAbsent(url);
  const response = await fetch(url, { method: 'HEAD' }).catch(() => undefined);
  return (
    response?.status === 405 ||
    (Boolean(response?.ok) && !response?.headers.get('content-type')?.startsWith('text/html'))
  );
}

/** Finds files where the viewer will look for them. */
export function hostedFinder(base: URL): FileFinder {
  const folder = new URL('.', base).href;
  const files = new CatalogFiles(base);
  const urls = new Map<string, string>();
  const answers = new Map<string, Promise<boolean>>();
  return async (written, model) => {
    const url = model === undefined ? files.urlOf(written) : files.urlBeside(urls.get(model) ?? folder, written);
    if (!(await answers.set(url, answers.get(url) ?? exists(url)).get(url))) return undefined;
    const path = url.startsWith(folder) ? unescaped(url.slice(folder.length)).normalize('NFC') : url;
    urls.set(path, url);
    return { path, read: async () => (await downloadFile(url)).file };
  };
}
