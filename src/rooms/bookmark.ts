import * as z from 'zod/mini';
import { writeBuild } from '../assembly/build-fields.ts';
import type { Build } from '../assembly/build.ts';
import { parseBuild } from '../sharing/build-schema.ts';
import { token } from './protocol.ts';
import type { SecretStorage } from './secret.ts';

/** What a client needs in order to go on in a room after a reload, or after leaving with edits that were not sent. */
export interface Bookmark {
  id: string;
  /** What the room's build is if nobody else has changed it: the last that this client saw, or one that it sent since. */
  expected: readonly Build[];
  /** This client's build, with the unsent steps. */
  build: Build;
  steps: readonly string[];
}

const schema = z.object({ id: token, expected: z.array(z.unknown()), build: z.unknown(), steps: z.array(z.string()) });

/** Holds the bookmark of the last room in memory and, if it can, in storage. The key includes a format number. */
export class BookmarkStore {
  readonly #key: string;
  readonly #storage: SecretStorage | undefined;
  #bookmark: Bookmark | undefined;

  constructor(site: URL, storage: SecretStorage | undefined) {
    this.#key = `coachwork:room-bookmark:1:${site.href}`;
    this.#storage = storage;
    try {
      const stored = schema.parse(JSON.parse(storage?.getItem(this.#key) ?? ''));
      this.#bookmark = {
        ...stored,
        expected: stored.expected.map((build) => parseBuild(build)),
        build: parseBuild(stored.build),
      };
    } catch {
      // Without a bookmark, the client joins like any newcomer.
    }
  }

  of(id: string | undefined): Bookmark | undefined {
    return this.#bookmark?.id === id ? this.#bookmark : undefined;
  }

  set(bookmark: Bookmark | undefined): void {
    this.#bookmark = bookmark;
    const stored = bookmark && {
      ...bookmark,
      expected: bookmark.expected.map((build) => writeBuild(build)),
      build: writeBuild(bookmark.build),
    };
    try {
      this.#storage?.setItem(this.#key, JSON.stringify(stored ?? null));
    } catch {
      // If storage is full or blocked, the bookmark lasts until a reload.
    }
  }
}
