/** Gathers parts into cards, one for each design, and finds the group and the place of each card. */
import type { Sliced } from '../../../../src/assembly/slices.ts';
import { cached } from '../../../../src/catalog/indexes.ts';
import type { Part } from '../../../../src/catalog/schema.ts';
import { groupOf, type Group } from '../groups.ts';
import { BLOCKED, fits, type Judge } from './judge.ts';
import { compareKeys, distanceFrom, type Sorting } from './sorting.ts';

export interface Entry {
  key: string;
  /** The parts of the design that pass the filters. It is empty for the card that leaves the slot empty. */
  sizes: readonly Part[];
  /** The size that the card shows, and that puts it in its group. */
  part: Part | undefined;
  /** It is `undefined` until it is known. */
  group: Group | undefined;
}

export interface Request {
  parts: readonly Part[];
  /** The choices that come first in their groups, whatever the order. */
  pinned: readonly (Part | undefined)[];
  sorting: Sorting;
  /** Whether more parts are still to load. A design that has no fitting size so far is then in no group. */
  isPartial?: boolean;
  /** Stands for what the user has asked for. While it is the same, the cards keep their places as far as they can. */
  criteria?: object;
}

/** `fitting` gives a first screen of cards, `more` some more, and `placed` all but the few whose plans are being sought. */
export type Stage = 'fitting' | 'more' | 'placed' | 'done';

export const FIRST_SCREEN = 6;
/** Plans are sought at once for this many cards. Any other blocked card seeks its own when it comes into view. */
const FIRST_SEARCHES = 12;
const PUBLISH_MS = 250;

export function keyOf(part: Part | undefined): string {
  return part ? (part.design === undefined ? `/${part.guid}` : `design/${part.design}`) : 'none';
}

function entriesOf({ parts, pinned }: Request): Entry[] {
  const sizes = new Map<string, Part[]>(pinned.map((part) => [keyOf(part), []]));
  const designs = new Map<string, Part[]>();
  for (const part of parts) {
    const list = () => cached(sizes, keyOf(part), () => []);
    (part.design === undefined ? list() : cached(designs, part.design, list)).push(part);
  }
  for (const part of pinned) if (part && !sizes.get(keyOf(part))?.includes(part)) sizes.get(keyOf(part))?.push(part);
  return [...sizes].map(([key, own]) => ({ key, sizes: own, part: own[0], group: undefined }));
}

/** The order in which a card's sizes are considered: by the list's order, and then the nearest to stock first. */
export function sizeOrder(judge: Judge, { keyOf: sortKeyOf }: Sorting): (sizes: readonly Part[]) => Part[] {
  const distanceOf = distanceFrom(judge.snapshot.index.find(judge.report.slot.default ?? ''));
  return (sizes) =>
    sizes
      .map((part) => ({ part, key: sortKeyOf?.(part), distance: distanceOf(part) }))
      .toSorted((first, second) => compareKeys(first.key, second.key) || first.distance - second.distance)
      .map(({ part }) => part);
}

class Arranger {
  readonly #judge: Judge;
  readonly #request: Request;
  readonly #entries: Entry[];
  readonly #inOrder: ReturnType<typeof sizeOrder>;

  constructor(judge: Judge, request: Request) {
    this.#judge = judge;
    this.#request = request;
    this.#entries = entriesOf(request);
    this.#inOrder = sizeOrder(judge, request.sorting);
  }

