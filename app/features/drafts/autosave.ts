/** Saves each edit, and never over a build that it did not come from. */
import { isStock, sameBuild } from '../../../src/assembly/build-fields.ts';
import { entryOf, type Build } from '../../../src/assembly/build.ts';
import { isVehicle } from '../../../src/catalog/parts.ts';
import { usePresence } from '../live/presence.ts';
import { edit } from '../../session/edits.ts';
import { assembly, catalog } from '../../session/session.ts';
import { dismiss, notify } from '../../ui/notices.ts';
import { showWhole } from '../../viewer/state/view-state.ts';
import { readDrafts, writeDraft, type Draft } from './storage.ts';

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
/** By vehicle, the draft that this tab stored last. Another tab may have stored a later one. */
const ownDrafts = new Map<string, Draft>();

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

/** The visitor's latest build of a vehicle: in this tab if there is one, or else in any. */
export function latestDraftOf(vehicle: string): Draft | undefined {
  const drafts = storedDrafts().drafts.filter(({ build }) => build.vehicle === vehicle);
  return drafts.find(({ text }) => text === ownDrafts.get(vehicle)?.text) ?? drafts[0];
}

/** A slot holds one carried build. One that another vehicle's has displaced becomes a draft, to open or carry again. */
function keepDisplacedCargo(build: Build, before: Build): void {
  for (const [path, cargo] of Object.entries(before.carried)) {
    const [successor, part] = [entryOf(build.carried, path), catalog.find(cargo.vehicle)];
    if (!successor || successor.vehicle === cargo.vehicle || !part || !isVehicle(part)) continue;
    if (storedDrafts().drafts.some((draft) => sameBuild(draft.build, cargo))) continue;
    try {
      // A moment earlier, so that it is not the one that opens next time.
      writeDraft(localStorage, cargo, undefined, Date.now() - 1);
      notify({ id: 'cargo', tone: 'note', text: `The ${part.name} that was carried is kept under Builds.` });
    } catch (error) {
      warnOfStorage(error);
    }
  }
}

/** Makes the open build the one that opens next time. Tells whether that worked. */
export function keep(): boolean {
  const line = lineOf(assembly.build);
  try {
    line.draft = writeDraft(localStorage, assembly.build, line.draft);
    ownDrafts.set(assembly.build.vehicle, line.draft);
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
    if (isEdit && build.vehicle === before.vehicle) {
      lines.set(build, lineOf(before));
      keepDisplacedCargo(build, before);
    }
    const { draft } = lineOf(build);
    // Undoing back to a link that was only looked at stores nothing. Nor does a glance at a stock vehicle.
    if (!draft && (!isEdit || isStock(build))) return;
    if (keep() && !draft) onNewDraft();
  });
}
