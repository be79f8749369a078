/** The package's public entry. A name that is released here can never change. */

export { parseCatalog, type Catalog, type PartReference } from './catalog/catalog.ts';
export { CatalogError, type Problem } from './catalog/problems.ts';
export type { CatalogJson, Paint, Part, PartJson, Preset, Rule, Severity, Slot, Variable } from './catalog/schema.ts';

export { Assembly, type AssemblyOptions } from './assembly/assembly.ts';
export type { Build, Config } from './assembly/build.ts';
export type { Change, Changes, Choice, NestedConfig, Plan, PlanSearch } from './assembly/changes.ts';
export { sideEffectsOf, type SideEffect } from './assembly/effects.ts';
export { AssemblyError, NotOwnerError, type ErrorCode, type Refusal } from './assembly/errors.ts';
export type { Fix } from './assembly/fixes.ts';
export type { PlanOptions } from './assembly/plan.ts';
export type { Finding } from './assembly/rules.ts';
export type { Snapshot } from './assembly/snapshot.ts';
export type { BuiltPart, DecisionMethod, SlotReport, Source } from './assembly/tree.ts';
export type { Trial } from './assembly/trial.ts';
export type { Unused } from './assembly/unused.ts';
export type { Verdict } from './assembly/verdict.ts';

export { readSlots, type SlotV1, type SlotV2 } from './catalog/slot-tables.ts';
export { partFitsSlot } from './assembly/fit.ts';
export {
  findParts,
  unifyPartJournal,
  type ChosenPart,
  type FoundParts,
  type JournalEntry,
  type PartsTree,
  type VehicleConfig,
} from './assembly/find-parts.ts';

export { contributionsTo, type Contribution } from './assembly/contributions.ts';
export { figuresOf, type FigureName, type Figures } from './figures/figures.ts';

export { readBuildFile, writeBuildFile } from './sharing/build-file.ts';
export { SharingError, type SharingErrorCode } from './sharing/errors.ts';
export { decodeLink, encodeLink } from './sharing/link.ts';
export { differencesBetween, type BuildDifference } from './sharing/differences.ts';
export { partsCsv, type CsvOptions } from './sharing/parts-csv.ts';
export { partsList, type PartsLine } from './sharing/parts-list.ts';
export { readShelfFile, writeShelfFile, type NamedBuild } from './sharing/shelf-file.ts';
