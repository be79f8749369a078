/** Decides which column holds each field: by the user's choice, else by its header, else by its cells. */
import { cleanCell } from '../text/cells.ts';
import { areDiameters, areWidths, BY_CONTENTS, shareOf, shareOfSizes, suits } from './contents.ts';
import type { Field } from './fields.ts';
import { isUnrelated, meaningsOf, privacyOf } from './headers.ts';

/** The index of each field's column. */
export type Columns = Map<Field, number>;

const SAMPLE_CELLS = 60;
const SAMPLE_LENGTH = 400;
/** A header such as "Size" or "Wheel" does not say which of these it is. */
const SIZE_OR_DIAMETER: Partial<Record<Field, Field>> = { size: 'diameter', diameter: 'size' };

/** "Series", "Height" and "Load" name other things too. */
const MANY_MEANINGS = new Set<Field>(['aspect', 'loadIndex', 'speedRating', 'boltCount', 'link']);

/** Takes some of a column's filled cells, from the whole length of the table. */
export function samplesOf(rows: readonly string[][], column: number): string[] {
  const filled = rows.filter((row) => row[column]);
  const stride = Math.ceil(filled.length / SAMPLE_CELLS);
  const some = filled.filter((_, at) => at % stride === 0);
  return some.map((row) => cleanCell(row[column]?.slice(0, SAMPLE_LENGTH))).filter(Boolean);
}

function claimsOf(header: string, cells: readonly string[]): { field: Field; score: number }[] {
  // Feeds write 0 for a figure that they lack.
  const stated = cells.filter((cell) => !/^0+([.,]0+)?$/.test(cell));
  const meanings = meaningsOf(header).flatMap((meaning) => {
    const other = SIZE_OR_DIAMETER[meaning.field];
    return other ? [meaning, { field: other, rank: meaning.rank + 50, isLoose: true }] : [meaning];
  });
  return meanings.flatMap(({ field, rank, isLoose }) => {
    const isBorneOut = shareOf(stated, (cell) => suits(field, cell)) >= 0.5;
    const isRepeated = field === 'sku' && new Set(cells).size < cells.length / 2;
    if ((isLoose || MANY_MEANINGS.has(field)) && (!isBorneOut || isRepeated)) return [];
    return [{ field, score: (isBorneOut && !isRepeated ? 1000 : 0) - rank }];
  });
}

export interface Guess {
  headers: readonly string[];
  samples: readonly string[][];
  /** The columns that the user or the shop's platform has settled. With `undefined`, the field has none. */
  settled: ReadonlyMap<Field, number | undefined>;
  /** Whether a column may be guessed at all. */
  isOpen: (column: number) => boolean;
  /** Whether a column whose header means nothing may be known by its cells. */
  readsContents: boolean;
}

export function guessColumns({ headers, samples, settled, isOpen, readsContents }: Guess): Columns {
  const columns: Columns = new Map();
  for (const [field, column] of settled) if (column !== undefined) columns.set(field, column);
  const isWanted = (field: Field) => !columns.has(field) && !settled.has(field);
  const isFree = (column: number) => isOpen(column) && ![...columns.values()].includes(column);
  const cellsOf = (column = -1) => samples[column] ?? [];

  const claims = headers.flatMap((header, column) =>
    claimsOf(header, cellsOf(column)).map((claim) => ({ ...claim, column })),
  );
  for (const { field, column } of claims.toSorted((first, second) => second.score - first.score))
    if (isWanted(field) && isFree(column)) columns.set(field, column);

  // A distributor's "Description" is one line, and is all the name that the product has.
  const description = columns.get('description');
  const isLine = (cell: string) => cell.length < 200 && !/[<\n]/.test(cell);
  if (
    isWanted('name') &&
    description !== undefined &&
    !settled.has('description') &&
    shareOf(cellsOf(description), isLine) > 0.9
  ) {
    columns.set('name', description);
    columns.delete('description');
  }

  if (!readsContents) return columns;
  const isNameless = (column: number) =>
    isFree(column) && !privacyOf(headers[column] ?? '') && !isUnrelated(headers[column] ?? '');
  for (const [field, scoreOf] of BY_CONTENTS) {
    if (!isWanted(field)) continue;
    const scores = samples.map((cells, column) => (isNameless(column) ? scoreOf(cells) : 0));
    const best = Math.max(...scores);
    const column = scores.indexOf(best);
    if (best >= 0.5 && cellsOf(column).length > 0) columns.set(field, column);
  }

  // Bare numbers could be anything, so they count only as a last resort, and only if one column of each kind is there.
  const only = (test: (cells: string[]) => boolean) => {
    const found = [...samples.keys()].filter((column) => isNameless(column) && test(cellsOf(column)));
    return found.length === 1 ? found[0] : undefined;
  };
  const [diameter, width] = [columns.get('diameter') ?? only(areDiameters), columns.get('width') ?? only(areWidths)];
  const hasSizes = columns.has('size') || shareOfSizes(cellsOf(columns.get('name'))) > 0;
  if (!hasSizes && diameter !== undefined && width !== undefined && !settled.has('diameter') && !settled.has('width'))
    columns.set('diameter', diameter).set('width', width);
  return columns;
}
