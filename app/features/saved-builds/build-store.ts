import { createStore as createDatabase, entries, promisifyRequest } from 'idb-keyval';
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
const record = z.object({ format: z.int(), picture: z.optional(z.string().check(z.startsWith('data:image/'))) });

export interface SavedBuild extends NamedBuild {
  id: string;
  /** A data URL. */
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

  constructor() {
    this.#otherTabs.addEventListener('message', () => void this.refresh());
  }

  async refresh(): Promise<SavedBuild[]> {
    const found = (await entries<string>(this.#database)).map(([id, stored]) => read(id, stored));
    // An unchanged build stays the same object, so it is neither resolved nor drawn again.
    const known = new Map(this.list.getState().all?.map(({ id, build }) => [id, build]));
    const all = found
      .filter((each) => 'build' in each)
      .map((saved) => {
        const build = known.get(saved.id);
        return build && sameBuild(build, saved.build) ? { ...saved, build } : saved;
      })
      .toSorted(latestFirst);
    const problems = found.flatMap((each) => ('build' in each ? [] : each.message));
    this.list.setState({ all, problems: [...new Set(problems)] });
    return all;
  }

  add(all: readonly Omit<SavedBuild, 'id'>[]): Promise<SavedBuild[]> {
    return this.#transact((builds) => all.map((each) => put(builds, { ...each, id: newId() })));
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
    return this.#change(seen.id, (now, builds) => {
      if (now && !sameBuild(now.build, seen.build)) return put(builds, { ...next, id: newId(), name: spareName });
      return put(builds, { ...next, id: now?.id ?? newId(), name: (now ?? seen).name });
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
    return this.#transact((builds) => put(builds, saved));
  }

  dispose(): void {
    this.#otherTabs.close();
  }

  async #transact<Result>(work: (builds: IDBObjectStore) => Result | Promise<Result>): Promise<Result> {
    const [result] = await withStorageRoom(() =>
      this.#database('readwrite', (builds) => Promise.all([work(builds), promisifyRequest(builds.transaction)])),
    );
    this.#otherTabs.postMessage('changed');
    await this.refresh();
    return result;
  }

  /** `work` gets the build as it is stored now, which may differ from what this tab last saw. */
  #change<Result>(id: string, work: (now: SavedBuild | undefined, builds: IDBObjectStore) => Result): Promise<Result> {
    return this.#transact(async (builds) => {
      const now = read(id, await promisifyRequest(builds.get(id)));
      return work('build' in now ? now : undefined, builds);
    });
  }
}
