import * as z from 'zod/mini';
import { formatOf } from '../../assembly/build-fields.ts';
import { RoomError } from '../../rooms/errors.ts';
import { build, token, type Seat } from '../../rooms/protocol.ts';

/** Format 2 adds `removed`, and builds of format 2. Any other room is written as format 1, which older servers open. */
const FORMAT = 2;

const stamp = z.object({ format: z.int() });
const record = z.object({
  revision: z.int(),
  /** A hash of the owner's secret. The secret is never stored. */
  owner: token,
  build,
  step: z.string(),
  writer: token,
  /** While the owner is away, when a guest may take over. Times are milliseconds since 1970. */
  takeOverAt: z.nullable(z.number()),
  expiresAt: z.number(),
  /** The peers whom an owner has removed, oldest first. */
  removed: z.optional(z.array(token)),
});

export type Room = z.output<typeof record>;
export type Expected = Pick<Room, 'owner' | 'revision'>;

export function encodeRoom(room: Room): string {
  return JSON.stringify({ format: room.removed ? 2 : formatOf(room.build), ...room });
}

export function decodeRoom(text: string): Room {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    // Invalid JSON is reported below, like any other damage.
  }
  const format = stamp.safeParse(json).data?.format ?? 0;
  if (format > FORMAT) {
    const found = `format ${format}; this server reads up to ${FORMAT}`;
    throw new RoomError('unreadable', `This room was stored by a newer Coachwork (${found}). Update the server.`);
  }
  const { data } = record.safeParse(json);
  if (!data || format < 1)
    throw new RoomError('unreadable', 'The stored copy of this room is damaged. Start a new room.');
  return data;
}

/**
 * Each method is atomic, and a change is stored before its promise resolves. A room past `expiresAt` counts as deleted.
 */
export interface RoomStore {
  readonly kind: 'folder' | 'redis';
  /** Creates a room. Returns false if there are already `mostRooms`. */
  create(id: string, room: Room, mostRooms: number): Promise<boolean>;
  /** Throws a `RoomError` if the room is unreadable, or if the store has lost it. */
  read(id: string): Promise<Room | undefined>;
  /**
   * Replaces a room, or removes it if `next` is undefined. Returns false unless its owner and revision are as expected.
   */
  replace(id: string, expected: Expected, next: Room | undefined): Promise<boolean>;
  /**
   * Adds or renews a seat, which expires after `leaseMs` in case its server dies. Returns false if the room is full.
   */
  sit(id: string, seat: Seat, leaseMs: number, mostSeats: number): Promise<boolean>;
  stand(id: string, connection: string): Promise<void>;
  seats(id: string): Promise<Seat[]>;
  /** Rejects unless the store can take a write. */
  ping(): Promise<void>;
  close(): Promise<void>;
}
