import { createHash } from 'node:crypto';
import { readFile, realpath, stat } from 'node:fs/promises';
import { STATUS_CODES, type IncomingMessage, type ServerResponse } from 'node:http';
import { basename, dirname, join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import Negotiator from 'negotiator';
import send from 'send';
import { mendedLink } from '../site/escaped-link.ts';
import { BUILT_IN_FOLDER, ELEMENT_FOLDER, PAGE_FILE, SITE_CATALOG_FOLDER } from '../site/files.ts';
import { withPreviewAt } from '../site/preview.ts';
import { pacedFileSystem } from './pacer.ts';
import { ENCODINGS, PreparedFiles, type Encoding } from './prepared-files.ts';
import { siteUrlFor } from './requests/public-url.ts';
import { PublishedFiles } from './published-files.ts';

/**
 * The content security policy. Only this site's own code runs. Data may come from anywhere, because a catalog can be on
 * another origin, and any site may frame the app. WebAssembly decodes the models, and the widgets set inline styles.
 */
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "worker-src 'self' blob:",
  'img-src * blob: data:',
  'connect-src * blob: data:',
  "font-src 'self' data:",
  "object-src 'none'",
  "base-uri 'self'",
  "form-action 'self'",
].join('; ');

/** The KTX2 transcoder and the model rewriter call `Function`, so their workers may evaluate code, but have no network access. */
const EVALUATING_WORKERS = /^assets\/(transcoder|rewriter)\.worker/;
const WORKER_POLICY = "default-src 'none'; script-src blob: 'unsafe-eval'";

const HEADERS = {
  'content-security-policy': POLICY,
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  // The files are public, and another site may show this one's catalog.
  'access-control-allow-origin': '*',
  'access-control-expose-headers': 'accept-ranges, content-range, etag',
};

const NO_SUCH_FILE = 'There is no such file.';

/** A range counts the bytes of the file itself, so it is never compressed. */
function encodingFor(request: IncomingMessage): Encoding | undefined {
  const accepted = request.headers.range ? [] : new Negotiator(request).encodings(ENCODINGS);
  return ENCODINGS.find((encoding) => accepted.includes(encoding));
}

function refuse(response: ServerResponse, status: number, text: string, headers = {}): void {
  if (response.headersSent) return void response.destroy();
  for (const name of response.getHeaderNames()) response.removeHeader(name);
  response.writeHead(status, { ...HEADERS, 'content-type': 'text/plain', 'cache-control': 'no-store', ...headers });
  response.end(`${text}\n`);
}

/** Sends a page that was made for this request, and so has no compressed copy on disk. */
function sendHtml(request: IncomingMessage, response: ServerResponse, status: number, html: string): void {
  const etag = `W/"${createHash('sha256').update(html).digest('base64url')}"`;
  const headers = { ...HEADERS, etag, vary: 'accept-encoding', 'cache-control': 'no-cache' };
  if (status === 200 && request.headers['if-none-match'] === etag) return void response.writeHead(304, headers).end();
  const isZipped = new Negotiator(request).encodings(['gzip']).length > 0;
  const body = isZipped ? gzipSync(html) : Buffer.from(html);
  response.writeHead(status, {
    ...headers,
    'content-type': 'text/html; charset=utf-8',
    'content-length': body.length,
    ...(isZipped && { 'content-encoding': 'gzip' }),
  });
  response.end(body);
}

/** Returns the path that a request asks for, or `undefined` if it is hidden, malformed or leads upwards. */
function pathIn(url: string): string | undefined {
  try {
    const written = decodeURIComponent(url.split('?')[0] ?? '');
    const path = (written.endsWith('/') ? written + PAGE_FILE : written).slice(1);
    return path.split('/').every((name) => /^[^.\\:][^\\:]*$/.test(name)) ? path : undefined;
  } catch {
    return undefined;
  }
}

/** Finds a file by its real path, because `send` would follow a symbolic link out of the folder. */
async function fileIn(folder: string, path: string) {
  const [root, real] = await Promise.all([realpath(folder), realpath(join(folder, path))]);
  const stats = await stat(real);
  return real.startsWith(root + sep) && stats.isFile() ? { file: join(root, path), stats } : undefined;
}

