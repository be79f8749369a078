import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ExpressionError } from '../expression/value.ts';
import { barrow } from './fixtures/barrow.ts';
import { Substitution } from './substitution.ts';
import { JbeamSyntaxError, parseJbeam } from './syntax.ts';
import { positionIn } from './text.ts';

const SEEDED = { seed: 20_260_101, numRuns: 3000 };

function failureOf(text) {
  try {
    parseJbeam(text);
  } catch (error) {
    if (!(error instanceof JbeamSyntaxError)) throw error;
    return { ...positionIn({ path: '', text }, error.offset), message: error.message, offset: error.offset };
  }
}

describe('the relaxed syntax', () => {
  test.each([
    ['{"a",:,1 b=[1-2,,"x"{}]}', { a: 1, b: [1, -2, 'x', {}] }],
    ['a: 1 // no braces\rb: /* none */ 2', { a: 1, b: 2 }],
    ['[1] anything } after', [1]],
    ['{a: 1, a: 2, b: 1, b: null, c: [null, 1]}', { a: 2, c: [null, 1] }],
    ['[+1 007 1. -.5 1e3 2E-2 - 0.1234567890123456789]', [1, 7, 1, -0.5, 1000, 0.02, 0, 0.12345678901234568]],
    ['[Infinity -Infinity 1#INF00 true false]', [Infinity, -Infinity, Infinity, true, false]],
    [String.raw`["\t\"\\\9\0" "\u0041\/" "a` + '\nb\\\nc"]', ['\t"\\\t\r', String.raw`\u0041\/`, 'a\nb\nc']],
    ['', {}],
  ])('reads %j', (text, value) => expect(parseJbeam(text).value).toEqual(value));

  test.each([
    ["{\r\n  'a': 1}", 2, 3, 'single quote'],
    ['{a: NaN}', 1, 5, '"NaN"'],
    ['[0x10]', 1, 3, '"x10"'],
    ['[True]', 1, 2, '"True"'],
    ['{a 1}', 1, 4, '":" after the key "a"'],
    ['{\n/* a /* b */ }', 2, 6, 'cannot hold another'],
    ['{a: [1,\n2', 1, 5, 'never closed'],
    ['{a: "open}', 1, 5, 'no closing quote'],
    ['['.repeat(100_000), 1, 101, '100 levels'],
  ])('refuses %#, with its line and column', (text, line, column, words) => {
    expect(failureOf(text)).toMatchObject({ line, column, message: expect.stringContaining(words) });
  });

  test('takes a byte order mark and .5, with a warning of each', () => {
    expect(parseJbeam('\ufeff[.5]')).toMatchObject({ value: [0.5], warnings: [{ offset: 0 }, { offset: 2 }] });
  });

  test('keeps __proto__ as an ordinary key', () => {
    const { value } = parseJbeam('{__proto__: {polluted: 1}}');
    expect(Object.keys(value)).toEqual(['__proto__']);
    expect(value.polluted).toBeUndefined();
  });

  test('reads strict JSON as JSON.parse does', () => {
    const withoutNulls = (text) => JSON.stringify(JSON.parse(text), (_key, value) => value ?? undefined);
    fc.assert(
      fc.property(fc.jsonValue({ stringUnit: 'grapheme-ascii' }), (value) => {
        const text = JSON.stringify([value]);
        expect(JSON.stringify(parseJbeam(text).value)).toBe(withoutNulls(text));
      }),
      SEEDED,
    );
  });
});

describe('fuzzing', () => {
  const soup = (words) => fc.array(fc.constantFrom(...words), { maxLength: 25 }).map((picks) => picks.join(''));

  test('a damaged file is read, or refused at a place within it', () => {
    const files = Object.entries(barrow()).flatMap(([path, text]) => (path.endsWith('.jbeam') ? [text] : []));
    const junk = soup([...'{}[]":=,/*\\\n\r-+.e1a#\0é', 'null', '//', '/*', '*/', 'Infinity', '\ud800']);
    let refused = 0;
    fc.assert(
      fc.property(fc.constantFrom('', ...files), fc.nat(1200), fc.nat(30), junk, (file, at, cut, added) => {
        const text = file.slice(0, at) + added + file.slice(at + cut);
        const failure = failureOf(text);
        refused += Number(Boolean(failure));
        return !failure || (failure.offset >= 0 && failure.offset <= text.length && failure.line >= 1);
      }),
      SEEDED,
    );
    expect(refused).toBeGreaterThan(500);
    expect(refused).toBeLessThan(SEEDED.numRuns);
  });

  test('an expression gives plain data, or fails at a character', () => {
    const words =
      "$a $nil $components .list .constructor ['__proto__'] ( ) ( ) { } , + - * / % ^ .. # == < = ! 1 2.5 1e999 'x' ' --".split(
        ' ',
      );
    const outcomes = new Set();
    fc.assert(
      fc.property(
        soup([
          ...words,
          ' and ',
          ' or ',
          'not ',
          'nil',
          'case(',
          'max(',
          'concat(',
          'random(',
          'include(',
          'pi',
          'abs',
        ]),
        (text) => {
          const substitution = new Substitution((name) =>
            name === '$a' ? 3 : name === '$components' ? { list: [1, 2] } : undefined,
          );
          const value = substitution.of(`$=${text}`);
          const [failure] = substitution.failures;
          outcomes.add(failure ? 'failed' : typeof value);
          if (failure) return failure.error instanceof ExpressionError && failure.error.position >= 1;
          return Boolean(structuredClone([value]));
        },
      ),
      SEEDED,
    );
    expect([...outcomes]).toEqual(expect.arrayContaining(['failed', 'number', 'string']));
  });
});
