/** Sorts out the many parts for a slot without trying each. Parts that agree in what a rule reads share one trial. */
import { cached } from '../catalog/indexes.ts';
import { isIndependent, memoised, slotsOf } from '../catalog/parts.ts';
import type { Part, Rule, Slot } from '../catalog/schema.ts';
import { entryOf } from './build.ts';
import type { Change, Choice } from './changes.ts';
import { Evaluator, FIELD_KEY } from './evaluator.ts';
import { kindMisfit, misfitOf } from './fit.ts';
import { leadsTo, MANY_CHOICES, relevantSlots } from './moves.ts';
import type { Obstacle } from './obstacles.ts';
import { isWithin, parentPath } from './paths.ts';
import { checkPart, checkRule, type Check } from './rules.ts';
import type { Sliced } from './slices.ts';
import { slidersReadBy } from './sliders.ts';
import type { Snapshot } from './snapshot.ts';
import { SpecIndex, type Reading, type Readings } from './spec-index.ts';
import type { Placed, SlotReport } from './tree.ts';
import { Trial } from './trial.ts';

/** The prefix keeps a list apart from a text that spells it. */
const textOf = memoised((value: object) => `\0${JSON.stringify(value)}`);

function comparable(value: unknown): unknown {
  return typeof value === 'object' && value !== null ? textOf(value) : value;
}

/** Reads a field as the rules do. */
function fieldReading(name: string): Reading {
  const isOwn = name === 'name' || name === 'identity' || name === 'tags';
  return (part) =>
    comparable(
      (part.specs && Object.hasOwn(part.specs, name) ? part.specs[name] : null) ?? (isOwn ? part[name] : null),
    );
}

function slotReading(name: string): Reading {
  return (part) => comparable(slotOf(part, name));
}

/** What decides which checks a part has. */
function checksReading(part: Part): unknown {
  const { fits, rules, needs, conflicts, independent } = part;
  const isPlain = !rules && !needs && !conflicts && independent === undefined;
  return isPlain ? textOf(fits) : JSON.stringify([fits, rules, needs, conflicts, independent]);
}

/** Answers hold for one build, and for a part that goes into all of `paths`. It must not be the default of any of them. */
export class Sieve {
  /** How many builds it has tried. */
  trials = 0;
  readonly #base: Snapshot;
  readonly #paths: readonly string[];
  readonly #sites: Omit<Placed, 'part'>[];
  readonly #mounts = new SpecIndex<boolean>();
  readonly #blocks = new Map<Rule, SpecIndex<boolean>>();
  readonly #hopeless = new Map<Rule, SpecIndex<boolean>>();
  readonly #cures = new Map<Obstacle, SpecIndex<boolean>>();
  #last: { part: Part; result: Snapshot; evaluator: Evaluator } | undefined;

