import type { Assembly } from '../assembly/assembly.ts';
import type { Bookmark, BookmarkStore } from './bookmark.ts';
import { RoomError } from './errors.ts';
import type { Connection } from './connection.ts';
import { Throttle } from './throttle.ts';
import { type Camera, type Presence, type RoomEvent, type RoomView, type Seat } from './protocol.ts';
import { Replica } from './replica.ts';
import { IDLE, peersOf, type RoomState, type RoomStore } from './state.ts';
import { Suggestions } from './suggestions.ts';

const PAUSE_MS = 100;

/** The client's state that lasts from one room to the next. */
export interface Visitor extends Pick<Presence, 'name' | 'selected'> {
  readonly assembly: Assembly;
  readonly store: RoomStore;
  readonly secret: string;
  readonly bookmarks: BookmarkStore;
  camera: Camera | undefined;
}

/** A room may be full only because of this client's previous connection, which will soon time out. */
function isWorthRetrying(error: RoomError): boolean {
  return error.isTransient || error.code === 'room-full';
}

/** One stay in one room, which lasts across reconnections. It turns the server's events into the client's state. */
export class Visit {
  readonly connection: Connection;
  readonly replica: Replica;
  readonly suggestions: Suggestions;
  readonly presence = new Throttle(PAUSE_MS, () => this.connection.ask('presence', this.#presence));
  readonly camera = new Throttle(PAUSE_MS, () => this.#sendCamera());
  readonly #rejoining = new Throttle(0, () => this.#rejoin());
  readonly #visitor: Visitor;
  readonly #store: RoomStore;
  #seats = new Map<string, Seat>();
  /** Queues the events that arrive before the reply to `join`. */
  #early: RoomEvent[] | undefined = [];
  #takeOverTimer: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;

  constructor(visitor: Visitor, connection: Connection) {
    this.#visitor = visitor;
    this.#store = visitor.store;
    this.connection = connection;
    this.replica = new Replica(visitor.assembly, visitor.store, connection, visitor.bookmarks);
    this.suggestions = new Suggestions(visitor.store, connection);
  }

  /** Joins a room. Without an id, it first creates one with the current build. */
  async start(wanted?: string): Promise<string> {
    await this.#connect();
    const { secret, assembly } = this.#visitor;
    const edit = { build: assembly.build, step: '', writer: this.replica.writer };
    const id = wanted ?? (await this.connection.ask('create', { secret, ...edit })).id;
    await this.#join(id, wanted !== undefined);
    return id;
  }

  /** Returns to a room that this client was in. If the server cannot be reached, it goes on trying in the background. */
  async resume(bookmark: Bookmark): Promise<string> {
    this.#store.setState({ ownBuild: this.#visitor.assembly.build });
    this.replica.resume(bookmark);
    try {
      await this.#connect();
      await this.#join(bookmark.id);
    } catch (error) {
      if (!(error instanceof RoomError) || this.#isClosed || !isWorthRetrying(error)) throw error;
      this.#store.setState({ status: 'reconnecting' });
      this.#rejoining.request();
    }
    return bookmark.id;
  }

  #connect(): Promise<void> {
    return this.connection.open({
      reconnected: () => this.#rejoining.request(),
      dropped: () => {
        this.#early = [];
        const wasLive = !this.#isClosed && this.#store.getState().status === 'live';
        if (wasLive) this.#store.setState({ status: 'reconnecting' });
      },
      refused: (problem) => this.finish('refused', problem),
      event: (event) => (this.#early ? this.#early.push(event) : this.#handle(event)),
    });
  }

  follow(room: RoomView, isWelcome = false): void {
    if (this.#isClosed || !this.replica.follow(room, isWelcome)) return;
    const { me, owner } = this.#store.getState();
    const isGuest = room.owner !== me;
    const waitMs = isGuest ? room.takeOverInMs : null;
    clearTimeout(this.#takeOverTimer);
    if (waitMs) this.#takeOverTimer = setTimeout(() => this.#store.setState({ canTakeOver: true }), waitMs);
    const takeOverAt = waitMs === null ? undefined : Date.now() + waitMs;
    this.#store.setState({ owner: room.owner, isGuest, takeOverAt, canTakeOver: waitMs === 0 });
    if (room.owner === owner) return;

    this.#store.setState({ suggestions: [], camera: undefined });
    if (isGuest) return this.suggestions.resend();
    this.#store.setState({ suggested: [] });
    this.#settleControlRequest('accepted');
    this.camera.request();
  }

  /** Ends the visit because the room ended or refused this client. The last build stays open and becomes editable. */
  finish(endReason: RoomState['endReason'], problem?: RoomError): void {
    if (this.#isClosed) return;
    this.#stop();
    this.connection.close();
    this.#visitor.bookmarks.set(undefined);
    const { id, ownBuild, lost } = this.#store.getState();
    this.#store.setState({ ...IDLE, status: 'ended', id, ownBuild, lost, endReason, problem });
  }

  /** Unlocks the assembly at once, and disconnects after the server has the last edits. */
  async depart(): Promise<void> {
    if (this.#isClosed) return;
    this.#stop();
    const bookmark = this.#visitor.bookmarks.of(this.#store.getState().id);
    this.replica.settleBookmark(bookmark);
    await this.replica.flush().catch(() => {});
    this.replica.settleBookmark(bookmark);
    await this.connection.ask('leave', {}).catch(() => {});
    this.connection.close();
  }

  #stop(): void {
    this.#isClosed = true;
    clearTimeout(this.#takeOverTimer);
    for (const throttle of [this.presence, this.camera, this.#rejoining]) throttle.stop();
    this.replica.close();
    this.suggestions.close();
  }

  get #presence(): Presence {
    const { name, selected } = this.#visitor;
    return { name, selected, wantsControl: this.#store.getState().controlRequest === 'open' };
  }

  async #join(id: string, isArriving = false): Promise<void> {
    const { secret, assembly } = this.#visitor;
    const presence = this.#presence;
    const { me, room, seats, messageBytes } = await this.connection.ask('join', { room: id, secret, presence });
    if (this.#isClosed) return;
    if (isArriving && !assembly.catalog.find(room.build.vehicle)) {
      const reason = `This room's vehicle is from the catalog "${room.build.catalog}", and is not in the one open here.`;
      throw new RoomError('other-catalog', `${reason} Open that catalog, and join again.`);
    }
    this.connection.messageBytes = messageBytes;
    this.#store.setState({ id, me, ...(isArriving && { ownBuild: assembly.build }) });
    this.follow(room, true);
    this.#seats.clear();
    this.#seat(seats);
    this.#store.setState({ status: 'live', problem: undefined });
    if (JSON.stringify(presence) !== JSON.stringify(this.#presence)) this.presence.request();

    const early = this.#early ?? [];
    this.#early = undefined;
    for (const event of early) this.#handle(event);
  }

  async #rejoin(): Promise<void> {
    const { id } = this.#store.getState();
    try {
      if (id) await this.#join(id);
    } catch (error) {
      if (!(error instanceof RoomError) || this.#isClosed) throw error;
      if (error.code === 'not-found') return this.finish('ended');
      if (error.code === 'removed' || error.code === 'lost') return this.finish(error.code);
      if (!isWorthRetrying(error)) return this.finish('refused', error);
      if (error.code !== 'offline') this.#store.setState({ problem: error });
      throw new RoomError('unavailable', error.message);
    }
  }

  #handle([name, data]: RoomEvent): void {
    if (this.#isClosed) return;
    switch (name) {
      case 'room':
        return this.follow(data);
      case 'seats':
        return this.#seat(data);
      case 'seat':
        return this.#seat([...this.#seats.values(), data]);
      case 'left':
        return this.#seat([...this.#seats.values()].filter(({ connection }) => connection !== data.connection));
      case 'camera':
        return this.#store.setState({ camera: data });
      case 'suggestion':
        return this.suggestions.onSuggestion(data);
      case 'withdrawn':
        return this.suggestions.onWithdrawn(data);
      case 'answer':
        return data.id === 'control' ? this.#settleControlRequest('declined') : this.suggestions.onAnswer(data);
      case 'ended':
        return this.finish(data.cause ?? data.reason);
    }
  }

  /**
   * Updates the peers. A new connection needs the camera again, and a new connection of the owner needs the
   * suggestions.
   */
  #seat(seats: Seat[]): void {
    const arrivals = seats.filter(({ connection }) => !this.#seats.has(connection));
    this.#seats = new Map(seats.map((seat) => [seat.connection, seat]));
    this.#store.setState({ peers: peersOf(this.#seats.values()) });
    if (arrivals.length > 0) this.camera.request();
    if (arrivals.some(({ peer }) => peer === this.#store.getState().owner)) this.suggestions.resend();
  }

  #settleControlRequest(outcome: 'accepted' | 'declined'): void {
    if (this.#store.getState().controlRequest !== 'open') return;
    this.#store.setState({ controlRequest: outcome });
    this.presence.request();
  }

  async #sendCamera(): Promise<void> {
    const { camera } = this.#visitor;
    const { isGuest, peers } = this.#store.getState();
    if (camera && !isGuest && peers.length > 1) await this.connection.ask('camera', camera);
  }
}
