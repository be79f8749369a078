import type { Assembly } from '../assembly/assembly.ts';
import { sameBuild } from '../assembly/build-fields.ts';
import type { Build } from '../assembly/build.ts';
import { RoomError } from './errors.ts';
import type { Bookmark, BookmarkStore } from './bookmark.ts';
import type { Connection } from './connection.ts';
import { Throttle } from './throttle.ts';
import { LONGEST_STEP, randomToken, type RoomView } from './protocol.ts';
import type { RoomStore } from './state.ts';

const WRITE_PAUSE_MS = 40;

/** Keeps an assembly's build in sync with a room: it sends the owner's edits and applies everyone else's. */
export class Replica {
  readonly #assembly: Assembly;
  readonly #store: RoomStore;
  readonly #connection: Connection;
  readonly #bookmarks: BookmarkStore;
  readonly writer = randomToken();
  readonly #throttle = new Throttle(WRITE_PAUSE_MS, () => this.flush());
  readonly #unsubscribe: (() => void)[];
  /** The last room state received from the server. */
  #room: RoomView | undefined;
  /** The room's build as loaded into this catalog, which may name parts differently. */
  #confirmed: Build;
  /** What the room's build may be without anyone else having changed it. It is empty before the first join. */
  #expected: readonly Build[] = [];
  #steps: { build: Build; name: string }[] = [];
  #sending: Promise<void> | undefined;
  /** The build at the time of `close`, which `flush` can still send. */
  #last: Build | undefined;

  constructor(assembly: Assembly, store: RoomStore, connection: Connection, bookmarks: BookmarkStore) {
    this.#assembly = assembly;
    this.#store = store;
    this.#connection = connection;
    this.#bookmarks = bookmarks;
    this.#confirmed = this.#local;

    // zundo shortens `pastStates` in place before it applies an undo, and notifies its own subscribers afterwards.
    const { temporal } = assembly.store;
    let depth = temporal.getState().pastStates.length;
    this.#unsubscribe = [
      temporal.subscribe(({ pastStates }) => (depth = pastStates.length)),
      assembly.store.subscribe((now, before) => {
        if (now.origin === 'remote' || now.build === before.build) return;
        const isUndo = temporal.getState().pastStates.length < depth;
        this.#steps.push({ build: now.build, name: isUndo ? `Undo: ${before.step}` : now.step });
        this.#review();
      }),
    ];
  }

  get #local(): Build {
    return this.#last ?? this.#assembly.store.getState().build;
  }

  get #isAhead(): boolean {
    return !sameBuild(this.#local, this.#confirmed);
  }

  /** Opens a bookmark's build, whose unsent steps are sent after the join unless the room has moved on. */
  resume({ expected, build, steps }: Bookmark): void {
    this.#assembly.load(build, 'Return to the room');
    this.#expected = expected;
    this.#confirmed = (steps.length > 0 ? expected[0] : undefined) ?? this.#local;
    this.#steps = steps.map((name) => ({ build: this.#local, name }));
    this.#review();
  }

  /**
   * Applies a room state, and returns false if it is outdated. The reply to a join is always applied, because the
   * server's store may have been restored to an older revision.
   */
  follow(room: RoomView, isWelcome = false): boolean {
    const before = this.#room;
    if (!isWelcome && before && room.revision <= before.revision) return false;
    const isOwner = room.owner === this.#store.getState().me;
    const hasJoinedBefore = this.#expected.length > 0;
    const isResumed = !before && this.#isAhead && this.#expected.some((build) => sameBuild(build, room.build));
    const isOwnWrite = room.writer === this.writer || isResumed;
    const isNews = !before || !sameBuild(before.build, room.build);
    this.#room = room;
    this.#expected = [room.build];

    if (isOwnWrite) this.#confirmed = room.build;
    if (!isOwner) this.#assembly.endGesture();
    if ((isNews && !isOwnWrite) || (this.#isAhead && !isOwner))
      this.#adopt(room, hasJoinedBefore && this.#isAhead && !sameBuild(room.build, this.#local));
    this.#assembly.store.lock(isOwner ? undefined : room.owner);
    this.#review();
    return true;
  }

  /** Resolves once the server has the current build. */
  async flush(): Promise<void> {
    while (this.#sending) await this.#sending.catch(() => {});
    this.#sending = this.#send().finally(() => (this.#sending = undefined));
    await this.#sending;
  }

  /** Drops the bookmark, unless it holds edits that the server has not got. */
  settleBookmark(bookmark: Bookmark | undefined): void {
    if (!this.#isAhead && bookmark && this.#bookmarks.of(bookmark.id) === bookmark) this.#bookmarks.set(undefined);
  }

  close(): void {
    this.#last = this.#local;
    this.#throttle.stop();
    for (const unsubscribe of this.#unsubscribe) unsubscribe();
    this.#assembly.store.lock(undefined);
  }

  #adopt({ build, step }: RoomView, hasUnsent: boolean): void {
    const { unsent, lost } = this.#store.getState();
    const dropped = hasUnsent ? { build: this.#local, steps: unsent } : lost;
    this.#assembly.endGesture();
    const unused = this.#assembly.store.receive(() => this.#assembly.load(build, step));
    this.#confirmed = this.#local;
    this.#store.setState({ unused, lost: dropped });
  }

  async #send(): Promise<void> {
    const room = this.#room;
    if (!room || !this.#isAhead) return;
    const step = (this.#steps.at(-1)?.name ?? '').slice(0, LONGEST_STEP);
    const edit = { build: this.#local, step, writer: this.writer };
    // The reply may be lost, or the page may be reloaded before it arrives.
    this.#expected = [room.build, edit.build];
    if (!this.#last) this.#saveBookmark();
    try {
      const { revision } = await this.#connection.ask('write', { ...edit, revision: room.revision });
      const written = { ...room, ...edit, revision, takeOverInMs: null };
      if (this.#last) [this.#room, this.#confirmed] = [written, edit.build];
      else this.follow(written);
    } catch (error) {
      if (!(error instanceof RoomError) || this.#last) throw error;
      // The server sends the room before this refusal, so the retry uses the right revision.
      if (error.code === 'stale' && this.#room !== room) return this.#send();
      if (error.code !== 'not-owner' && error.code !== 'not-joined') this.#store.setState({ problem: error });
      throw error;
    }
  }

  #saveBookmark(): void {
    const { id, unsent } = this.#store.getState();
    if (id && this.#expected.length > 0)
      this.#bookmarks.set({ id, expected: this.#expected, build: this.#local, steps: unsent });
  }

  /** Updates the list of unsent steps, and schedules a write if there are any. */
  #review(): void {
    const isAhead = this.#isAhead;
    const sent = isAhead ? this.#steps.findLastIndex(({ build }) => build === this.#confirmed) : this.#steps.length;
    // The moves of a drag share a name, and are listed once.
    this.#steps = this.#steps.slice(sent + 1).filter(({ name }, index, steps) => name !== steps[index + 1]?.name);
    const unsent = this.#steps.map(({ name }) => name);
    if (isAhead && unsent.length === 0) unsent.push(this.#assembly.store.getState().step);

    const state = this.#store.getState();
    if (unsent.join('\n') !== state.unsent.join('\n')) this.#store.setState({ unsent });
    this.#saveBookmark();
    if (isAhead) this.#throttle.request();
    else if (state.problem && state.status === 'live') this.#store.setState({ problem: undefined });
  }
}
