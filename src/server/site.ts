import { createHash } from 'node:crypto';
import { readFile, realpath, stat } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { lookup } from 'mrmime';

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

/** The KTX2 transcoder calls `Function`, so its worker may evaluate code, but has no network access. */
const TRANSCODER_POLICY = "default-src 'none'; script-src blob: 'unsafe-eval'";

const HEADERS = {
  'content-security-policy': POLICY,
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  // The files are public, and another site may show this one's catalog.
  'access-control-allow-origin': '*',
};

/** The encodings in order of preference. Brotli's highest quality would delay the first visitor by seconds. */
const ENCODERS = {
  br: (bytes: Buffer) => promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }),
  gzip: (bytes: Buffer) => promisify(gzip)(bytes),
  identity: async (bytes: Buffer) => bytes,
};
type Encoding = keyof typeof ENCODERS;

const ALREADY_COMPRESSED = /^(image\/(png|jpeg|webp|avif|gif)|font\/woff2?|application\/zip)$/;

function encodingFor(accepted: string, type: string): Encoding {
  if (ALREADY_COMPRESSED.test(type)) return 'identity';
  const offers = accepted.toLowerCase().replaceAll(' ', '').split(',');
  const names = offers.filter((offer) => !/;q=0(\.0*)?$/.test(offer)).map((offer) => offer.split(';')[0]);
  return (['br', 'gzip'] as const).find((name) => names.includes(name)) ?? 'identity';
}

function refuse(response: ServerResponse, status: number, text: string, headers = {}): void {
  response.writeHead(status, { ...HEADERS, 'content-type': 'text/plain', 'cache-control': 'no-store', ...headers });
  response.end(`${text}\n`);
}

/** Splits a request's path into names. Returns `undefined` if one is hidden, malformed or leads upwards. */
function namesIn(url: string): string[] | undefined {
  try {
    const path = decodeURIComponent(url.split('?')[0] ?? '');
    const names = (path.endsWith('/') ? `${path}index.html` : path).split('/').slice(1);
    return names.every((name) => /^[^.\\:][^\\:]*$/.test(name)) ? names : undefined;
  } catch {
    return undefined;
  }
}

/** Serves the files of one folder. Each is compressed once, and kept in memory until it changes. */
export class Site {
  readonly #folder: string;
  readonly #hasHashes: boolean;
  readonly #kept = new Map<string, { version: string; body: Promise<{ bytes: Buffer; tag: string }> }>();

  /** `hasHashes` says that the files under assets/ have a content hash in their names. */
  constructor(folder: string, hasHashes = true) {
    this.#hasHashes = hasHashes;
    this.#folder = folder;
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = '', headers } = request;
    if (method !== 'GET' && method !== 'HEAD') return refuse(response, 405, 'Use GET or HEAD.', { allow: 'GET, HEAD' });
    const names = namesIn(url);
    const type = lookup(names?.at(-1) ?? '') ?? 'application/octet-stream';
    const encoding = encodingFor(String(headers['accept-encoding'] ?? ''), type);
    const body = names && (await this.#read(names, encoding).catch(() => undefined));
    if (!body) return refuse(response, 404, 'There is no such file.');

    const isHashed = this.#hasHashes && names[0] === 'assets';
    const caching = {
      ...HEADERS,
      etag: body.tag,
      vary: 'accept-encoding',
      ...(isHashed && names[1]?.startsWith('transcoder.worker') && { 'content-security-policy': TRANSCODER_POLICY }),
      'cache-control': isHashed ? 'public, max-age=31536000, immutable' : 'no-cache',
    };
    if (headers['if-none-match']?.includes(body.tag)) return void response.writeHead(304, caching).end();
    response.writeHead(200, {
      ...caching,
      'content-type': type.startsWith('text/') ? `${type}; charset=utf-8` : type,
      'content-length': body.bytes.length,
      ...(encoding !== 'identity' && { 'content-encoding': encoding }),
    });
    response.end(body.bytes);
  }

  async #read(names: string[], encoding: Encoding) {
    // Compare real paths, so that a symbolic link cannot lead out of the folder.
    const [root, file] = await Promise.all([realpath(this.#folder), realpath(join(this.#folder, ...names))]);
    if (!file.startsWith(root + sep)) return undefined;
    const stats = await stat(file);
    if (!stats.isFile()) return undefined;

    const key = `${encoding} ${file}`;
    const version = `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
    const kept = this.#kept.get(key);
    if (kept?.version === version) return kept.body;
    // The ETag is a hash of the content, so that all servers of one site agree on it.
    const body = readFile(file).then(async (plain) => ({
      bytes: await ENCODERS[encoding](plain),
      tag: `"${createHash('sha256').update(plain).digest('base64url').slice(0, 22)}-${encoding}"`,
    }));
    this.#kept.set(key, { version, body });
    body.catch(() => this.#kept.delete(key));
    return body;
  }
}
