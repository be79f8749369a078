import type { Socket } from 'socket.io';
import { formatOf } from '../assembly/build-fields.ts';
import type { Build } from '../assembly/build.ts';
import { notJoined, notOwner, removedFromRoom, RoomError } from '../rooms/errors.ts';
import type { Presence, Request, RequestName, Result, RoomEvent, Seat } from '../rooms/protocol.ts';
import type { Limits } from './requests/limits.ts';
import { peerOf, viewOf, type Rooms } from './rooms.ts';
import type { RoomStore } from './storage/store.ts';

export interface Services {
  rooms: Rooms;
  store: RoomStore;
  limits: Limits;
}

type Handlers = { [Name in RequestName]: (request: Request<Name>) => Promise<Result<Name>> };

/** Handles the requests of one connection. They are already validated, and arrive one at a time. */
export class Member {
  readonly socket: Socket;
  place: { id: string; seat: Seat } | undefined;
  readonly #rooms: Rooms;
  readonly #store: RoomStore;
  readonly #limits: Limits;

  constructor(socket: Socket, { rooms, store, limits }: Services) {
    this.socket = socket;
    this.#rooms = rooms;
    this.#store = store;
    this.#limits = limits;
  }

  handle<Name extends RequestName>(name: Name, request: Request<Name>): Promise<Result<Name>> {
    const handlers: Handlers = {
      create: async (creation) => ({ id: await this.#rooms.create(creation) }),
      join: (joining) => this.#join(joining),
      write: (edit) => this.#write(edit),
      presence: (presence) => this.#present(presence),
      camera: async (camera) => this.#tell(await this.#ownedRoom(), 'camera', camera),
      suggest: async (proposal) => this.#tell(await this.#owner(), 'suggestion', { ...proposal, from: this.#peer }),
      withdraw: async ({ id }) => this.#tell(await this.#owner(), 'withdrawn', { id, from: this.#peer }),
      answer: async ({ to, ...answer }) => this.#tell(`${await this.#ownedRoom()}:${to}`, 'answer', answer),
      'hand-over': async ({ to }) => ({ room: viewOf(await this.#rooms.handOver(this.#id, this.#peer, to)) }),
      'take-over': async () => ({ room: viewOf(await this.#rooms.takeOver(this.#id, this.#peer)) }),
      remove: ({ peer }) => this.#remove(peer),
      leave: () => this.leave(true),
      end: async () => {
        await this.#rooms.end(this.#id, this.#peer);
        this.#tell(this.#id, 'ended', { reason: 'ended' });
        await this.leave(true);
      },
    };
    return handlers[name](request);
  }

  async leave(isOnPurpose: boolean): Promise<void> {
    if (!this.place) return;
    const { id, seat } = this.place;
    this.place = undefined;
    await Promise.all([this.socket.leave(id), this.socket.leave(`${id}:${seat.peer}`)]);
    await this.#store.stand(id, seat.connection);
    this.#tell(id, 'left', { connection: seat.connection });
    try {
      await this.#rooms.keepAlive(id, await this.#rooms.watchOwner(id, isOnPurpose ? seat.peer : undefined));
    } catch (error) {
      if (!(error instanceof RoomError)) throw error;
    }
  }

  /** A client says which format of builds it reads, or else it reads only the first. */
  canRead(build: Build): boolean {
    return formatOf(build) <= Number(this.socket.handshake.auth.buildFormat ?? 1);
  }

  async renew(): Promise<void> {
    if (this.place) await this.#rooms.sit(this.place.id, this.place.seat);
  }

  get #placed() {
    if (!this.place) throw notJoined();
    return this.place;
  }

  get #id(): string {
    return this.#placed.id;
  }

  get #peer(): string {
    return this.#placed.seat.peer;
  }

  /** Returns the room's channel, or throws if this member is not the owner. */
  async #ownedRoom(): Promise<string> {
    await this.#rooms.owned(this.#id, this.#peer);
    return this.#id;
  }

  /** Returns the channel of the owner's connections. */
  async #owner(): Promise<string> {
    return `${this.#id}:${(await this.#rooms.readFor(this.#id, this.#peer)).owner}`;
  }

  /** Sends an event to every other connection on a channel, on all servers. */
  #tell(channel: string, ...[name, data]: RoomEvent): void {
    this.socket.to(channel).emit(name, data);
  }

  async #join({ room: id, secret, presence }: Request<'join'>): Promise<Result<'join'>> {
    await this.leave(false);
    if (!this.socket.connected) throw notJoined();
    const seat = { ...presence, connection: this.socket.id, peer: peerOf(id, secret) };
    // A store that takes no writes can still show the room. The heartbeat tries again, and logs the failure.
    await this.#rooms.keepAlive(id, await this.#rooms.readFor(id, seat.peer)).catch(() => {});
    await this.#rooms.sit(id, seat);
    this.place = { id, seat };
    // Subscribe before reading the room, so that no change is missed in between.
    if (this.socket.connected) await this.socket.join([id, `${id}:${seat.peer}`]);
    const room = await this.#rooms.watchOwner(id);
    if (room.removed?.includes(seat.peer)) {
      await this.leave(false);
      throw removedFromRoom();
    }
    if (!this.canRead(room.build)) {
      await this.leave(false);
      throw new RoomError('protocol', "This room's build needs a newer Coachwork. Reload the page.");
    }
    this.#tell(id, 'seat', seat);
    const seats = await this.#store.seats(id);
    return { me: seat.peer, room: viewOf(room), seats, messageBytes: this.#limits.messageBytes };
  }

  async #remove(peer: string): Promise<void> {
    await this.#rooms.remove(this.#id, this.#peer, peer);
    this.#tell(`${this.#id}:${peer}`, 'ended', { reason: 'ended', cause: 'removed' });
  }

  async #write(edit: Request<'write'>): Promise<Result<'write'>> {
    const written = await this.#rooms.write(this.#id, this.#peer, edit);
    if (written) {
      this.#tell(this.#id, 'room', viewOf(written));
      return { revision: written.revision };
    }
    const room = await this.#rooms.read(this.#id);
    this.socket.emit('room', viewOf(room));
    if (room.owner !== this.#peer) throw notOwner(room.owner);
    throw new RoomError(
      'stale',
      `The room is at revision ${room.revision}, not ${edit.revision}. Write from that one.`,
    );
  }

  async #present(presence: Presence): Promise<void> {
    const place = this.#placed;
    place.seat = { ...place.seat, ...presence };
    await this.#rooms.sit(place.id, place.seat);
    this.socket.nsp.to(place.id).emit('seat', place.seat);
  }
}
