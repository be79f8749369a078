/** Saves each edit as a draft, and never overwrites a build that the edit did not come from. */
import type { Assembly } from '../../../src/assembly/assembly.ts';
import { isStock, sameBuild } from '../../../src/assembly/build-fields.ts';
import { entryOf, type Build } from '../../../src/assembly/build.ts';
import type { BuildState } from '../../../src/assembly/store.ts';
import { isVehicle } from '../../../src/catalog/parts.ts';
import type { Notices } from '../../ui/notices.ts';
import { readDrafts, writeDraft, type Draft } from './storage.ts';

/**
 * The builds that came from one another by edits, which share one draft. Opening a link, a file or another vehicle starts
 * a new lineage. Undo returns to a build's own lineage, so it never writes one build over another's draft.
 */
interface Lineage {
  draft: Draft | undefined;
}

export interface AutosaveOptions {
  assembly: Assembly;
  /** Gives the storage, or throws if the browser denies it. */
  storage: () => Storage;
  notices: Pick<Notices, 'notify' | 'dismiss'>;
  /** Called when an edit has started a new draft beside the earlier ones. */
  onNewDraft: () => void;
}

export type Autosave = ReturnType<typeof startAutosave>;

export function startAutosave({ assembly, storage, notices, onNewDraft }: AutosaveOptions) {
  const { catalog } = assembly;
  const lineages = new WeakMap<Build, Lineage>();
  /** All builds from one room share a lineage, which is stored only once the user edits or keeps one of them. */
  let remote: Lineage = { draft: undefined };
  /** By vehicle, the draft that this tab stored last. Another tab may have stored a later one. */
  const ownDrafts = new Map<string, Draft>();

  function lineageOf(build: Build): Lineage {
    const lineage = lineages.get(build) ?? { draft: undefined };
    lineages.set(build, lineage);
    return lineage;
  }

  /** Runs something that uses the storage. If that fails, it tells the user and gives `undefined`. */
  function withStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
    try {
      return work(storage());
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      const cause = isFull ? "This browser's storage is full" : 'This browser lets Coachwork store nothing';
      const text = `${cause}, so your build is not saved. The address still holds it: copy or bookmark that.`;
      return void notices.notify({ id: 'storage', tone: 'caution', text });
    }
  }

  function read(): ReturnType<typeof readDrafts> {
    return withStorage((stored) => readDrafts(stored, catalog.id)) ?? { drafts: [], unreadable: [] };
  }

  /** Stores the open build, or another in its place, as the one that opens next time. Tells whether that worked. */
  function save(build = assembly.build): boolean {
    const lineage = lineageOf(assembly.build);
    const draft = withStorage((stored) => writeDraft(stored, build, lineage.draft));
    if (!draft) return false;
    lineage.draft = draft;
    ownDrafts.set(build.vehicle, draft);
    notices.dismiss('storage');
    return true;
  }

  /** A slot holds one carried build. When another vehicle replaces it, the first becomes a draft of its own. */
  function saveDisplacedCargo(build: Build, before: Build): void {
    for (const [path, cargo] of Object.entries(before.carried)) {
      const [successor, part] = [entryOf(build.carried, path), catalog.find(cargo.vehicle)];
      if (!successor || successor.vehicle === cargo.vehicle || !part || !isVehicle(part)) continue;
      if (read().drafts.some((draft) => sameBuild(draft.build, cargo))) continue;
      // It is dated a moment earlier, so that it is not the draft that opens next time.
      if (withStorage((stored) => writeDraft(stored, cargo, undefined, Date.now() - 1)))
        notices.notify({ id: 'cargo', tone: 'note', text: `The ${part.name} that was carried is kept under Builds.` });
    }
  }

  function onChange({ build, origin }: BuildState, { build: before }: BuildState): void {
    if (build === before || origin === 'open') return;
    if (origin === 'remote') return void lineages.set(build, remote);
    if (origin === 'edit' && build.vehicle === before.vehicle) {
      lineages.set(build, lineageOf(before));
      saveDisplacedCargo(build, before);
    }
    const { draft } = lineageOf(build);
    // Neither undoing back to a link that was only looked at, nor a stock build, starts a draft.
    if (!draft && (origin === 'history' || isStock(build))) return;
    if (save() && !draft) onNewDraft();
  }

  return {
    read,
    save,
    /** The draft that the open build is saved to. */
    currentDraft: () => lineageOf(assembly.build).draft,
    /** Says that the build which has just been opened is this draft, so that edits update it. */
    continueDraft: (draft: Draft) => void (lineageOf(assembly.build).draft ??= draft),
    /** The user's latest build of a vehicle: from this tab if there is one, or else from any tab. */
    latestDraftOf(vehicle: string): Draft | undefined {
      const drafts = read().drafts.filter(({ build }) => build.vehicle === vehicle);
      return drafts.find(({ text }) => text === ownDrafts.get(vehicle)?.text) ?? drafts[0];
    },
    /** Call this on entering a room, so that its builds do not go to the draft of the room before. */
    enterRoom: () => void (remote = { draft: undefined }),
    remove: (key: string) => withStorage((stored) => stored.removeItem(key)),
    restore: ({ key, text }: Draft) => withStorage((stored) => stored.setItem(key, text)),
    stop: assembly.store.subscribe(onChange),
  };
}
