import type { ImportReport } from '../stock/import-stock.ts';
import { placeText } from '../stock/products/repeats.ts';
import { changesText, countsText } from '../stock/summary.ts';

export function reportLines(report: ImportReport): string[] {
  const { tables, skipped, warnings, notes, changes } = report;
  return [
    ...tables.flatMap(({ name, encoding, headerRow, columns }) => [
      [name, encoding, headerRow && `header on row ${headerRow}`].filter(Boolean).join(', '),
      ...Object.entries(columns).map(([field, header]) => `  ${field}=${header}`),
    ]),
    ...skipped.map((each) => `skipped: ${placeText(each)}: ${each.reason}`),
    ...warnings.map((each) => `warning: ${placeText(each)}: ${each.message}`),
    ...notes.map((note) => `note: ${note}`),
    `${countsText(report)}.${changes ? ` ${changesText(changes)}.` : ''}`,
  ];
}
