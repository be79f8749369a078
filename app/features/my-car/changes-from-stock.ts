import type { KnownCorner } from '../../../src/fitment/corner.ts';
import type { Format } from '../../ui/format.ts';

const GAPS = [
  ['Strut gap', 'strutGapMm'],
  ['Fender gap', 'fenderGapMm'],
  ['Arch gap', 'archGapMm'],
] as const;

/** What is left of each gap that is known, and what it was on the stock wheel. */
export function gapsLeft(now: KnownCorner, stock: KnownCorner, { formatNumber }: Format): [string, string][] {
  return GAPS.flatMap(([label, gap]) => {
    const [left, before] = [now[gap], stock[gap]].map((mm) => mm !== undefined && formatNumber(mm, 0, 1));
    return left && before ? [[label, `${left} mm, ${left === before ? 'as stock' : `was ${before}`}`]] : [];
  });
}

/** The figures by which a wheel and tyre differ from the stock ones, each with its label, in words. */
export function changesFromStock(now: KnownCorner, stock: KnownCorner, format: Format): [string, string][] {
  const tenths = (value: number) => format.formatNumber(value, 0, 1);
  const change = (to: number | undefined, from: number | undefined, more: string, less: string) => {
    if (to === undefined || from === undefined) return 'Not known';
    return Math.abs(to - from) < 0.05 ? 'As stock' : `${tenths(Math.abs(to - from))} mm ${to > from ? more : less}`;
  };
  const percent = (100 * now.tyreRadiusMm) / stock.tyreRadiusMm;
  const growth = format.difference(percent - 100, 1);
  const height = ({ tyreRadiusMm, heightChangeMm }: KnownCorner) => tyreRadiusMm + heightChangeMm;
  return [
    ['Poke', change(now.pokeMm, stock.pokeMm, 'further out', 'less far out')],
    ['Inset', change(now.insetMm, stock.insetMm, 'nearer the strut', 'further from the strut')],
    ['Diameter', `${tenths(2 * now.tyreRadiusMm)} mm, ${growth ? `${growth}%` : 'as stock'}`],
    ['Speedometer', growth ? `Shows 100 when you do ${tenths(percent)}` : 'As stock'],
    ['Height', change(height(now), height(stock), 'higher', 'lower')],
  ];
}
