/** A table is a header, then rows of cells and rows of options. Options apply to all later rows. */
import { cached } from '../catalog/indexes.ts';
import { isObject } from '../catalog/parts.ts';
import type { Json, JsonObject } from '../catalog/schema.ts';
import { counted, MOD_LIMITS } from './limits.ts';

export function isTable(value: Json | undefined): value is Json[] {
  return Array.isArray(value) && value.length > 0;
}

export function field(value: Json | undefined, key: string): Json | undefined {
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

export function numberIn(value: Json | undefined): number | undefined {
  const number = typeof value === 'string' && value.trim() ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

export function textIn(value: Json | undefined): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

/** Returns a single name, or the names in a list, as an array. */
export function namesIn(value: Json | undefined): string[] {
  if (typeof value === 'string') return value ? [value] : [];
  return Array.isArray(value) ? value.filter((name) => typeof name === 'string').filter(Boolean) : [];
}

export class Row<Owner = undefined> {
  readonly #columns: ReadonlyMap<string, number>;
  readonly cells: readonly Json[];
  readonly inline: JsonObject | undefined;
  readonly options: JsonObject;
  readonly owner: Owner;
  /** The row's index in the table as its part wrote it. */
  readonly index: number;

  constructor(header: Header, cells: readonly Json[], options: JsonObject, owner: Owner, index: number) {
    const inline = cells.length > header.length ? cells[header.length] : undefined;
    this.#columns = header.columns;
    this.cells = cells;
    this.inline = isObject(inline) ? inline : undefined;
    this.options = options;
    this.owner = owner;
    this.index = index;
  }

  get(key: string): Json | undefined {
    const column = this.#columns.get(key);
    return (
      (column === undefined ? undefined : this.cells[column]) ?? field(this.inline, key) ?? field(this.options, key)
    );
  }

  /** Returns a number with its `scale…` option applied. */
  number(key: string): number | undefined {
    const value = numberIn(this.get(key));
    return value && value * (numberIn(this.get(`scale${key}`)) ?? 1);
  }

  get record(): JsonObject {
    const cells = [...this.#columns].map(([key, at]) => [key, this.cells[at] ?? null]);
    return { ...this.options, ...this.inline, ...Object.fromEntries(cells.filter(([, cell]) => cell !== null)) };
  }
}

interface Header {
  columns: ReadonlyMap<string, number>;
  length: number;
}

export interface TableReading<Owner> {
  /** The owner of the first rows. */
  owner: Owner;
  /** Returns the owner of the rows after an option row, if that row starts a part's rows. */
  ownerAfter?: (options: JsonObject) => Owner | undefined;
  /** The options before the first row. */
  initial?: JsonObject;
  /** The running options to track, besides columns, references and `disable`. By default, all are tracked. */
  follows?: RegExp;
  /** Returns the rows of a CSV file, without its header. */
  include?: (path: string) => Json[][] | undefined;
  onFault?: (message: string, owner: Owner, index: number) => void;
}

const NO_ROWS: Json[][] = [];
const KEYED = ['id', 'disable', 'variables'];

function isKeyedBy(options: JsonObject): boolean {
  return KEYED.some((key) => key in options && options[key] !== '');
}

function isDisabled(row: Row<unknown>): boolean {
  return row.get('disable') === true || field(row.get('variables'), 'disable') === true;
}

function follower(
  { columns }: Header,
  follows: RegExp | undefined,
): (options: JsonObject, row: JsonObject) => JsonObject {
  if (!follows) return (options, row) => ({ ...options, ...row });
  const known = new Map<string, boolean>();
  const isFollowed = (key: string) =>
    columns.has(key) || /^(id|disable|variables|optional)$|:/.test(key) || follows.test(key);
  return (options, row) => {
    let next = options;
    for (const key in row) {
      if (cached(known, key, isFollowed) && next[key] !== row[key]) next = { ...next, [key]: row[key] ?? '' };
    }
    return next;
  };
}

/**
 * Returns a table's records, without those that are disabled, too long, or replaced by a later record with the same id.
 */
export function readTable<Owner>(table: readonly Json[], reading: TableReading<Owner>): Row<Owner>[] {
  const { ownerAfter, include, onFault } = reading;
  let { owner } = reading;
  const [names] = table;
  if (!Array.isArray(names)) {
    onFault?.('has no header row, so none of it is used', owner, 0);
    return [];
  }
  const columns = new Map(names.flatMap((name, at) => (typeof name === 'string' ? [[name, at] as const] : [])));
  const header = { columns, length: names.length };
  const follow = follower(header, reading.follows);
  const hasKeyedColumns = KEYED.some((key) => columns.has(key));
  const rows: Row<Owner>[] = [];
  const placeOfId = new Map<string, number>();
  let options = follow({}, reading.initial ?? {});
  let isKeyed = isKeyedBy(options);
  let start = 0;
  let rowCount = 0;

  const add = (cells: readonly Json[], index: number) => {
    if (cells.length > names.length + 1 && cells.findLastIndex((cell) => cell !== null) > names.length) {
      return onFault?.(
        `has a row of ${cells.length} cells under ${names.length} columns, which is left out`,
        owner,
        index,
      );
    }
    const row = new Row(header, cells, options, owner, index);
    // This is the fast path: most rows are a beam's two cells, with no option that disables or names it.
    if (!row.inline && !hasKeyedColumns && !isKeyed) return void rows.push(row);
    if (isDisabled(row)) return;
    const id = idIn(row.get('id'));
    rows[id === undefined ? rows.length : cached(placeOfId, id, () => rows.length)] = row;
  };

  for (let at = 1; at < table.length; at++) {
    const entry = table[at];
    if (isTable(entry)) {
      rowCount++;
      add(entry, at - start);
    } else if (isObject(entry)) {
      const next = ownerAfter?.(entry);
      if (next) [owner, start] = [next, at];
      const path = textIn(entry.include);
      const included = path ? include?.(path) : NO_ROWS;
      if (!included) onFault?.(`includes "${path}", which is not among the files`, owner, at - start);
      const earlier = options;
      if (!path) options = follow(options, entry);
      if (options !== earlier) isKeyed = isKeyedBy(options);
      rowCount += included?.length ?? 0;
      if (rowCount > MOD_LIMITS.rows) {
        onFault?.(
          `has over ${counted(MOD_LIMITS.rows)} rows, which is the limit, so the rest is left out`,
          owner,
          at - start,
        );
        break;
      }
      for (const cells of included ?? []) add(cells, at - start);
    }
  }
  return rows;
}

export function idIn(value: Json | undefined): string | undefined {
  return typeof value === 'number' ? String(value) : textIn(value) || undefined;
}