  *run(publish: (entries: Entry[], stage: Stage) => void): Sliced<void> {
    const blocked: Entry[] = [];
    let [placed, next] = [0, Infinity];
    for (const entry of this.#byBestCase()) {
      yield* this.#placeIfFitting(entry);
      if (!entry.group) blocked.push(entry);
      if (entry.group && ++placed === FIRST_SCREEN) publish(this.#sorted(), 'fitting');
      else if (performance.now() >= next) publish(this.#sorted(), 'more');
      else continue;
      next = performance.now() + PUBLISH_MS;
    }
    publish(this.#sorted(), this.#request.isPartial ? 'done' : 'more');
    if (this.#request.isPartial) return;
    for (const entry of blocked) yield* this.#placeBlocked(entry);
    const hopeful = this.#sorted(false).filter(({ group }) => group === BLOCKED);
    const nearest = [false, true].flatMap((isFar) =>
      hopeful.filter(({ part }) => this.#judge.isUnmountable(part) === isFar),
    );
    const searched = nearest.slice(0, FIRST_SEARCHES);
    for (const entry of searched) entry.group = undefined;
    for (const entry of searched) {
      publish(this.#sorted(), 'placed');
      yield* this.#placeBySearch(entry);
    }
    publish(this.#sorted(), 'done');
  }

  /** The cards that may come first are judged first, so that the top of the list settles soonest. */
  #byBestCase(): Entry[] {
    if (!this.#request.sorting.keyOf) return this.#entries;
    for (const entry of this.#entries) [entry.part] = this.#inOrder(entry.sizes);
    return this.#sorted(false);
  }

  /** A card with the fitted part shows that. Any other shows its first size that fits, if it has one. */
  *#placeIfFitting(entry: Entry): Sliced<void> {
    const judge = this.#judge;
    const fitted = judge.report.fill?.part;
    const isFitted = keyOf(fitted) === entry.key && (!fitted || entry.sizes.includes(fitted));
    const possible: Part[] = [];
    for (const [at, part] of isFitted ? [] : entry.sizes.entries()) {
      if (!judge.isRuledOut(part, true)) possible.push(part);
      if (at % 16 === 15) yield;
    }
    const sizes = isFitted || entry.sizes.length === 0 ? [isFitted ? fitted : undefined] : this.#inOrder(possible);
    for (const part of sizes) {
      const group = judge.groupOf(part);
      if (fits(group) || (group === 'Not checked' && !entry.group)) Object.assign(entry, { part, group });
      yield;
      if (fits(group)) return;
    }
    if (isFitted) entry.part = fitted;
    yield;
  }

  /** A card does not fit only if none of its sizes can be made to. Otherwise it shows one that might. */
  *#placeBlocked(entry: Entry): Sliced<void> {
    const judge = this.#judge;
    const isFitted = entry.part === judge.report.fill?.part;
    const sizes = isFitted || !entry.part ? [entry.part] : this.#inOrder(entry.sizes);
    const mountable = sizes.filter((part) => !judge.isUnmountable(part));
    for (const part of [...mountable, ...sizes.filter((each) => judge.isUnmountable(each))]) {
      if (!(yield* judge.isHopeless(part))) return void Object.assign(entry, { part, group: BLOCKED });
    }
    Object.assign(entry, { part: sizes[0], group: 'Does not fit' });
    yield;
  }

  *#placeBySearch(entry: Entry): Sliced<void> {
    const offer = this.#judge.offerOf(entry.part);
    const search = yield* this.#judge.search(offer);
    const group = groupOf(offer, search);
    // A search that found nothing says nothing of the card's other sizes, or of parts that are not loaded.
    entry.group = search.status === 'found' || (entry.sizes.length <= 1 && !search.lacks) ? group : BLOCKED;
  }

  #sorted(copies = true): Entry[] {
    const { sorting, pinned } = this.#request;
    const entries = copies ? this.#entries.map((entry) => ({ ...entry })) : this.#entries;
    const count = new Set(pinned.map(keyOf)).size;
    const keyIn = ({ part }: Entry) => part && sorting.keyOf?.(part);
    if (!sorting.keyOf) return entries;
    return [
      ...entries.slice(0, count),
      ...entries.slice(count).toSorted((first, second) => compareKeys(keyIn(first), keyIn(second))),
    ];
  }
}

/** Calls `publish` with all the cards in their order, whenever more of their groups are known. */
export function arrange(
  judge: Judge,
  request: Request,
  publish: (entries: Entry[], stage: Stage) => void,
): Sliced<void> {
  return new Arranger(judge, request).run(publish);
}

/**
 * A card that is being checked again stays as it was until then. While the list is held, every card stays as it was,
 * and new ones follow.
 */
export function steadied(last: readonly Entry[], next: readonly Entry[], isHeld: boolean): readonly Entry[] {
  const placed = new Map(last.flatMap((entry) => (entry.group ? [[entry.key, entry]] : [])));
  if (isHeld) {
    // More of a design's sizes may have loaded.
    const sizes = new Map(next.map((entry) => [entry.key, entry.sizes]));
    const held = [...placed.values()].map((entry) => ({ ...entry, sizes: sizes.get(entry.key) ?? entry.sizes }));
    return [...held, ...next.filter(({ key }) => !placed.has(key))];
  }
  return next.map((entry) => (entry.group ? entry : (placed.get(entry.key) ?? entry)));
}
