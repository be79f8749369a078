/** Finds tyres that go on a wheel, by the catalog's own mount rules. */
import { misfitOf } from '../../../../src/assembly/fit.ts';
import { childPath } from '../../../../src/assembly/paths.ts';
import type { Placed } from '../../../../src/assembly/tree.ts';
import type { CatalogIndex } from '../../../../src/catalog/catalog.ts';
import { kindsOf, memoised, slotsOf } from '../../../../src/catalog/parts.ts';
import type { Part, Size } from '../../../../src/catalog/schema.ts';
import { sizedReference } from '../../../../src/catalog/sizes.ts';
import { byNearness, rangeOf, usualValues } from '../../../session/parameters.ts';
import { comesInAny } from './axles.ts';
import { numberOf } from './part-sizes.ts';

const MM_PER_INCH = 25.4;
/** The approved rims depend on the aspect ratio, so more than the nearest one is tried for each width. */
const ASPECTS_TRIED = 2;

export function tyreSlotOn(wheel: Part) {
  return slotsOf(wheel).find((slot) => kindsOf(slot).includes('tyre'));
}

export function goesOn(tyre: Part, wheel: Placed, index: CatalogIndex): boolean {
  const slot = tyreSlotOn(wheel.part);
  return (
    slot !== undefined && !misfitOf({ part: tyre, slot, path: childPath(wheel.path, slot.name), parent: wheel }, index)
  );
}

const isTyreInAnySize = (part: Part | undefined) => comesInAny(part, ['widthMm', 'aspect', 'rimIn']);
const treadsIn = memoised((index: CatalogIndex) => index.parts.filter(isTyreInAnySize));

/**
 * The tyre that is made in another size. A shop's tyre comes in one size only, so the tread that it is drawn with stands
 * in for it, or else the wheel's own tyre.
 */
export function resizableTyre(tyre: Part | undefined, wheel: Part, index: CatalogIndex): Part | undefined {
  if (isTyreInAnySize(tyre)) return tyre;
  const treads = treadsIn(index);
  const [design, fallback] = [tyre?.generated?.design, index.find(tyreSlotOn(wheel)?.default ?? '')];
  return (
    treads.find(({ generated }) => design && generated?.design === design) ??
    (isTyreInAnySize(fallback) ? fallback : tyreSlotOn(wheel) && treads[0])
  );
}

/** A tyre's load index belongs to its size, so another size starts without one. */
function inSize(tyre: Part, size: Size, index: CatalogIndex): Part | undefined {
  return index.find(sizedReference(tyre, { overallIn: undefined, loadIndex: undefined, ...size }));
}

function* sizesNear(tyre: Part, like: Part, rimIn: number): Generator<Size> {
  const [widthMm = 0, aspect = 0, ownRimIn = rimIn, overallIn] = ['widthMm', 'aspect', 'rimIn', 'overallIn'].map(
    (spec) => numberOf(like, spec),
  );
  if (overallIn) yield { widthMm, overallIn, rimIn };
  const overallMm = overallIn ? overallIn * MM_PER_INCH : ownRimIn * MM_PER_INCH + (widthMm * aspect) / 50;
  const [widths = [], aspects = []] = ['widthMm', 'aspect'].map((name) => {
    const range = rangeOf(tyre, name);
    return range && usualValues(range);
  });
  const aspectsAt = (width: number) => aspects.toSorted(byNearness(((overallMm - rimIn * MM_PER_INCH) * 50) / width));
  for (const [from, to] of [[0, ASPECTS_TRIED], [ASPECTS_TRIED]]) {
    for (const width of widths.toSorted(byNearness(widthMm)))
      for (const near of aspectsAt(width).slice(from, to)) yield { widthMm: width, aspect: near, rimIn };
  }
}

/** Returns the tyre itself if it goes on the wheel, and else the same tread in the nearest width and height that does. */
export function nearestTyre(wanted: Part, wheel: Placed, index: CatalogIndex): Part | undefined {
  if (goesOn(wanted, wheel, index)) return wanted;
  const [tread, rimIn] = [resizableTyre(wanted, wheel.part, index), numberOf(wheel.part, 'diameterIn')];
  if (!tread || rimIn === undefined) return undefined;
  for (const size of sizesNear(tread, wanted, rimIn)) {
    const tyre = inSize(tread, size, index);
    if (tyre && goesOn(tyre, wheel, index)) return tyre;
  }
  return undefined;
}
