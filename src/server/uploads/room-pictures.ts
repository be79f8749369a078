import type { IncomingMessage, ServerResponse } from 'node:http';
import { picturesOf } from '../../assembly/livery.ts';
import { RoomError } from '../../rooms/errors.ts';
import { PICTURE_LIMITS } from '../../sharing/picture.ts';
import { readPicture } from '../../sharing/read-picture.ts';
import type { RoomStore } from '../storage/store.ts';
import { Refusal, sendJson, sendPicture } from './answers.ts';
import type { BundleStore } from './bundle-store.ts';
import type { UploadGuard } from './upload-guard.ts';

const FILE = 'picture';

/**
 * The pictures that the builds of rooms name. Anyone who knows a room may supply one, since only the right bytes have
 * its hash. A picture is served for as long as the room's build names it, and is then swept away.
 */
export class RoomPictures {
  readonly #store: BundleStore;
  readonly #rooms: RoomStore;
  readonly #guard: UploadGuard;
  readonly #mostBytes: number;

  constructor(store: BundleStore, rooms: RoomStore, guard: UploadGuard, mostBytes: number) {
    this.#store = store;
    this.#rooms = rooms;
    this.#guard = guard;
    this.#mostBytes = mostBytes;
  }

  async send(response: ServerResponse, room: string, hash: string): Promise<void> {
    const isNamed = (await this.#namedIn(room)).includes(hash);
    sendPicture(response, isNamed ? await this.#store.read(`${room}-${hash}`, FILE) : undefined);
  }

  async receive(request: IncomingMessage, response: ServerResponse, room: string, hash: string): Promise<void> {
    if (!(await this.#namedIn(room)).includes(hash)) throw new Refusal(409, "The room's build names no such picture.");
    const picture = readPicture(await this.#guard.bodyOf(request, PICTURE_LIMITS.bytes));
    if (picture.hash !== hash) throw new Refusal(400, 'The bytes of this picture do not have that hash.');
    await this.sweep(room);
    const outcome = await this.#store.add(`${room}-${hash}`, new Map([[FILE, picture.bytes]]), this.#mostBytes);
    if (outcome === 'full') throw new Refusal(507, 'This server has no room for more pictures.');
    sendJson(response, 201, { hash });
  }

  /** Removes the pictures that are no longer named, of one room or of all. */
  async sweep(only = ''): Promise<void> {
    const named = new Map<string, string[]>();
    for (const id of (await this.#store.ids()).filter((each) => each.startsWith(only))) {
      const [room = '', hash = ''] = id.split('-');
      named.set(room, named.get(room) ?? (await this.#namedIn(room)));
      if (!named.get(room)?.includes(hash)) await this.#store.remove(id);
    }
  }

  async #namedIn(id: string): Promise<string[]> {
    const room = await this.#rooms.read(id).catch((error: unknown) => {
      if (!(error instanceof RoomError)) throw error;
    });
    return room ? picturesOf(room.build).slice(0, PICTURE_LIMITS.count) : [];
  }
}
