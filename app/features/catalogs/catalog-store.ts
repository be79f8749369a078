/** The catalogs and mods that are stored in this browser. */
import { createStore, del, get, keys, set, update, values, type UseStore } from 'idb-keyval';

const FORMAT = 1;
const DATABASE = 'coachwork';
const OBJECT_STORE = 'shelf';

export interface StoredCatalog {
  /** The value of the URL's `local` parameter. */
  id: string;
  name: string;
  kind: 'catalog' | 'mod';
  /** The files by normalised path. A catalog has `catalog.json` at the top. */
  files: Map<string, Blob>;
}

type StoredRecord = StoredCatalog & { format: number };

/** A catalog could not be read or stored. The message can be shown to the user. */
export class StorageError extends Error {
  override name = 'StorageError';
}

function fromRecord({ format, ...entry }: StoredRecord): StoredCatalog {
  if (format > FORMAT) throw new StorageError(`${entry.name} was stored by a newer Coachwork. Reload, or update it.`);
  return entry;
}

/** Opens the database for one job, and turns any failure into a `StorageError`. */
async function withStore<Result>(work: (store: UseStore) => Promise<Result>): Promise<Result> {
  const store = createStore(DATABASE, OBJECT_STORE);
  try {
    return await work(store).finally(() => store('readonly', ({ transaction }) => transaction.db.close()));
  } catch (error) {
    if (error instanceof StorageError) throw error;
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    throw new StorageError(
      isFull
        ? "This browser's storage is full. Remove a catalog that you no longer need."
        : 'This browser lets Coachwork store no files. A private window may be the cause.',
    );
  }
}

/** Lists the stored catalogs by name. This is cheap, because blobs stay on disk until they are read. */
export function listCatalogs(): Promise<StoredCatalog[]> {
  return withStore(async (store) =>
    (await values<StoredRecord>(store)).toSorted((a, b) => a.name.localeCompare(b.name)),
  );
}

export function readCatalog(id: string): Promise<StoredCatalog | undefined> {
  return withStore(async (store) => {
    const record = await get<StoredRecord>(id, store);
    return record && fromRecord(record);
  });
}

/** Replaces any catalog with the same id. */
export function storeCatalog(entry: StoredCatalog): Promise<void> {
  return withStore((store) => set(entry.id, { ...entry, format: FORMAT }, store));
}

/** Adds, replaces or, for `undefined`, removes files of a catalog, all or none. It can rename the catalog too. */
export function writeFiles(id: string, changes: Iterable<readonly [string, Blob | undefined]>, name?: string) {
  const change = (record: StoredRecord | undefined): StoredRecord => {
    if (!record) throw new StorageError('This catalog has been removed from the browser, so it cannot be saved.');
    const entry = fromRecord(record);
    for (const [path, blob] of changes) {
      if (blob) entry.files.set(path, blob);
      else entry.files.delete(path);
    }
    return { ...entry, name: name ?? entry.name, format: FORMAT };
  };
  return withStore((store) => update(id, change, store));
}

export function removeCatalog(id: string): Promise<void> {
  return withStore((store) => del(id, store));
}

/** Makes an id from a name, which no stored catalog has yet. */
export async function freeId(name: string): Promise<string> {
  const taken = new Set(await withStore(keys));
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
