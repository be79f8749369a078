/** Judges a wheel in other widths and offsets, by trying each against the catalog's rules. */
import type { Change } from '../../../../src/assembly/changes.ts';
import type { Check } from '../../../../src/assembly/rules.ts';
import type { Snapshot } from '../../../../src/assembly/snapshot.ts';
import type { FilledReport } from '../../../../src/assembly/tree.ts';
import { Trial } from '../../../../src/assembly/trial.ts';
import { cached } from '../../../../src/catalog/indexes.ts';
import type { Part, RangeParameter } from '../../../../src/catalog/schema.ts';
import type { WheelSize } from '../../../../src/fitment/sizes/wheel-size.ts';
import type { WheelAndTyre } from '../size/part-sizes.ts';
import { changesTo, partsInSize } from '../size/resize.ts';
import { highestRide, thickerSpacers, type Remedy } from './remedies.ts';

/** The rule whose failure means that the wheel sticks out, and touches nothing. */
export const FENDER_RULE = 'fender';

/** These apply only where other rules just pass, so the corners of the chart do not show that they vary. */
const NARROW_RULES = ['lock-and-bump', 'sidewall'];

/** `unchecked` is for a size that fails no rule, on a vehicle that lacks the figures for some of them. */
export type Zone = 'fits' | 'unchecked' | 'sticks-out' | 'spacer' | 'height' | 'rubs';

export interface Judgement {
  zone: Zone;
  /** The tyres that it was tried with. */
  tyres: readonly (Part | undefined)[];
  /** The checks that fail, the blocks first. */
  failures: readonly Check[];
  /** The checks that could not be made. */
  unchecked: readonly Check[];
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
  /** The cautions that depend on the width or the offset. The others, such as a load rating, are left out. */
  readonly #cautions: ReadonlySet<string>;

  constructor(base: Snapshot, samples: Samples, { width, offset }: Ranges) {
    const paths = [...samples.keys()];
    this.#base = base;
    this.#samples = samples;
    this.#spacers = thickerSpacers(base, paths);
    this.#raised = highestRide(base, paths);
    const resultsAt = (widthIn: number, offsetMm: number) =>
      this.#checksOf(base, this.#changesTo(widthIn, offsetMm), () => true).map(
        (check) => [check.rule, `${check.severity} ${check.margin()}`] as const,
      );
    const inmost = new Map(resultsAt(width.min, offset.max));
    const varying = [...resultsAt(width.max, offset.min), ...resultsAt(width.max, offset.max)].filter(
      ([rule, result]) => inmost.get(rule) !== result,
    );
    this.#cautions = new Set([FENDER_RULE, ...NARROW_RULES, ...varying.map(([rule]) => rule)]);
  }

  at(widthIn: number, offsetMm: number): Judgement {
    const changes = this.#changesTo(widthIn, offsetMm);
    const checksOn = (base: Snapshot) =>
      this.#checksOf(base, changes, (rule, canBlock) => canBlock || this.#cautions.has(rule));
    const checks = checksOn(this.#base);
    const failures = checks.filter(isFailure).toSorted((a, b) => Number(isBlock(b)) - Number(isBlock(a)));
    const found = { tyres: [...this.#tyresAt(widthIn).values()], failures, unchecked: checks.filter(isUnchecked) };
    if (failures.length === 0) return { ...found, zone: found.unchecked.length > 0 ? 'unchecked' : 'fits' };
    if (!failures.some(isContact)) return { ...found, zone: 'sticks-out' };

    const contactsOn = (base: Snapshot) => checksOn(base).filter(isContact);
    let overlap = overlapOf(failures.filter(isContact));
    for (const { name, snapshot } of this.#spacers) {
      const contacts = contactsOn(snapshot);
      if (contacts.length === 0) return { ...found, zone: 'spacer', spacer: name };
      // If this spacer has not helped, a thicker one will not either.
      if (overlapOf(contacts) >= overlap) break;
      overlap = overlapOf(contacts);
    }
    return { ...found, zone: this.#raised && contactsOn(this.#raised).length === 0 ? 'height' : 'rubs' };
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

  #checksOf(base: Snapshot, changes: Change[], isWanted: (rule: string, canBlock: boolean) => boolean): Check[] {
    const { result } = new Trial(base, changes);
    return [...this.#samples.keys()].flatMap((path) => {
      const report = result.at(path);
      return report ? result.checksAt(report, isWanted) : [];
    });
  }
}

function overlapOf(contacts: readonly Check[]): number {
  return contacts.reduce((sum, check) => sum - (check.margin() ?? 0), 0);
}
