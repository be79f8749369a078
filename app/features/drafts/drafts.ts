import { useSyncExternalStore } from 'react';
import { sameBuild } from '../../../src/assembly/build-fields.ts';
import { sameEntries, sameVehicle, withOwned, type Build } from '../../../src/assembly/build.ts';
import { isNewBuild } from '../../../src/assembly/defaults.ts';
import type { BuildState } from '../../../src/assembly/store.ts';
import type { Unused } from '../../../src/assembly/unused.ts';
import { useSession } from '../../session/context.tsx';
import { perSession, type Session } from '../../session/session.ts';
import { loadOnDemand } from '../../ui/load-on-demand.ts';
import type { Notice } from '../../ui/notices.ts';
import { viewerOf } from '../../viewer/session-viewer.ts';
import { startAutosave, type Autosave } from './autosave.ts';
import { cargoIn, withBuildAt } from './cargo.ts';
import { sameContents, type Draft, type SavedOrigin } from './draft-format.ts';
import { KEPT_NOTICE, reportKept, reportStorage, reportUnreadableDrafts } from './draft-notices.ts';
import { DraftStore, type DraftStorages } from './draft-store.ts';
import { lacksVehicle, reportUnused } from './open-notices.ts';
import { isReadyMade } from './ready-made.ts';

const NOTICE = 'displaced';

export interface Replacement {
  build: Build;
  /** Names the undo step. */
  step: string;
  /** The draft that holds the build already. Its staged changes come back with it. */
  draft?: Draft;
  /** If only a carried build is replaced, its slot's path. `build` is still the whole new build. */
  cargo?: string;
  /** Whether the user chose it as their own. It is then saved at once; a link is saved only once it is edited. */
  isOwn?: boolean;
}

/**
 * Replaces the build of a session, and keeps the user's earlier work reachable. Until `connect` has given it a storage,
 * it stores nothing and knows of no drafts.
 */
class Drafts {
  store: DraftStore | undefined;
  autosave: Autosave | undefined;
  readonly #session: Session;
  /** Whether the open build is someone else's, while the user's own is stored. */
  #isViewingAnother = false;

  constructor(session: Session) {
    this.#session = session;
  }

  /** The drafts of this catalog, the latest first. */
  get all(): Draft[] {
    return this.store?.read().drafts ?? [];
  }

