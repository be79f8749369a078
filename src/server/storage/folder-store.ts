import { constants } from 'node:fs';
import { access } from 'node:fs/promises';
import { join } from 'node:path';
import { RoomError } from '../../rooms/errors.ts';
import type { Seat } from '../../rooms/protocol.ts';
import { makeFolder, replaceFile } from './durable-files.ts';
import { FolderLock } from './folder-lock.ts';
import { Queues } from './queues.ts';
import { RoomFiles } from './room-files.ts';
import { decodeRoom, encodeRoom, type Expected, type Room, type RoomStore } from './store.ts';

const SWEEP_MS = 60_000;

/** A room in memory. It stays encoded, because a parsed build can take many times the bytes that the limits allow it. */
interface Entry extends Pick<Room, 'owner' | 'revision' | 'expiresAt'> {
  line: Buffer;
}

function entryOf(room: Room): Entry {
  const { owner, revision, expiresAt } = room;
  return { owner, revision, expiresAt, line: Buffer.from(`${encodeRoom(room)}\n`) };
}

/** Stores rooms in a folder, for a single server. Reads come from memory, and seats are kept only in memory. */
export class FolderStore implements RoomStore {
  readonly kind = 'folder';
  readonly #folder: string;
  readonly #files: RoomFiles;
  readonly #lock: FolderLock;
  readonly #queues = new Queues();
  readonly #rooms = new Map<string, Entry>();
  readonly #unreadable = new Map<string, RoomError>();
  readonly #seats = new Map<string, Map<string, { seat: Seat; lapsesAt: number }>>();
  #sweeper: NodeJS.Timeout | undefined;
  /** False until the folder has been read and holds every room. */
  #isInStep = false;
  #hasFailed = false;

  private constructor(folder: string) {
    this.#folder = folder;
    this.#files = new RoomFiles(folder);
    this.#lock = new FolderLock(folder);
  }

  static async open(data: string): Promise<FolderStore> {
    const store = new FolderStore(join(data, 'rooms'));
    try {
      await store.#takeFolder(true);
      await store.#sweep();
    } catch (error) {
      await store.close();
      throw error;
    }
    // A file that cannot be removed now is found again at the next start.
    store.#sweeper = setInterval(() => store.#sweep().catch(() => {}), SWEEP_MS).unref();
    return store;
  }

  create(id: string, room: Room, mostRooms: number): Promise<boolean> {
    return this.#queues.run('create', async () => {
      await this.#keepFolder();
      if (this.#rooms.size >= mostRooms) await this.#sweep();
      if (this.#rooms.size >= mostRooms) return false;
      await this.#save(id, room);
      return true;
    });
  }

  async read(id: string): Promise<Room | undefined> {
    const entry = this.#entry(id);
    return entry && decodeRoom(entry.line.toString());
  }

  replace(id: string, { owner, revision }: Expected, next: Room | undefined): Promise<boolean> {
    return this.#queues.run(id, async () => {
      await this.#keepFolder();
      const entry = this.#entry(id);
      if (entry?.owner !== owner || entry.revision !== revision) return false;
      await this.#save(id, next);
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

  async ping(): Promise<void> {
    await this.#keepFolder();
    await access(this.#folder, constants.W_OK);
    // Only a write can show that a full disk has room again.
    if (this.#hasFailed) await this.#queues.run('folder', () => this.#writeGitignore());
    this.#hasFailed = false;
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    await this.#queues.drained();
    await this.#lock.release();
  }

  #held(id: string) {
    const seats = this.#seats.get(id) ?? new Map<string, { seat: Seat; lapsesAt: number }>();
    const now = Date.now();
    for (const [connection, { lapsesAt }] of seats) if (lapsesAt <= now) seats.delete(connection);
    return seats;
  }

  #entry(id: string): Entry | undefined {
    const problem = this.#unreadable.get(id);
    if (problem) throw problem;
    const entry = this.#rooms.get(id);
    return entry && entry.expiresAt > Date.now() ? entry : undefined;
  }

  /** Takes the folder again if it has been deleted, or if another server had it for a while. */
  async #keepFolder(): Promise<void> {
    const isKept = async () => (await this.#lock.isHeld()) && this.#isInStep;
    if (!(await isKept())) await this.#queues.run('folder', async () => (await isKept()) || this.#takeFolder(false));
  }

  /** Locks the folder, and brings it and the memory into step. The later revision of each room wins. */
  async #takeFolder(isPatient: boolean): Promise<void> {
    this.#isInStep = false;
    await makeFolder(this.#folder);
    await this.#lock.take(isPatient);
    await this.#writeGitignore();
    const unwritten = new Map(this.#rooms);
    this.#unreadable.clear();
    for await (const [id, room] of this.#files.readAll()) {
      if (room instanceof RoomError) this.#unreadable.set(id, room);
      else if (room.revision >= (this.#rooms.get(id)?.revision ?? 0)) this.#rooms.set(id, entryOf(room));
      else continue;
      unwritten.delete(id);
    }
    for (const [id, { line }] of unwritten) await this.#files.write(id, line);
    this.#isInStep = true;
  }

  /** The file names are the rooms' ids, which give access, and the default folder may be inside a git repository. */
  #writeGitignore(): Promise<void> {
    return replaceFile(join(this.#folder, '.gitignore'), '*\n');
  }

  /** Stores a room, or removes it if there is none. */
  async #save(id: string, room: Room | undefined): Promise<void> {
    const entry = room && entryOf(room);
    try {
      await (entry ? this.#files.write(id, entry.line) : this.#files.remove(id));
    } catch (error) {
      this.#hasFailed = true;
      throw error;
    }
    if (entry) this.#rooms.set(id, entry);
    else this.#rooms.delete(id);
  }

  async #sweep(): Promise<void> {
    for (const [id, { expiresAt }] of this.#rooms) {
      if (expiresAt > Date.now() || this.#unreadable.has(id)) continue;
      await this.#queues.run(id, async () => {
        await this.#keepFolder();
        if (!this.#entry(id)) await this.#save(id, undefined);
      });
    }
  }
}
