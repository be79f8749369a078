import type { Holding } from '../assembly/ownership.ts';
import { isForSale } from '../assembly/ownership.ts';
import { parentPath } from '../assembly/paths.ts';
import type { Part } from '../catalog/schema.ts';
import { CENTRE_RING, isRingOfSize, type RingSize } from '../fitment/centre-rings.ts';
import { stockCountOf } from './stock-count.ts';

function sizeNeededBy({ snapshot, fill }: Holding): RingSize | undefined {
  const report = snapshot.at(fill.path);
  const outerMm = fill.part.specs?.boreMm;
  if (!report || typeof outerMm !== 'number') return undefined;
  if (report.slots.some((inner) => inner.fill?.part.fits.includes(CENTRE_RING))) return undefined;
  const [check] = snapshot.checksAt(report, (rule) => rule === CENTRE_RING);
  const innerMm = check?.severity && snapshot.value('hubBoreMm', fill.path);
  return typeof innerMm === 'number' && innerMm < outerMm ? { outerMm, innerMm } : undefined;
}

/** Stands for a ring that the catalog does not list, so that the customer still learns of it. */
function unlistedRing({ outerMm, innerMm }: RingSize): Part {
  const name = `Centre ring ${outerMm} to ${innerMm} mm`;
  return { identity: name, guid: name, name, fits: [CENTRE_RING] };
}

/**
 * Finds the centre ring that each wheel of one build needs. A wheel that the customer owns has its ring already, unless
 * it goes on a new spacer. Of several rings, it takes the first that is in stock.
 */
export function ringsFor(holdings: readonly Holding[]): { wheel: Holding; ring: Part }[] {
  const bought = holdings.filter(({ isOwned }) => !isOwned).map(({ fill }) => fill);
  const onNewSpacer = new Set(
    bought.filter(({ part }) => part.fits.includes('spacer')).map(({ path }) => parentPath(path)),
  );
  return holdings.flatMap((wheel) => {
    const isNew = wheel.isOwned ? onNewSpacer.has(wheel.fill.path) : !wheel.isStandard;
    const size = isNew && sizeNeededBy(wheel);
    if (!size) return [];
    const { index } = wheel.snapshot;
    const listed = index
      .ofKinds({ name: CENTRE_RING, kind: CENTRE_RING })
      .filter((part) => isForSale(part, index) && !part.discontinued && isRingOfSize(part, size));
    return [{ wheel, ring: listed.find((part) => stockCountOf(part) !== 0) ?? listed[0] ?? unlistedRing(size) }];
  });
}
