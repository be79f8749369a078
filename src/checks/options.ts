/** Fits each part in turn, to find the rules, prices and sections that cannot be worked out until a visitor chooses it. */
import { misfitOf } from '../assembly/fit.ts';
import { parentPath } from '../assembly/paths.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import type { SlotReport } from '../assembly/tree.ts';
import { Trial } from '../assembly/trial.ts';
import type { Part, Slot } from '../catalog/schema.ts';
import type { Failures } from './failures.ts';

/** Limits the slots and checks that all trials visit. Past half of it, a part is tried in only one slot. */
const MOST_WORK = 3_000_000;
/** Copying a part's list of slots is about this many times cheaper than checking one. */
const SLOTS_PER_UNIT = 50;

export class OptionTrials {
  readonly #failures: Failures;
  readonly #triedParts = new Set<Part>();
  #work = 0;

  constructor(failures: Failures) {
    this.#failures = failures;
  }

  /** Whether the limit on work left some parts untried. */
  get isCutShort(): boolean {
    return this.#work > MOST_WORK;
  }

  /** Tries every part that a stock build can reach, each in an otherwise unchanged build. */
  run(stock: Snapshot): void {
    const visited = new Set<Slot>();
    const visit = (base: Snapshot, reports: readonly SlotReport[]) => {
      for (const report of reports) {
        if (this.isCutShort || !report.path || visited.has(report.slot)) continue;
        visited.add(report.slot);
        for (const { result } of this.#trialsAt(report, base)) visit(result, result.rebuilt.after);
      }
    };
    visit(stock, stock.reports);
  }

  *#trialsAt({ path, slot, fill }: SlotReport, base: Snapshot): Generator<Trial> {
    const holder = base.at(parentPath(path));
    const parent = holder?.fill ?? undefined;
    for (const part of base.index.ofKinds(slot)) {
      if (this.isCutShort) return;
      this.#work++;
      const isRepeat = this.#work > MOST_WORK / 2 && this.#triedParts.has(part);
      if (isRepeat || part === fill?.part || misfitOf({ part, path, slot, parent }, base.index)) continue;
      this.#triedParts.add(part);
      const trial = new Trial(base, [{ path, part }]);
      const { result, checks } = trial;
      this.#failures.note(result, result.rebuilt.after, checks);
      const copied = base.root.slots.length + (holder?.slots.length ?? 0);
      this.#work +=
        10 + result.rebuilt.before.length + result.rebuilt.after.length + checks.length + copied / SLOTS_PER_UNIT;
      // Trying a part's own slots needs all the checks of the build that holds it.
      if (result.rebuilt.after.length > 1) this.#work += result.reports.length + result.checks.length;
      yield trial;
    }
  }
}
