/** Keeps the address and the build in step, both ways. */
import { sameBuild } from '../../src/assembly/build-fields.ts';
import type { Build } from '../../src/assembly/build.ts';
import { SharingError } from '../../src/sharing/errors.ts';
import { decodeLink, encodeLink } from '../../src/sharing/link.ts';
import { listenForDrops } from '../features/catalogs/drops.ts';
import { usePresence } from '../features/live/presence.ts';
import { assembly } from '../session/session.ts';
import { notify } from '../ui/notices.ts';
import { keepEdits } from '../features/drafts/autosave.ts';
import { offerDisplacedDraft, openLatestDraft, openShared, reportUnreadable } from '../features/drafts/drafts.ts';

/** Safari allows a hundred writes of the address in ten seconds, and a drag makes more. */
const WRITES = { most: 8, withinMs: 1000 };

/** The address that opens a build, or why there can be none. */
export function linkTo(build: Build): string | SharingError {
  try {
    return new URL(encodeLink(build), location.href).href;
  } catch (error) {
    if (error instanceof SharingError) return error;
    throw error;
  }
}

let recentWrites = 0;
let isStale = false;

function writeAddress(): void {
  isStale = recentWrites >= WRITES.most;
  if (isStale) return;
  const link = linkTo(assembly.build);
  const { id } = usePresence.getState();
  // The room comes first, so that a reload returns to it. The build is there for when the room is not.
  const entries = [id && `room=${id}`, typeof link === 'string' && new URL(link).hash.slice(1)].filter(Boolean);
  history.replaceState(null, '', `${location.pathname}${location.search}#${entries.join('&')}`);
  recentWrites++;
  window.setTimeout(() => {
    recentWrites--;
    if (isStale) writeAddress();
  }, WRITES.withinMs);
}

/** A link that cannot be read stays in the address until the next edit, so that it can be mended or tried elsewhere. */
function openLink(fragment: string): void {
  try {
    const build = decodeLink(fragment);
    if (build && !sameBuild(build, assembly.build)) openShared(build, 'Open a link');
    if (!build) writeAddress();
  } catch (error) {
    reportUnreadable(error);
  }
}

async function openRoom(id: string, fragment: string): Promise<void> {
  const visits = await import('../features/live/room-notices.ts').catch(() => {
    notify({ id: 'room', tone: 'caution', text: 'The room did not load. Check the connection, and reload the page.' });
  });
  if (visits && !(await visits.join(id)) && !usePresence.getState().id) openLink(fragment);
}

function followAddress(): void {
  isStale = false;
  const fragment = location.hash;
  // A link that was pasted into a sentence may have its punctuation on the end.
  const room = new URLSearchParams(fragment.slice(1)).get('room')?.replace(/\W+$/, '');
  const presence = usePresence.getState();
  if (room && room !== presence.id) return void openRoom(room, fragment);
  if (room) return writeAddress();
  if (presence.id) presence.leave();
  openLink(fragment);
}

async function takeFile(file: File): Promise<void> {
  (await import('../features/saved-builds/saved-builds.ts')).takeFile(file);
}

/** Opens the room or the build in the address, or else the draft, and from then on follows edits, pasted links and dropped files. */
export function openFirstBuild(): void {
  keepEdits(offerDisplacedDraft);
  openLatestDraft();
  followAddress();
  assembly.store.temporal.getState().clear();
  assembly.store.subscribe(writeAddress);
  usePresence.subscribe(({ id }, before) => id !== before.id && writeAddress());
  window.addEventListener('hashchange', followAddress);
  listenForDrops(async (dropped) =>
    (await import('../features/catalogs/import-catalog.ts')).routeDrop(dropped, takeFile),
  );
}