/** Serves the built app, and a catalog's public files in place of the built-in garage. `send` streams them. */
export class Site {
  readonly #app: { folder: string; prepared: PreparedFiles };
  /** A catalog has its own queue and room for compressed copies, so that a large one does not hold up the app. */
  readonly #catalog: { folder: string; prepared: PreparedFiles; published: PublishedFiles } | undefined;
  readonly #fileSystem: ReturnType<typeof pacedFileSystem>;
  readonly #publicUrl: string | undefined;

  constructor(app: string, catalog: string | undefined, hasLiveRoom: () => boolean, publicUrl?: string) {
    this.#publicUrl = publicUrl;
    this.#fileSystem = pacedFileSystem(hasLiveRoom);
    this.#app = { folder: app, prepared: new PreparedFiles() };
    if (catalog !== undefined)
      this.#catalog = { folder: catalog, prepared: new PreparedFiles(), published: new PublishedFiles(catalog) };
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = '' } = request;
    if (method !== 'GET' && method !== 'HEAD') return refuse(response, 405, 'Use GET or HEAD.', { allow: 'GET, HEAD' });
    const mended = mendedLink(url);
    if (mended) {
      // The target is relative, since a proxy may serve the site under a sub-path.
      const location = `./${mended.replace(/^[^?#]*\//, '')}`;
      return refuse(response, 302, 'The link was escaped on its way here.', { location });
    }
    const path = pathIn(url);
    const found = path && (await this.#find(path, encodingFor(request)).catch(() => undefined));
    if (!found) return refuse(response, 404, NO_SUCH_FILE);
    if (path === PAGE_FILE) {
      const html = await this.#page();
      const addressed = withPreviewAt(html, siteUrlFor(request, this.#publicUrl));
      if (addressed !== html) return sendHtml(request, response, 200, addressed);
    }

    const { file, etag, encoding } = found;
    const headers = {
      ...HEADERS,
      etag,
      vary: 'accept-encoding',
      // The files under assets/ and element/ have a hash of their content in their names.
      'cache-control':
        path.startsWith('assets/') || path.startsWith(ELEMENT_FOLDER)
          ? 'public, max-age=31536000, immutable'
          : 'no-cache',
      ...(EVALUATING_WORKERS.test(path) && { 'content-security-policy': WORKER_POLICY }),
      ...(encoding && { 'content-encoding': encoding }),
    };
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    // Dates are not compared, because packages and container images give every version of a file the same one.
    // `send` passes `fs` on to `createReadStream`.
    const options = { root: dirname(file), lastModified: false, fs: this.#fileSystem };
    send(request, encodeURIComponent(basename(file)), options)
      .on('error', ({ status, headers: extra }: { status: number; headers?: object }) =>
        refuse(response, status, status === 404 ? NO_SUCH_FILE : `${STATUS_CODES[status]}.`, extra),
      )
      .pipe(response);
  }

  /** Sends the app's page with changes. */
  async sendPage(request: IncomingMessage, response: ServerResponse, status: number, change: (html: string) => string) {
    sendHtml(request, response, status, change(await this.#page()));
  }

  #page(): Promise<string> {
    return readFile(join(this.#app.folder, PAGE_FILE), 'utf8');
  }

  async close(): Promise<void> {
    await Promise.all([this.#app.prepared.close(), this.#catalog?.prepared.close()]);
  }

  /** An exported site has a folder for the built-in garage. In any other, the catalog has only hidden it. */
  async #findBuiltIn(wanted: string, encoding: Encoding | undefined) {
    const { folder, prepared } = this.#app;
    const hidden = SITE_CATALOG_FOLDER + wanted.slice(BUILT_IN_FOLDER.length);
    const found = await fileIn(folder, wanted).catch(() => fileIn(folder, hidden));
    return found && prepared.get(found.file, found.stats, encoding);
  }

  async #find(wanted: string, encoding: Encoding | undefined) {
    if (this.#catalog && wanted.startsWith(BUILT_IN_FOLDER)) return this.#findBuiltIn(wanted, encoding);
    const catalog = wanted.startsWith(SITE_CATALOG_FOLDER) ? this.#catalog : undefined;
    const path = catalog ? await catalog.published.find(wanted.slice(SITE_CATALOG_FOLDER.length)) : wanted;
    const { folder, prepared } = catalog ?? this.#app;
    const found = path === undefined ? undefined : await fileIn(folder, path);
    return found && prepared.get(found.file, found.stats, encoding);
  }
}
