/** Turns a wanted size into the parts that have it. */
import type { Change } from '../../../../src/assembly/changes.ts';
import { childPath } from '../../../../src/assembly/paths.ts';
import type { Snapshot } from '../../../../src/assembly/snapshot.ts';
import type { FilledReport, Placed } from '../../../../src/assembly/tree.ts';
import type { Part, Size } from '../../../../src/catalog/schema.ts';
import { sizedReference, whyNotResized } from '../../../../src/catalog/sizes.ts';
import { aspectOf, type TyreSize } from '../../../../src/fitment/sizes/tyre-size.ts';
import type { WheelSize } from '../../../../src/fitment/sizes/wheel-size.ts';
import { byNearness, rangeOf, usualValues } from '../../../session/parameters.ts';
import { resizableWheel } from './axles.ts';
import { numberOf, type WheelAndTyre } from './part-sizes.ts';
import type { WantedSize } from './read-sizes.ts';
import { goesOn, nearestTyre, resizableTyre, tyreSlotOn } from './tyres.ts';

/** A size that no part is made in. Its message is for the user. */
export class SizeError extends Error {}

/** Returns what `make` does, or `undefined` if it asks for a size that is not made. */
export function ifMade<Made>(make: () => Made): Made | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof SizeError) return undefined;
    throw error;
  }
}

function stated(size: Size): Size {
  return Object.fromEntries(Object.entries(size).filter(([, value]) => value !== undefined));
}

function resized(part: Part, size: Size, subject: string, { index }: Snapshot): Part {
  const own = Object.fromEntries(
    Object.entries(size).filter(([key]) => part.parameters?.some(({ name }) => name === key)),
  );
  const reference = sizedReference(part, own);
  const found = index.find(reference);
  if (found) return found;
  const reason = whyNotResized(part, own) ?? index.whyNotMade(reference) ?? 'The catalog has no such size';
  throw new SizeError(`That ${subject} is not made here. ${reason}.`);
}

function wheelInSize(report: FilledReport, wanted: Partial<WheelSize>, snapshot: Snapshot): Part {
  const { diameterIn, widthIn, offsetMm, boreMm, patterns = [] } = wanted;
  const [studCount, studCircleMm, hubBoreMm] = ['studCount', 'studCircleMm', 'hubBoreMm'].map((name) => {
    const value = snapshot.value(name, report.path);
    return typeof value === 'number' ? value : undefined;
  });
  // Of a wheel that is drilled twice, the pattern that counts is the one that this hub can use.
  const pattern =
    patterns.find(({ count, circleMm }) => count === studCount && circleMm === studCircleMm) ?? patterns[0];
  const size = stated({
    diameterIn,
    widthIn,
    offsetMm,
    boreMm,
    boltCount: pattern?.count,
    boltCircleMm: pattern?.circleMm,
  });
  const fitted = report.fill.part;
  const design = resizableWheel(report, snapshot) ?? fitted;
  if (design === fitted) return resized(design, size, 'wheel', snapshot);
  if (Object.entries(size).every(([spec, value]) => numberOf(fitted, spec) === value)) return fitted;
  const kept = Object.fromEntries(['diameterIn', 'widthIn', 'offsetMm'].map((spec) => [spec, numberOf(fitted, spec)]));
  const hub = { boltCount: studCount, boltCircleMm: studCircleMm, boreMm: hubBoreMm };
  return resized(design, { ...stated({ ...kept, ...hub }), ...size }, 'wheel', snapshot);
}

function tyreInSize({ wheel, tyre }: WheelAndTyre, wanted: TyreSize, snapshot: Snapshot): Part {
  const { widthMm, overallIn, rimIn = numberOf(wheel, 'diameterIn'), loadIndex, speedRating } = wanted;
  const aspect = overallIn ? undefined : aspectOf(wanted);
  const size = stated({ widthMm, aspect, rimIn, overallIn, loadIndex, speedRating });
  const isSame = Object.entries({ overallIn, ...size }).every(([spec, value]) => tyre?.specs?.[spec] === value);
  if (tyre && isSame) return tyre;
  const tread = resizableTyre(tyre, wheel, snapshot.index);
  if (!tread)
    throw new SizeError('This wheel has no tyre that comes in other sizes. Type the size of the wheel alone.');
  return resized(tread, { overallIn: undefined, loadIndex: undefined, ...size }, 'tyre', snapshot);
}

function placed({ path, slot, fill }: FilledReport, part: Part): Placed {
  return { part, path, slot, parent: fill.parent };
}

/**
 * Gives the parts for one wheel. A stated tyre is taken as it is, even if it does not suit the rim. Otherwise `tyre` is
 * kept, or the nearest size of it that suits the rim. It throws a `SizeError` for a size that is not made.
 */
export function partsInSize(
  report: FilledReport,
  tyre: Part | undefined,
  wanted: WantedSize,
  snapshot: Snapshot,
): WheelAndTyre {
  const diameterIn = wanted.wheel?.diameterIn ?? wanted.tyre?.rimIn;
  const wheel = wheelInSize(report, { ...wanted.wheel, diameterIn }, snapshot);
  if (wanted.tyre) return { wheel, tyre: tyreInSize({ wheel, tyre }, wanted.tyre, snapshot) };
  return { wheel, tyre: tyre && nearestTyre(tyre, placed(report, wheel), snapshot.index) };
}

/** The nearest size of the fitted wheel that a tyre goes on. */
export function wheelForTyre(report: FilledReport, tyre: Part, snapshot: Snapshot): Part | undefined {
  const design = resizableWheel(report, snapshot);
  const range = design && rangeOf(design, 'widthIn');
  const widths = range ? usualValues(range).toSorted(byNearness(numberOf(report.fill.part, 'widthIn') ?? 0)) : [];
  return widths
    .flatMap(
      (widthIn) => ifMade(() => wheelInSize(report, { widthIn, diameterIn: numberOf(tyre, 'rimIn') }, snapshot)) ?? [],
    )
    .find((wheel) => goesOn(tyre, placed(report, wheel), snapshot.index));
}

export function changesTo({ wheel, tyre }: WheelAndTyre, path: string): Change[] {
  const slot = tyreSlotOn(wheel);
  return [
    { path, part: wheel.guid },
    ...(slot ? [{ path: childPath(path, slot.name), part: tyre?.guid ?? null }] : []),
  ];
}
