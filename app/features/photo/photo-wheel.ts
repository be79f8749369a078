/** The wheel that the photo shows, which gives the photo its scale. */
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { formatTyreSize, formatWheelSize } from '../../../src/fitment/sizes/format.ts';
import { parseTyreSize } from '../../../src/fitment/sizes/tyre-size.ts';
import { parseWheelSize } from '../../../src/fitment/sizes/wheel-size.ts';

/** In metres. */
export interface PhotoWheel {
  /** To the outer edge of the rim, which is what the user marks. */
  rimRadius: number;
  tyreRadius: number;
  /** From the hub's face out to the rim's edge. */
  poke: number;
  /** These two are known only for a stock wheel, and only if the vehicle states them. */
  archRadius?: number;
  fenderGap?: number;
}

/** A rim's flange stands this far above its nominal diameter, and its lip this far outside its nominal width. */
const FLANGE_MM = 17.5;
const LIP_MM = 12.7;
const LEAST_SIDEWALL_MM = 30;

function specsAt(stock: Snapshot, path: string) {
  const { diameterIn, widthIn, offsetMm } = stock.at(path)?.fill?.part.specs ?? {};
  return { diameterIn: Number(diameterIn), widthIn: Number(widthIn), offsetMm: Number(offsetMm) || 0 };
}

/** The stock wheel and tyre in a slot, as a user would type them. */
export function stockSizeAt(stock: Snapshot, path: string): string {
  const { widthMm, aspect, rimIn, overallIn } = stock.at(`${path}/tyre`)?.fill?.part.specs ?? {};
  const tyre = { widthMm: Number(widthMm), aspect: Number(aspect), rimIn: Number(rimIn) };
  const tyreText = widthMm && formatTyreSize(typeof overallIn === 'number' ? { ...tyre, overallIn } : tyre);
  return [formatWheelSize(specsAt(stock, path)), tyreText].filter(Boolean).join(' ');
}

/** The rim's diameter in a typed size, which may be that of a wheel, a tyre or both. */
export function diameterIn(size: string): number | undefined {
  return parseWheelSize(size)?.diameterIn ?? parseTyreSize(size)?.rimIn;
}

/** What the typed size leaves out is taken from the stock wheel. */
export function photoWheelOf(size: string | undefined, stock: Snapshot, path: string): PhotoWheel {
  const [wheel, tyre, specs] = [parseWheelSize(size ?? ''), parseTyreSize(size ?? ''), specsAt(stock, path)];
  const seatMm = (diameterIn(size ?? '') ?? specs.diameterIn) * 12.7;
  const typedMm = tyre?.overallIn ? tyre.overallIn * 12.7 : tyre?.aspect && seatMm + (tyre.widthMm * tyre.aspect) / 100;
  const tyreMm = typedMm ?? (Number(stock.value('tyreRadiusMm', path)) || 0);
  const pokeMm = (wheel?.widthIn ?? specs.widthIn) * 12.7 + LIP_MM - (wheel?.offsetMm ?? specs.offsetMm);
  const { lipMm, fenderMm } = (size === undefined && stock.at(path)?.slot.specs) || {};
  return {
    rimRadius: (seatMm + FLANGE_MM) / 1000,
    tyreRadius: Math.max(tyreMm, seatMm + FLANGE_MM + LEAST_SIDEWALL_MM) / 1000,
    poke: pokeMm / 1000,
    ...(typeof lipMm === 'number' && { archRadius: lipMm / 1000 }),
    ...(typeof fenderMm === 'number' && { fenderGap: (fenderMm - pokeMm) / 1000 }),
  };
}
