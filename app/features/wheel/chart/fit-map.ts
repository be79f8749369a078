/** The map of what fits: for each width, the runs of offsets that are judged alike. */
import type { Sliced } from '../../../../src/assembly/slices.ts';
import { FENDER_RULE, type Judge, type Judgement, type Zone } from './judge.ts';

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

function keyOf({ zone, failures, spacer }: Judgement): string {
  return [zone, spacer, ...failures.map(({ rule, path }) => rule + path)].join();
}

function bandOf({ zone, failures, unchecked }: Judgement, offsetMm: number): Band {
  return {
    from: offsetMm,
    to: offsetMm,
    zone,
    isBlocked: failures.some(({ severity }) => severity === 'block'),
    isInsideFender: ![...failures, ...unchecked].some(({ rule }) => rule === FENDER_RULE),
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
