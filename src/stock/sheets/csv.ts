/** Reads text with commas, semicolons, tabs or bars between its cells. */
import Papa from 'papaparse';
import { decodeText, encodingOf } from '../../catalog/files/text.ts';
import { knownHeadersIn } from '../columns/headers.ts';
import { isBlank } from '../text/cells.ts';
import { kindNamedIn } from '../text/kinds.ts';
import { overLimit, STOCK_LIMITS, StockError } from '../text/limits.ts';
import { decodeAs, ENCODINGS } from './encodings.ts';
import type { Sheet } from './sheet.ts';

/** The comma comes last, because the cells of a file with another separator often hold commas. */
const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE_LENGTH = 65_536;
/** After this many lines with a stray quotation mark, the file is taken to have no quoting at all. */
const MOST_STRAY_QUOTES = 100;
/** No text has this character, so as the quotation mark it turns quoting off. */
const NO_QUOTES = '\uFFFF';

function firstOfBest<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item | undefined {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(Math.max(...scores))];
}

function topRows(text: string, delimiter: string): string[][] {
  const options = { delimiter, skipEmptyLines: true, preview: STOCK_LIMITS.headerRows };
  return Papa.parse<string[]>(text.slice(0, SAMPLE_LENGTH), options).data;
}

function mostKnownHeaders(rows: string[][]): number {
  return Math.max(0, ...rows.map((row) => knownHeadersIn(row)));
}

/** Papa Parse's own guess is misled by decimal commas and by titles, so the separator that gives a header wins. */
function separatorOf(text: string): string {
  const hasOnlyDecimalCommas = !/\D,|,\D/.test(text.slice(0, SAMPLE_LENGTH));
  const scoreOf = (separator: string) => {
    const rows = topRows(text, separator);
    const known = mostKnownHeaders(rows);
    const isSplit = rows.filter((row) => row.length > 1).length > rows.length / 2;
    return (known > 1 ? known : 0) + (isSplit ? 0.5 : 0);
  };
  return firstOfBest(hasOnlyDecimalCommas ? SEPARATORS.slice(0, -1) : SEPARATORS, scoreOf) ?? ',';
}

/** A file that is not Unicode is read as Windows-1252, unless another encoding makes more of its headers, or else its names, known words. */
function encodingFor(bytes: Uint8Array, saved: string | undefined): string {
  const usual = encodingOf(bytes);
  const start = bytes.subarray(0, SAMPLE_LENGTH / 16);
  // Without a byte order mark, UTF-16 shows only by its zeros.
  const isWide = start.includes(0) && !usual.startsWith('utf-16');
  if (usual !== 'windows-1252' && !isWide) return usual;
  const scoreOf = (encoding: string) => {
    const text = decodeAs(start, encoding);
    const named = [...new Set(decodeAs(bytes.subarray(0, SAMPLE_LENGTH), encoding).match(/[^\s!-~]+/g))].filter(
      kindNamedIn,
    ).length;
    return mostKnownHeaders(SEPARATORS.flatMap((separator) => topRows(text, separator))) + named / SAMPLE_LENGTH;
  };
  const others = Object.keys(ENCODINGS).filter((encoding) => encoding.startsWith('utf-16') === isWide);
  if (isWide) return others.find((encoding) => scoreOf(encoding) >= 1) ?? usual;
  return firstOfBest([saved && !saved.startsWith('utf') ? saved : usual, ...others], scoreOf) ?? usual;
}

function refuseTooManyCells(name: string, text: string, separator: string): void {
  let cells = 0;
  for (let at = text.indexOf(separator); at >= 0; at = text.indexOf(separator, at + 1))
    if (++cells > STOCK_LIMITS.cells) throw overLimit(name, STOCK_LIMITS.cells, 'cell');
}

function parseRows(name: string, text: string, delimiter: string, onProgress: (share: number) => void): string[][] {
  const rows: string[][] = [];
  let filled = 0;
  const add = (row: string[]) => {
    const isFilled = !isBlank(row);
    if (rows.push(isFilled ? row : []) > STOCK_LIMITS.lines) throw overLimit(name, STOCK_LIMITS.lines, 'line');
    if (isFilled && ++filled > STOCK_LIMITS.rows + STOCK_LIMITS.headerRows)
      throw overLimit(name, STOCK_LIMITS.rows, 'row');
  };
  const options = { delimiter, newline: '\n', fastMode: false } as const;
  let position = 0;
  for (let strays = 0; position < text.length; strays++) {
    const start = position;
    Papa.parse<string[]>(text.slice(start), {
      ...options,
      quoteChar: strays < MOST_STRAY_QUOTES ? '"' : NO_QUOTES,
      step({ data, errors, meta }, parser) {
        if (errors.length > 0) return parser.abort();
        add(data);
        position = start + meta.cursor;
        if (rows.length % 5000 === 0) onProgress(position / text.length);
      },
    });
    if (position >= text.length) break;
    // A quotation mark that is never closed would swallow the rows after it, so its line is read without quoting.
    const end = text.indexOf('\n', position) + 1 || text.length;
    const [cells = []] = Papa.parse<string[]>(text.slice(position, end), { ...options, quoteChar: NO_QUOTES }).data;
    add(cells.map((cell) => cell.replace(/^"(.*)"$/, '$1')));
    position = end;
  }
  return rows;
}

export interface TextOptions {
  /** The user's choice, which always holds. */
  encoding?: string;
  /** Last month's encoding, which holds if the file is still not Unicode. */
  savedEncoding?: string;
}

export function readText(bytes: Uint8Array, { encoding: chosen, savedEncoding }: TextOptions) {
  const encoding = chosen ?? encodingFor(bytes, savedEncoding);
  return { encoding, text: encoding === encodingOf(bytes) ? decodeText(bytes) : decodeAs(bytes, encoding) };
}

export function readCsv(name: string, written: string, onProgress: (share: number) => void): Sheet {
  const start = written.slice(0, SAMPLE_LENGTH);
  // Some databases leave a stray zero in a cell.
  if (start.split('\0').length - 1 > start.length / 200)
    throw new StockError(`${name} is not text, or has another encoding. Save it as CSV in UTF-8, or as XLSX.`);
  if (/^\s*<[!?a-z]/i.test(written))
    throw new StockError(`${name} is a web page or XML, and not a table. Save it as CSV or XLSX.`);
  // Excel takes the separator from such a first line, and does not show the line.
  const [hint = '', named] = /^"?sep=(.)"?[^\r\n]*(?:\r\n?|\n)/i.exec(written) ?? [];
  // oxlint-disable-next-line no-control-regex -- DOS programs end a file with Ctrl+Z.
  const text = written.slice(hint.length).replaceAll(/\r\r?\n|\r|\u001A$/g, '\n');
  const separator = named ?? separatorOf(text);
  refuseTooManyCells(name, text, separator);
  return { name, rows: parseRows(name, text, separator, onProgress), firstRow: 1 };
}
