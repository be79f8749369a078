import { createReadStream, openAsBlob } from 'node:fs';
import { access, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { BRAND_FILES } from '../catalog/brand.ts';
import { CATALOG_FILE } from '../catalog/contents.ts';
import { BUNDLE_LIMITS } from '../catalog/files/bundle.ts';
import { PathIndex, unescaped } from '../catalog/files/paths.ts';
import { readOutline, urisOf } from '../catalog/gltf.ts';
import { readCatalogJson } from '../catalog/json.ts';
import { valueAt } from '../catalog/problems.ts';
import { SITE_CATALOG_FOLDER } from '../site/files.ts';
import { versionOf } from './prepared-files.ts';

/** Stands for the folder's public URL, which a server behind a proxy does not know. */
const BASE = 'http://catalog.invalid/folder/';

function folded(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

/**
 * Returns a name as it is spelled in the folder. A catalog from Windows or macOS may differ in case or Unicode form.
 */
export async function spellingIn(folder: string, name: string): Promise<string | undefined> {
  try {
    await access(join(folder, name));
    return name;
  } catch {
    return (await readdir(folder).catch((): string[] => [])).find((other) => folded(other) === folded(name));
  }
}

/** Returns the path in the folder that a browser asks for when the file at `from` names `written`. */
function pathOf(written: unknown, from: string): string[] {
  if (typeof written !== 'string') return [];
  const [name, base] = [written.replaceAll('#', '%23'), BASE + from.split('/').map(encodeURIComponent).join('/')];
  if (!URL.canParse(name, base)) return [];
  const { href, pathname } = new URL(name, base);
  // An absolute URL may lead back to this folder.
  const folder = href.startsWith(BASE) ? new URL(BASE).pathname : `/${SITE_CATALOG_FOLDER}`;
  const at = href.startsWith(BASE) ? 0 : pathname.lastIndexOf(folder);
  return at < 0 ? [] : [unescaped(pathname.slice(at + folder.length)).normalize('NFC')];
}

function listAt(json: unknown, key: string): unknown[] {
  const list = valueAt(json, [key]);
  return Array.isArray(list) ? list : [];
}

/**
 * Lists what a catalog or a chunk names. `from` is the catalog that its paths are relative to. The file is not
 * validated, so that the page can still check the files of one that has a mistake.
 */
async function namedByCatalog(file: string, from: string) {
  const json = await readCatalogJson(await openAsBlob(file));
  const parts = [...listAt(json, 'parts'), { presets: listAt(valueAt(json, ['shared']), 'presets').flat() }];
  const pathsAt = (items: unknown[], key: string) => items.flatMap((item) => pathOf(valueAt(item, [key]), from));
  const [models, chunks, bases] = [
    [...pathsAt(parts, 'model'), ...pathsAt(parts, 'fineModel')],
    pathsAt(listAt(json, 'chunks'), 'file'),
    pathsAt([json], 'extends'),
  ];
  const pictures = pathsAt([...parts, ...parts.flatMap((part) => listAt(part, 'presets'))], 'picture');
  const look = BRAND_FILES.flatMap((field) => pathsAt([valueAt(json, ['brand'])], field));
  return {
    models: [...new Set(models)],
    listings: [...bases.map((path) => [path, path] as const), ...chunks.map((path) => [path, from] as const)],
    index: new PathIndex([...models, ...pictures, ...look, ...chunks, ...bases]),
  };
}

/**
 * Opens a model. A `.gltf` can hold hundreds of megabytes of base64, so each run that is too long for a path is cut as it
 * is read. Its start is kept, because that may complete an escape such as `\u002f`.
 */
async function openModel(file: string): Promise<Blob> {
  const blob = await openAsBlob(file);
  if ((await blob.slice(0, 4).text()) === 'glTF') return blob;
  const shorten = (run: string) => (run.length > BUNDLE_LIMITS.pathLength ? run.slice(0, 8) : run);
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  for await (const text of createReadStream(file, 'latin1') as AsyncIterable<string>)
    pieces.push(Buffer.from(text.replaceAll(/[\w+/]+/g, shorten), 'latin1'));
  return new Blob(pieces);
}

/** Remembers what was read from each file until the file changes. A missing or unreadable file gives `undefined`. */
function cached<Value>(read: (file: string, path: string) => Promise<Value>) {
  const known = new Map<string, { version: string; value: Promise<Value | undefined> }>();
  return async (file: string | undefined, path: string): Promise<Value | undefined> => {
    const stats = file === undefined ? undefined : await stat(file).catch(() => undefined);
    if (file === undefined || !stats?.isFile()) return undefined;
    const version = versionOf(stats);
    const key = `${file}\0${path}`;
    if (known.get(key)?.version !== version)
      known.set(key, { version, value: read(file, path).catch(() => undefined) });
    return known.get(key)?.value;
  };
}

/** Decides which files of a catalog's folder are public: the catalog, and the files that it, its chunks, its bases or its models name. */
export class PublishedFiles {
  readonly #folder: string;
  readonly #readCatalog = cached(namedByCatalog);
  readonly #readModel = cached(async (file, path) => {
    const uris = urisOf(await readOutline(await openModel(file), path));
    return new PathIndex(uris.flatMap((uri) => pathOf(uri, path)));
  });
  /** The model that last named each buffer or texture, which is asked first the next time. */
  readonly #namers = new Map<string, string>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Returns the file for a requested path, as the folder spells it, or `undefined` if it is not public. */
  async find(wanted: string): Promise<string | undefined> {
    const named = folded(wanted) === CATALOG_FILE ? CATALOG_FILE : await this.#named(wanted);
    return named && this.#spelled(named);
  }

  async #named(wanted: string): Promise<string | undefined> {
    const models = new Set<string>();
    // The map grows while it is walked, by the bases and chunks that each file names. It holds each file once.
    const listings = new Map([[CATALOG_FILE, CATALOG_FILE]]);
    for (const [path, from] of listings) {
      const listing = await this.#readCatalog(await this.#fileAt(path), from);
      const direct = listing?.index.find(wanted);
      // Only a file that exists is worth a search through the chunks and the models.
      if (direct || (path === CATALOG_FILE && !(await this.#spelled(wanted)))) return direct;
      for (const model of listing?.models ?? []) models.add(model);
      for (const [other, its] of listing?.listings ?? []) if (!listings.has(other)) listings.set(other, its);
    }
    const last = this.#namers.get(folded(wanted));
    for (const model of last !== undefined && models.has(last) ? [last, ...models] : models) {
      const found = (await this.#readModel(await this.#fileAt(model), model))?.find(wanted);
      if (!found) continue;
      this.#namers.set(folded(wanted), model);
      return found;
    }
    return undefined;
  }

  async #fileAt(path: string): Promise<string | undefined> {
    const spelled = await this.#spelled(path);
    return spelled && join(this.#folder, spelled);
  }

  async #spelled(path: string): Promise<string | undefined> {
    const names: string[] = [];
    for (const name of path.split('/')) {
      const spelling = name.startsWith('.') ? undefined : await spellingIn(join(this.#folder, ...names), name);
      if (spelling === undefined) return undefined;
      names.push(spelling);
    }
    return names.join('/');
  }
}
