export function isBlank(row: readonly string[]): boolean {
  return row.every((cell) => cell.trim() === '');
}

/** What spreadsheets and feeds write for a value that they lack. */
const NO_VALUE = /^(#[\p{L}\d/]+[!?]|#N\/A|#NV|#Н\/Д|N\/A|null|none|nan|undefined|[-–—?]+)$/iu;

/** Removes what exporters put round a value so that a spreadsheet leaves it alone, as in `'-12` and `="007"`. */
export function cleanCell(cell = ''): string {
  if (cell === '') return cell;
  const text = cell
    .replaceAll(/[\u200B\uFEFF\u00AD]/g, '')
    .trim()
    .replace(/^'|^="(.*)"$/, '$1');
  return NO_VALUE.test(text) ? '' : text;
}
