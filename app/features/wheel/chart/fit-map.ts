/** The map of what fits: for each width, the runs of offsets that are judged alike. */
import type { Sliced } from '../../../../src/assembly/slices.ts';
import { nextValue } from '../../../session/parameters.ts';
import { type Judge, type Judgement, type Ranges, type Zone } from './judge.ts';

/** A run of offsets in whole millimetres, with both ends included. */
export interface Band {
  from: number;
  to: number;
  zone: Zone;
  isBlocked: boolean;
  /** Whether the wheel is known to be inside the fender. */
  isInsideFender: boolean;
}

/** Maps a width in inches to its bands, the lowest offset first. */
export type FitMap = ReadonlyMap<number, readonly Band[]>;

export interface Spot {
  widthIn: number;
  offsetMm: number;
}

/** Offsets are tried this far apart, and then by halves wherever two neighbours differ. */
const STRIDE_MM = 10;

function keyOf({ zone, failures }: Judgement): string {
  return [zone, ...new Set(failures.map(({ rule }) => rule))].join();
}

function bandOf({ zone, failures, isInsideFender }: Judgement, offsetMm: number): Band {
  return {
    from: offsetMm,
    to: offsetMm,
    zone,
    isBlocked: failures.some(({ severity }) => severity === 'block'),
    isInsideFender,
  };
}

/** Works out one row of the map. It yields after each size that it tries. */
export function* bandsAt(judge: Judge, widthIn: number, least: number, most: number): Sliced<Band[]> {
  type Sample = { offsetMm: number; judgement: Judgement; key: string };
  const bands: Band[] = [];
  function* sample(offsetMm: number): Sliced<Sample> {
    yield;
    const judgement = judge.at(widthIn, offsetMm);
    return { offsetMm, judgement, key: keyOf(judgement) };
  }
  function* extend(low: Sample, high: Sample): Sliced<void> {
    const last = bands.at(-1);
    if (last && low.key === high.key) last.to = high.offsetMm;
    else if (high.offsetMm - low.offsetMm === 1) bands.push(bandOf(high.judgement, high.offsetMm));
    else {
      const middle = yield* sample(Math.floor((low.offsetMm + high.offsetMm) / 2));
      yield* extend(low, middle);
      yield* extend(middle, high);
    }
  }
  let low = yield* sample(least);
  bands.push(bandOf(low.judgement, least));
  while (low.offsetMm < most) {
    const high = yield* sample(Math.min(low.offsetMm + STRIDE_MM, most));
    yield* extend(low, high);
    low = high;
  }
  return bands;
}

/** The sizes that are to be mapped, within the ranges that are made. */
export interface Extent {
  /** In the order in which they are mapped. */
  widths: readonly number[];
  leastMm: number;
  mostMm: number;
}

/**
 * Maps an extent, and reports after each row. It goes beyond the extent where the flush offset or the widest wheel that
 * fits lies outside it.
 */
export function* mapSizes(
  judge: Judge,
  extent: Extent,
  { width, offset }: Ranges,
  onRow: (map: FitMap) => void,
): Sliced<FitMap> {
  const map = new Map<number, Band[]>();
  function* mapRow(widthIn: number): Sliced<void> {
    const bands = yield* bandsAt(judge, widthIn, extent.leastMm, extent.mostMm);
    const [first] = bands;
    const lowest = Math.ceil(offset.min);
    if (first?.isInsideFender && first.from > lowest) {
      const below = yield* bandsAt(judge, widthIn, lowest, first.from);
      bands.splice(0, 1, ...below.map((band) => (band.to === first.from ? { ...band, to: first.to } : band)));
    }
    onRow(new Map(map.set(widthIn, bands)));
  }
  for (const widthIn of extent.widths) yield* mapRow(widthIn);
  let widest: number | undefined = Math.max(...extent.widths);
  while (map.get(widest)?.some(({ zone }) => zone === 'fits' || zone === 'unchecked')) {
    widest = nextValue(width, widest, 1);
    if (widest === undefined) break;
    yield* mapRow(widest);
  }
  return map;
}

/** The offset that brings a wheel out as far as the fender. If this width is blocked there, a narrower one is taken. */
export function flushSpot(map: FitMap, widest: number): Spot | undefined {
  const widths = [...map.keys()].filter((widthIn) => widthIn <= widest).toSorted((first, second) => second - first);
  for (const widthIn of widths) {
    const band = map.get(widthIn)?.find(({ isInsideFender }) => isInsideFender);
    if (band && !band.isBlocked) return { widthIn, offsetMm: band.from };
  }
  return undefined;
}

/** The widest wheel in a zone, at the offset that leaves the same room on both sides. */
export function widestSpot(map: FitMap, zone: Zone): Spot | undefined {
  for (const [widthIn, bands] of [...map].toSorted(([first], [second]) => second - first)) {
    const band = bands.find((other) => other.zone === zone);
    if (band) return { widthIn, offsetMm: Math.round((band.from + band.to) / 2) };
  }
  return undefined;
}
