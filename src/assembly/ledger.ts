/** Keeps what was worked out for each slot of a tree, so that after an edit only what it affects is worked out again. */
import { cached } from '../catalog/indexes.ts';
import type { SlotReport } from './tree.ts';

export interface Worked<Value> {
  /** It must not refer to its snapshot, or each edit would keep an old one in memory. */
  readonly value: Value;
  /** The keys that the value depends on, as `Evaluator` records them. */
  readonly reads: readonly ReadonlySet<string>[];
}

/** `place` is the report's index among all of its tree. */
export type Work<Value> = (report: SlotReport, place: number) => Worked<Value>;

interface Entry<Value> extends Worked<Value> {
  readonly report: SlotReport;
  isIndexed: boolean;
}

export class Ledger<Value> {
  /** In the order of the tree. Ledgers share the entries that have not changed. */
  readonly entries: readonly Entry<Value>[];
  /** Maps a key to the paths that have read it in this ledger or in any that is related to it. It only grows. */
  readonly #readers: Map<string, Set<string>>;
  #places: Map<string, number> | undefined;

  /** `changed` holds the keys whose values may differ from those in the tree of `earlier`. */
  constructor(
    reports: readonly SlotReport[],
    work: Work<Value>,
    earlier?: Ledger<Value>,
    changed: Iterable<string> = [],
  ) {
    const disturbed = new Set([...changed].flatMap((key) => earlier?.placesReading(key) ?? []));
    this.#readers = earlier ? earlier.#readers : new Map();
    this.entries = reports.map((report, at) => {
      const place = !earlier || earlier.entries[at]?.report === report ? at : earlier.placeOf(report.path);
      const entry = earlier?.entries[place];
      if (entry?.report === report && !disturbed.has(place)) return entry;
      const { value, reads } = work(report, at);
      return { report, value, reads, isIndexed: false };
    });
  }

  /** Returns the index of a slot's entry, or -1. */
  placeOf(path: string): number {
    return (this.#places ?? this.#index()).get(path) ?? -1;
  }

  /** Returns the indexes of the entries that read a key, in order. */
  placesReading(key: string): number[] {
    if (!this.#places) this.#index();
    return [...(this.#readers.get(key) ?? [])]
      .map((path) => this.placeOf(path))
      .filter((place) => this.entries[place]?.reads.some((keys) => keys.has(key)))
      .toSorted((first, second) => first - second);
  }

  /** Most trees are never edited, so this waits until it is needed. */
  #index(): Map<string, number> {
    const places = (this.#places = new Map<string, number>());
    for (const entry of this.entries) {
      const { path } = entry.report;
      places.set(path, places.size);
      if (entry.isIndexed) continue;
      entry.isIndexed = true;
      for (const keys of entry.reads) for (const key of keys) cached(this.#readers, key, () => new Set()).add(path);
    }
    return places;
  }
}
