/** The entry `coachwork`. Every export is listed in `docs/reference/library.md`, and a released name never changes. */

export { parseCatalog, type Catalog } from './catalog/catalog.ts';
export { fetchCatalog } from './catalog/load.ts';
export { splitCatalog } from './catalog/split.ts';
export { CatalogError, type Problem } from './catalog/problems.ts';
export type { CatalogJson, Paint, Part, PartJson, Shop, Slot } from './catalog/schema.ts';

export { Assembly, type AssemblyOptions } from './assembly/assembly.ts';
export type { Build } from './assembly/build.ts';
export type { Change, Changes, Plan, PlanSearch, Step } from './assembly/changes.ts';
export { sideEffectsOf } from './assembly/effects.ts';
export { AssemblyError, NotOwnerError, type Refusal } from './assembly/errors.ts';
export type { Finding, FindingSeverity } from './assembly/rules.ts';
export type { Snapshot } from './assembly/snapshot.ts';
export type { BuildState, ChangeOrigin } from './assembly/store.ts';
export type { BuiltPart, SlotReport } from './assembly/tree.ts';
export type { Trial } from './assembly/trial.ts';
export type { Unused } from './assembly/unused.ts';
export type { Verdict } from './assembly/verdict.ts';

export { readSlots } from './catalog/slot-tables.ts';
export { partFitsSlot } from './assembly/fit.ts';
export { findParts, unifyPartJournal, type FoundParts, type VehicleConfig } from './assembly/find-parts.ts';

export { contributionsTo } from './assembly/contributions.ts';
export { figuresOf, lapOf, type FigureName, type Figures } from './figures/figures.ts';

export { nextUpgrades, optimise, priceFrontier, type OptimiseOptions } from './optimise/optimise.ts';
export type { BestBuild } from './optimise/best-build.ts';

export { readBuildFile, readFilePictures, writeBuildFile } from './sharing/build-file.ts';
export type { Picture } from './sharing/picture.ts';
export { readPicture } from './sharing/read-picture.ts';
export { SharingError } from './sharing/errors.ts';
export { decodeLink, encodeLink } from './sharing/link.ts';
export { differencesBetween, type BuildDifference } from './sharing/differences.ts';
export { partsCsv } from './sharing/parts-csv.ts';
export { partsList, type PartsLine } from './sharing/parts-list.ts';
export { readShelfFile, writeShelfFile, type NamedBuild } from './sharing/saved-builds-file.ts';

export { orderOf, type Order, type OrderGroup, type OrderLine } from './buying/order.ts';
export { cartOf, type Cart, type LeftOut } from './buying/cart.ts';
export { cartLinks, type CartLinks } from './buying/cart-links.ts';
export { createQuote, quoteTotals, type FreeLine, type Quote, type QuoteTerms } from './buying/quote.ts';
export { changesSinceQuoted } from './buying/quote-changes.ts';
export { decodeQuoteLink, encodeQuoteLink } from './buying/quote-link.ts';
export { quoteText } from './buying/quote-text.ts';
