import type { CatalogIndex } from '../catalog/catalog.ts';
import { labelOf, memoised } from '../catalog/parts.ts';
import type { Severity } from '../catalog/schema.ts';
import { entryOf, type Build } from './build.ts';
import { kindMisfit } from './fit.ts';
import type { Placement } from './mounts.ts';
import { childPath } from './paths.ts';
import { TREE_LIMITS } from './resolve.ts';
import type { Finding, FindingSeverity } from './rules.ts';
import type { Cut, SlotReport } from './tree.ts';
import type { Unifier } from './unify.ts';
import { belongs } from './variables.ts';

/** The data that findings are computed from. A `Snapshot` satisfies it. */
export interface ResolvedBuild {
  readonly index: CatalogIndex;
  readonly build: Build;
  readonly reports: readonly SlotReport[];
  readonly unifier: Unifier;
  placementOf(report: SlotReport): Placement;
}

const ORDER: FindingSeverity[] = ['block', 'caution', 'unchecked', 'note'];
const CUTS: Record<Cut, string> = {
  cycle: 'is fitted inside itself over and over, so its slots are left out from here',
  'too-deep': `is ${TREE_LIMITS.levels} levels deep, so its slots are left out`,
  'too-large': `would take the build past ${TREE_LIMITS.slots} slots, ${TREE_LIMITS.entries} rows and keys or ${TREE_LIMITS.checks} checks, so its slots and data are left out`,
};

export function bySeverity(first: Finding, second: Finding): number {
  return ORDER.indexOf(first.severity) - ORDER.indexOf(second.severity);
}

const placesOfRules = memoised((index: CatalogIndex) => new Map(index.source.rules?.map(({ id }, at) => [id, at])));

/** Orders findings by severity, and those of one severity as the catalog lists its rules. Other findings follow. */
export function byGravity(index: CatalogIndex): (first: Finding, second: Finding) => number {
  const places = placesOfRules(index);
  const placeOf = ({ rule }: Finding) => places.get(rule) ?? Number.MAX_SAFE_INTEGER;
  return (first, second) => bySeverity(first, second) || placeOf(first) - placeOf(second);
}

/** Explains to the user why a choice names no part. */
export function whyUnknown(wish: string, index: CatalogIndex): string {
  return index.whyNotMade(wish) ?? 'The chosen part is not in this catalog';
}

/** Explains to the user why the config's entry for a slot is not used. */
export function whyRefused({ refused, path, slot }: SlotReport, snapshot: ResolvedBuild): string | undefined {
  if (!refused) return undefined;
  if (refused.code === 'required') return 'It cannot be left empty';
  const wish = (entryOf(snapshot.build.config, path) ?? slot.firstDefault) || '';
  const part = snapshot.index.find(wish);
  if (!part) return whyUnknown(wish, snapshot.index);
  return refused.code === 'mount' ? `${part.name} is set aside. ${refused.reason}` : `${part.name} does not fit here`;
}

function faultsOf(
  report: SlotReport,
  snapshot: ResolvedBuild,
): [rule: string, Severity, string | false | null | undefined][] {
  const { fill, slot, source, decisionMethod } = report;
  const unplaced = fill && (slot.mount ?? fill.part.stance) && snapshot.placementOf(report).error;
  return [
    ['unused-choice', 'note', whyRefused(report, snapshot)],
    [
      'missing-default',
      'caution',
      !fill &&
        decisionMethod === 'default' &&
        slot.default !== 'none' &&
        `The default of ${labelOf(slot)}, "${slot.default}", is not in this catalog`,
    ],
    [
      'unfitting-default',
      'caution',
      source === 'default' &&
        fill &&
        kindMisfit(fill.part, slot) &&
        `${fill.part.name} is the default of ${labelOf(slot)}, but does not fit it`,
    ],
    ['mount', 'caution', unplaced && `${fill.part.name} may be drawn in the wrong place: ${unplaced}`],
  ];
}

/** Reports each key of a part's sections that cannot be worked out. */
export function sectionFindings(report: SlotReport, { unifier }: ResolvedBuild): Finding[] {
  const { path, fill } = report;
  if (!fill?.part.sections || !belongs(report)) return [];
  const { part } = fill;
  return Object.keys(part.sections ?? {}).flatMap((section) => {
    const faults = new Map(unifier.ownSection(part, section).faults.map(({ key, error }) => [key, error]));
    return [...faults].map(([key, error]): Finding => {
      const field = key === undefined ? section : `${section}.${key}`;
      const isPrice = field === 'totals.price' || field === 'totals';
      const subject = isPrice ? 'The price' : field === 'totals.massKg' ? 'The mass' : `The value "${field}"`;
      const rule = isPrice ? 'unknown-price' : `unknown-value:${field}`;
      return { rule, path, severity: 'caution', message: `${subject} of ${part.name} is not known`, error };
    });
  });
}

export function cutMessage(cut: Cut, name: string): string {
  return `${name} ${CUTS[cut]}`;
}

function cutFinding(cut: Cut, path: string, name: string): Finding {
  return { rule: cut, path, severity: 'caution', message: cutMessage(cut, name) };
}

/** Returns the findings at a slot that come from no rule and no limit. */
export function slotFindings(report: SlotReport, snapshot: ResolvedBuild): Finding[] {
  const findings: Finding[] = [];
  for (const [rule, severity, message] of faultsOf(report, snapshot))
    if (message) findings.push({ rule, path: report.path, severity, message });
  return report.fill?.part.sections ? [...findings, ...sectionFindings(report, snapshot)] : findings;
}

/** Makes a function that reports where a tree is cut. A branching cycle is cut in many places, and is reported once. */
export function cutFindings(): (report: SlotReport) => Finding | undefined {
  const reported = new Set<string>();
  return ({ cut, fill, guid, path }) =>
    cut && fill && reported.size < reported.add(`${cut} ${guid}`).size
      ? cutFinding(cut, path, fill.part.name)
      : undefined;
}

/** Joins the findings of a build and of those that it carries. Each path starts at the outermost build. */
export function allFindingsOf(
  builds: readonly [scope: string, { readonly ownFindings: readonly Finding[] }][],
  cuts: ReadonlyMap<Cut, { path: string; name: string }>,
  index: CatalogIndex,
): Finding[] {
  const findings = builds.flatMap(([scope, { ownFindings }]) =>
    scope ? ownFindings.map((finding) => ({ ...finding, scope, path: childPath(scope, finding.path) })) : ownFindings,
  );
  for (const [cut, { path, name }] of cuts) findings.push(cutFinding(cut, path, name));
  return findings.toSorted(byGravity(index));
}
