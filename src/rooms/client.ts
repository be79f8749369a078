import { createStore } from 'zustand/vanilla';
import type { Assembly } from '../assembly/assembly.ts';
import type { Changes } from '../assembly/changes.ts';
import { refusalError, type Attempt } from '../assembly/errors.ts';
import { notFound, notJoined, notOwner, RoomError } from './errors.ts';
import { BookmarkStore, type Bookmark } from './bookmark.ts';
import { Connection } from './connection.ts';
import { previewOf, type Preview } from './preview.ts';
import { offline, probeServer } from './probe.ts';
import { LONGEST_NAME, LONGEST_PATH, token, type Camera } from './protocol.ts';
import { secretFor, type SecretStorage } from './secret.ts';
import { IDLE, type RoomState, type RoomStore } from './state.ts';
import { Visit, type Visitor } from './visit.ts';

export interface RoomClientOptions {
  /** The URL of the site, or of a page in its folder, such as `document.baseURI`. */
  url: string | URL;
  /** Stores the client's secret and unsent edits. Without it, an owner who reloads comes back as a guest. */
  storage?: SecretStorage;
  name?: string;
}

/** Connects a vehicle's assembly to one room at a time. Its methods fail with a `RoomError`. */
export class RoomClient {
  readonly store: RoomStore = createStore<RoomState>(() => IDLE);
  readonly #site: URL;
  readonly #visitor: Visitor;
  #visit: Visit | undefined;
  /** Counts calls to `leave`, so that a join in progress can tell that it was cancelled. */
  #departures = 0;

