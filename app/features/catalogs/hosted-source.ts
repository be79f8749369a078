/** The files of a catalog on a server. */
import { CATALOG_FILE, isModel, withModelSlots, type FileFinder } from '../../../src/catalog/contents.ts';
import { BundleError, megabytes } from '../../../src/catalog/files/bundle.ts';
import { extensionOf, fileNameOf, stemOf, unescaped } from '../../../src/catalog/files/paths.ts';
import { readOutline } from '../../../src/catalog/gltf.ts';
import { LARGEST_CATALOG, readCatalogJson } from '../../../src/catalog/json.ts';
import { catalogOfModels, titleOf } from '../../../src/catalog/plain-model.ts';
import { isAbsent, urlBeside, urlOf } from '../../session/catalog-files.ts';
import type { Loaded } from '../../shell/open-source.ts';

/** A server may send without end, whatever length it states. */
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

async function download(url: string | URL): Promise<{ file: Blob; base: URL }> {
  const response = await fetch(url).catch(() => {
    const isForeign = new URL(url).origin !== location.origin;
    const hint = isForeign ? ' Its server may be down, or may not send the header Access-Control-Allow-Origin.' : '';
    throw new BundleError(`${String(url)} could not be reached.${hint}`);
  });
  if (!response.ok) throw new BundleError(`${String(url)} did not load: the server answered ${response.status}.`);
  return { file: await bodyOf(response), base: new URL(response.url || url) };
}

/** Many hosts answer a missing file with a page. */
async function exists(url: string): Promise<boolean> {
  if (url.startsWith('blob:') || isAbsent(url)) return !isAbsent(url);
  const response = await fetch(url, { method: 'HEAD' }).catch(() => undefined);
  return (
    response?.status === 405 ||
    (Boolean(response?.ok) && !response?.headers.get('content-type')?.startsWith('text/html'))
  );
}

/** Finds files where the viewport will look for them. */
export function hostedFinder(base: URL): FileFinder {
  const folder = new URL('.', base).href;
  const urls = new Map<string, string>();
  const answers = new Map<string, Promise<boolean>>();
  return async (written, model) => {
    const url = model === undefined ? urlOf(written, base) : urlBeside(urls.get(model) ?? folder, written);
    if (!(await answers.set(url, answers.get(url) ?? exists(url)).get(url))) return undefined;
    const path = url.startsWith(folder) ? unescaped(url.slice(folder.length)).normalize('NFC') : url;
    urls.set(path, url);
    return { path, read: async () => (await download(url)).file };
  };
}

/** The address of a catalog's file, of its folder, or of a plain model. */
export async function loadHosted(address: string): Promise<Loaded> {
  const url = URL.canParse(address, document.baseURI) ? new URL(address, document.baseURI) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new BundleError("A catalog's address starts with http:// or https://.");
  if (extensionOf(url.pathname) === 'zip')
    throw new BundleError('Unpack the zip on its server, and give the address of its catalog.json.');
  if (url.pathname.endsWith('/')) url.pathname += CATALOG_FILE;
  const { file, base } = await download(url);
  if (!isModel(url.pathname))
    return { json: await withModelSlots(await readCatalogJson(file), hostedFinder(base)), base, file };
  const name = unescaped(fileNameOf(url.pathname));
  const json = catalogOfModels(stemOf(name), titleOf(stemOf(name)), new Map([[name, await readOutline(file, name)]]));
  return { json: { ...json, parts: json.parts.map((part) => ({ ...part, model: base.href })) }, base };
}
