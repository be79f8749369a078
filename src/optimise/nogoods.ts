/** Sets of options that no wanted build has all of. They save the search from trying the same fault twice. */
import { chainOf, type Option } from './selection.ts';

const NONE: readonly never[] = [];

/** An option that is the only one of its decision comes with the option above it, which then stands for it. */
function nearestChoice(option: Option): Option {
  const { decision } = option;
  return decision && !decision.isSample && decision.options.length === 1 ? nearestChoice(decision.parent) : option;
}

export class Nogoods {
  /** The empty set is one of them, so no build is left. */
  excludesAll = false;
  /** How many sets have been compared with a selection. That work grows with every set that is added. */
  comparisons = 0;
  readonly #byOption: (readonly Option[])[][] = [];
  readonly #dead = new Set<Option>();

  /** Lists the sets of two or more that hold an option. */
  with({ id }: Option): readonly (readonly Option[])[] {
    return this.#byOption[id] ?? NONE;
  }

  /** Tells whether an option is excluded whatever else is chosen. */
  isDead(option: Option): boolean {
    return this.#dead.has(option);
  }

  /** Tells whether an option would complete a set. `chosen` has 1 at the id of each option that is chosen. */
  excludes(option: Option, chosen: ArrayLike<number>): boolean {
    if (this.#dead.has(option)) return true;
    sets: for (const set of this.with(option)) {
      this.comparisons++;
      for (const other of set) if (other !== option && !chosen[other.id]) continue sets;
      return true;
    }
    return false;
  }

  /** Adds a set. If every option of a decision now fails with the rest of the set, the rest is added as well. */
  add(given: readonly Option[]): void {
    const options = given.map(nearestChoice);
    const above = new Set(options.flatMap((option) => chainOf(option).slice(1)));
    const set = [...new Set(options)].filter((option) => option.decision && !above.has(option));
    const chosen = marksFor([...set, ...above]);
    if ([...set, ...above].some((option) => this.excludes(option, chosen))) return;
    const [first, second] = set;
    if (!first) this.excludesAll = true;
    else if (!second) this.#dead.add(first);
    else for (const { id } of set) (this.#byOption[id] ??= []).push(set);

    for (const option of set) {
      const { decision } = option;
      if (!decision || decision.isSample) continue;
      chosen[option.id] = 0;
      if (decision.options.every((other) => this.excludes(other, chosen)))
        this.add([...set.filter((other) => other !== option), decision.parent]);
      chosen[option.id] = 1;
    }
  }
}

/** Returns an array with 1 at the id of each of some options. */
export function marksFor(options: readonly Option[]): Uint8Array {
  const marks = new Uint8Array(options.reduce((most, { id }) => Math.max(most, id), 0) + 1);
  for (const { id } of options) marks[id] = 1;
  return marks;
}
