import { isStock, sameBuild } from '../../../src/assembly/build-fields.ts';
import type { Build } from '../../../src/assembly/build.ts';
import type { Unused } from '../../../src/assembly/unused.ts';
import { readBuildFile, refuseLargeFile } from '../../../src/sharing/build-file.ts';
import { SharingError } from '../../../src/sharing/errors.ts';
import { perSession, type Session } from '../../session/session.ts';
import { viewerOf } from '../../viewer/session-viewer.ts';
import { startAutosave, type Autosave } from './autosave.ts';
import { lacksVehicle, reportUnreadable, reportUnused } from './open-notices.ts';
import type { Draft } from './storage.ts';

const NOTICE = 'displaced';

/**
 * Opens drafts, links, files and saved builds in a session, and keeps the user's earlier work reachable. Until `connect`
 * has given it a storage, it stores nothing and knows of no drafts.
 */
class Drafts {
  autosave: Autosave | undefined;
  readonly #session: Session;
  /** Whether the open build is someone else's, while the user's own is stored. */
  #isViewingAnother = false;

  constructor(session: Session) {
    this.#session = session;
  }

  /** The drafts of this catalog, the latest first. */
  get all(): Draft[] {
    return this.autosave?.read().drafts ?? [];
  }

  /** Starts saving each edit, and opens the latest draft. Returns a way to stop. */
  connect(storage: () => Storage): () => void {
    const { assembly } = this.#session;
    const autosave = startAutosave({
      assembly,
      storage,
      notices: this.#session,
      onNewDraft: () => this.#offerDisplaced(),
    });
    this.autosave = autosave;
    this.#openLatest(autosave);
    return autosave.stop;
  }

  /** Makes the open build the one that opens next time. Tells whether that worked. */
  save(): boolean {
    return this.autosave?.save() ?? false;
  }

  /**
   * Opens a build without saving it, and gives what could not be used of it. `draft` is where it is stored already.
   * For a guest in a room it changes nothing, and gives `undefined`.
   */
  open(build: Build, step: string, draft?: Draft): Unused[] | undefined {
    const { assembly, edit } = this.#session;
    const unused = edit(() => assembly.load(build, step))?.result;
    if (!unused) return undefined;
    if (draft && !lacksVehicle(unused)) this.autosave?.continueDraft(draft);
    viewerOf(this.#session).showWhole();
    return unused;
  }

  openDraft(draft: Draft, step = 'Open an earlier build'): void {
    this.dismissOffer();
    const unused = this.open(draft.build, step, draft);
    reportUnused(this.#session, unused);
    if (unused) this.save();
  }

  /** Opens a saved build. Edits go to a draft, and leave the saved build as it is. Tells whether it opened. */
  openSaved(build: Build, name: string): boolean {
    this.dismissOffer();
    this.#isViewingAnother = false;
    const unused = this.open(build, `Open ${name}`, this.#draftOf(build));
    reportUnused(this.#session, unused);
    const isOpen = unused !== undefined && !lacksVehicle(unused);
    if (isOpen) this.save();
    return isOpen;
  }

  /** Shows a build from a link or a file. The user's own stays stored, and is one click away. */
  openShared(build: Build, step: string): void {
    const same = this.#draftOf(build);
    reportUnused(this.#session, this.open(build, step, same));
    this.#isViewingAnother = false;
    if (!same && sameBuild(this.#session.assembly.build, build) && this.#displaced())
      this.offerOwnBuild('This is a shared build. Your own is safe.');
    else this.dismissOffer();
  }

  async openFile(file: File): Promise<void> {
    try {
      refuseLargeFile(file.size, file.name);
      this.openShared(readBuildFile(await file.text(), file.name), 'Open a file');
    } catch (error) {
      const isUnread = error instanceof DOMException;
      reportUnreadable(
        this.#session,
        isUnread ? new SharingError('damaged', `${file.name} could not be read.`) : error,
      );
    }
  }

  /** Shows a notice. If the open build is not stored, the notice offers to keep it or to go back to the user's own. */
  offerOwnBuild(text: string): void {
    const [own, draft] = [this.#displaced(), this.autosave?.currentDraft()];
    const isStored = draft !== undefined && sameBuild(draft.build, this.#session.assembly.build);
    this.#isViewingAnother = Boolean(own) && !isStored;
    const back = own ? [{ label: 'Back to mine', run: () => this.openDraft(own) }] : [];
    const keep = { label: 'Keep this one', run: () => this.save() && this.#offerDisplaced() };
    this.#session.notify({ id: NOTICE, tone: 'note', text, actions: isStored ? [] : [...back, keep] });
  }

  dismissOffer(): void {
    this.#session.dismiss(NOTICE);
  }

  #draftOf(build: Build): Draft | undefined {
    return this.all.find((draft) => sameBuild(draft.build, build));
  }

  /** The user's latest work, other than the open build. */
  #displaced(): Draft | undefined {
    const key = this.autosave?.currentDraft()?.key;
    return this.all.find((draft) => draft.key !== key && !isStock(draft.build));
  }

  /** Once someone else's build has become the latest draft, this says where the user's earlier one is. */
  #offerDisplaced(): void {
    const draft = this.#isViewingAnother && this.#displaced();
    this.#isViewingAnother = false;
    if (!draft) return;
    const actions = [{ label: 'Open it', run: () => this.openDraft(draft) }];
    this.#session.notify({ id: NOTICE, tone: 'note', text: 'Your earlier build is kept under Builds.', actions });
  }

  /** Opens the latest draft, and reports those that cannot be read. */
  #openLatest(autosave: Autosave): void {
    const { drafts, unreadable } = autosave.read();
    const [latest] = drafts;
    if (latest) reportUnused(this.#session, this.open(latest.build, 'Open your build', latest));

    const damaged = unreadable.filter(({ error }) => error.code === 'damaged');
    const discard = { label: 'Discard it', run: () => damaged.forEach(({ key }) => autosave.remove(key)) };
    const text = [...new Set(unreadable.map(({ error }) => error.message))].join(' ');
    const actions = damaged.length > 0 ? [discard] : [];
    if (text) this.#session.notify({ id: 'unreadable', tone: 'caution', text, actions });
  }
}

export const draftsOf = perSession((session) => new Drafts(session));

/** Opens the latest draft, and from then on saves each edit in the browser. */
export function connectDrafts(session: Session): () => void {
  return draftsOf(session).connect(() => localStorage);
}
