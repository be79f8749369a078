/** Opens links, files and drafts, and says what of them could not be used. */
import { isStock, sameBuild } from '../../../src/assembly/build-fields.ts';
import type { Build } from '../../../src/assembly/build.ts';
import type { Unused } from '../../../src/assembly/unused.ts';
import { readBuildFile, refuseLargeFile } from '../../../src/sharing/build-file.ts';
import { SharingError } from '../../../src/sharing/errors.ts';
import { assembly, opened } from '../../session/session.ts';
import { dismiss, notify } from '../../ui/notices.ts';
import type { Draft } from './storage.ts';
import { currentDraft, keep, loadApart, storedDrafts } from './autosave.ts';

const LISTED = 12;

export function reportUnused(all: Unused[] = []): void {
  // Nearly every build of a mod names parts of the game. Its problems list them.
  const unused = all.filter(({ kind }) => !opened.mod || kind !== 'part');
  if (unused.length === 0) return dismiss('opening');
  const lines = unused.slice(0, LISTED).map(({ label, reason }) => `${label}: ${reason}`);
  const isLost = unused.some(({ kind, path }) => kind === 'vehicle' && !path);
  notify({
    id: 'opening',
    tone: 'caution',
    text: isLost
      ? 'This build could not be opened.'
      : 'Some of this build could not be used. The rest is as it was made.',
    details: unused.length > LISTED ? [...lines, `and ${unused.length - LISTED} more`] : lines,
  });
}

export function reportUnreadable(error: unknown): void {
  if (!(error instanceof SharingError)) throw error;
  notify({ id: 'opening', tone: 'caution', text: error.message });
}

export function openDraft(draft: Draft, step = 'Open an earlier build'): void {
  dismiss('displaced');
  const unused = loadApart(draft.build, step, draft);
  reportUnused(unused);
  if (unused) keep();
}

/** Opens a build from the shelf, which edits then leave as it is. Tells whether that worked. */
export function openSaved(build: Build, name: string): boolean {
  const same = storedDrafts().drafts.find((draft) => sameBuild(draft.build, build));
  dismiss('displaced');
  isLookingAtAnother = false;
  const unused = loadApart(build, `Open ${name}`, same);
  reportUnused(unused);
  const isOpen = unused !== undefined && !unused.some(({ kind, path }) => kind === 'vehicle' && !path);
  if (isOpen) keep();
  return isOpen;
}

/** The visitor's own latest work, if what is open is something else. */
function displacedDraft(): Draft | undefined {
  const key = currentDraft()?.key;
  return storedDrafts().drafts.find((draft) => draft.key !== key && !isStock(draft.build));
}

let isLookingAtAnother = false;

/** After the first edit of someone else's build, which has now become the draft. */
export function offerDisplacedDraft(): void {
  const draft = isLookingAtAnother && displacedDraft();
  isLookingAtAnother = false;
  if (!draft) return;
  const actions = [{ label: 'Open it', run: () => openDraft(draft) }];
  notify({ id: 'displaced', tone: 'note', text: 'Your earlier build is kept under Builds.', actions });
}

/** Says that what is open is not stored, and offers to keep it or to go back to the visitor's own. */
export function offerOwnBuild(text: string): void {
  const own = displacedDraft();
  const draft = currentDraft();
  const isStored = draft !== undefined && sameBuild(draft.build, assembly.build);
  isLookingAtAnother = Boolean(own) && !isStored;
  const back = own ? [{ label: 'Back to mine', run: () => openDraft(own) }] : [];
  const actions = isStored ? [] : [...back, { label: 'Keep this one', run: () => keep() && offerDisplacedDraft() }];
  notify({ id: 'displaced', tone: 'note', text, actions });
}

/** Shows a build from outside. The visitor's own stays stored, and is one click away. */
export function openShared(build: Build, step: string): void {
  const same = storedDrafts().drafts.find((draft) => sameBuild(draft.build, build));
  reportUnused(loadApart(build, step, same));
  isLookingAtAnother = false;
  if (!same && sameBuild(assembly.build, build) && displacedDraft())
    offerOwnBuild('This is a shared build. Your own is safe.');
  else dismiss('displaced');
}

export async function openFile(file: File): Promise<void> {
  try {
    refuseLargeFile(file.size, file.name);
    openShared(readBuildFile(await file.text(), file.name), 'Open a file');
  } catch (error) {
    reportUnreadable(
      error instanceof DOMException ? new SharingError('damaged', `${file.name} could not be read.`) : error,
    );
  }
}

/** Opens the latest draft, and tells of any that cannot be read. */
export function openLatestDraft(): void {
  const { drafts, unreadable } = storedDrafts();
  const [latest] = drafts;
  if (latest) reportUnused(loadApart(latest.build, 'Open your build', latest));

  const damaged = unreadable.filter(({ error }) => error.code === 'damaged');
  const discard = { label: 'Discard it', run: () => damaged.forEach(({ key }) => localStorage.removeItem(key)) };
  const text = [...new Set(unreadable.map(({ error }) => error.message))].join(' ');
  if (text) notify({ id: 'unreadable', tone: 'caution', text, actions: damaged.length > 0 ? [discard] : [] });
}
