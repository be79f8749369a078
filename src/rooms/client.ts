import { createStore } from 'zustand/vanilla';
import type { Assembly } from '../assembly/assembly.ts';
import type { Changes } from '../assembly/changes.ts';
import { refusalError, type Attempt } from '../assembly/errors.ts';
import { notFound, notJoined, notOwner, RoomError } from './errors.ts';
import { Connection } from './connection.ts';
import { previewOf, type Preview } from './preview.ts';
import { offline, probeServer } from './probe.ts';
import { LONGEST_NAME, LONGEST_PATH, token, type Camera } from './protocol.ts';
import { secretFor, type SecretStorage } from './secret.ts';
import { IDLE, type RoomState, type RoomStore } from './state.ts';
import { Visit, type Visitor } from './visit.ts';

export interface RoomClientOptions {
  /** The address of the site, or of a page in its folder, as `document.baseURI`. */
  url: string | URL;
  /** Without it, the owner who reloads comes back as a guest. */
  storage?: SecretStorage;
  name?: string;
}

/** Binds the assembly of a whole vehicle to one room at a time. What fails throws or rejects with a `RoomError`. */
export class RoomClient {
  readonly store: RoomStore = createStore<RoomState>(() => IDLE);
  readonly #site: URL;
  readonly #visitor: Visitor;
  #visit: Visit | undefined;
  /** Counts departures, so that a join which is overtaken by one gives up. */
  #departures = 0;

  constructor(assembly: Assembly, { url, storage, name = '' }: RoomClientOptions) {
    this.#site = new URL('.', url);
    const secret = secretFor(this.#site, storage);
    this.#visitor = { assembly, store: this.store, secret, name: '', selected: null, camera: undefined };
    this.rename(name);
  }

  get state(): RoomState {
    return this.store.getState();
  }

  /** Why this site has no rooms, or `undefined` if it has. */
  probe(): Promise<RoomError | undefined> {
    return probeServer(this.#site);
  }

  /** Makes a room of the present build, and gives its id. */
  create(): Promise<string> {
    return this.#start();
  }

  /** Opens the room's build. The one that was open is kept as `ownBuild`. */
  async join(id: string): Promise<void> {
    if (!token.safeParse(id).success) throw notFound();
    await this.#start(id);
  }

  /**
   * Leaves at once, with the room's last build open and free to edit. If this is the owner, a guest may take over
   * without waiting. The promise resolves when the server has been told, or cannot be.
   */
  async leave(): Promise<void> {
    const visit = this.#visit;
    this.#departures++;
    this.#visit = undefined;
    const told = visit?.depart();
    this.store.setState(IDLE);
    await told;
  }

  /** Ends the room for everyone, who each keep its last build. */
  async end(): Promise<void> {
    const visit = this.#owned;
    // A build that cannot be sent is no reason to keep a room open.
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

  /** Call it on every move, as owner or not. The owner's is sent ten times a second at most. */
  moveCamera(camera: Camera): void {
    this.#visitor.camera = camera;
    this.#visit?.camera.request();
  }

  /** Offers the owner an edit that was refused: the `attempt` of a `NotOwnerError`. Gives the suggestion's id. */
  suggest(attempt: Attempt): string {
    return this.#present.suggestions.suggest(attempt);
  }

  /** Suggests changes of parts without trying them first. Throws an `AssemblyError` if they do not fit. */
  suggestChanges(changes: Changes, step = 'Change parts'): string {
    const { refusals, base, result } = this.#visitor.assembly.try(changes);
    if (refusals.length > 0) throw refusalError(refusals);
    return this.suggest({ base: base.build, build: result.build, step });
  }

  /** Takes an open suggestion back, or forgets an answered one. */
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

  /** `false` takes the request back. */
  askForControl(isWanted = true): void {
    const { presence } = this.#present;
    this.store.setState({ controlRequest: isWanted && this.state.isGuest ? 'open' : undefined });
    presence.request();
  }

  async declineControl(peer: string): Promise<void> {
    await this.#owned.connection.ask('answer', { to: peer, id: 'control', accepted: false });
  }

  /** Sends what is unsent, then gives control to a peer who is connected. */
  async handOver(peer: string): Promise<void> {
    const visit = this.#owned;
    await visit.replica.flush();
    visit.follow((await visit.connection.ask('hand-over', { to: peer })).room);
  }

  /** Takes control once `canTakeOver` is set. Of several guests who try, one wins. */
  async takeOver(): Promise<void> {
    const visit = this.#present;
    visit.follow((await visit.connection.ask('take-over', {})).room);
  }

  /** Call it once the user has kept or dismissed `lost`. */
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

  async #start(id?: string): Promise<string> {
    void this.leave();
    const departures = this.#departures;
    const assertWanted = () => {
      if (departures !== this.#departures) throw new RoomError('left', 'The room was left before it had opened.');
    };
    this.store.setState({ status: 'connecting', id });
    try {
      const obstacle = await this.probe();
      if (obstacle) throw obstacle;
      // Loaded here, so that a page which never goes live does not pay for it.
      const { io } = await import('socket.io-client').catch(() => Promise.reject(offline()));
      assertWanted();
      this.#visit = new Visit(this.#visitor, new Connection(io, this.#site));
      const joined = await this.#visit.start(id);
      assertWanted();
      return joined;
    } catch (error) {
      assertWanted();
      void this.leave();
      throw error;
    }
  }
}
