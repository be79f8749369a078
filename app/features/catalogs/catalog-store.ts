/** The catalogs and mods that are kept in this browser. */
import { createStore, del, get, keys, set, update, values } from 'idb-keyval';

const FORMAT = 1;
const store = createStore('coachwork', 'shelf');

export interface Shelved {
  /** What `?local=` names. */
  id: string;
  name: string;
  kind: 'catalog' | 'mod';
  /** By clean path. A catalog has `catalog.json` at the top. */
  files: Map<string, Blob>;
}

type Stored = Shelved & { format: number };

/** Its message is for the user. */
export class ShelfError extends Error {
  override name = 'ShelfError';
}

function current({ format, ...entry }: Stored): Shelved {
  if (format > FORMAT) throw new ShelfError(`${entry.name} was stored by a newer Coachwork. Reload, or update it.`);
  return entry;
}

async function worded<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ShelfError) throw error;
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    throw new ShelfError(
      isFull
        ? "This browser's storage is full. Remove a catalog that you no longer need."
        : 'This browser lets Coachwork store no files. A private window may be the cause.',
    );
  }
}

/** By name. Blobs stay on disk until they are read, so this is cheap. */
export function listShelf(): Promise<Shelved[]> {
  return worded(async () => (await values<Stored>(store)).toSorted((a, b) => a.name.localeCompare(b.name)));
}

export function readShelved(id: string): Promise<Shelved | undefined> {
  return worded(async () => {
    const stored = await get<Stored>(id, store);
    return stored && current(stored);
  });
}

/** Replaces any entry with its id. */
export function shelve(entry: Shelved): Promise<void> {
  return worded(() => set(entry.id, { ...entry, format: FORMAT }, store));
}

/** Adds, replaces or, for `undefined`, removes files of an entry, all or none. It can rename the entry too. */
export function writeFiles(id: string, changes: Iterable<readonly [string, Blob | undefined]>, name?: string) {
  const change = (stored: Stored | undefined): Stored => {
    if (!stored) throw new ShelfError('This catalog has been removed from the browser, so it cannot be saved.');
    const entry = current(stored);
    for (const [path, blob] of changes) {
      if (blob) entry.files.set(path, blob);
      else entry.files.delete(path);
    }
    return { ...entry, name: name ?? entry.name, format: FORMAT };
  };
  return worded(() => update(id, change, store));
}

export function unshelve(id: string): Promise<void> {
  return worded(() => del(id, store));
}

/** An id made from a name, which no entry has yet. */
export async function freeId(name: string): Promise<string> {
  const taken = new Set(await worded(() => keys(store)));
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 60) ?? 'catalog';
  let id = stem;
  for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
  return id;
}
