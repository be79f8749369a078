/** The catalogs and mods that are stored in this browser. */
import { createStore, del, get, keys, set, update, values, type UseStore } from 'idb-keyval';
import { isStorageFull, withStorageRoom } from '../../ui/storage-room.ts';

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

/** WebKit cannot store a blob in a private window, so there a file is stored as its bytes. */
type StoredFile = Blob | { bytes: ArrayBuffer; type: string };

type StoredRecord = Omit<StoredCatalog, 'files'> & { format: number; files: Map<string, StoredFile> };

/** A catalog could not be read or stored. The message can be shown to the user. */
export class StorageError extends Error {
  override name = 'StorageError';
}

function refuseNewer({ format, name }: StoredRecord): void {
  if (format > FORMAT) throw new StorageError(`${name} was stored by a newer Coachwork. Reload, or update it.`);
}

function fromRecord({ id, name, kind, files }: StoredRecord): StoredCatalog {
  const blobOf = (file: StoredFile) => (file instanceof Blob ? file : new Blob([file.bytes], { type: file.type }));
  return { id, name, kind, files: new Map([...files].map(([path, file]) => [path, blobOf(file)])) };
}

/** Calls `write` with the files as blobs and, if the browser refuses those, again with their bytes. */
async function writeBlobsOrBytes<Absent extends undefined = never>(
  files: (readonly [string, Blob | Absent])[],
  write: (files: (readonly [string, StoredFile | Absent])[]) => Promise<void>,
): Promise<void> {
  try {
    await write(files);
  } catch (error) {
    if (error instanceof StorageError || isStorageFull(error)) throw error;
    const bytesOf = async (blob: Blob) => ({ bytes: await blob.arrayBuffer(), type: blob.type });
    await write(
      await Promise.all(
        files.map(async ([path, blob]) => [path, blob instanceof Blob ? await bytesOf(blob) : blob] as const),
      ),
    );
  }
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

/** Lists the stored catalogs by name. This is cheap, because blobs stay on disk until they are read. */
export function listCatalogs(): Promise<StoredCatalog[]> {
  return withStore(async (store) =>
    (await values<StoredRecord>(store)).map(fromRecord).toSorted((a, b) => a.name.localeCompare(b.name)),
  );
}

export function readCatalog(id: string): Promise<StoredCatalog | undefined> {
  return withStore(async (store) => {
    const record = await get<StoredRecord>(id, store);
    if (record) refuseNewer(record);
    return record && fromRecord(record);
  });
}

/** Replaces any catalog with the same id. */
export function storeCatalog(entry: StoredCatalog): Promise<void> {
  return withStore((store) =>
    writeBlobsOrBytes([...entry.files], (files) =>
      set(entry.id, { ...entry, files: new Map(files), format: FORMAT }, store),
    ),
  );
}

/** Adds, replaces or, for `undefined`, removes files of a catalog, all or none. It can rename the catalog too. */
export function writeFiles(id: string, changes: Iterable<readonly [string, Blob | undefined]>, name?: string) {
  const change = (record: StoredRecord | undefined, files: (readonly [string, StoredFile | undefined])[]) => {
    if (!record) throw new StorageError('This catalog has been removed from the browser, so it cannot be saved.');
    refuseNewer(record);
    for (const [path, file] of files) {
      if (file) record.files.set(path, file);
      else record.files.delete(path);
    }
    return { ...record, name: name ?? record.name, format: FORMAT };
  };
  return withStore((store) =>
    writeBlobsOrBytes<undefined>([...changes], (files) =>
      update<StoredRecord>(id, (record) => change(record, files), store),
    ),
  );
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
