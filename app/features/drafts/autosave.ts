/** Saves each edit as a draft, and never overwrites a build that the edit did not come from. */
import type { Assembly } from '../../../src/assembly/assembly.ts';
import { sameVehicle, type Build } from '../../../src/assembly/build.ts';
import { isNewBuild } from '../../../src/assembly/defaults.ts';
import type { BuildState } from '../../../src/assembly/store.ts';
import { isVehicle } from '../../../src/catalog/parts.ts';
import { cargoIn } from './cargo.ts';
import { sameContents, type Draft, type DraftContents, type SavedOrigin } from './draft-format.ts';
import type { DraftStore } from './draft-store.ts';
import { isReadyMade } from './ready-made.ts';

/**
 * The builds that came from one another by edits, which share one draft. A build that is opened or received starts a new
 * lineage. Undo returns to a build's own lineage, so it never writes one build over another's draft.
 */
interface Lineage {
  draft?: Draft;
  savedAs?: SavedOrigin;
}

export interface AutosaveListener {
  /** An edit has started a new draft beside the earlier ones. */
  onNewDraft: () => void;
  /** The user's work has left the screen, and is in this draft. */
  onKept: (draft: Draft, what: 'build' | 'cargo') => void;
}

export type Autosave = ReturnType<typeof startAutosave>;

export function startAutosave(assembly: Assembly, store: DraftStore, listener: AutosaveListener) {
  const { catalog } = assembly;
  const lineages = new WeakMap<Build, Lineage>();

  function lineageOf(build: Build): Lineage {
    const lineage = lineages.get(build) ?? {};
    lineages.set(build, lineage);
    return lineage;
  }

  /** Stores the open build, or another in its place, as the one that opens next time. */
  function save(build = assembly.build): Draft {
    const lineage = lineageOf(assembly.build);
    const { staged } = assembly.store.getState();
    lineage.draft = store.write({ build, staged, savedAs: lineage.savedAs }, lineage.draft);
    store.markOwn(lineage.draft);
    return lineage.draft;
  }

  /** Gives a stored draft with these contents, and writes one if there is none. */
  function keep(contents: DraftContents): Draft {
    return store.read().drafts.find((draft) => sameContents(draft, contents)) ?? store.write(contents);
  }

  /** Another tab may have gone on from the same draft. The build that leaves this screen then gets a draft of its own. */
  function keepDisplacedBuild(before: BuildState, now: BuildState): void {
    const lineage = lineageOf(before.build);
    if (!lineage.draft) return;
    if (!store.has(lineage.draft)) store.markOwn((lineage.draft = keep(lineage.draft)));
    // A guest's staged changes stay on screen when the owner edits.
    if (!now.staged || now.staged !== before.staged) listener.onKept(lineage.draft, 'build');
  }

  /** A carried vehicle becomes a draft of its own. Any other item cannot be opened alone, so the whole build is kept. */
  function keepCargo(path: string, from: Build): void {
    const cargo = cargoIn(from).get(path);
    const part = cargo && catalog.find(cargo.vehicle);
    if (!cargo || isReadyMade(cargo, catalog)) return;
    listener.onKept(part && isVehicle(part) ? keep({ build: cargo }) : store.write({ build: from }), 'cargo');
  }

  function onChange(now: BuildState, before: BuildState): void {
    const { build, origin, staged } = now;
    if (build === before.build && staged === before.staged) return;
    if (origin === 'edit' && sameVehicle(build, before.build)) {
      lineages.set(build, lineageOf(before.build));
      const successors = cargoIn(build);
      for (const [path, cargo] of cargoIn(before.build)) {
        const successor = successors.get(path);
        if (successor && !sameVehicle(successor, cargo)) keepCargo(path, before.build);
      }
    }
    const lineage = lineageOf(build);
    if (lineage !== lineageOf(before.build)) keepDisplacedBuild(before, now);
    if (origin === 'open' || origin === 'remote') return;
    const { draft } = lineage;
    // Neither undoing back to a link that was only looked at, nor a stock build, starts a draft.
    if (!draft && !staged && (origin === 'history' || isNewBuild(catalog.index, build))) return;
    save();
    if (!draft) listener.onNewDraft();
  }

  return {
    save,
    keep,
    keepCargo,
    /** The draft that the open build is saved to. */
    currentDraft: () => lineageOf(assembly.build).draft,
    /** Says that the build which has just been opened goes on from this draft, so that edits update it. */
    continueDraft(draft: Draft): void {
      Object.assign(lineageOf(assembly.build), { draft, savedAs: draft.savedAs });
      store.markOwn(draft);
    },
    /** Notes which saved build the open build came from. */
    setSavedAs(savedAs: SavedOrigin | undefined): void {
      lineageOf(assembly.build).savedAs = savedAs;
      save();
    },
    /** Forgets a draft that the user has removed, so that it is not stored again unless they go on editing. */
    remove(key: string): void {
      const lineage = lineageOf(assembly.build);
      if (lineage.draft?.key === key) lineage.draft = undefined;
      store.remove(key);
    },
    stop: assembly.store.subscribe(onChange),
  };
}
