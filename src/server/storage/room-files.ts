import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { RoomError } from '../../rooms/errors.ts';
import { appendToFile, removeFile, replaceFile } from './durable-files.ts';
import { decodeRoom, type Room } from './store.ts';

const ROOM_FILE = /^([0-9a-f]{32})\.room(\.next)?$/;
const LONGEST_FILE = 262_144;

/**
 * Keeps each room in a file. A change appends a line, which is several times faster than replacing the file, and the last
 * complete line is the current state.
 */
export class RoomFiles {
  readonly #folder: string;
  /**
   * The lengths of the files that are known to end in a complete line. Any other file is replaced at its next change.
   */
  readonly #lengths = new Map<string, number>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Reads every room, or the reason why it cannot be read, and clears away half-written files. */
  async *readAll(): AsyncGenerator<[id: string, room: Room | RoomError]> {
    this.#lengths.clear();
    for (const name of await readdir(this.#folder)) {
      const [, id, isHalfWritten] = ROOM_FILE.exec(name) ?? [];
      if (isHalfWritten) await rm(join(this.#folder, name)).catch(() => {});
      else if (id) yield [id, await this.#read(id)];
    }
  }

  async write(id: string, line: Uint8Array): Promise<void> {
    const length = (this.#lengths.get(id) ?? Infinity) + line.length;
    this.#lengths.delete(id);
    const isAppended =
      length <= LONGEST_FILE &&
      (await appendToFile(this.#fileOf(id), line).then(
        () => true,
        () => false,
      ));
    if (!isAppended) await replaceFile(this.#fileOf(id), line);
    this.#lengths.set(id, isAppended ? length : line.length);
  }

  async remove(id: string): Promise<void> {
    this.#lengths.delete(id);
    await removeFile(this.#fileOf(id));
  }

  #fileOf(id: string): string {
    return join(this.#folder, `${id}.room`);
  }

  async #read(id: string): Promise<Room | RoomError> {
    try {
      const lines = (await readFile(this.#fileOf(id), 'utf8')).split('\n');
      // A power cut can leave zeros in the line that was being appended, which was never acknowledged.
      return decodeRoom(lines.slice(0, -1).findLast((line) => !line.includes('\0')) ?? lines.join(''));
    } catch (error) {
      if (error instanceof RoomError) return error;
      const { code = 'too large' } = error as NodeJS.ErrnoException;
      return new RoomError('unreadable', `The server cannot read the file of this room (${code}). Start a new room.`);
    }
  }
}
