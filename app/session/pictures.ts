import type { Picture } from '../../src/sharing/picture.ts';
import { loadOnDemand } from '../ui/load-on-demand.ts';
import type { Notices } from '../ui/notices.ts';

/** A place that may have a picture, such as the browser's storage or a room. It checks what it gives. */
export type PictureSource = (hash: string) => Promise<Picture | undefined>;

/** The uploaded pictures of liveries, by the hashes that builds name them with. */
export interface Pictures {
  /** Keeps a PNG, a JPEG or a WebP, and gives its hash. Rejects with a `SharingError` past `PICTURE_LIMITS`. */
  add: (bytes: Picture['bytes']) => Promise<string>;
  /** Keeps pictures that have been checked. */
  put: (...pictures: Picture[]) => void;
  /** Gives a picture that is at hand. For any other, it asks the sources, and subscribers hear if it arrives. */
  get: (hash: string) => Picture | undefined;
  /** Waits for the sources, and gives those of the pictures that are to be had. */
  load: (hashes: readonly string[]) => Promise<Picture[]>;
  /** Calls `listener` with each picture that arrives. Returns the function that stops this. */
  subscribe: (listener: (picture: Picture) => void) => () => void;
  /** Adds a source, and asks it for what is missing so far. Returns the function that removes it. */
  addSource: (source: PictureSource) => () => void;
}

export function createPictures(notices: Notices): Pictures {
  const held = new Map<string, Picture>();
  const searches = new Map<string, Promise<void>>();
  const sources = new Set<PictureSource>();
  const listeners = new Set<(picture: Picture) => void>();

  function put(...pictures: Picture[]): void {
    for (const picture of pictures) {
      if (held.has(picture.hash)) continue;
      held.set(picture.hash, picture);
      for (const listener of listeners) listener(picture);
    }
  }

  async function search(hash: string): Promise<void> {
    for (const source of sources) {
      const found = held.has(hash) ? undefined : await source(hash).catch(() => undefined);
      if (found?.hash === hash) put(found);
    }
  }

  function searchAgain(hash: string): Promise<void> {
    const started = (searches.get(hash) ?? Promise.resolve()).then(() => search(hash));
    searches.set(hash, started);
    return started;
  }

  return {
    async add(bytes) {
      const load = () => import('../../src/sharing/read-picture.ts');
      const picture = (await loadOnDemand(notices, 'The picture', load)).readPicture(bytes);
      put(picture);
      return picture.hash;
    },
    put,
    get(hash) {
      if (!held.has(hash) && !searches.has(hash)) void searchAgain(hash);
      return held.get(hash);
    },
    async load(hashes) {
      await Promise.all(hashes.filter((hash) => !held.has(hash)).map(searchAgain));
      return hashes.flatMap((hash) => held.get(hash) ?? []);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    addSource(source) {
      sources.add(source);
      for (const hash of searches.keys()) if (!held.has(hash)) void searchAgain(hash);
      return () => void sources.delete(source);
    },
  };
}
