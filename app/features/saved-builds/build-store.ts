/** Named builds in the browser's database. Each change reads and writes one build in one transaction, so tabs cannot cross. */
import { createStore, entries, promisifyRequest } from 'idb-keyval';
import * as z from 'zod/mini';
import { create } from 'zustand';
import { sameBuild } from '../../../src/assembly/build-fields.ts';
import type { Build } from '../../../src/assembly/build.ts';
import { refuseNewer } from '../../../src/sharing/build-schema.ts';
import { SharingError } from '../../../src/sharing/errors.ts';
import { readNamedBuild, writeNamedBuild, type NamedBuild } from '../../../src/sharing/saved-builds-file.ts';

const FORMAT = 1;
const SUBJECT = 'A saved build';
const store = createStore('coachwork-builds', 'builds');
const otherTabs = new BroadcastChannel('coachwork-builds');
const record = z.object({ format: z.int(), picture: z.optional(z.string().check(z.startsWith('data:image/'))) });

export interface Saved extends NamedBuild {
  id: string;
  /** A data address. */
  picture?: string;
}

/** Those of every catalog, the latest first, and a sentence for each sort of entry that cannot be read. */
export const useSaved = create<{ all?: Saved[]; problems: string[] }>(() => ({ problems: [] }));

function read(id: string, stored: unknown): Saved | SharingError {
  try {
    const { data } = record.safeParse(stored);
    if (!data) throw new SharingError('damaged', `${SUBJECT} is damaged.`);
    refuseNewer(SUBJECT, data.format, FORMAT);
    return { ...readNamedBuild(stored, SUBJECT), id, picture: data.picture };
  } catch (error) {
    if (error instanceof SharingError) return error;
    throw error;
  }
}

function put(builds: IDBObjectStore, saved: Saved): Saved {
  builds.put({ format: FORMAT, ...writeNamedBuild(saved), picture: saved.picture }, saved.id);
  return saved;
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

export function latestFirst(first: Saved, second: Saved): number {
  return second.savedAt - first.savedAt || first.name.localeCompare(second.name);
}

export async function refresh(): Promise<Saved[]> {
  const found = (await entries<string>(store)).map(([id, stored]) => read(id, stored));
  // A build that is as it was stays the same object, and is not resolved or photographed again.
  const known = new Map(useSaved.getState().all?.map(({ id, build }) => [id, build]));
  const all = found
    .filter((each) => 'build' in each)
    .map((saved) => {
      const build = known.get(saved.id);
      return build && sameBuild(build, saved.build) ? { ...saved, build } : saved;
    })
    .toSorted(latestFirst);
  const problems = found.flatMap((each) => ('build' in each ? [] : each.message));
  useSaved.setState({ all, problems: [...new Set(problems)] });
  return all;
}

otherTabs.addEventListener('message', () => void refresh());

async function transact<Result>(work: (builds: IDBObjectStore) => Result | Promise<Result>): Promise<Result> {
  const [result] = await store('readwrite', (builds) =>
    Promise.all([work(builds), promisifyRequest(builds.transaction)]),
  );
  otherTabs.postMessage('changed');
  await refresh();
  return result;
}

/** `work` gets the build as it is stored now, which is not always as this tab last saw it. */
function change<Result>(id: string, work: (now: Saved | undefined, builds: IDBObjectStore) => Result): Promise<Result> {
  return transact(async (builds) => {
    const now = read(id, await promisifyRequest(builds.get(id)));
    return work('build' in now ? now : undefined, builds);
  });
}

export function add(all: readonly Omit<Saved, 'id'>[]): Promise<Saved[]> {
  return transact((builds) => all.map((each) => put(builds, { ...each, id: newId() })));
}

export function rename(id: string, name: string): Promise<Saved | undefined> {
  return change(id, (now, builds) => now && put(builds, { ...now, name }));
}

export function keepPicture(id: string, of: Build, picture: string): Promise<unknown> {
  return change(id, (now, builds) => now && sameBuild(now.build, of) && put(builds, { ...now, picture }));
}

/** Puts a build in place of the one that this tab saw. If another tab has changed that one, it goes beside it. */
export function replace(seen: Saved, next: Omit<Saved, 'id' | 'name'>, spareName: string) {
  return change(seen.id, (now, builds) => {
    if (now && !sameBuild(now.build, seen.build)) return put(builds, { ...next, id: newId(), name: spareName });
    return put(builds, { ...next, id: now?.id ?? newId(), name: (now ?? seen).name });
  });
}

/** `onRemoved` gets the build before the list loses it. */
export function remove(id: string, onRemoved: (saved: Saved) => void): Promise<void> {
  return change(id, (now, builds) => {
    if (!now) return;
    builds.delete(id);
    builds.transaction.addEventListener('complete', () => onRemoved(now));
  });
}

/** No other build can have taken its id. */
export function restore(saved: Saved): Promise<Saved> {
  return transact((builds) => put(builds, saved));
}
