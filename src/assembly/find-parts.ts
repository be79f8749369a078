/** Exposes the resolver under the function names and data shapes of BeamNG.drive's slot system. */
import type { Catalog } from '../catalog/catalog.ts';
import { slotsOf } from '../catalog/parts.ts';
import type { JsonObject, Part, Slot } from '../catalog/schema.ts';
import { entryOf, type Build } from './build.ts';
import { AssemblyError } from './errors.ts';
import { misfitOf } from './fit.ts';
import { isMerged, markerOf, partPathOf, SectionMerge, slotOptionsOf, slotPathOf } from './merge.ts';
import { resolveTree, type Resolution } from './resolve.ts';
import { isFilled, type DecisionMethod, type FilledReport, type SlotReport } from './tree.ts';
import { Unifier } from './unify.ts';
import { belongs, settingsOf } from './variables.ts';

export interface PartsTree {
  chosenPartName?: string;
  children?: Record<string, PartsTree>;
}

export interface VehicleConfig {
  /** Defaults to the first part that fits `main`. */
  mainPartName?: string;
  /** Maps a slot id or `/slot/path/` to a part's name, or to `""` for empty. An id takes precedence over a path. */
  parts?: Record<string, string>;
  /** Used only if `parts` is absent. */
  partsTree?: PartsTree;
  vars?: Build['vars'];
}

export interface ChosenPart extends PartsTree {
  id: string;
  path: string;
  chosenPartName: string;
  partPath?: string;
  decisionMethod?: DecisionMethod;
  suitablePartNames: string[];
  unsuitablePartNames: { partName: string; reason: string }[];
  children?: Record<string, ChosenPart>;
}

/** One use of a part. It has its own copy of the sections, because merging changes them. */
export type PartData = Part & { sections: JsonObject };

export interface JournalEntry {
  parent: PartData;
  child: PartData;
  slot: Slot;
  path: string;
  partPath: string;
  slotOptions: JsonObject;
  /** The option row that goes before the child's table rows. */
  marker: JsonObject;
}

export interface FoundParts {
  rootPart: PartData;
  /** The entries in post-order: each child comes after its own children. */
  unifyJournal: JournalEntry[];
  /** The same entries in pre-order. */
  unifyJournalC: JournalEntry[];
  chosenPartsTree: ChosenPart;
  slotPartMap: Record<string, string>;
  activePartsData: Record<string, Part>;
  activeParts: Record<string, string>;
}

export function wishesOf({ parts, partsTree }: VehicleConfig): Resolution['wishAt'] {
  const wish = (name: string | undefined) => (name === '' || name === 'none' ? false : name);
  if (parts) {
    return (path, slot) => {
      const byPath = entryOf(parts, slotPathOf(path));
      return wish(entryOf(parts, slot.name)) ?? (byPath === '' ? false : byPath);
    };
  }
  return (path) => {
    // Below a slot that has no node, the lookup starts again at the root's children.
    const step = (node: PartsTree | undefined, id: string) => entryOf((node ?? partsTree)?.children ?? {}, id);
    return wish(path.split('/').reduce(step, partsTree)?.chosenPartName);
  };
}

function chosenPart(report: SlotReport, holder: FilledReport | undefined, catalog: Catalog): ChosenPart {
  const { slot, path, fill, decisionMethod } = report;
  const judged = (holder ? catalog.index.ofKinds(slot) : []).map((part) => ({
    partName: part.identity,
    reason: misfitOf({ part, path, slot, parent: holder?.fill }, catalog.index)?.reason,
  }));
  const children = () =>
    Object.fromEntries(report.slots.map((inner) => [inner.name, chosenPart(inner, report as FilledReport, catalog)]));
  return {
    id: holder ? slot.name : (fill?.part.fits[0] ?? ''),
    path: slotPathOf(path),
    chosenPartName: report.part ?? '',
    ...(fill && { partPath: partPathOf(fill) }),
    ...(decisionMethod && { decisionMethod }),
    suitablePartNames: judged.filter(({ reason }) => !reason).map(({ partName }) => partName),
    unsuitablePartNames: judged.flatMap(({ partName, reason }) => (reason ? [{ partName, reason }] : [])),
    ...(fill && (fill.part.slots || slotsOf(fill.part).length > 0) && { children: children() }),
  };
}

export function findParts(catalog: Catalog, config: VehicleConfig = {}): FoundParts {
  const { index } = catalog;
  const main = config.mainPartName === undefined ? catalog.vehicles[0] : catalog.find(config.mainPartName);
  if (!main)
    throw new AssemblyError('unknown-part', `The catalog has no main part '${config.mainPartName ?? 'main'}'.`);
  const root = resolveTree(main, { index, wishAt: wishesOf(config), ignoreRequired: true }) as FilledReport;
  const settings = settingsOf(root, config.vars ?? {});
  const unifier = new Unifier(index, () => settings);

  const [unifyJournal, unifyJournalC]: [JournalEntry[], JournalEntry[]] = [[], []];
  const slots: SlotReport[] = [];
  const visit = (report: FilledReport, parent?: PartData): PartData => {
    const { fill, slot, path } = report;
    const child = { ...fill.part, sections: belongs(report) ? structuredClone(unifier.allOwn(fill)) : {} };
    const entry = parent && {
      parent,
      child,
      slot,
      path: slotPathOf(path),
      partPath: partPathOf(fill),
      slotOptions: slotOptionsOf(fill),
      marker: markerOf(fill),
    };
    if (entry) unifyJournalC.push(entry);
    for (const inner of report.slots) {
      slots.push(inner);
      if (isFilled(inner)) visit(inner, child);
    }
    if (entry) unifyJournal.push(entry);
    return child;
  };
  const rootPart = visit(root);
  const built = [root, ...slots.filter(isFilled)].map(({ fill }) => fill);

  return {
    rootPart,
    unifyJournal,
    unifyJournalC,
    chosenPartsTree: chosenPart(root, undefined, catalog),
    slotPartMap: Object.fromEntries(slots.map(({ path, part }) => [slotPathOf(path), part ?? ''])),
    activePartsData: Object.fromEntries(
      [...new Set(built.map(({ part }) => part))].map((part) => [part.identity, structuredClone(part)]),
    ),
    activeParts: Object.fromEntries(built.map((fill) => [partPathOf(fill), fill.part.identity])),
  };
}

/** Replays a journal from `findParts`. Afterwards, that result's `rootPart` holds the merged sections of all parts. */
export function unifyPartJournal(_catalog: Catalog, journal: readonly JournalEntry[]): true {
  const merges = new Map<PartData, Map<string, SectionMerge>>();
  const finish = (part: PartData) => {
    const merged = [...(merges.get(part) ?? [])].map(([name, merge]) => [name, merge.value]);
    part.sections = { ...part.sections, ...Object.fromEntries(merged) };
    merges.delete(part);
  };
  for (const { parent, child, marker } of journal) {
    finish(child);
    const open = merges.get(parent) ?? new Map<string, SectionMerge>();
    merges.set(parent, open);
    for (const [name, section] of Object.entries(child.sections).filter(([key]) => isMerged(key))) {
      const merge = open.get(name) ?? new SectionMerge(entryOf(parent.sections, name));
      open.set(name, merge);
      merge.add(section, () => marker);
    }
  }
  for (const part of merges.keys()) finish(part);
  return true;
}