  constructor(assembly: Assembly, { url, storage, name = '' }: RoomClientOptions) {
    this.#site = new URL('.', url);
    const secret = secretFor(this.#site, storage);
    const bookmarks = new BookmarkStore(this.#site, storage);
    this.#visitor = { assembly, store: this.store, secret, bookmarks, name: '', selected: null, camera: undefined };
    this.rename(name);
  }

  get state(): RoomState {
    return this.store.getState();
  }

  /** Returns the reason why this site cannot host rooms, or `undefined` if it can. */
  probe(): Promise<RoomError | undefined> {
    return probeServer(this.#site);
  }

  /** Creates a room with the current build, and returns its id. */
  create(): Promise<string> {
    return this.#start();
  }

  /**
   * Opens the room's build. The one that was open is kept as `ownBuild`. After a reload in this room, or a departure
   * with unsent edits, it waits for a server that is down and then sends those edits.
   */
  async join(id: string): Promise<void> {
    if (!token.safeParse(id).success) throw notFound();
    await this.#start(id);
  }

  /**
   * Leaves at once. The room's last build stays open and becomes editable. If the owner leaves, a guest may take over
   * without waiting. The promise resolves once the server has been told, or cannot be reached.
   */
  async leave(): Promise<void> {
    const visit = this.#visit;
    this.#departures++;
    this.#visit = undefined;
    const told = visit?.depart();
    this.store.setState(IDLE);
    await told;
  }

  /** Ends the room for everyone. Each peer keeps its last build. */
  async end(): Promise<void> {
    const visit = this.#owned;
    // End the room even if the last edits cannot be sent.
    await visit.replica.flush().catch(() => {});
    await visit.connection.ask('end', {});
    visit.finish('ended');
  }

  /** Resolves once the server has stored every edit so far. */
  async flush(): Promise<void> {
    await this.#present.replica.flush();
  }

  rename(name: string): void {
    this.#visitor.name = name.trim().slice(0, LONGEST_NAME);
    this.#visit?.presence.request();
  }

  /** Tells the others which slot is selected here. */
  select(path: string | null): void {
    if (path === this.#visitor.selected) return;
    this.#visitor.selected = path?.slice(0, LONGEST_PATH) ?? null;
    this.#visit?.presence.request();
  }

  /** Call this on every camera move. Only the owner's camera is sent, at most ten times a second. */
  moveCamera(camera: Camera): void {
    this.#visitor.camera = camera;
    this.#visit?.camera.request();
  }

  /** Suggests a refused edit, the `attempt` of a `NotOwnerError`, to the owner. Returns the suggestion's id. */
  suggest(attempt: Attempt): string {
    return this.#present.suggestions.suggest(attempt);
  }

  /** Suggests changes of parts directly, without a refused edit. Throws an `AssemblyError` if they do not fit. */
  suggestChanges(changes: Changes, step = 'Change parts'): string {
    const { refusals, base, result } = this.#visitor.assembly.try(changes);
    if (refusals.length > 0) throw refusalError(refusals);
    return this.suggest({ base: base.build, build: result.build, step });
  }

  /** Withdraws an open suggestion, or removes an answered one from the list. */
  withdraw(id: string): void {
    this.#present.suggestions.withdraw(id);
  }

  preview(id: string): Preview {
    return previewOf(this.#owned.suggestions.find(id), this.#visitor.assembly.snapshot);
  }

  /** Makes a suggestion's changes as one undo step. Throws an `AssemblyError` if they no longer fit. */
  accept(id: string): void {
    const { suggestions } = this.#owned;
    const suggestion = suggestions.find(id);
    const { snapshot, refusals } = this.preview(id);
    if (refusals.length > 0) throw refusalError(refusals);
    this.#visitor.assembly.endGesture();
    this.#visitor.assembly.load(snapshot.build, suggestion.step, 'edit');
    suggestions.answer(suggestion, true);
  }

  decline(id: string): void {
    const { suggestions } = this.#owned;
    suggestions.answer(suggestions.find(id), false);
  }

  /** Asks the owner for control. Pass `false` to withdraw the request. */
  askForControl(isWanted = true): void {
    const { presence } = this.#present;
    this.store.setState({ controlRequest: isWanted && this.state.isGuest ? 'open' : undefined });
    presence.request();
  }

  async declineControl(peer: string): Promise<void> {
    await this.#owned.connection.ask('answer', { to: peer, id: 'control', accepted: false });
  }

  /** Sends any unsent edits, then gives control to a connected peer. */
  async handOver(peer: string): Promise<void> {
    const visit = this.#owned;
    await visit.replica.flush();
    visit.follow((await visit.connection.ask('hand-over', { to: peer })).room);
  }

  /** Removes a guest from the room, with their suggestions. They keep its last build, and cannot rejoin as that peer. */
  async remove(peer: string): Promise<void> {
    await this.#owned.connection.ask('remove', { peer });
    this.store.setState(({ suggestions }) => ({ suggestions: suggestions.filter(({ from }) => from !== peer) }));
  }

  /** Takes control once `canTakeOver` is set. Of several guests who try, one wins. */
  async takeOver(): Promise<void> {
    const visit = this.#present;
    visit.follow((await visit.connection.ask('take-over', {})).room);
  }

  /** Clears `lost`. Call this once the user has kept or dismissed that build. */
  forgetLost(): void {
    this.store.setState({ lost: undefined });
  }

  get #present(): Visit {
    const { status } = this.state;
    if (!this.#visit || (status !== 'live' && status !== 'reconnecting')) throw notJoined();
    return this.#visit;
  }

  get #owned(): Visit {
    const { isGuest, owner = '' } = this.state;
    if (isGuest) throw notOwner(owner);
    return this.#present;
  }

  #bookmarkOf(id: string | undefined): Bookmark | undefined {
    const { bookmarks, assembly } = this.#visitor;
    const bookmark = bookmarks.of(id);
    const isUsable = bookmark?.build.catalog === assembly.catalog.id && assembly.catalog.find(bookmark.build.vehicle);
    return isUsable ? bookmark : undefined;
  }

  async #start(id?: string): Promise<string> {
    void this.leave();
    const departures = this.#departures;
    const assertWanted = () => {
      if (departures !== this.#departures) throw new RoomError('left', 'The room was left before it had opened.');
    };
    this.store.setState({ status: 'connecting', id });
    try {
      const [bookmark, obstacle] = [this.#bookmarkOf(id), await this.probe()];
      if (obstacle && !(bookmark && obstacle.isTransient)) throw obstacle;
      // Socket.IO is imported on demand, so that a page which never opens a room does not download it.
      const { io } = await import('socket.io-client').catch(() => Promise.reject(offline()));
      assertWanted();
      this.#visit = new Visit(this.#visitor, new Connection(io, this.#site));
      const joined = await (bookmark ? this.#visit.resume(bookmark) : this.#visit.start(id));
      assertWanted();
      return joined;
    } catch (error) {
      assertWanted();
      void this.leave();
      throw error;
    }
  }
}
