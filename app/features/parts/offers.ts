/** Checks the choices for a slot against the rules, for the cards to show. */
import type { Change, PlanSearch } from '../../../src/assembly/changes.ts';
import { kindMisfit } from '../../../src/assembly/fit.ts';
import { searchPlans } from '../../../src/assembly/plan.ts';
import type { Finding } from '../../../src/assembly/rules.ts';
import type { Sliced } from '../../../src/assembly/slices.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { SlotReport } from '../../../src/assembly/tree.ts';
import { Trial } from '../../../src/assembly/trial.ts';
import { verdictOf, type Verdict } from '../../../src/assembly/verdict.ts';
import { kindsOf, labelOf } from '../../../src/catalog/parts.ts';
import type { Part } from '../../../src/catalog/schema.ts';
import { together } from '../../session/pairs.ts';
import type { Tone } from '../../ui/Tone.tsx';

export interface Offer {
  key: string;
  /** `undefined` for leaving the slot empty. */
  part: Part | undefined;
  /** The changes that put the part in its slots. The trial may make more. */
  changes: readonly Change[];
  isDefault: boolean;
  isFitted: boolean;
  trial: Trial;
  verdict: Verdict;
  /**
   * Whether the part cannot be chosen as it is. This counts a block that the build already has, if it concerns this slot
   * and the part would leave it standing.
   */
  isBlocked: boolean;
  /** Whether it is blocked, and other changes might make it fit. They cannot if the part is of the wrong kind. */
  isPlannable: boolean;
  /** Whether no rule blocks it, but one could not run, or none of those that could block had its figures. */
  isUnchecked: boolean;
  /** Whether a figure that some rule needs is unknown. */
  isPartlyChecked: boolean;
}

export interface OfferOptions {
  /** Names the offer's card, if that is not its part's own. */
  key?: string;
  /** Keeps the defaults that are now built on the fitted part, as a tyre is kept when only the wheel's design changes. */
  keepsInner?: boolean;
}

/** Lists the choices that a slot has apart from the parts on offer: None if it is optional, and its default. */
export function standingChoices({ slot }: SlotReport, { index }: Snapshot): (Part | undefined)[] {
  const fallback = index.find(slot.default ?? '');
  return [...(slot.required || slot.specs?.coreSlot ? [] : [undefined]), ...(fallback ? [fallback] : [])];
}

/** Lists the standing choices, then the fitted part and those of `kept` if they are not on offer, then those that are. */
export function expectedChoices(
  report: SlotReport,
  snapshot: Snapshot,
  kept: (Part | undefined)[] = [],
): (Part | undefined)[] {
  const offered = snapshot.index.offeredFor(report.slot);
  const others = [...kept, report.fill?.part].filter((part) => part && !offered.includes(part));
  return [...new Set([...standingChoices(report, snapshot), ...others, ...offered])];
}

function innerChanges(part: Part | undefined, paths: readonly string[], snapshot: Snapshot): Change[] {
  return paths
    .flatMap((path) => (snapshot.at(path)?.fill?.part === part ? [] : (snapshot.at(path)?.slots ?? [])))
    .filter(({ name, source }) => source === 'default' && part?.slots?.some((slot) => slot.name === name))
    .map(({ path, guid }) => ({ path, part: guid }));
}

function defaultAt(path: string, snapshot: Snapshot): Part | undefined {
  return snapshot.index.find(snapshot.at(path)?.slot.default ?? '');
}

/** The change that puts a part in a slot, or that empties the slot. */
export function changeTo(part: Part | undefined, path: string, snapshot: Snapshot): Change {
  return { path, part: part === defaultAt(path, snapshot) ? null : (part?.guid ?? false) };
}

function blocksIn({ findings }: Verdict): Finding[] {
  return findings.filter(({ severity }) => severity === 'block');
}

/** Whether the part in a slot has rules that could block it, and none of them had its figures. */
function isWhollyUnchecked(snapshot: Snapshot, path: string): boolean {
  const report = snapshot.at(path);
  const checks = report
    ? snapshot.checksAt(report, (_rule, canBlock) => canBlock).filter(({ applies }) => applies)
    : [];
  return checks.length > 0 && checks.every(({ severity }) => severity === 'unchecked');
}

/** `paths` are the slots that take the choice together, `report`'s first. */
export function offerOf(
  part: Part | undefined,
  report: SlotReport,
  paths: readonly string[],
  snapshot: Snapshot,
  { key = part ? `/${part.guid}` : 'none', keepsInner }: OfferOptions = {},
): Offer {
  const changes = paths.map((path) => changeTo(part, path, snapshot));
  const trial = new Trial(snapshot, keepsInner ? [...changes, ...innerChanges(part, paths, snapshot)] : changes);
  const verdict = verdictOf(trial);
  const couldNotRun = ({ rule, path, error }: Finding) =>
    error !== undefined &&
    trial.result.checks.some((check) => check.error && check.rule === rule && check.path === path);
  const isBlocked = !verdict.fits || blocksIn(verdict).length > 0;
  const isPartlyChecked = verdict.findings.some(({ severity }) => severity === 'unchecked');
  return {
    key,
    part,
    changes,
    isDefault: part === defaultAt(report.path, snapshot),
    isFitted: paths.every((path) => snapshot.at(path)?.fill?.part === part),
    trial,
    verdict,
    isBlocked,
    isPlannable: isBlocked && (!part || !kindMisfit(part, report.slot)),
    isUnchecked:
      (verdict.findings.some(couldNotRun) && blocksIn(verdict).every(couldNotRun)) ||
      (isPartlyChecked && !isBlocked && isWhollyUnchecked(trial.result, report.path)),
    isPartlyChecked,
  };
}

/** Searches for the plans that leave an offer with no block at all. */
export function searchPlansFor({ trial, verdict }: Offer, separated: ReadonlySet<string>): Sliced<PlanSearch> {
  const options = { together: (path: string, tried: Snapshot) => together(path, tried, separated) };
  return searchPlans(trial.base, trial.changes, options, blocksIn(verdict));
}

function words(names: readonly string[]): string {
  return names.map((name) => name.replaceAll(/[-_]/g, ' ')).join(' or ');
}

/** The verdict in the user's words. The engine's own reasons about kinds and tags are for programmers. */
export function reasonOf({ verdict, part }: Offer, { slot }: SlotReport): { tone: Tone; text: string } {
  const { code, reason, refusals } = verdict;
  const names = words(refusals[0]?.names ?? []);
  switch (code) {
    case 'kind':
      return { tone: 'block', text: `Made to be fitted as ${names}; this slot takes ${words(kindsOf(slot))}` };
    case 'denied':
      return { tone: 'block', text: `This slot takes no ${names} parts` };
    case 'tags':
      return {
        tone: 'block',
        text: `This slot takes only ${names} parts${part?.tags?.length ? `; this one is ${words(part.tags)}` : ''}`,
      };
    case 'fits':
      return { tone: 'pass', text: part ? 'Made for this slot' : `${labelOf(slot)} is optional` };
    case 'margin':
      return { tone: 'pass', text: reason };
    case 'note':
    case 'unchecked':
    case 'caution':
      return { tone: verdict.findings[0]?.severity ?? code, text: reason };
    default:
      return { tone: 'block', text: reason };
  }
}
