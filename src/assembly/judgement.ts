/** The checks and findings of one snapshot. It reuses those of an earlier snapshot wherever their inputs are the same. */
import { cached } from '../catalog/indexes.ts';
import { CARRIED_MARK, marksOf } from '../catalog/parts.ts';
import { differingKeys, type Build } from './build.ts';
import { Evaluator } from './evaluator.ts';
import { byGravity, cutFindings, slotFindings, type ResolvedBuild } from './findings.ts';
import { Ledger, type Work, type Worked } from './ledger.ts';
import { spentOn } from './resolve.ts';
import { findingsOf, type Check, type Finding } from './rules.ts';
import { rebuiltBetween, type Difference, type SlotReport } from './tree.ts';

/** What is needed of a build to judge it. A `Snapshot` satisfies it. */
interface Judged extends ResolvedBuild {
  readonly root: SlotReport;
  readonly evaluator: Evaluator;
  checksAt(report: SlotReport): Check[];
}

/** A ledger, and the state that it was worked out for. */
interface Kept<Value> extends Pick<Judged, 'root' | 'build' | 'unifier'> {
  readonly ledger: Ledger<Value>;
}

interface SlotFindings {
  readonly ofRules: readonly Finding[];
  readonly others: readonly Finding[];
}

/** What a later snapshot of the same catalog can reuse. */
export interface Precedent {
  checks?: Kept<readonly Check[]>;
  findings?: Kept<SlotFindings>;
}

/** The findings that quote the config, or that come from a part's sections, read these keys. No expression does. */
const [CONFIG_KEY, SECTIONS_KEY] = ['&config', '&sections'];
const NONE: readonly never[] = [];
const NO_FINDINGS: SlotFindings = { ofRules: NONE, others: NONE };

/** Lists the keys whose values may differ between two builds. `rebuilt` is the difference of their trees. */
function changedKeys(before: Build, after: Build, rebuilt: Difference): Set<string> {
  const changed = new Set(differingKeys(before.vars, after.vars).map((name) => `$${name}`));
  if (before.carried !== after.carried) changed.add(CARRIED_MARK);
  for (const { path, fill } of [...rebuilt.before, ...rebuilt.after]) {
    changed.add(`/${path}`);
    for (const mark of fill ? marksOf(fill.part) : NONE) changed.add(mark);
  }
  return changed;
}

export class Judgement {
  readonly #judged: Judged;
  readonly #earlier: Precedent;
  readonly #own: Precedent = {};
  /** The checks of each slot, with this snapshot's evaluator for their messages. */
  readonly #attached = new Map<SlotReport, readonly Check[]>();
  readonly #readers = new Map<string, readonly Check[]>();

  constructor(judged: Judged, earlier: Precedent = {}) {
    this.#judged = judged;
    this.#earlier = earlier;
  }

  get precedent(): Precedent {
    return { ...this.#earlier, ...this.#own };
  }

  checks(): Check[] {
    return this.#judged.index.hasRules ? this.#checkLedger().entries.flatMap((_entry, at) => this.#checksOf(at)) : [];
  }

  /** Returns the findings without those of carried builds, the gravest first. */
  findings(): Finding[] {
    const judged = this.#judged;
    const { ledger } = (this.#own.findings ??= this.#keep(this.#earlier.findings, (report, at) =>
      this.#findingsAt(report, at),
    ));
    const findings: Finding[] = [];
    for (const { value } of ledger.entries) for (const finding of value.ofRules) findings.push(finding);
    const cutAt = cutFindings();
    for (const { value, report } of ledger.entries) {
      for (const finding of value.others) findings.push(finding);
      const cut = report.cut && cutAt(report);
      if (cut) findings.push(cut);
    }
    return findings.toSorted(byGravity(judged.index));
  }

  /** Returns the checks whose inputs differ in a build that was resolved from this one. */
  disturbedBy(build: Build, rebuilt: Difference): Set<Check> {
    const disturbed = new Set<Check>();
    for (const key of changedKeys(this.#judged.build, build, rebuilt))
      for (const check of cached(this.#readers, key, () => this.#checksReading(key))) disturbed.add(check);
    return disturbed;
  }

  #checksReading(key: string): Check[] {
    const ledger = this.#checkLedger();
    const own = key.startsWith('/') ? ledger.placeOf(key.slice(1)) : -1;
    const places = [...new Set([...ledger.placesReading(key), own])].toSorted((first, second) => first - second);
    return places.flatMap((place) => this.#checksOf(place).filter(({ reads }) => place === own || reads.has(key)));
  }

  #checksOf(place: number): readonly Check[] {
    const entry = this.#checkLedger().entries[place];
    if (!entry?.value.length) return NONE;
    return cached(this.#attached, entry.report, () => entry.value.map((check) => check.in(this.#judged.evaluator)));
  }

  #checkLedger(): Ledger<readonly Check[]> {
    if (this.#own.checks) return this.#own.checks.ledger;
    const detached = new Evaluator(this.#judged.index);
    this.#own.checks = this.#keep(this.#earlier.checks, (report) => {
      const checks = this.#judged.checksAt(report);
      if (checks.length === 0) return { value: NONE, reads: NONE };
      this.#attached.set(report, checks);
      return { value: checks.map((check) => check.in(detached)), reads: checks.map(({ reads }) => reads) };
    });
    return this.#own.checks.ledger;
  }

  #findingsAt(report: SlotReport, place: number): Worked<SlotFindings> {
    const judged = this.#judged;
    const checks = judged.index.hasRules ? this.#checksOf(place) : NONE;
    const reads = new Set<string>();
    const [ofRules, others] = judged.evaluator.tracking(reads, () => [
      findingsOf(checks),
      slotFindings(report, judged),
    ]);
    if (report.refused) reads.add(CONFIG_KEY);
    if (report.fill?.part.sections) reads.add(SECTIONS_KEY);
    return {
      value: ofRules.length + others.length > 0 ? { ofRules, others } : NO_FINDINGS,
      reads: [reads, ...checks.map((check) => check.reads)].filter(({ size }) => size > 0),
    };
  }

  #keep<Value>(given: Kept<Value> | undefined, work: Work<Value>): Kept<Value> {
    const { root, build, unifier, reports } = this.#judged;
    // Where a limit cuts depends on all the slots before it, so nothing is reused from or for a tree that is cut.
    const earlier = given && [given.root, root].every((tree) => spentOn(tree).slots < Infinity) ? given : undefined;
    const changed = earlier && changedKeys(earlier.build, build, rebuiltBetween(earlier.root, root)).add(CONFIG_KEY);
    if (earlier?.unifier !== unifier) changed?.add(SECTIONS_KEY);
    return { root, build, unifier, ledger: new Ledger(reports, work, earlier?.ledger, changed) };
  }
}
