/**
 * A browser may remember an `import()` that failed until the page is reloaded, and cannot cancel one that hangs. So the
 * built app fetches a module's files first, and imports it only when they are in the HTTP cache. The build sends every
 * `import()` through here: see shell/vite/on-demand.ts.
 */
import { fetchWhole } from './fetch-whole.ts';

/** A script or a style sheet did not arrive. The message can be shown to the user. */
export class ScriptDownloadError extends Error {
  override name = 'ScriptDownloadError';
  /** Why, as a clause, such as "the server answered 503". */
  readonly reason: string;
  /** The site no longer has the file, so only a reload can help. */
  readonly isGone: boolean;

  constructor(reason: string, isGone = false) {
    super(`Some of the app did not load: ${reason}.`);
    this.reason = reason;
    this.isGone = isGone;
  }
}

async function download(url: string): Promise<void> {
  const { ok, status } = await fetchWhole(url).catch(({ name }: Error) => {
    throw new ScriptDownloadError(name === 'TimeoutError' ? 'the server does not answer' : 'the connection failed');
  });
  // The service worker answers 409 for a file of a release that has been replaced.
  if (status === 404 || status === 409) throw new ScriptDownloadError('the site may have been updated', true);
  if (!ok) throw new ScriptDownloadError(`the server answered ${status}`);
}

function linksTo(url: string): HTMLLinkElement[] {
  return [...document.querySelectorAll('link')].filter(({ href }) => href === url);
}

function isRequested(url: string): boolean {
  return linksTo(url).length > 0 || [...document.scripts].some(({ src }) => src === url);
}

/** Adds a file to the page, once. A style sheet is waited for, so that nothing is shown without its styles. */
async function addToPage(url: string): Promise<void> {
  const rel = url.endsWith('.css') ? 'stylesheet' : 'modulepreload';
  const known = linksTo(url).find((link) => link.rel === rel);
  const link = known ?? Object.assign(document.createElement('link'), { rel, crossOrigin: '', href: url });
  if (!known) {
    link.toggleAttribute('data-loading', rel === 'stylesheet');
    document.head.append(link);
  }
  if (!link.hasAttribute('data-loading')) return;
  await new Promise<void>((resolve, reject) => {
    link.addEventListener('load', () => resolve(link.removeAttribute('data-loading')));
    link.addEventListener('error', () => {
      link.remove();
      reject(new ScriptDownloadError('the connection failed'));
    });
  });
}

/** `files` are the module's script, those that it imports and their styles, relative to the URL `importer`. */
export async function importWhenDownloaded<Module>(
  load: () => Promise<Module>,
  files: readonly string[] = [],
  importer?: string,
): Promise<Module> {
  const urls = files.map((file) => new URL(file, importer).href);
  await Promise.all(urls.filter((url) => !isRequested(url)).map(download));
  await Promise.all(urls.map(addToPage));
  return load();
}
