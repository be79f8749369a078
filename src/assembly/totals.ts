/** The price and mass of a build, with everything that it carries. */
import type { CatalogIndex } from '../catalog/catalog.ts';
import { isAlwaysOwned, isObject, memoised } from '../catalog/parts.ts';
import type { Json } from '../catalog/schema.ts';
import type { Convoy } from './convoy.ts';
import { isWithin } from './paths.ts';
import type { Placed, SlotReport } from './tree.ts';
import { isUnknown, withTotalsStarted, type Total, type Unifier } from './unify.ts';

/** The data that totals are computed from. A `Snapshot` satisfies it. */
interface ResolvedBuild {
  readonly index: CatalogIndex;
  readonly root: SlotReport;
  readonly unifier: Unifier;
  readonly convoy: Convoy<ResolvedBuild>;
  readonly price: number | undefined;
  at(path: string): SlotReport | undefined;
}

function amountIn(totals: Json | undefined, total: Total): number | undefined {
  const amount = isObject(totals) ? totals[total] : undefined;
  return typeof amount === 'number' && Number.isFinite(amount) ? amount : undefined;
}

/** Adds up the part in a slot and all that is on it, without carried builds. */
export function ownTotal(snapshot: ResolvedBuild, report: SlotReport, total: Total): number | undefined {
  const section = snapshot.unifier.section(report, 'totals');
  if (isUnknown(section, total)) return undefined;
  return amountIn(report.path ? withTotalsStarted(section.value) : section.value, total);
}

/** Adds up the part in a slot and all that is on it. The sum is `undefined` if any share of it is not known. */
export function totalAt(snapshot: ResolvedBuild, path: string, total: Total): number | undefined {
  const report = snapshot.at(path);
  if (!report) return 0;
  const part = report.fill?.part;
  // The user's own car weighs more than the parts that are chosen for it, and nobody has said how much.
  if (total === 'massKg' && part && isAlwaysOwned(part) && part.massKg === undefined) return undefined;
  const { builds, cuts } = snapshot.convoy;
  let sum = cuts.has('too-large') ? undefined : ownTotal(snapshot, report, total);
  for (const [scope, carried] of builds) {
    if (sum === undefined || !scope || !isWithin(scope, path)) continue;
    const share = ownTotal(carried, carried.root, total);
    sum = share === undefined ? undefined : sum + share;
  }
  return sum;
}

/** The number of decimals in a catalog's currency, such as 2 for dollars and 0 for yen. */
export const decimalsOf = memoised(({ source }: CatalogIndex) => {
  const format = new Intl.NumberFormat('en-US', { style: 'currency', currency: source.currency ?? 'USD' });
  return format.resolvedOptions().maximumFractionDigits ?? 2;
});

/** Rounds an amount to a whole number of minor units, of which `units` make one. Halves round away from zero. */
export function roundToUnits(amount: number, units: number): number {
  // The product is cut to 15 digits first, because 1.005 × 100 is 100.49999999999999.
  return (Math.sign(amount) * Math.round(Number((Math.abs(amount) * units).toPrecision(15)))) / units + 0;
}

/** Rounds an amount of money to the currency's smallest unit. */
export function roundMoney(amount: number, index: CatalogIndex): number {
  return Number.isInteger(amount) ? amount : roundToUnits(amount, 10 ** decimalsOf(index));
}

/** Returns how much dearer `after` is than `before`, or `undefined` if either price is not known. */
export function priceBetween(before: ResolvedBuild, after: ResolvedBuild): number | undefined {
  if (before.price === undefined || after.price === undefined) return undefined;
  return roundMoney(after.price - before.price, after.index);
}

/** Returns what one part adds to the price by itself, or `null` if it has no price or that is not known. */
export function unitPrice(snapshot: ResolvedBuild, { part }: Placed): number | null {
  const section = snapshot.unifier.ownSection(part, 'totals');
  const { value } = section;
  const hasPrice = isObject(value) && ('price' in value || '$+price' in value);
  return (hasPrice && !isUnknown(section, 'price') ? amountIn(withTotalsStarted(value), 'price') : undefined) ?? null;
}
