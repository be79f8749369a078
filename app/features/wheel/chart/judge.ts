/** Judges a wheel in other widths and offsets, by trying each against the catalog's rules. */
import type { Change } from '../../../../src/assembly/changes.ts';
import type { Check, CheckFilter } from '../../../../src/assembly/rules.ts';
import type { Snapshot } from '../../../../src/assembly/snapshot.ts';
import type { FilledReport } from '../../../../src/assembly/tree.ts';
import { Trial } from '../../../../src/assembly/trial.ts';
import { cached, indexBy } from '../../../../src/catalog/indexes.ts';
import type { Part, RangeParameter } from '../../../../src/catalog/schema.ts';
import type { WheelSize } from '../../../../src/fitment/sizes/wheel-size.ts';
import type { WheelAndTyre } from '../size/part-sizes.ts';
import { changesTo, partsInSize } from '../size/resize.ts';
import { highestRide, thickerSpacers, type Remedy } from './remedies.ts';

/** The rule whose failure means that the wheel sticks out, and touches nothing. */
export const FENDER_RULE = 'fender';

/** `unchecked` is for a size that fails no rule, on a vehicle that lacks the figures for some of them. */
export type Zone = 'fits' | 'unchecked' | 'sticks-out' | 'spacer' | 'height' | 'rubs';

export interface Judgement {
  zone: Zone;
  /** The tyres that it was tried with. */
  tyres: readonly (Part | undefined)[];
  /** The checks that fail, those of contact first. */
  failures: readonly Check[];
  /** The checks that could not be made. */
  unchecked: readonly Check[];
  /** Whether it is inside each fender that is measured, and at least one is. */
  isInsideFender: boolean;
  /** The name of the thinnest spacer that is enough. */
  spacer?: string;
}

/** One wheel of each axle that is to change, with the tyre that is wanted on it. */
export type Samples = ReadonlyMap<string, Part | undefined>;

export interface Ranges {
  width: RangeParameter;
  offset: RangeParameter;
}

const isBlock = ({ severity }: Check) => severity === 'block';
const isFailure = (check: Check) => check.error === undefined && (isBlock(check) || check.severity === 'caution');
const isUnchecked = (check: Check) => check.error !== undefined || check.severity === 'unchecked';
const isContact = (check: Check) => isFailure(check) && check.rule !== FENDER_RULE;

export class Judge {
  readonly #base: Snapshot;
  readonly #samples: Samples;
  readonly #spacers: readonly Remedy[];
  readonly #raised: Snapshot | undefined;
  /** The tyres for each width. */
  readonly #tyres = new Map<number, Samples>();
  /** The rules that neither the width nor the offset affects. Of those, the cautions are left out, such as a load rating. */
  readonly #constant: ReadonlySet<string>;

  constructor(base: Snapshot, samples: Samples, { width, offset }: Ranges) {
    const paths = [...samples.keys()];
    this.#base = base;
    this.#samples = samples;
    this.#spacers = thickerSpacers(base, paths);
    this.#raised = highestRide(base, paths);
    const checksAt = (widthIn: number, offsetMm: number) =>
      this.#checksOf(this.#resolve(base, this.#changesTo(widthIn, offsetMm)));
    const corners = [checksAt(width.min, offset.max), checksAt(width.max, offset.min), checksAt(width.max, offset.max)];
    const isConstant = (checks: readonly Check[]) =>
      checks.every(({ applies }) => applies) &&
      new Set(checks.map((check) => `${check.path} ${check.severity} ${check.margin()}`)).size <= paths.length;
    const byRule = indexBy(corners.flat(), ({ rule }) => [rule]);
    this.#constant = new Set([...byRule].flatMap(([rule, checks]) => (isConstant(checks) ? rule : [])));
  }

  at(widthIn: number, offsetMm: number): Judgement {
    const changes = this.#changesTo(widthIn, offsetMm);
    const checks = this.#judge(this.#resolve(this.#base, changes));
    const contacts = checks.filter(isContact);
    const failures = [...contacts, ...checks.filter((check) => isFailure(check) && !isContact(check))];
    const fenders = checks.filter((check) => check.rule === FENDER_RULE && check.applies && !isUnchecked(check));
    const isInsideFender = fenders.length > 0 && !fenders.some(isFailure);
    const found = {
      isInsideFender,
      tyres: [...this.#tyresAt(widthIn).values()],
      failures,
      unchecked: checks.filter(isUnchecked),
    };
    if (failures.length === 0) return { ...found, zone: found.unchecked.length > 0 ? 'unchecked' : 'fits' };
    if (contacts.length === 0) return { ...found, zone: 'sticks-out' };

    // Most remedies fail on the same rules again, so those are tried first.
    const failed = new Set(contacts.map(({ rule }) => rule));
    const contactsOn = (base: Snapshot) => {
      const result = this.#resolve(base, changes);
      const again = this.#checksOf(result, (rule) => failed.has(rule)).filter(isContact);
      return again.length > 0 ? again : this.#judge(result).filter(isContact);
    };
    let overlap = overlapOf(contacts);
    for (const { name, snapshot } of this.#spacers) {
      const left = contactsOn(snapshot);
      if (left.length === 0) return { ...found, zone: 'spacer', spacer: name };
      // If this spacer has not helped, a thicker one will not either.
      if (overlapOf(left) >= overlap) break;
      overlap = overlapOf(left);
    }
    return { ...found, zone: this.#raised && contactsOn(this.#raised).length === 0 ? 'height' : 'rubs' };
  }

  /** The cautions about lock and bump cost the most, and add nothing to a block. */
  #judge(result: Snapshot): Check[] {
    const first = this.#checksOf(result, (rule, canBlock) => canBlock || rule === FENDER_RULE);
    const isLeft: CheckFilter = (rule, canBlock) => !canBlock && rule !== FENDER_RULE && !this.#constant.has(rule);
    return first.some((check) => isFailure(check) && isBlock(check))
      ? first
      : [...first, ...this.#checksOf(result, isLeft)];
  }

  #partsAt(path: string, tyre: Part | undefined, wheel: Partial<WheelSize>): WheelAndTyre {
    return partsInSize(this.#base.at(path) as FilledReport, tyre, { wheel }, this.#base);
  }

  #tyresAt(widthIn: number): Samples {
    const find = () =>
      [...this.#samples].map(([path, tyre]) => [path, this.#partsAt(path, tyre, { widthIn }).tyre] as const);
    return cached(this.#tyres, widthIn, () => new Map(find()));
  }

  #changesTo(widthIn: number, offsetMm: number): Change[] {
    return [...this.#tyresAt(widthIn)].flatMap(([path, tyre]) =>
      changesTo({ ...this.#partsAt(path, undefined, { widthIn, offsetMm }), tyre }, path),
    );
  }

  #resolve(base: Snapshot, changes: readonly Change[]): Snapshot {
    return new Trial(base, changes).result;
  }

  #checksOf(result: Snapshot, isWanted?: CheckFilter): Check[] {
    return [...this.#samples.keys()].flatMap((path) => {
      const report = result.at(path);
      return report ? result.checksAt(report, isWanted) : [];
    });
  }
}

function overlapOf(contacts: readonly Check[]): number {
  return contacts.reduce((sum, check) => sum - (check.margin() ?? 0), 0);
}
