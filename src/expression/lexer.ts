import { ExpressionError, LIMITS } from './value.ts';

export interface Token {
  type: 'number' | 'string' | 'name' | 'variable' | 'symbol' | 'end';
  text: string;
  /** Offsets into the source. */
  start: number;
  end: number;
}

const SPACE = /(?:\s|--[^\r\n]*)*/y;
const KEYWORDS = new Set(['and', 'or', 'not', 'nil', 'true', 'false']);
const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/sy;
const PATTERNS: [Token['type'], RegExp][] = [
  ['number', /0x[\da-f]+|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy],
  ['name', /[A-Za-z_]\w*/y],
  ['variable', /\$\w+/y],
  ['string', STRING],
  ['symbol', /\.\.|[<>=~]=|[-+*/%^#<>()[\]{}.,;]/y],
];
const HINTS: [string, string][] = [
  ['!=', 'write ~= for "is not"'],
  ['!', 'write not in place of !'],
  ['=', 'write == to compare'],
  ['&', 'write and in place of &&'],
  ['|', 'write or in place of ||'],
  ['"', 'this text has no closing quote'],
  ["'", 'this text has no closing quote'],
];
const ESCAPES = new Map(Object.entries({ a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }));

function matchAt(pattern: RegExp, source: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.exec(source)?.[0] ?? '';
}

function unquote(text: string): string {
  return text
    .slice(1, -1)
    .replace(/\\(\d{1,3}|.)/gs, (_, code: string) =>
      /\d/.test(code) ? String.fromCharCode(Number(code)) : (ESCAPES.get(code) ?? code),
    );
}

/** Reads the first token at or after an offset. */
export function readToken(source: string, offset: number): Token {
  const start = offset + matchAt(SPACE, source, offset).length;
  if (start >= source.length) return { type: 'end', text: '', start, end: start };
  for (const [type, pattern] of PATTERNS) {
    const text = matchAt(pattern, source, start);
    if (!text) continue;
    const end = start + text.length;
    if (type === 'string') return { type, text: unquote(text), start, end };
    return { type: KEYWORDS.has(text) ? 'symbol' : type, text, start, end };
  }
  const hint = HINTS.find(([text]) => source.startsWith(text, start))?.[1];
  throw new ExpressionError(hint ?? `"${source[start]}" has no meaning here`, start + 1);
}

/** In jbeam's `$=` expressions, a `$` inside quotes reads as `var_`. */
export function withJbeamStrings(source: string): string {
  if (source.length > LIMITS.sourceLength) return source;
  return source.replace(new RegExp(STRING.source, 'gs'), (text) => text.replaceAll('$', 'var_'));
}
