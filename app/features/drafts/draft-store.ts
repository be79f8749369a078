import * as z from 'zod/mini';
import { createStore } from 'zustand';
import { listedGuidOf } from '../../../src/catalog/sizes.ts';
import { isStorageFull } from '../../ui/storage-room.ts';
import { readDraft, writeDraft, type Draft, type DraftContents, type Unreadable } from './draft-format.ts';

const PREFIX = 'coachwork.draft.';
const TAB_PREFIX = 'coachwork.tab.1.';

/** Each function gives a storage, or throws if the browser denies it. */
export interface DraftStorages {
  /** Shared by all tabs, like `localStorage`. */
  browser: () => Storage;
  /** Lasts through a reload of one tab, like `sessionStorage`. */
  tab: () => Storage;
}

const entries = z.array(z.tuple([z.string(), z.string()]));
const tabRecord = z.object({ own: entries, unstored: entries });

/**
 * The drafts of one catalog. Each has its own key, so no tab rewrites what another has stored. A draft that the browser's
 * storage refuses stays in this tab, and is stored with the next write that works.
 */
export class DraftStore {
  /** `revision` changes with each write. `failure` is set for as long as some draft is only in this tab. */
  readonly status = createStore<{ revision: number; failure?: 'full' | 'denied' }>(() => ({ revision: 0 }));
  readonly #catalog: string;
  readonly #storages: DraftStorages;
  readonly #unstored = new Map<string, string>();
  /** For each vehicle, the draft that this tab used last. The latest comes last. */
  readonly #own = new Map<string, Draft>();
  readonly #parsed = new Map<string, Draft | Unreadable>();
  #lastTime = 0;

  constructor(catalog: string, storages: DraftStorages) {
    this.#catalog = catalog;
    this.#storages = storages;
    try {
      const { own, unstored } = tabRecord.parse(JSON.parse(storages.tab().getItem(TAB_PREFIX + catalog) ?? ''));
      for (const [key, text] of unstored) this.#unstored.set(key, text);
      for (const draft of own.map(([key, text]) => readDraft(key, text)))
        if ('build' in draft) this.#own.set(listedGuidOf(draft.build.vehicle), draft);
    } catch {
      // This is a new tab, or it has no storage.
    }
  }

  /** The drafts that this tab used last, one for each vehicle, the latest first. Another tab may have overwritten them. */
  get own(): Draft[] {
    return [...this.#own.values()].toReversed();
  }

  /** Lists the drafts, the latest first, and the entries that cannot be read. It leaves those as they are. */
  read(): { drafts: Draft[]; unreadable: Unreadable[] } {
    const keys = new Set([...this.#storedKeys(), ...this.#unstored.keys()]);
    const all = [...keys].map((key) => {
      const [text, known] = [this.#textAt(key) ?? '', this.#parsed.get(key)];
      const entry = known && 'text' in known && known.text === text ? known : readDraft(key, text);
      this.#parsed.set(key, entry);
      return entry;
    });
    const drafts = all.filter((entry) => 'build' in entry).filter(({ build }) => build.catalog === this.#catalog);
    return {
      drafts: drafts.toSorted((first, second) => second.savedAt - first.savedAt),
      unreadable: all.filter((entry) => 'error' in entry),
    };
  }

  /** Tells whether a draft is still stored as it was. */
  has({ key, text }: Draft): boolean {
    return this.#textAt(key) === text;
  }

  /** Stores a draft in place of an earlier one, or beside it if another tab has changed that one. */
  write(contents: DraftContents, earlier?: Draft): Draft {
    // Drafts that are written within one millisecond keep their order.
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    if (earlier && this.has(earlier)) {
      const isOnlyInTab = this.#unstored.has(earlier.key);
      const draft = this.put(writeDraft(earlier.key, contents, this.#lastTime));
      if (isOnlyInTab || !this.#unstored.has(earlier.key)) return draft;
      // The write failed. Another tab may use that key before it can be tried again, so the draft gets a new one.
      this.#unstored.delete(earlier.key);
    }
    const key = PREFIX + crypto.getRandomValues(new Uint32Array(2)).join('-');
    return this.put(writeDraft(key, contents, this.#lastTime));
  }

  /** Stores a draft under its own key, with its own date. */
  put(draft: Draft): Draft {
    this.#unstored.set(draft.key, draft.text);
    this.flush();
    return draft;
  }

  /** Notes that this tab has a draft open. */
  markOwn(draft: Draft): void {
    this.#own.delete(listedGuidOf(draft.build.vehicle));
    this.#own.set(listedGuidOf(draft.build.vehicle), draft);
    this.#rememberInTab();
  }

  remove(key: string): void {
    this.#unstored.delete(key);
    for (const [vehicle, draft] of this.#own) if (draft.key === key) this.#own.delete(vehicle);
    if (this.#storedKeys().includes(key)) this.#storages.browser().removeItem(key);
    this.flush();
  }

  #storedKeys(): string[] {
    try {
      return Object.keys(this.#storages.browser()).filter((key) => key.startsWith(PREFIX));
    } catch {
      return [];
    }
  }

  #textAt(key: string): string | null {
    try {
      return this.#unstored.get(key) ?? this.#storages.browser().getItem(key);
    } catch {
      return null;
    }
  }

  /** Tries to store the drafts that are only in this tab. */
  flush(): void {
    let failure: 'full' | 'denied' | undefined;
    for (const [key, text] of this.#unstored) {
      try {
        this.#storages.browser().setItem(key, text);
        this.#unstored.delete(key);
      } catch (error) {
        failure = isStorageFull(error) ? 'full' : 'denied';
      }
    }
    this.#rememberInTab();
    this.status.setState(({ revision }) => ({ revision: revision + 1, failure }));
  }

  #rememberInTab(): void {
    const record = { own: [...this.#own.values()].map(({ key, text }) => [key, text]), unstored: [...this.#unstored] };
    try {
      this.#storages.tab().setItem(TAB_PREFIX + this.#catalog, JSON.stringify(record));
    } catch {
      // The record is still in memory, until the tab is reloaded.
    }
  }
}
