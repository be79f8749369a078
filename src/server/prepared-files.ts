import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream, type Stats } from 'node:fs';
import { access, mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { constants, createBrotliCompress, createGzip } from 'node:zlib';
import { Queues } from './storage/queues.ts';

/** A larger file is neither hashed nor compressed, because reading it first would delay its download. */
export const LARGEST_PREPARED_BYTES = 8 * 2 ** 20;
/** The room for the compressed copies of one folder. Once it is used up, further files are sent as they are. */
const COPIES_BYTES = 256 * 2 ** 20;
/** How long a request waits for a compressed copy before it takes the file itself. */
const PATIENCE_MS = 2000;

const ALREADY_COMPRESSED = /\.(png|jpe?g|webp|avif|gif|woff2?|zip)$/i;

/** In order of preference. Brotli's highest quality would delay the first visitor by seconds. */
const ENCODERS = {
  br: () =>
    createBrotliCompress({ params: { [constants.BROTLI_PARAM_QUALITY]: 6, [constants.BROTLI_PARAM_LGWIN]: 20 } }),
  gzip: () => createGzip(),
};
export type Encoding = keyof typeof ENCODERS;
export const ENCODINGS = Object.keys(ENCODERS) as Encoding[];

interface Copy {
  file: string;
  bytes: number;
}

interface Prepared {
  version: string;
  hash: Promise<string>;
  copies: Map<Encoding, Promise<Copy | undefined>>;
}

/** What to send for a file: the file itself, or a compressed copy with the same extension. */
export interface Representation {
  file: string;
  etag: string;
  encoding?: Encoding;
}

/** Changes whenever the file does, even if its size and its date are set back. */
export function versionOf({ ino, size, ctimeMs }: Stats): string {
  return `${ino}-${size}-${ctimeMs}`;
}

async function hashOf(file: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) hash.update(chunk);
  return hash.digest('base64url').slice(0, 22);
}

function exists(path: string): Promise<boolean> {
  return access(path).then(
    () => true,
    () => false,
  );
}

/**
 * Gives files their ETags and compressed copies. The ETag is a hash of the content, so that all servers of one site agree
 * on it. The copies are kept in a temporary folder, so they take no memory. They are made one at a time, which leaves
 * Node's other threads free to store rooms.
 */
export class PreparedFiles {
  readonly #prepared = new Map<string, Prepared>();
  readonly #queues = new Queues();
  readonly #closing = new AbortController();
  #folder: string | undefined;
  #freeBytes: number;

  constructor(copiesBytes = COPIES_BYTES) {
    this.#freeBytes = copiesBytes;
  }

  async get(file: string, stats: Stats, encoding: Encoding | undefined): Promise<Representation> {
    const version = versionOf(stats);
    if (stats.size > LARGEST_PREPARED_BYTES) return { file, etag: `"${version}"` };
    const { hash, copies } = this.#current(file, version);
    const plain = { file, etag: `"${await hash}-identity"` };
    if (!encoding || ALREADY_COMPRESSED.test(file)) return plain;

    const making = copies.get(encoding) ?? this.#queues.run('copy', () => this.#compress(file, stats.size, encoding));
    copies.set(encoding, making);
    const copy = await Promise.race([making, sleep(PATIENCE_MS, undefined, { ref: false })]);
    if (!copy) return plain;
    if (await exists(copy.file)) return { file: copy.file, etag: `"${await hash}-${encoding}"`, encoding };
    // Some systems clear old temporary files. The next request makes the copy again.
    if (copies.get(encoding) === making && copies.delete(encoding)) await this.#discard(copy);
    return plain;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#queues.drained();
    if (this.#folder) await rm(this.#folder, { recursive: true, force: true });
  }

  #current(file: string, version: string): Prepared {
    const earlier = this.#prepared.get(file);
    if (earlier?.version === version) return earlier;
    for (const making of earlier?.copies.values() ?? []) void making.then((copy) => copy && this.#discard(copy));
    const prepared = { version, hash: hashOf(file), copies: new Map() };
    this.#prepared.set(file, prepared);
    prepared.hash.catch(() => this.#prepared.delete(file));
    return prepared;
  }

  /** Returns `undefined` if the copy would be no smaller, or cannot be stored. */
  async #compress(source: string, size: number, encoding: Encoding): Promise<Copy | undefined> {
    const { signal } = this.#closing;
    if (size > this.#freeBytes || signal.aborted) return undefined;
    if (!this.#folder || !(await exists(this.#folder)))
      this.#folder = await mkdtemp(join(tmpdir(), 'coachwork-copies-')).catch(() => undefined);
    if (!this.#folder) return undefined;
    const file = join(this.#folder, randomUUID() + extname(source));
    const bytes = await pipeline(createReadStream(source), ENCODERS[encoding](), createWriteStream(file), { signal })
      .then(async () => (await stat(file)).size)
      .catch(() => size);
    this.#freeBytes -= bytes;
    return bytes < size ? { file, bytes } : this.#discard({ file, bytes });
  }

  async #discard({ file, bytes }: Copy): Promise<undefined> {
    this.#freeBytes += bytes;
    await rm(file).catch(() => {});
  }
}
