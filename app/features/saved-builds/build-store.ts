import { createStore as createDatabase, get, getMany, keys, promisifyRequest } from 'idb-keyval';
import * as z from 'zod/mini';
import { createStore } from 'zustand';
import { sameBuild } from '../../../src/assembly/build-fields.ts';
import type { Build } from '../../../src/assembly/build.ts';
import { BUILD_FORMAT, formatOf } from '../../../src/assembly/build-fields.ts';
import { refuseNewer } from '../../../src/sharing/build-schema.ts';
import { SharingError } from '../../../src/sharing/errors.ts';
import { readNamedBuild, writeNamedBuild, type NamedBuild } from '../../../src/sharing/saved-builds-file.ts';
import { withStorageRoom } from '../../ui/storage-room.ts';

const SUBJECT = 'A saved build';
const DATABASE = 'coachwork-builds';
const BATCH = 200;
const record = z.object({ format: z.int(), picture: z.optional(z.string().check(z.startsWith('data:image/'))) });

export interface SavedBuild extends NamedBuild {
  id: string;
  /** A data URL. The store's list leaves it out, since thousands of pictures would fill the memory. */
  picture?: string;
}

function read(id: string, stored: unknown): SavedBuild | SharingError {
  try {
    const { data } = record.safeParse(stored);
    if (!data) throw new SharingError('damaged', `${SUBJECT} is damaged.`);
    refuseNewer(SUBJECT, data.format, BUILD_FORMAT);
    return { ...readNamedBuild(stored, SUBJECT), id, picture: data.picture };
  } catch (error) {
    if (error instanceof SharingError) return error;
    throw error;
  }
}

function put(builds: IDBObjectStore, saved: SavedBuild): SavedBuild {
  builds.put({ format: formatOf(saved.build), ...writeNamedBuild(saved), picture: saved.picture }, saved.id);
  return saved;
}

async function current(builds: IDBObjectStore, id: string): Promise<SavedBuild | undefined> {
  const entry = read(id, await promisifyRequest(builds.get(id)));
  return 'build' in entry ? entry : undefined;
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

export function latestFirst(first: SavedBuild, second: SavedBuild): number {
  return second.savedAt - first.savedAt || first.name.localeCompare(second.name);
}

/**
 * The saved builds in the browser's database. Each change reads and writes a build in one transaction, so two tabs cannot
 * overwrite each other.
 */
export class SavedBuildStore {
  /** The saved builds of every catalog, the latest first, and a message for each kind of entry that cannot be read. */
  readonly list = createStore<{ all?: SavedBuild[]; problems: string[] }>(() => ({ problems: [] }));
  readonly #database = createDatabase(DATABASE, 'builds');
  readonly #otherTabs = new BroadcastChannel(DATABASE);
  /** By id, what was last read of each entry. */
  readonly #entries = new Map<string, SavedBuild | SharingError>();
  #isDisposed = false;

  constructor() {
    // A message lists the ids that another tab has changed. An older release sends no list.
    this.#otherTabs.addEventListener('message', ({ data }: MessageEvent<unknown>) => {
      void this.#reload(z.array(z.string()).safeParse(data).data).catch(() => {});
    });
  }

  refresh(): Promise<SavedBuild[]> {
    return this.#reload();
  }

  async pictureOf(id: string): Promise<string | undefined> {
    return record.safeParse(await get(id, this.#database)).data?.picture;
  }

  /** Reads some entries again, or all of them. It reads a batch at a time, so that few pictures are in memory at once. */
  async #reload(changed?: readonly string[]): Promise<SavedBuild[]> {
    const isPartial = changed && this.list.getState().all;
    const ids = isPartial ? changed : [...new Set([...this.#entries.keys(), ...(await keys<string>(this.#database))])];
    for (let start = 0; start < ids.length; start += BATCH) {
      const batch = ids.slice(start, start + BATCH);
      const records = await getMany<unknown>(batch, this.#database);
      for (const [at, id] of batch.entries()) this.#note(id, records[at]);
    }
    const found = [...this.#entries.values()];
    const all = found.filter((each) => 'build' in each).toSorted(latestFirst);
    const problems = found.flatMap((each) => ('build' in each ? [] : each.message));
    this.list.setState({ all, problems: [...new Set(problems)] });
    return all;
  }

  #note(id: string, stored: unknown): void {
    if (stored === undefined) return void this.#entries.delete(id);
    const [entry, known] = [read(id, stored), this.#entries.get(id)];
    if (!('build' in entry)) return void this.#entries.set(id, entry);
    // An unchanged build stays the same object, so it is neither resolved nor drawn again.
    const isSame = known && 'build' in known && sameBuild(known.build, entry.build);
    this.#entries.set(id, { ...entry, build: isSame ? known.build : entry.build, picture: undefined });
  }

  add(all: readonly Omit<SavedBuild, 'id'>[]): Promise<SavedBuild[]> {
    const added = all.map((each) => ({ ...each, id: newId() }));
    return this.#transact(
      added.map(({ id }) => id),
      (builds) => added.map((each) => put(builds, each)),
    );
  }

  rename(id: string, name: string): Promise<SavedBuild | undefined> {
    return this.#change(id, (now, builds) => now && put(builds, { ...now, name }));
  }

  /** Stores a picture, unless the build has changed since the picture was taken. */
  setPicture(id: string, of: Build, picture: string): Promise<unknown> {
    return this.#change(id, (now, builds) => now && sameBuild(now.build, of) && put(builds, { ...now, picture }));
  }

  /** Replaces the build that this tab saw. If another tab has changed that one, the new one is added as `spareName`. */
  replace(seen: SavedBuild, next: Omit<SavedBuild, 'id' | 'name'>, spareName: string): Promise<SavedBuild> {
    const spareId = newId();
    return this.#transact([seen.id, spareId], async (builds) => {
      const now = await current(builds, seen.id);
      if (now && !sameBuild(now.build, seen.build)) return put(builds, { ...next, id: spareId, name: spareName });
      return put(builds, { ...next, id: now?.id ?? spareId, name: (now ?? seen).name });
    });
  }

  /** `onRemoved` is called with the build before it leaves the list. */
  remove(id: string, onRemoved: (saved: SavedBuild) => void): Promise<void> {
    return this.#change(id, (now, builds) => {
      if (!now) return;
      builds.delete(id);
      builds.transaction.addEventListener('complete', () => onRemoved(now));
    });
  }

  /** Puts a removed build back under its own id, which is random and so still free. */
  restore(saved: SavedBuild): Promise<SavedBuild> {
    return this.#transact([saved.id], (builds) => put(builds, saved));
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#otherTabs.close();
  }

  /** `ids` are those of the entries that `work` may change. */
  async #transact<Result>(
    ids: readonly string[],
    work: (builds: IDBObjectStore) => Result | Promise<Result>,
  ): Promise<Result> {
    const [result] = await withStorageRoom(() =>
      this.#database('readwrite', (builds) => Promise.all([work(builds), promisifyRequest(builds.transaction)])),
    );
    if (!this.#isDisposed) this.#otherTabs.postMessage(ids);
    await this.#reload(ids);
    return result;
  }

  /** `work` gets the build as it is stored now, which may differ from what this tab last saw. */
  #change<Result>(id: string, work: (now: SavedBuild | undefined, builds: IDBObjectStore) => Result): Promise<Result> {
    return this.#transact([id], async (builds) => work(await current(builds, id), builds));
  }
}
