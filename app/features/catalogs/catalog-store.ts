/**
 * The catalogs and mods that are stored in this browser. A catalog's record has its id as its key, and each of its files
 * has the key `[id, path]`. So a file is written once, which matters in Safari: it can damage a blob that is stored again.
 */
import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { isStorageFull, withStorageRoom } from '../../ui/storage-room.ts';

const FORMAT = 2;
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

/** WebKit cannot store a blob in a private window, so there a file is stored as its bytes. */
type StoredFile = Blob | { bytes: ArrayBuffer; type: string };

interface StoredRecord extends Omit<StoredCatalog, 'files'> {
  format: number;
  /** The files' paths in the order in which they were added. A mod's later files override its earlier ones. */
  paths?: string[];
  /** A record of format 1 holds its files itself. They move to keys of their own when the catalog is first changed. */
  files?: Map<string, StoredFile>;
}

/** For `undefined`, the file is removed. */
type Change<File> = readonly [path: string, file: File | undefined];

/** A catalog could not be read or stored. The message can be shown to the user. */
export class StorageError extends Error {
  override name = 'StorageError';
}

/** IndexedDB sorts every array after every string. */
const recordKeys = () => IDBKeyRange.upperBound([], true);
const fileKeys = (id: string) => IDBKeyRange.bound([id], [id, []]);

function blobOf(file: StoredFile): Blob {
  return file instanceof Blob ? file : new Blob([file.bytes], { type: file.type });
}

async function recordIn(store: IDBObjectStore, id: string): Promise<StoredRecord | undefined> {
  const record = await promisifyRequest<StoredRecord | undefined>(store.get(id));
  if (record && record.format > FORMAT)
    throw new StorageError(`${record.name} was stored by a newer Coachwork. Reload, or update it.`);
  return record;
}

async function catalogOf(
  store: IDBObjectStore,
  { id, name, kind, paths = [], files }: StoredRecord,
): Promise<StoredCatalog> {
  const [keys, values] = await Promise.all([
    promisifyRequest(store.getAllKeys(fileKeys(id))),
    promisifyRequest<StoredFile[]>(store.getAll(fileKeys(id))),
  ]);
  const found = files ?? new Map(keys.map((key, at) => [(key as string[])[1], values[at]]));
  const blobs = new Map<string, Blob>();
  for (const path of files?.keys() ?? paths) {
    const file = found.get(path);
    if (file) blobs.set(path, blobOf(file));
  }
  return { id, name, kind, files: blobs };
}

/** Opens the database for one job, and turns any failure into a `StorageError`. */
async function withStore<Result>(work: (store: UseStore) => Promise<Result>): Promise<Result> {
  const store = createStore(DATABASE, OBJECT_STORE);
  try {
    return await withStorageRoom(() => work(store)).finally(() =>
      store('readonly', ({ transaction }) => transaction.db.close()),
    );
  } catch (error) {
    if (error instanceof StorageError) throw error;
    throw new StorageError(
      isStorageFull(error)
        ? "This browser's storage is full. Remove a catalog that you no longer need."
        : 'This browser lets Coachwork store no files. A private window may be the cause.',
    );
  }
}

function reading<Result>(work: (store: IDBObjectStore) => Promise<Result>): Promise<Result> {
  return withStore((inTransaction) => inTransaction('readonly', work));
}

/** Calls `write` in one transaction with the files as blobs and, if the browser refuses those, again with their bytes. */
function writing(
  changes: Change<Blob>[],
  write: (store: IDBObjectStore, changes: Change<StoredFile>[]) => Promise<void> | void,
): Promise<void> {
  const bytesOf = async (blob: Blob) => ({ bytes: await blob.arrayBuffer(), type: blob.type });
  return withStore(async (inTransaction) => {
    const attempt = (files: Change<StoredFile>[]) =>
      inTransaction('readwrite', (store) => {
        const written = (async () => write(store, files))().catch((error: unknown) => {
          // A transaction commits what it was given before an exception, unless it is aborted.
          store.transaction.abort();
          throw error;
        });
        return Promise.all([written, committed(store.transaction)]);
      });
    try {
      await attempt(changes);
    } catch (error) {
      if (error instanceof StorageError || isStorageFull(error)) throw error;
      await attempt(
        await Promise.all(changes.map(async ([path, blob]) => [path, blob && (await bytesOf(blob))] as const)),
      );
    }
  });
}

/** A transaction has its error only once it has aborted, which is later than its `error` event. */
function committed(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.addEventListener('complete', () => resolve());
    transaction.addEventListener('abort', () => reject(transaction.error));
  });
}

async function put(
  store: IDBObjectStore,
  record: Omit<StoredRecord, 'format'>,
  changes: Change<StoredFile>[],
): Promise<void> {
  const { id, name, kind } = record;
  const paths = new Set(record.paths);
  for (const [path, file] of new Map([...(record.files ?? []), ...changes])) {
    // Requests go one at a time. In WebKit, a transaction never ends if a blob is refused while another request waits.
    if (file) await promisifyRequest(store.put(file, [id, path]));
    else await promisifyRequest(store.delete([id, path]));
    paths[file ? 'add' : 'delete'](path);
  }
  store.put({ format: FORMAT, id, name, kind, paths: [...paths] } satisfies StoredRecord, id);
}

/** Lists the stored catalogs by name. This is cheap, because blobs stay on disk until they are read. */
export function listCatalogs(): Promise<StoredCatalog[]> {
  return reading(async (store) => {
    const records = await promisifyRequest<StoredRecord[]>(store.getAll(recordKeys()));
    const catalogs = await Promise.all(records.map((record) => catalogOf(store, record)));
    return catalogs.toSorted((a, b) => a.name.localeCompare(b.name));
  });
}

export function readCatalog(id: string): Promise<StoredCatalog | undefined> {
  return reading(async (store) => {
    const record = await recordIn(store, id);
    return record && catalogOf(store, record);
  });
}

export function readFile(id: string, path: string): Promise<Blob | undefined> {
  return reading(async (store) => {
    const record = await recordIn(store, id);
    const file = record?.files?.get(path) ?? (await promisifyRequest<StoredFile | undefined>(store.get([id, path])));
    return file && blobOf(file);
  });
}

/** Replaces any catalog with the same id. */
export function storeCatalog({ files, ...record }: StoredCatalog): Promise<void> {
  return writing([...files], async (store, changes) => {
    await promisifyRequest(store.delete(fileKeys(record.id)));
    await put(store, record, changes);
  });
}

/** Adds, replaces or, for `undefined`, removes files of a catalog, all or none. It can rename the catalog too. */
export function writeFiles(id: string, changes: Iterable<Change<Blob>>, name?: string): Promise<void> {
  return writing([...changes], async (store, files) => {
    const record = await recordIn(store, id);
    if (!record) throw new StorageError('This catalog has been removed from the browser, so it cannot be saved.');
    await put(store, { ...record, name: name ?? record.name }, files);
  });
}

export function removeCatalog(id: string): Promise<void> {
  return writing([], (store) => {
    for (const keys of [id, fileKeys(id)]) store.delete(keys);
  });
}

/** Makes an id from a name, which no stored catalog has yet. */
export async function freeId(name: string): Promise<string> {
  const taken = new Set(await reading((store) => promisifyRequest(store.getAllKeys(recordKeys()))));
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
