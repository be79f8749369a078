/** Reads the visible sheets of an Excel workbook. */
import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { megabytes } from '../../catalog/files/bundle.ts';
import { overLimit, STOCK_LIMITS, StockError } from '../text/limits.ts';
import type { Sheet } from './sheet.ts';

const WORKBOOK = 'xl/workbook.xml';

function tagsIn(xml: string, name: string): string[] {
  return xml.match(new RegExp(String.raw`<(?:\w+:)?${name}\s[^<>]*>`, 'g')) ?? [];
}

function attributeOf(tag: string, name: string): string | undefined {
  return new RegExp(String.raw`\s${name}\s*=\s*(["'])(.*?)\1`).exec(tag)?.[2];
}

function unpack(name: string, bytes: Uint8Array): Unzipped {
  let total = 0;
  return unzipSync(bytes, {
    filter({ name: path, originalSize }) {
      if (!/\.xml(\.rels)?$/.test(path) || /^xl\/(drawings|pivot|calcChain|theme|external)/.test(path)) return false;
      if ((total += originalSize) <= STOCK_LIMITS.unpackedBytes) return true;
      throw new StockError(`${name} unpacks to over ${megabytes(STOCK_LIMITS.unpackedBytes)}. Save it as CSV.`);
    },
  });
}

/** The library fills the whole rectangle up to the farthest cell, so this measures it first. */
function cellsSpannedBy(name: string, xml: string): number {
  let [lastRow, lastColumn] = [0, 0];
  for (const [, letters = '', digits, end] of xml.matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)["'][^<>]*?(\/?)>/g)) {
    if (Number(digits) > STOCK_LIMITS.lines) throw overLimit(name, STOCK_LIMITS.lines, 'line');
    if (end || !letters) continue;
    let column = 0;
    for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
    [lastRow, lastColumn] = [Math.max(lastRow, Number(digits)), Math.max(lastColumn, column)];
    if (lastColumn > STOCK_LIMITS.columns || lastRow * lastColumn > STOCK_LIMITS.cells)
      throw new StockError(
        `${name} has a cell at ${letters}${digits}, which is too far out. Delete it, or save as CSV.`,
      );
  }
  return lastRow * lastColumn;
}

/** Gives the number of digits of each style whose format is all zeros, by the style's index. */
function paddedStyles(styles: string): Map<string, number> {
  const formats = new Map(
    tagsIn(styles, 'numFmt').map((tag) => [attributeOf(tag, 'numFmtId'), attributeOf(tag, 'formatCode') ?? '']),
  );
  const codes = tagsIn(styles.split('cellXfs')[1] ?? '', 'xf').map((tag) => formats.get(attributeOf(tag, 'numFmtId')));
  return new Map(codes.flatMap((code = '', at) => (/^0{2,40}$/.test(code) ? [[String(at), code.length]] : [])));
}

/** Turns a number that Excel shows as `007` into that text. The library would give 7, which is another SKU. */
function withLeadingZeros(xml: string, styles: Map<string, number>): string {
  return xml.replaceAll(
    /<c (r="\w+") s="(\d+)"(?: t="n")?><v>(\d+)<\/v>/g,
    (cell, place, style: string, value: string) => {
      const digits = styles.get(style);
      return digits ? `<c ${place} t="str"><v>${value.padStart(digits, '0')}</v>` : cell;
    },
  );
}

/** A number with three decimals gets a fourth, so that its point is never taken for a thousands separator. */
function numberText(stored: string): string {
  const text = /^-?\d+$/.test(stored) ? stored : String(Number(Number(stored).toPrecision(15)));
  return /\.\d{3}$/.test(text) ? `${text}0` : text;
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10) ?? '';
  return typeof cell === 'string' || typeof cell === 'boolean' ? String(cell) : '';
}

async function readVisible(name: string, bytes: Uint8Array, note: (text: string) => void): Promise<Sheet[]> {
  const files = unpack(name, bytes);
  const textOf = (path: string) => strFromU8(files[path] ?? new Uint8Array());
  if (!files[WORKBOOK]) throw new StockError(`${name} is a zip, but not an Excel workbook. Save it as XLSX or CSV.`);
  const styles = paddedStyles(textOf('xl/styles.xml'));
  let cells = 0;
  for (const path of Object.keys(files).filter((other) => !/sharedStrings|styles/.test(other))) {
    const xml = textOf(path);
    if ((cells += cellsSpannedBy(name, xml)) > STOCK_LIMITS.cells) throw overLimit(name, STOCK_LIMITS.cells, 'cell');
    if (styles.size > 0) files[path] = strToU8(withLeadingZeros(xml, styles));
  }
  const isHidden = tagsIn(textOf(WORKBOOK), 'sheet').map((tag) => /hidden/i.test(attributeOf(tag, 'state') ?? ''));
  const sheets = await readXlsxFile(zipSync(files, { level: 0 }).buffer as ArrayBuffer, { parseNumber: numberText });
  const filled = sheets.filter(({ sheet, data }, at) => {
    if (isHidden[at]) note(`The sheet "${sheet}" of ${name} is hidden, so it was not read.`);
    return !isHidden[at] && data.length > 0;
  });
  return filled.map(({ sheet, data }) => ({
    name: filled.length > 1 ? `${name}, ${sheet}` : name,
    rows: data.map((row) => row.map(cellText)),
    firstRow: 1,
  }));
}

export async function readXlsx(name: string, bytes: Uint8Array, note: (text: string) => void): Promise<Sheet[]> {
  try {
    return await readVisible(name, bytes, note);
  } catch (error) {
    if (error instanceof StockError) throw error;
    throw new StockError(`${name} is damaged or cut short. Open it in a spreadsheet program, and save it again.`);
  }
}
