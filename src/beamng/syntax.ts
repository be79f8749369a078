/** Parses the relaxed JSON of .jbeam, .pc, info and materials files. */
import type { Json, JsonObject } from '../catalog/schema.ts';
import { counted, MOD_LIMITS } from './limits.ts';

export interface Remark {
  message: string;
  offset: number;
}

export class JbeamSyntaxError extends Error implements Remark {
  override name = 'JbeamSyntaxError';
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

/** For each object and array, where each of its entries starts. */
export type Offsets = Map<Json, Map<string | number, number>>;

const ESCAPES = new Map(
  Object.entries({ t: '\t', n: '\n', f: '\f', r: '\r', b: '\b', '"': '"', '\\': '\\', '\n': '\n', 9: '\t', 0: '\r' }),
);
const WORDS: [string, Json][] = Object.entries({ true: true, false: false, null: null, Infinity });
const POWERS = Array.from({ length: 16 }, (_, power) => 10 ** power);
const ANOTHER_KEY = /^(?:[\s,}\]]|\/\/[^\n]*\n)*"[^"\n]*"\s*:/;
const BARE_KEY = /\w+/y;
const EXPONENT = /[eE][+-]?\d+/y;
const END = -1;

/** Sets an own property, even if the key is `__proto__`. */
export function put(object: JsonObject, key: string, value: Json): void {
  if (key !== '__proto__') object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

/** A mod has megabytes of this text, so the loops compare character codes for speed. */
class Reader {
  readonly warnings: Remark[] = [];
  /** Every entry of the outermost object, including repeated keys. */
  readonly entries: { key: string; value: Json; offset: number }[] = [];
  valueCount = 0;
  readonly #text: string;
  readonly #offsets: Offsets | undefined;
  #at: number;
  /**
   * The offsets of the next backslash and carriage return, cached so that each string or comment need not search again.
   */
  #backslash = -1;
  #return = -1;
  #feed = -1;
  readonly #items: Json[] = [];
  #itemCount = 0;

  constructor(text: string, offset: number, offsets?: Offsets) {
    this.#text = text;
    this.#at = offset;
    this.#offsets = offsets;
  }

  document(): Json {
    if (this.#text.startsWith('\ufeff')) {
      this.warnings.push({ message: 'The file starts with a byte order mark, which the game may refuse', offset: 0 });
      this.#at = 1;
    }
    const code = this.#skip();
    if (code !== 0x7b && code !== 0x5b) return this.#object(END, 1);
    const value = this.value(code, 0);
    if (ANOTHER_KEY.test(this.#text.slice(this.#at, this.#at + 2000))) {
      const message =
        'This bracket closes the file, and the game ignores all that follows. Is there one too many above?';
      this.warnings.push({ message, offset: this.#at - 1 });
    }
    return value;
  }

  entry(): Json {
    this.#key(this.#skip());
    return this.value(this.#skip(), 1);
  }

  value(code: number, depth: number): Json {
    if (++this.valueCount > MOD_LIMITS.fileValues)
      this.#fail(`The file has over ${counted(MOD_LIMITS.fileValues)} values, which is the limit`);
    if (code === 0x22) return this.#string();
    if (code <= 0x39 && (code >= 0x30 || code === 0x2d || code === 0x2b || code === 0x2e)) return this.#number(code);
    if (code === 0x5b || code === 0x7b) {
      if (depth >= MOD_LIMITS.depth) this.#fail(`Brackets are nested over ${MOD_LIMITS.depth} levels deep`);
      this.#at++;
      return code === 0x5b ? this.#array(depth + 1) : this.#object(0x7d, depth + 1);
    }
    for (const [word, value] of WORDS) {
      if (code !== word.charCodeAt(0) || !this.#text.startsWith(word, this.#at)) continue;
      this.#at += word.length;
      return value;
    }
    return this.#unexpected('a value');
  }

  #fail(message: string, offset = this.#at): never {
    throw new JbeamSyntaxError(message, offset);
  }

  #unexpected(wanted: string): never {
    const found = /^(?:\w{1,20}|.)/su.exec(this.#text.slice(this.#at, this.#at + 20))?.[0];
    if (found === "'") this.#fail(`Expected ${wanted}, found a single quote; text goes in double quotes`);
    this.#fail(`Expected ${wanted}, found ${found ? JSON.stringify(found) : 'the end of the file'}`);
  }

  #next(sought: string, from: number): number {
    const at = this.#text.indexOf(sought, from);
    return at < 0 ? this.#text.length : at;
  }

  /** Skips spaces, commas and comments, and returns the next character. */
  #skip(): number {
    const text = this.#text;
    for (let at = this.#at; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code <= 0x20 || code === 0x2c) continue;
      if (code !== 0x2f) {
        this.#at = at;
        return code;
      }
      at = this.#commentEnd(at) - 1;
    }
    this.#at = text.length;
    return END;
  }

  #commentEnd(start: number): number {
    const text = this.#text;
    if (text[start + 1] === '/') {
      if (this.#return < start) this.#return = this.#next('\r', start);
      if (this.#feed < start) this.#feed = this.#next('\n', start);
      return Math.min(this.#return, this.#feed);
    }
    if (text[start + 1] !== '*') this.#fail('A lone "/" has no meaning; a comment starts with // or /*', start);
    const end = text.indexOf('*/', start + 2);
    if (end < 0) this.#fail('This comment has no closing */', start);
    const inner = text.slice(start + 2, end).indexOf('/*');
    if (inner >= 0) this.#fail('A /* comment cannot hold another /*', start + 2 + inner);
    return end + 2;
  }

  #string(): string {
    const start = this.#at + 1;
    const end = this.#text.indexOf('"', start);
    if (this.#backslash < start) this.#backslash = this.#next('\\', start);
    if (end < 0 || this.#backslash < end) return this.#escapedString(start);
    this.#at = end + 1;
    return this.#text.slice(start, end);
  }

  #escapedString(start: number): string {
    const text = this.#text;
    let end = start;
    while (end < text.length && text[end] !== '"') end += text[end] === '\\' ? 2 : 1;
    if (end >= text.length) this.#fail('This text has no closing quote');
    this.#at = end + 1;
    return text.slice(start, end).replace(/\\(.)/gs, (whole, code: string) => ESCAPES.get(code) ?? whole);
  }

  #number(first: number): number {
    const text = this.#text;
    const sign = first === 0x2d ? -1 : 1;
    const start = first === 0x2d || first === 0x2b ? this.#at + 1 : this.#at;
    let at = start;
    let digits = 0;
    let decimals = 0;
    let code = text.charCodeAt(at);
    for (; code >= 0x30 && code <= 0x39; code = text.charCodeAt(++at)) digits = digits * 10 + (code - 0x30);
    if (code === 0x2e) {
      for (code = text.charCodeAt(++at); code >= 0x30 && code <= 0x39; code = text.charCodeAt(++at), decimals++) {
        digits = digits * 10 + (code - 0x30);
      }
    }
    // With up to 15 digits, one division gives the same result as parsing the decimal.
    if (at === start || at - start > 15 || first === 0x2e || code === 0x23 || (code | 0x20) === 0x65) {
      return sign * this.#rareNumber(start, at) + 0;
    }
    this.#at = at;
    return (sign * digits) / (POWERS[decimals] ?? 1) + 0;
  }

  #rareNumber(start: number, end: number): number {
    const text = this.#text;
    const infinite = ['Infinity', '1#INF00', '1.#INF00'].find((word) => text.startsWith(word, start));
    if (!infinite && !/\d/.test(text.slice(start, end)) && text[this.#at] !== '-') this.#unexpected('a value');
    if (text[this.#at] === '.') {
      this.warnings.push({ message: 'The game refuses a number that starts with "."; write 0 first', offset: start });
    }
    EXPONENT.lastIndex = end;
    this.#at = infinite ? start + infinite.length : end > start && EXPONENT.test(text) ? EXPONENT.lastIndex : end;
    return infinite ? Infinity : Number(text.slice(start, this.#at)) || 0;
  }

  #array(depth: number): Json[] {
    const [opening, first, items] = [this.#at - 1, this.#itemCount, this.#items];
    const places = this.#offsets && new Map<number, number>();
    for (let code = this.#skip(); code !== 0x5d; code = this.#skip()) {
      if (code === END) this.#fail('This "[" is never closed', opening);
      places?.set(places.size, this.#at);
      const item = this.value(code, depth);
      items[this.#itemCount++] = item;
    }
    this.#at++;
    // An array that grows by `push` reserves room for 17 entries, but most rows have two.
    const array = items.slice(first, this.#itemCount);
    this.#itemCount = first;
    if (places) this.#offsets?.set(array, places);
    return array;
  }

  #key(code: number): string {
    let key: string | undefined;
    if (code === 0x22) key = this.#string();
    else {
      BARE_KEY.lastIndex = this.#at;
      key = BARE_KEY.exec(this.#text)?.[0] ?? this.#unexpected('a key');
      this.#at += key.length;
    }
    const separator = this.#skip();
    if (separator !== 0x3a && separator !== 0x3d) this.#unexpected(`":" after the key "${key.slice(0, 40)}"`);
    this.#at++;
    return key;
  }

  #object(closer: number, depth: number): JsonObject {
    const opening = this.#at - 1;
    const object: JsonObject = {};
    const places = this.#offsets && new Map<string, number>();
    for (let code = this.#skip(); code !== closer; code = this.#skip()) {
      if (code === END) this.#fail('This "{" is never closed', opening);
      const offset = this.#at;
      const key = this.#key(code);
      const value = this.value(this.#skip(), depth);
      if (value === null) delete object[key];
      else put(object, key, value);
      places?.set(key, offset);
      if (depth === 1) this.entries.push({ key, value, offset });
    }
    this.#at++;
    if (places) this.#offsets?.set(object, places);
    return object;
  }
}

export type Parsed = { value: Json } & Pick<Reader, 'warnings' | 'entries' | 'valueCount'>;

/** Parses a file, or throws a `JbeamSyntaxError`. */
export function parseJbeam(text: string, offsets?: Offsets): Parsed {
  const reader = new Reader(text, 0, offsets);
  return {
    value: reader.document(),
    warnings: reader.warnings,
    entries: reader.entries,
    valueCount: reader.valueCount,
  };
}

/** Parses the value of one of the entries that `parseJbeam` found. */
export function parseEntry(text: string, offset: number, offsets?: Offsets): Json {
  return new Reader(text, offset, offsets).entry();
}

export type Route = readonly (string | number)[];

/** Returns the offset of the entry at the end of a route, or of the last entry on the route that exists. */
export function offsetAlong(route: Route, value: Json, offsets: Offsets): number | undefined {
  let offset: number | undefined;
  let inner: Json = value;
  for (const key of route) {
    const found = offsets.get(inner)?.get(key);
    if (found === undefined) break;
    offset = found;
    inner = Reflect.get(Object(inner), key);
  }
  return offset;
}
