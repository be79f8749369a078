import { createHash } from 'node:crypto';
import { notFound, notOwner, removedFromRoom, RoomError } from '../rooms/errors.ts';
import { randomToken, type Request, type RoomView, type Seat } from '../rooms/protocol.ts';
import type { Limits } from './requests/limits.ts';
import type { Room, RoomStore } from './storage/store.ts';

/** A room remembers this many removed guests. Beyond that it forgets the earliest. */
export const MOST_REMOVED = 200;

/** Derives a peer's public id. It differs in each room, and does not reveal the secret. */
export function peerOf(room: string, secret: string): string {
  return createHash('sha256').update(`${room}:${secret}`).digest('hex').slice(0, 32);
}

export function viewOf({ revision, owner, build, step, writer, takeOverAt }: Room): RoomView {
  const takeOverInMs = takeOverAt === null ? null : Math.max(0, takeOverAt - Date.now());
  return { revision, owner, build, step, writer, takeOverInMs };
}

/** Implements rooms and their ownership on any store. Another server may change a room between any two steps. */
export class Rooms {
  readonly #store: RoomStore;
  readonly #limits: Limits;
  readonly #announce: (id: string, room: Room) => void;

  /** `announce` is called after each change is stored, except for writes of the build. */
  constructor(store: RoomStore, limits: Limits, announce: (id: string, room: Room) => void) {
    this.#store = store;
    this.#limits = limits;
    this.#announce = announce;
  }

  async create({ secret, ...edit }: Request<'create'>): Promise<string> {
    const id = randomToken();
    const room = { revision: 1, owner: peerOf(id, secret), ...edit, ...this.#renewal };
    if (await this.#store.create(id, room, this.#limits.rooms)) return id;
    throw new RoomError('server-full', `This server has its limit of ${this.#limits.rooms} rooms. Try again later.`);
  }

  async read(id: string): Promise<Room> {
    const room = await this.#store.read(id);
    if (!room) throw notFound();
    return room;
  }

  /** Reads a room for a peer, and throws if that peer has been removed from it. */
  async readFor(id: string, peer: string): Promise<Room> {
    const room = await this.read(id);
    if (room.removed?.includes(peer)) throw removedFromRoom();
    return room;
  }

  async owned(id: string, peer: string): Promise<Room> {
    const room = await this.readFor(id, peer);
    if (room.owner !== peer) throw notOwner(room.owner);
    return room;
  }

  /** Returns the new room, or `undefined` if `peer` is not the owner or `revision` is not the latest. */
  async write(id: string, peer: string, { revision, ...edit }: Request<'write'>): Promise<Room | undefined> {
    const next = { ...(await this.readFor(id, peer)), revision: revision + 1, owner: peer, ...edit, ...this.#renewal };
    return (await this.#store.replace(id, { owner: peer, revision }, next)) ? next : undefined;
  }

  handOver(id: string, peer: string, to: string): Promise<Room> {
    return this.#change(id, async (room) => {
      if (room.owner !== peer) throw notOwner(room.owner);
      if (room.removed?.includes(to) || !(await this.#isSeated(id, to)))
        throw new RoomError('no-such-peer', 'That guest is no longer in the room.');
      return { owner: to, ...this.#renewal };
    });
  }

  /** Bars a guest from the room. They need not be connected, so that one who drops out for a moment does not escape. */
  async remove(id: string, peer: string, guest: string): Promise<void> {
    await this.#change(id, async ({ owner, removed = [] }) => {
      if (owner !== peer) throw notOwner(owner);
      if (guest === peer) throw new RoomError('no-such-peer', 'You cannot remove yourself. Leave the room instead.');
      return removed.includes(guest) ? undefined : { removed: [...removed, guest].slice(-MOST_REMOVED) };
    });
  }

  takeOver(id: string, peer: string): Promise<Room> {
    return this.#change(id, async ({ owner, takeOverAt, removed }) => {
      if (removed?.includes(peer)) throw removedFromRoom();
      if (owner === peer) return undefined;
      if (takeOverAt === null || (await this.#isSeated(id, owner))) {
        throw new RoomError('owner-present', 'Someone here has control. Ask them for it.', owner);
      }
      const seconds = Math.ceil((takeOverAt - Date.now()) / 1000);
      if (seconds <= 0) return { owner: peer, ...this.#renewal };
      throw new RoomError('owner-present', `The owner may still come back. Take over in ${seconds} s.`, owner);
    });
  }

  async end(id: string, peer: string): Promise<void> {
    while (!(await this.#store.replace(id, await this.owned(id, peer), undefined)));
  }

  /**
   * Starts or stops the take-over timer for an absent owner. If the owner is `departed`, who left on purpose, there is
   * no wait.
   */
  watchOwner(id: string, departed?: string): Promise<Room> {
    return this.#change(id, async ({ owner, takeOverAt }) => {
      if (await this.#isSeated(id, owner)) return takeOverAt === null ? undefined : { takeOverAt: null };
      if (owner === departed) return { takeOverAt: Date.now() };
      return takeOverAt === null ? { takeOverAt: Date.now() + this.#limits.takeOverSeconds * 1000 } : undefined;
    });
  }

  /**
   * Puts off the expiry of a room that someone is in. Peers see nothing of this, so the revision stays. To spare the store,
   * it waits until a hundredth of the lifetime has passed.
   */
  async keepAlive(id: string, room: Room): Promise<void> {
    const { expiresAt } = this.#renewal;
    if (expiresAt - room.expiresAt < this.#lifetimeMs / 100) return;
    await this.#store.replace(id, room, { ...room, expiresAt });
  }

  /** Adds or renews a seat. Its lease survives two missed heartbeats. */
  async sit(id: string, seat: Seat): Promise<void> {
    const { heartbeatSeconds, peersPerRoom } = this.#limits;
    if (await this.#store.sit(id, seat, heartbeatSeconds * 3000, peersPerRoom)) return;
    throw new RoomError('room-full', `This room has its limit of ${peersPerRoom} people. Try again when one has left.`);
  }

  /** A room lasts at least as long as a seat, or it would expire between two heartbeats. */
  get #lifetimeMs(): number {
    return Math.max(this.#limits.lifetimeSeconds, this.#limits.heartbeatSeconds * 3) * 1000;
  }

  get #renewal() {
    return { takeOverAt: null, expiresAt: Date.now() + this.#lifetimeMs };
  }

  async #isSeated(id: string, peer: string): Promise<boolean> {
    return (await this.#store.seats(id)).some((seat) => seat.peer === peer);
  }

  /** Changes a room optimistically: `decide` is called again if another change is stored first. */
  async #change(id: string, decide: (room: Room) => Promise<Partial<Room> | undefined>): Promise<Room> {
    for (;;) {
      const room = await this.read(id);
      const change = await decide(room);
      if (!change) return room;
      const next = { ...room, ...change, revision: room.revision + 1 };
      if (!(await this.#store.replace(id, room, next))) continue;
      this.#announce(id, next);
      return next;
    }
  }
}