  /** Starts saving each edit, and opens the latest draft. Returns a way to stop. */
  connect(storages: DraftStorages): () => void {
    const { assembly, catalog } = this.#session;
    const store = (this.store = new DraftStore(catalog.id, storages));
    // The notice of kept work stays until the user changes the build again.
    const dismissKept = (now: BuildState, before: BuildState) =>
      now.origin !== 'remote' && !sameContents(now, before) && this.#session.dismiss(KEPT_NOTICE);
    const stops = [assembly.store.subscribe(dismissKept)];
    this.autosave = startAutosave(assembly, store, {
      onNewDraft: () => this.#offerDisplaced(),
      onKept: (draft, what) => this.#reportKept(draft, what),
    });
    stops.push(
      this.autosave.stop,
      store.status.subscribe(({ failure }) => reportStorage(this.#session, failure)),
    );

    const latest = this.latest(() => true);
    if (latest) this.replace({ build: latest.build, step: 'Open your build', draft: latest });
    store.flush();
    reportUnreadableDrafts(this.#session, store);
    return () => stops.forEach((stop) => stop());
  }

  /** The user's latest draft that passes a test: from this tab if there is one, or else from any tab. */
  latest(passes: (draft: Draft) => boolean): Draft | undefined {
    const own = this.store?.own.find(passes);
    if (!own) return this.all.find(passes);
    return this.store?.has(own) ? own : this.autosave?.keep(own);
  }

  /** Makes the open build the one that opens next time. Tells whether the browser has stored it. */
  save(build?: Build): boolean {
    return Boolean(this.autosave?.save(build)) && !this.store?.status.getState().failure;
  }

  /**
   * The one way to put another build on the screen. What it displaces stays in a draft, and a notice says so. It also
   * reports what could not be used, and tells whether the build has opened. For a guest in a room it changes nothing.
   */
  replace({ build, step, draft, cargo, isOwn }: Replacement): boolean {
    const { assembly, edit } = this.#session;
    const [before, earlier] = [assembly.build, this.autosave?.currentDraft()];
    const unused = edit(() => (cargo ? assembly.load(build, step, 'edit') : this.#load(build, step, draft)))?.result;
    reportUnused(this.#session, unused);
    if (!unused || lacksVehicle(unused)) return false;

    const [outgoing, incoming] = [before, assembly.build].map((each) => cargoIn(each).get(cargo ?? ''));
    // Autosave sees for itself when a carried build gives way to one of another vehicle.
    const isReplaced = outgoing && (!incoming || (sameVehicle(incoming, outgoing) && !sameBuild(incoming, outgoing)));
    if (cargo && isReplaced) this.autosave?.keepCargo(cargo, before);
    // A draft that holds only a preset is reused, so that browsing the presets leaves no trail of drafts.
    const isSpare = earlier && !holdsWork(earlier, this.#session) && earlier.build.vehicle === build.vehicle;
    const continued = draft ?? (isOwn && !cargo && isSpare ? { ...earlier, savedAs: undefined } : undefined);
    if (continued) this.autosave?.continueDraft(continued);
    if (isOwn) {
      this.dismissOffer();
      this.save();
    }
    viewerOf(this.#session).showWhole();
    return true;
  }

  /** Puts a preset or the stock build in place of the build that is being edited, which may be a carried one. */
  replaceInScope(build: Build, step: string): void {
    const { assembly, store, announce } = this.#session;
    const { scope, committed } = store.getState();
    if (scope && !this.#session.requireUnstaged()) return;
    // What the customer owns stays true, whichever parts they look at.
    const whole = withBuildAt(assembly.snapshot, scope, withOwned(build, committed.build.owned));
    if (this.replace({ build: whole, step, cargo: scope || undefined, isOwn: true })) announce(step);
  }

  openDraft(draft: Draft, step = 'Open an earlier build'): void {
    this.replace({ build: draft.build, step, draft, isOwn: true });
  }

  /** Opens a saved build. Edits go to a draft, and leave the saved build as it is. Tells whether it opened. */
  openSaved(saved: SavedOrigin): boolean {
    const { build, name } = saved;
    const isOpen = this.replace({ build, step: `Open ${name}`, draft: this.draftOf(build), isOwn: true });
    if (isOpen) this.autosave?.setSavedAs(saved);
    return isOpen;
  }

  /** Shows a build from a link or a file, and tells whether it opened. The user's own stays stored, one click away. */
  openShared(build: Build, step: string): boolean {
    const draft = this.draftOf(build);
    if (!this.replace({ build, step, draft })) return false;
    if (!draft && this.displaced()) this.offerOwnBuild('This is a shared build. Your own is safe.');
    else this.dismissOffer();
    return true;
  }

  /** Makes someone else's open build the user's latest draft, beside their earlier one. */
  keepOpenBuild(): void {
    if (this.save()) this.#offerDisplaced();
  }

  async openFile(file: File): Promise<void> {
    const { buildInFile } = await loadOnDemand(this.#session, 'The file reader', () => import('./open-file.ts'));
    const build = await buildInFile(this.#session, file);
    if (build) this.openShared(build, 'Open a file');
  }

  /** Shows a notice. If the open build is not stored, the notice offers to keep it or to go back to the user's own. */
  offerOwnBuild(text: string, further: Notice['actions'] = []): void {
    const [own, draft] = [this.displaced(), this.autosave?.currentDraft()];
    const isStored = draft !== undefined && sameBuild(draft.build, this.#session.assembly.build);
    this.#isViewingAnother = Boolean(own) && !isStored;
    const back = own ? [{ label: 'Back to mine', run: () => this.openDraft(own) }] : [];
    const keep = { label: 'Keep this one', run: () => this.keepOpenBuild() };
    this.#session.dismiss(KEPT_NOTICE);
    this.#session.notify({
      id: NOTICE,
      tone: 'note',
      text,
      actions: [...further, ...(isStored ? [] : [...back, keep])],
    });
  }

  dismissOffer(): void {
    this.#isViewingAnother = false;
    this.hideOffer();
  }

  /** For a screen that makes the offer itself. */
  hideOffer(): void {
    this.#session.dismiss(NOTICE);
  }

  /** Loads a build and its draft's staged changes as one undo step. */
  #load(build: Build, step: string, draft: Draft | undefined): Unused[] {
    const { assembly } = this.#session;
    assembly.endGesture();
    assembly.beginGesture();
    try {
      const unused = assembly.load(build, step);
      const now = assembly.store.getState();
      // The copy is a new build to autosave, even if only the staged changes differ from those of the one before.
      if (!lacksVehicle(unused) && !sameContents(now, { build: now.build, staged: draft?.staged }))
        assembly.store.setState({ build: { ...now.build }, staged: draft?.staged, step, origin: 'open' });
      return unused;
    } finally {
      assembly.endGesture();
    }
  }

  /** The stored draft that holds this very build. */
  draftOf(build: Build): Draft | undefined {
    return this.latest((draft) => sameContents(draft, { build }));
  }

  /** The user's latest work, other than the open build. */
  displaced(): Draft | undefined {
    const key = this.autosave?.currentDraft()?.key;
    return this.latest(
      (draft) => draft.key !== key && (!isNewBuild(this.#session.catalog.index, draft.build) || Boolean(draft.staged)),
    );
  }

  #reportKept(draft: Draft, what: 'build' | 'cargo'): void {
    // An undo that leads to another build can be redone, so it needs no notice.
    const isUndo = this.#session.assembly.store.getState().origin === 'history';
    if (!isUndo && holdsWork(draft, this.#session)) reportKept(this.#session, draft, what, () => this.openDraft(draft));
  }

  /** Once someone else's build has become the latest draft, this says where the user's earlier one is. */
  #offerDisplaced(): void {
    const draft = this.#isViewingAnother && this.displaced();
    this.#isViewingAnother = false;
    if (!draft) return;
    const actions = [{ label: 'Open it', run: () => this.openDraft(draft) }];
    this.#session.notify({ id: NOTICE, tone: 'note', text: 'Your earlier build is kept under Builds.', actions });
  }
}

/** Marks of what is owned count as work, unless the open build has the same ones. */
function holdsWork({ build, staged }: Draft, { assembly, catalog }: Session): boolean {
  const areMarksKept = !build.owned || sameEntries(build.owned, assembly.build.owned ?? {});
  return Boolean(staged) || !areMarksKept || !isReadyMade(withOwned(build), catalog);
}

export const draftsOf = perSession((session) => new Drafts(session));

/** Opens the latest draft, and from then on saves each edit in the browser. */
export function connectDrafts(session: Session): () => void {
  return draftsOf(session).connect({ browser: () => localStorage, tab: () => sessionStorage });
}

/** Gives the drafts, and renders again whenever one is written or removed. */
export function useDrafts(): Drafts {
  const drafts = draftsOf(useSession());
  const status = drafts.store?.status;
  useSyncExternalStore(status?.subscribe ?? (() => () => {}), () => status?.getState());
  return drafts;
}
