import { constants } from 'node:fs';
import { access, mkdir, open, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { RoomError } from '../rooms/errors.ts';
import type { Seat } from '../rooms/protocol.ts';
import { Queues } from './queues.ts';
import { decodeRoom, encodeRoom, type Expected, type Room, type RoomStore } from './store.ts';

const ROOM_FILE = /^([0-9a-f]{32})\.room(\.next)?$/;
const SWEEP_MS = 60_000;

/** A file for each room, for one server. Reads come from memory, and seats are kept only there. */
export class FolderStore implements RoomStore {
  readonly kind = 'folder';
  readonly #folder: string;
  readonly #queues = new Queues();
  readonly #rooms = new Map<string, Room>();
  readonly #unreadable = new Map<string, RoomError>();
  readonly #seats = new Map<string, Map<string, { seat: Seat; lapsesAt: number }>>();
  #sweeper: NodeJS.Timeout | undefined;

  private constructor(folder: string) {
    this.#folder = folder;
  }

  static async open(data: string): Promise<FolderStore> {
    const store = new FolderStore(join(data, 'rooms'));
    await store.#load();
    await store.#sweep();
    // A file that cannot be removed now is found again at the next start.
    store.#sweeper = setInterval(() => store.#sweep().catch(() => {}), SWEEP_MS).unref();
    return store;
  }

  create(id: string, room: Room, mostRooms: number): Promise<boolean> {
    return this.#queues.run('create', async () => {
      if (this.#rooms.size >= mostRooms) await this.#sweep();
      if (this.#rooms.size >= mostRooms) return false;
      await this.#save(id, room);
      return true;
    });
  }

  async read(id: string): Promise<Room | undefined> {
    const problem = this.#unreadable.get(id);
    if (problem) throw problem;
    const room = this.#rooms.get(id);
    return room && room.expiresAt > Date.now() ? room : undefined;
  }

  replace(id: string, { owner, revision }: Expected, next: Room | undefined): Promise<boolean> {
    return this.#queues.run(id, async () => {
      const room = await this.read(id);
      if (room?.owner !== owner || room.revision !== revision) return false;
      await (next ? this.#save(id, next) : this.#remove(id));
      return true;
    });
  }

  async sit(id: string, seat: Seat, leaseMs: number, mostSeats: number): Promise<boolean> {
    const seats = this.#held(id);
    if (!seats.has(seat.connection) && seats.size >= mostSeats) return false;
    this.#seats.set(id, seats.set(seat.connection, { seat, lapsesAt: Date.now() + leaseMs }));
    return true;
  }

  async stand(id: string, connection: string): Promise<void> {
    const seats = this.#held(id);
    seats.delete(connection);
    if (seats.size === 0) this.#seats.delete(id);
  }

  async seats(id: string): Promise<Seat[]> {
    return [...this.#held(id).values()].map(({ seat }) => seat);
  }

  ping(): Promise<void> {
    return access(this.#folder, constants.W_OK);
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    await this.#queues.drained();
  }

  #held(id: string) {
    const seats = this.#seats.get(id) ?? new Map<string, { seat: Seat; lapsesAt: number }>();
    const now = Date.now();
    for (const [connection, { lapsesAt }] of seats) if (lapsesAt <= now) seats.delete(connection);
    return seats;
  }

  #fileOf(id: string): string {
    return join(this.#folder, `${id}.room`);
  }

  async #load(): Promise<void> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    // The names of these files are the rooms' links, and the default folder may lie inside a repository.
    await writeFile(join(this.#folder, '.gitignore'), '*\n');
    for (const name of await readdir(this.#folder)) {
      const [, id, isHalfWritten] = ROOM_FILE.exec(name) ?? [];
      if (isHalfWritten) await rm(join(this.#folder, name));
      if (!id || isHalfWritten) continue;
      try {
        this.#rooms.set(id, decodeRoom(await readFile(this.#fileOf(id), 'utf8')));
      } catch (error) {
        if (!(error instanceof RoomError)) throw error;
        this.#unreadable.set(id, error);
      }
    }
  }

  /** A crash at any point leaves the old file or the new one, whole. */
  async #save(id: string, room: Room): Promise<void> {
    const next = `${this.#fileOf(id)}.next`;
    const file = await open(next, 'w', 0o600);
    try {
      await file.writeFile(encodeRoom(room));
      await file.datasync();
    } finally {
      await file.close();
    }
    await rename(next, this.#fileOf(id));
    this.#rooms.set(id, room);
  }

  async #remove(id: string): Promise<void> {
    await rm(this.#fileOf(id), { force: true });
    this.#rooms.delete(id);
  }

  async #sweep(): Promise<void> {
    for (const [id, { expiresAt }] of this.#rooms) {
      if (expiresAt > Date.now()) continue;
      await this.#queues.run(id, async () => (await this.read(id)) ?? this.#remove(id));
    }
  }
}
