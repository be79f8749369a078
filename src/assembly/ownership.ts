/**
 * What the customer already owns. A build's `owned` says what they have in a slot. Where it says nothing, they have the
 * standard part if they own the vehicle.
 */
import type { CatalogIndex } from '../catalog/catalog.ts';
import { isAlwaysOwned, isIndependent, memoised } from '../catalog/parts.ts';
import type { Part } from '../catalog/schema.ts';
import { listedGuidOf } from '../catalog/sizes.ts';
import { entryOf, type Build } from './build.ts';
import { buildsIn } from './carried.ts';
import { childPath } from './paths.ts';
import type { Snapshot } from './snapshot.ts';
import { stockOf } from './stock.ts';
import { isFilled, type BuiltPart, type SlotReport } from './tree.ts';

/** One fitted part. A carried vehicle is listed once, as the root of its own build. */
export interface Holding {
  /** The path of the slot that carries the part's build, or `''`. */
  readonly scope: string;
  /** The snapshot of that build. */
  readonly snapshot: Snapshot;
  /** Its `path` starts at that build, so it is `''` for the vehicle. */
  readonly fill: BuiltPart;
  /** Whether the vehicle comes with this part in this slot. It is false for the vehicle itself. */
  readonly isStandard: boolean;
  readonly isOwned: boolean;
  /** Whether it would be owned if the build had no entry for it. */
  readonly isOwnedByDefault: boolean;
}

/** A shop does not sell what it takes from the catalog that it extends. */
export function isForSale(part: Part, { source }: CatalogIndex): boolean {
  return !(source.shop && part.inherited);
}

/** Tells whether a vehicle is the customer's without being marked, since it cannot be bought here. */
export function isCustomersOwn(vehicle: Part, index: CatalogIndex): boolean {
  return isAlwaysOwned(vehicle) || !isForSale(vehicle, index);
}

function isOwnedIn({ owned = {} }: Build, { path, part }: BuiltPart, byDefault: boolean): boolean {
  const entry = entryOf(owned, path);
  if (entry === undefined) return byDefault;
  // A vehicle stays the customer's when its parameters are corrected. A part in another size is another part.
  return path ? entry === part.guid : isAlwaysOwned(part) || (entry && listedGuidOf(entry)) === listedGuidOf(part.guid);
}

/** Lists every fitted part of a build and of the builds that it carries. Each vehicle comes before its parts. */
export const holdingsOf = memoised((outermost: Snapshot): readonly Holding[] => {
  const holdings: Holding[] = [];
  const carriedByDefault = new Set<string>();
  for (const [scope, snapshot] of buildsIn(outermost)) {
    const { build, root, vehicle, index } = snapshot;
    const isPresumed = carriedByDefault.has(scope) || isCustomersOwn(vehicle, index);
    const isOwned = isOwnedIn(build, root.fill, isPresumed);
    holdings.push({ scope, snapshot, fill: root.fill, isStandard: false, isOwned, isOwnedByDefault: isPresumed });

    const stock = stockOf(snapshot);
    const visit = (report: SlotReport, isOnStandard: boolean): void => {
      if (!isFilled(report) || report.cut === 'too-large') return;
      const { fill, path } = report;
      // The second test finds the part that a slot had before its default was changed.
      const isStandard =
        stock.at(path)?.guid === report.guid || (isOnStandard && entryOf(build.config, path) === undefined);
      const isOwnedByDefault = isOwned && isStandard;
      if (isIndependent(fill.part)) return void (isOwnedByDefault && carriedByDefault.add(childPath(scope, path)));
      const isPartOwned = isOwnedIn(build, fill, isOwnedByDefault);
      holdings.push({ scope, snapshot, fill, isStandard, isOwned: isPartOwned, isOwnedByDefault });
      for (const inner of report.slots) visit(inner, isStandard);
    };
    for (const report of root.slots) visit(report, true);
  }
  return holdings;
});

/** The path of a holding from the outermost vehicle. */
export function pathOf({ scope, fill }: Pick<Holding, 'scope' | 'fill'>): string {
  return childPath(scope, fill.path);
}

export function ownsAny(snapshot: Snapshot): boolean {
  const mayOwn = buildsIn(snapshot).some(
    ([, { build, vehicle, index }]) => build.owned ?? isCustomersOwn(vehicle, index),
  );
  return mayOwn && holdingsOf(snapshot).some(({ isOwned }) => isOwned);
}
