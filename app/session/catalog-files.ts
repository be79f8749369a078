import { PathIndex } from '../../src/catalog/files/paths.ts';
import { absentUrl, hostedUrl } from './file-urls.ts';

/** Gives the URLs of a catalog's files, whether they are on a server or in this browser. */
export class CatalogFiles {
  /** The URL of a hosted catalog, which its paths are relative to. A catalog without one asks only the servers of its bases. */
  readonly base: URL | undefined;
  readonly #index = new PathIndex();
  readonly #blobs = new Map<string, Blob>();
  readonly #urls = new WeakMap<Blob, string>();
  /** Maps each object URL to its path. They are all kept until `dispose`, since an undo can bring a replaced file back. */
  readonly #paths = new Map<string, string>();
  readonly #folders: string[];

  /** `bases` are the locations of the catalogs that a stored catalog extends. Their folders may be asked for files. */
  constructor(base?: URL, bases: readonly string[] = []) {
    this.base = base;
    this.#folders = bases.flatMap((location) => (URL.canParse('.', location) ? new URL('.', location).href : []));
  }

  /** The files that are held in this browser, by path. */
  get blobs(): ReadonlyMap<string, Blob> {
    return this.#blobs;
  }

  /** Adds files, or replaces those with the same path. A replaced file gets a new URL. */
  add(files: Iterable<readonly [string, Blob]>): void {
    for (const [path, blob] of files) {
      this.#index.add(path);
      this.#blobs.set(path, blob);
    }
  }

  /** The URL of a model or picture that the catalog names. */
  urlOf(name: string): string {
    const base = this.base ?? this.#folders.find((folder) => name.startsWith(folder));
    return this.#objectUrl(this.#index.find(name)) ?? (base ? hostedUrl(name, base) : absentUrl(name));
  }

  /** Like `urlOf`, but a shop's picture may be on the shop's own server, wherever the catalog is. */
  shopPictureUrlOf(name: string): string {
    return /^https?:\/\//i.test(name) ? hostedUrl(name, name) : this.urlOf(name);
  }

  /** The URL of a buffer or texture that the model at `modelUrl` names. */
  urlBeside(modelUrl: string, uri: string): string {
    if (/^(data|blob):/.test(uri)) return uri;
    const path = this.#paths.get(modelUrl);
    if (path === undefined) return hostedUrl(uri, modelUrl);
    return this.#objectUrl(this.#index.findBeside(path, uri)) ?? absentUrl(uri);
  }

  dispose(): void {
    for (const url of this.#paths.keys()) URL.revokeObjectURL(url);
  }

  #objectUrl(path: string | undefined): string | undefined {
    const blob = path === undefined ? undefined : this.#blobs.get(path);
    if (path === undefined || !blob) return undefined;
    // A browser recognises every other kind of picture by its contents. A file from a zip has no type.
    const typed = /\.svg$/i.test(path) ? blob.slice(0, blob.size, 'image/svg+xml') : blob;
    const url = this.#urls.get(blob) ?? URL.createObjectURL(typed);
    this.#urls.set(blob, url);
    this.#paths.set(url, path);
    return url;
  }
}
