/** A table whose fields are computed when they are read. */
export abstract class LazyTable {
  abstract field(name: string): Value;
}

export type Callable = (...values: Value[]) => Value;
export type Table = readonly Value[] | { readonly [key: string]: Value } | LazyTable;
/** Lua's nil is `undefined`. A `null` from JSON reads as nil too. */
export type Value = undefined | null | boolean | number | string | Table | Callable;

export const LIMITS = { sourceLength: 4000, depth: 100, stringLength: 20_000 } as const;

export class ExpressionError extends Error {
  override name = 'ExpressionError';
  /** The character position, counted from 1. The evaluator sets it once it knows which part of the source failed. */
  position: number | undefined;

  constructor(message: string, position?: number) {
    super(message);
    this.position = position;
  }
}

/** Calls `recover` if an expression fails at run time, so that one bad expression cannot break the whole vehicle. */
export function orOnError<Result>(read: () => Result, recover: (error: ExpressionError) => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof ExpressionError) return recover(error);
    throw error;
  }
}

export function isTruthy(value: Value): boolean {
  return value !== undefined && value !== null && value !== false;
}

export function describe(value: Value): string {
  if (value === undefined || value === null) return 'nil';
  if (typeof value === 'string') return `the text "${value.slice(0, 40)}"`;
  if (typeof value === 'object') return 'a table';
  return typeof value === 'function' ? 'a function' : String(value);
}

const NUMERAL = /^[+-]?(?:0x[\da-f]+|(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)$/i;

export function toNumber(value: Value): number {
  if (typeof value === 'number') return value;
  const text = typeof value === 'string' ? value.trim() : '';
  if (!NUMERAL.test(text)) throw new ExpressionError(`expected a number, found ${describe(value)}`);
  return text.startsWith('-') ? -Number(text.slice(1)) : Number(text.replace(/^\+/, ''));
}

/** Formats a number like C's `%.14g`, as Lua does. */
function numeral(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'nan' : value > 0 ? 'inf' : '-inf';
  const [digits, power] = value.toExponential(13).split('e').map(Number);
  if (power === undefined || (power >= -4 && power < 14)) return String(Number(value.toPrecision(14)));
  return `${digits}e${power < 0 ? '-' : '+'}${String(Math.abs(power)).padStart(2, '0')}`;
}

export function toText(value: Value): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return numeral(value);
  throw new ExpressionError(`expected text or a number, found ${describe(value)}`);
}

export function joinTexts(texts: string[], separator = ''): string {
  const length = texts.reduce((sum, text) => sum + text.length + separator.length, -separator.length);
  if (length > LIMITS.stringLength)
    throw new ExpressionError(`the text is over ${LIMITS.stringLength} characters long`);
  return texts.join(separator);
}

export function isList(value: Value): value is readonly Value[] {
  return Array.isArray(value);
}

/**
 * Reads a key of a table. Lists count from 1. Only own keys are read, so an expression cannot reach JavaScript's
 * prototypes.
 */
export function index(table: Value, key: Value): Value {
  if (typeof table !== 'object' || table === null) {
    throw new ExpressionError(`cannot read ${describe(key)} from ${describe(table)}`);
  }
  if (isList(table)) return typeof key === 'number' ? (table[key - 1] ?? undefined) : undefined;
  if (typeof key !== 'string' && typeof key !== 'number') return undefined;
  if (table instanceof LazyTable) return table.field(String(key)) ?? undefined;
  return Object.hasOwn(table, key) ? (table[key] ?? undefined) : undefined;
}
