/** The sentences that sum up an import, for the command and the page alike. */
import type { ImportReport } from './import-stock.ts';
import { counted } from './text/limits.ts';
import type { Changes } from './update.ts';

export function countsText({ rows, wheels, tyres, accessories, skipped }: ImportReport): string {
  const others = accessories
    ? [`${accessories.toLocaleString('en-US')} ${accessories === 1 ? 'accessory' : 'accessories'}`]
    : [];
  const counts = [
    counted(wheels, 'wheel'),
    counted(tyres, 'tyre'),
    ...others,
    `${skipped.length.toLocaleString('en-US')} skipped`,
  ];
  return `${counted(rows, 'row')}: ${counts.join(', ')}`;
}

export function changesText({ added, changed, unchanged, discontinued }: Changes): string {
  const counts = { new: added, changed, unchanged, 'no longer sold': discontinued };
  return Object.entries(counts)
    .map(([word, count]) => `${count.toLocaleString('en-US')} ${word}`)
    .join(', ');
}

export function isEmpty({ rows, skipped }: ImportReport): boolean {
  return rows === skipped.length;
}
