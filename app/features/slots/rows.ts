/** The slot tree as the list of rows that is on screen. */
import type { Finding } from '../../../src/assembly/rules.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { SlotReport } from '../../../src/assembly/tree.ts';
import { isChosen } from '../../../src/assembly/effects.ts';
import { isWithin } from '../../../src/assembly/paths.ts';
import { cached } from '../../../src/catalog/indexes.ts';
import { isVehicle, labelOf, slotsOf, variablesOf } from '../../../src/catalog/parts.ts';
import type { Part, Slot } from '../../../src/catalog/schema.ts';
import { pairAt, together } from '../../session/pairs.ts';
import type { Selection } from '../../session/state.ts';
import { matcher } from '../../ui/search-words.ts';

export interface Row {
  id: string;
  selection: Selection;
  category: string;
  label: string;
  value: string;
  level: number;
  /** The slots that the row stands for. */
  paths: string[];
  isChanged: boolean;
  /** `undefined` for a row with none below it. */
  isExpanded?: boolean;
  severity?: Finding['severity'];
  colour?: string;
}

export interface RowOptions {
  separated: ReadonlySet<string>;
  collapsed: ReadonlySet<string>;
  query: string;
}

function isMissing({ refused, decisionMethod, slot }: SlotReport): boolean {
  return refused?.code === 'unknown-part' || (decisionMethod === 'default' && slot.default !== 'none');
}

/** A long value is clipped at its end, so what matters most comes first. */
function valueOf(report: SlotReport): string {
  const part = report.fill?.part;
  if (!part) return isMissing(report) ? 'Missing' : 'None';
  return part.discontinued ? `No longer sold: ${part.name}` : part.name;
}

/** How far a search looks into parts that are not fitted: a hitch, its trailer, and what goes on that. */
const SEARCH_DEPTH = 3;

/** Tests whether a part or a slider that matches could go into a slot, or into a part that could. */
function partSearch({ index }: Snapshot, matches: (...texts: string[]) => boolean): (slot: Slot) => boolean {
  const known = new Map<string, boolean>();
  const leadsThere = (part: Part, slot: Slot, depth: number) =>
    matches(labelOf(slot), part.name) ||
    (!isVehicle(part) && variablesOf(part).some(({ name, label = name, hidden }) => !hidden && matches(label))) ||
    (depth < SEARCH_DEPTH && !isVehicle(part) && slotsOf(part).some((inner) => offers(inner, depth + 1)));
  const offers = (slot: Slot, depth: number): boolean =>
    cached(known, JSON.stringify([depth, slot.kind, labelOf(slot)]), () =>
      index.ofKinds(slot).some((part) => leadsThere(part, slot, depth)),
    );
  return (slot) => offers(slot, 1);
}

/** A search keeps the slots whose name it matches or that lead to a part that it matches, and the slots above them. */
export function slotRows(snapshot: Snapshot, { separated, collapsed, query }: RowOptions): Row[] {
  const matches = matcher(query);
  const leadsToPart = partSearch(snapshot, matches);
  const warnings = snapshot.findings.filter(({ severity }) => severity === 'block' || severity === 'caution');

  const rowsOf = (report: SlotReport, category: string, level: number): Row[] => {
    const { path, slot, fill } = report;
    const pair = pairAt(report, snapshot, separated);
    if (pair?.isJoined && pair.members[0] !== report) return [];
    const label = pair?.isJoined ? pair.label : labelOf(slot);
    const below = report.slots.flatMap((inner) => rowsOf(inner, category, level + 1));
    const isFound = () => matches(label, category, fill?.part.name) || leadsToPart(slot);
    if (below.length === 0 && !isFound()) return [];

    const paths = together(path, snapshot, separated);
    const isFolded = below.length > 0 && collapsed.has(path) && !query;
    const concerns = (finding: Finding) =>
      paths.some((own) => (isFolded ? isWithin(finding.path, own) : finding.path === own));
    const row: Row = {
      id: `/${path}`,
      selection: { kind: 'slot', path },
      category,
      label,
      value: valueOf(report),
      level,
      paths,
      isChanged: isChosen(report),
      isExpanded: below.length > 0 ? !isFolded : undefined,
      severity: warnings.find(concerns)?.severity,
    };
    return isFolded ? [row] : [row, ...below];
  };
  return snapshot.root.slots.flatMap((report) => rowsOf(report, report.slot.category ?? 'Slots', 1));
}
