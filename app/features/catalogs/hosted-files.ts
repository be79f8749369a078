/** Downloads and finds the files of a catalog on a server. */
import type { FileFinder } from '../../../src/catalog/contents.ts';
import { downloadFile as download } from '../../../src/catalog/download.ts';
import { unescaped } from '../../../src/catalog/files/paths.ts';
import { CatalogFiles } from '../../session/catalog-files.ts';
import { isAbsent } from '../../session/file-urls.ts';

export async function downloadFile(url: string | URL): Promise<{ file: Blob; base: URL }> {
  const isForeign = new URL(url).origin !== new URL(document.baseURI).origin;
  const hint = isForeign ? ' Its server may be down, or may not send the header Access-Control-Allow-Origin.' : '';
  const { file, location } = await download(url, hint);
  return { file, base: new URL(location) };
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
