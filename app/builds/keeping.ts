/** Saves each edit, and never over a build that it did not come from. */
import { isStock, type Build } from '../../src/assembly/build.ts';
import { usePresence } from '../live/presence.ts';
import { edit } from '../state/edits.ts';
import { assembly, catalog } from '../state/garage.ts';
import { dismiss, notify } from '../ui/notices.ts';
import { showWhole } from '../viewport/stage.ts';
import { readDrafts, writeDraft, type Draft } from './drafts.ts';

/**
 * A run of builds that came from one another by edits, and shares one draft. Opening a link, a file or another
 * vehicle starts a new line. Undo goes back to a build's own line, so it cannot carry one build onto another's draft.
 */
interface Line {
  draft: Draft | undefined;
}

const lines = new WeakMap<Build, Line>();
/** What comes from a room is stored only once the visitor edits or keeps it. */
let received: Line = { draft: undefined };
usePresence.subscribe(({ id }, before) => void (id && id !== before.id && (received = { draft: undefined })));
let opening: Line | undefined;

function lineOf(build: Build): Line {
  const line = lines.get(build) ?? { draft: undefined };
  lines.set(build, line);
  return line;
}

function warnOfStorage(error: unknown): void {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  const cause = isFull ? "This browser's storage is full" : 'This browser lets Coachwork store nothing';
  notify({
    id: 'storage',
    tone: 'caution',
    text: `${cause}, so your build is not saved. The address still holds it: copy or bookmark that.`,
  });
}

export function storedDrafts(): ReturnType<typeof readDrafts> {
  try {
    return readDrafts(localStorage, catalog.id);
  } catch (error) {
    warnOfStorage(error);
    return { drafts: [], unreadable: [] };
  }
}

export function currentDraft(): Draft | undefined {
  return lineOf(assembly.build).draft;
}

/** Makes the open build the one that opens next time. Tells whether that worked. */
export function keep(): boolean {
  const line = lineOf(assembly.build);
  try {
    line.draft = writeDraft(localStorage, assembly.build, line.draft);
    dismiss('storage');
    return true;
  } catch (error) {
    warnOfStorage(error);
    return false;
  }
}

/** Loads a build on a line of its own, without saving it. `draft` is where it is stored already. A guest gets `undefined`. */
export function loadApart(build: Build, step: string, draft?: Draft) {
  opening = { draft };
  const unused = edit(() => assembly.load(build, step))?.result;
  if (unused && draft) lineOf(assembly.build).draft ??= draft;
  if (unused) showWhole();
  opening = undefined;
  return unused;
}

/** Saves from now on. `onNewDraft` hears when an edit has begun a draft beside the earlier ones. */
export function keepEdits(onNewDraft: () => void): void {
  assembly.store.subscribe(({ build }, { build: before }) => {
    if (opening) return void lines.set(build, opening);
    if (usePresence.getState().isReceiving()) return void lines.set(build, received);
    const isEdit = !lines.has(build);
    if (isEdit && build.vehicle === before.vehicle) lines.set(build, lineOf(before));
    const { draft } = lineOf(build);
    // Undoing back to a link that was only looked at stores nothing. Nor does a glance at a stock vehicle.
    if (!draft && (!isEdit || isStock(build))) return;
    if (keep() && !draft) onNewDraft();
  });
}
