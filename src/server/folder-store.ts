import { constants } from 'node:fs';
import { access, appendFile, mkdir, open, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { RoomError } from '../rooms/errors.ts';
import type { Seat } from '../rooms/protocol.ts';
import { Queues } from './queues.ts';
import { decodeRoom, encodeRoom, type Expected, type Room, type RoomStore } from './store.ts';

const ROOM_FILE = /^([0-9a-f]{32})\.room(\.next)?$/;
const SWEEP_MS = 60_000;

const LONGEST_FILE = 262_144;
const PRIVATE = { mode: 0o600 };

/** Replaces a file atomically, so that a crash leaves either the old file or the new one. */
async function replaceFile(path: string, text: string): Promise<void> {
  const file = await open(`${path}.next`, 'w', PRIVATE.mode);
  try {
    await file.writeFile(text);
    await file.datasync();
  } finally {
    await file.close();
  }
  await rename(`${path}.next`, path);
}

/**
 * Stores each room in a file, for a single server. A change appends a line, which is several times faster than
 * replacing the file, and the last complete line is the current state. Reads come from memory, and seats are kept only
 * in memory.
 */
export class FolderStore implements RoomStore {
  readonly kind = 'folder';
  readonly #folder: string;
  readonly #queues = new Queues();
  readonly #rooms = new Map<string, Room>();
  /**
   * The lengths of the files that are known to end in a complete line. Any other file is replaced at its next change.
   */
  readonly #lengths = new Map<string, number>();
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
    // The file names are the rooms' ids, which give access, and the default folder may be inside a git repository.
    await writeFile(join(this.#folder, '.gitignore'), '*\n');
    for (const name of await readdir(this.#folder)) {
      const [, id, isHalfWritten] = ROOM_FILE.exec(name) ?? [];
      if (isHalfWritten) await rm(join(this.#folder, name));
      if (!id || isHalfWritten) continue;
      const lines = (await readFile(this.#fileOf(id), 'utf8')).split('\n');
      try {
        this.#rooms.set(id, decodeRoom(lines.at(-2) ?? lines.join('')));
      } catch (error) {
        if (!(error instanceof RoomError)) throw error;
        this.#unreadable.set(id, error);
      }
    }
  }

  async #save(id: string, room: Room): Promise<void> {
    const line = `${encodeRoom(room)}\n`;
    const length = (this.#lengths.get(id) ?? Infinity) + line.length;
    this.#lengths.delete(id);
    const isAppended = length <= LONGEST_FILE;
    await (isAppended ? appendFile(this.#fileOf(id), line, PRIVATE) : replaceFile(this.#fileOf(id), line));
    this.#lengths.set(id, isAppended ? length : line.length);
    this.#rooms.set(id, room);
  }

  async #remove(id: string): Promise<void> {
    await rm(this.#fileOf(id), { force: true });
    this.#rooms.delete(id);
    this.#lengths.delete(id);
  }

  async #sweep(): Promise<void> {
    for (const [id, { expiresAt }] of this.#rooms) {
      if (expiresAt > Date.now()) continue;
      await this.#queues.run(id, async () => (await this.read(id)) ?? this.#remove(id));
    }
  }
}
