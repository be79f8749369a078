/** Uploaded pictures in the browser's database, by hash. The drafts and the saved builds of every catalog share them. */
import { createStore, del, get, keys, set } from 'idb-keyval';
import * as z from 'zod/mini';
import { picturesOf } from '../../../src/assembly/livery.ts';
import type { Picture } from '../../../src/sharing/picture.ts';
import { readPicture } from '../../../src/sharing/read-picture.ts';
import { withStorageRoom } from '../../ui/storage-room.ts';
import { SavedBuildStore } from '../saved-builds/build-store.ts';

/** A picture that no stored build names may still be in an open tab's undo history, or in a bookmarked address. */
const SPARE_MS = 30 * 86_400_000;

const record = z.object({ format: z.literal(1), usedAt: z.number(), bytes: z.instanceof(Uint8Array) });

const database = () => createStore('coachwork-pictures', 'pictures');

export async function readStoredPicture(hash: string): Promise<Picture | undefined> {
  const { data } = record.safeParse(await get(hash, database()));
  return data && readPicture(data.bytes);
}

/** Storing a picture again renews its date. */
export function storePicture({ hash, bytes }: Picture): Promise<void> {
  return withStorageRoom(() => set(hash, { format: 1, usedAt: Date.now(), bytes }, database()));
}

/** Removes the pictures that have long gone unused, unless a draft or a saved build names them. */
export async function sweepPictures(): Promise<void> {
  const [pictures, saved] = [database(), new SavedBuildStore()];
  const builds = await saved.refresh().finally(() => saved.dispose());
  // There is no telling what an unreadable build names.
  if (saved.list.getState().problems.length > 0) return;
  const named = new Set(builds.flatMap(({ build }) => picturesOf(build)));
  // Drafts are searched as text, which also covers those that a newer release wrote.
  const drafts = [localStorage, sessionStorage].flatMap((each) => Object.values<string>(each)).join();
  for (const hash of await keys<string>(pictures)) {
    if (named.has(hash) || drafts.includes(hash)) continue;
    const { data } = record.safeParse(await get(hash, pictures));
    if (data && data.usedAt < Date.now() - SPARE_MS) await del(hash, pictures);
  }
}