  constructor(base: Snapshot, paths: readonly string[]) {
    this.#base = base;
    this.#paths = paths;
    this.#sites = paths.flatMap((path) => {
      const slot = base.at(path)?.slot;
      return slot ? { path, slot, parent: base.at(parentPath(path))?.fill ?? undefined } : [];
    });
  }

  /** Tells whether the resolver would build the part. The other questions are only for such a part. */
  mounts(part: Part): boolean {
    if (this.#sites.some(({ slot }) => kindMisfit(part, slot))) return false;
    const known = this.#mounts.find(part);
    if (known !== undefined) return known;
    const reads = new Set<string>();
    const mounts = this.#sites.every((site) => this.#mountsWatching(part, { ...site, part }, reads));
    return this.#mounts.add(part, mounts, this.#readings(part, reads));
  }

  /**
   * Returns a rule that fails and blocks the part in the first slot. Where it finds none, another may still block. It
   * asks at most `most` rules.
   */
  blockOf(part: Part, most = Infinity): Rule | undefined {
    let asked = 0;
    if (isIndependent(part)) return undefined;
    for (const rule of this.#base.index.rulesFor(part)) {
      if (rule.severity !== 'block' || rule.stage === 'mount') continue;
      if (asked++ >= most) break;
      const known = cached(this.#blocks, rule, () => new SpecIndex());
      let blocks = known.find(part);
      if (blocks === undefined) {
        const { result, evaluator } = this.#tried(part);
        const check = this.#check(rule, result, evaluator);
        blocks = known.add(part, isBlock(check), check && this.#readings(part, check.reads));
      }
      if (blocks) return rule;
    }
    return undefined;
  }

  /** Tells whether fitting the part clears an obstacle. */
  clears(part: Part, obstacle: Obstacle): boolean {
    const known = cached(this.#cures, obstacle, () => new SpecIndex());
    const earlier = known.find(part);
    if (earlier !== undefined) return earlier;
    const { result, evaluator } = this.#tried(part);
    const [{ check, path }, fill] = [obstacle, result.at(obstacle.path)?.fill];
    const checks = check && fill ? checkPart(fill, evaluator, result.index, (rule) => rule === check.rule) : [];
    const reads = [`/${path}`, ...checks.flatMap((each) => [...each.reads])];
    const clears = check ? checks.every(({ severity }) => !severity) : obstacle.failuresIn(result) === 0;
    return known.add(part, clears, this.#readings(part, reads));
  }

  /** Tells whether it is certain that no other change lets the part pass a rule that blocks it. */
  *isHopeless(part: Part, rule: Rule): Sliced<boolean> {
    const known = cached(this.#hopeless, rule, () => new SpecIndex());
    const earlier = known.find(part);
    if (earlier !== undefined) return earlier;
    const { result, evaluator } = this.#tried(part);
    const check = this.#check(rule, result, evaluator);
    if (!check) return false;
    const reads = new Set(check.reads);
    const isHopeless = yield* this.#failsWithEveryChoice(part, rule, check, result, reads);
    return known.add(part, isHopeless, this.#readings(part, reads));
  }

  /** It decides only the simple case: no slider and at most one other slot, with few choices, can affect the rule. */
  *#failsWithEveryChoice(part: Part, rule: Rule, check: Check, result: Snapshot, reads: Set<string>): Sliced<boolean> {
    const { index } = result;
    const others = (keys: Iterable<string>, snapshot: Snapshot) =>
      relevantSlots(
        [`/${check.path}`, ...keys].filter((key) => !key.startsWith(FIELD_KEY)),
        snapshot,
      ).filter(({ path }) => !this.#paths.includes(path));
    const [report, ...more] = others(check.reads, result);
    if (more.length > 0 || slidersReadBy(check, result).length > 0) return false;
    if (!report) return true;
    const parts = index.offeredFor(report.slot);
    const canResize = [...parts, report.fill?.part, index.find(report.slot.default ?? '')].some(
      (each) => each?.parameters,
    );
    if (parts.length > MANY_CHOICES || canResize || index.lackedKinds(report.slot).length > 0) return false;
    const choices: Choice[] = [
      null,
      false,
      ...parts.filter((other) => this.#mountsIn(part, other, report, result, reads)),
    ];
    for (const choice of choices) {
      const tried = this.#try(part, [{ path: report.path, part: choice }]);
      const again = this.#check(rule, tried, tried.watching(part));
      for (const key of again?.reads ?? []) reads.add(key);
      if (!again || !isBlock(again) || slidersReadBy(again, tried).length > 0) return false;
      if (others(again.reads, tried).some(({ path }) => path !== report.path)) return false;
      yield;
    }
    return true;
  }

  #check(rule: Rule, result: Snapshot, evaluator: Evaluator): Check | undefined {
    const report = result.at(this.#paths[0] ?? '');
    return report?.fill && !report.cut ? checkRule(rule, report.fill, evaluator) : undefined;
  }

  #try(part: Part, further: Change[] = []): Snapshot {
    this.trials++;
    return new Trial(this.#base, [...this.#paths.map((path) => ({ path, part })), ...further]).result;
  }

  /** The questions about one part come one after another, and share its trial. */
  #tried(part: Part) {
    if (this.#last?.part === part) return this.#last;
    const result = this.#try(part);
    return (this.#last = { part, result, evaluator: result.watching(part) });
  }

  #mountsWatching(watched: Part, placed: Placed, reads: Set<string>): boolean {
    const { index } = this.#base;
    return !misfitOf(placed, index, new Evaluator(index, undefined, undefined, watched), reads);
  }

  #mountsIn(watched: Part, part: Part, { path, slot }: SlotReport, result: Snapshot, reads: Set<string>): boolean {
    return this.#mountsWatching(
      watched,
      { part, path, slot, parent: result.at(parentPath(path))?.fill ?? undefined },
      reads,
    );
  }

  /** Turns what was read into what it says about the part. Returns `undefined` if specs and slots do not settle that. */
  #readings(part: Part, reads: Iterable<string>): Readings | undefined {
    const { index, build } = this.#base;
    const readings = new Map([['', checksReading]]);
    const addField = (key: string) => cached(readings, key, () => fieldReading(key.slice(FIELD_KEY.length)));
    for (const key of reads) {
      if (key.startsWith(FIELD_KEY)) addField(key);
      else if (!key.startsWith('/')) {
        if (this.#sites.some(({ slot }) => leadsTo(key, index)(slot))) return undefined;
      } else {
        const path = key.slice(1);
        const site = this.#sites.find((other) => other.path !== path && isWithin(path, other.path));
        if (!site) continue;
        if (parentPath(path) !== site.path) return undefined;
        const name = path.slice(site.path.length + 1);
        readings.set(key, slotReading(name));
        // Whether the user's choice for that slot is built depends on what its mount rules read of this part.
        const [slot, chosen] = [slotOf(part, name), index.find(entryOf(build.config, path) || '')];
        const inner = new Set<string>();
        if (slot && chosen) this.#mountsWatching(part, { part: chosen, path, slot, parent: { ...site, part } }, inner);
        inner.forEach(addField);
      }
    }
    return readings;
  }
}

function slotOf(part: Part, name: string): Slot | undefined {
  return slotsOf(part).find((slot) => slot.name === name);
}

function isBlock(check: Check | undefined): boolean {
  return check?.severity === 'block' && check.error === undefined;
}
