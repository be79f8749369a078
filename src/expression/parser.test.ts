import fc from 'fast-check';
import { expect, it } from 'vitest';
import { evaluate } from './evaluate.ts';
import { parseExpression, parseTemplate } from './parser.ts';
import { ExpressionError, LIMITS } from './value.ts';

const failure = (position, words) => expect.objectContaining({ position, message: expect.stringContaining(words) });

it.each([
  ['a = 1', 3, 'write == to compare'],
  ['a != 1', 3, 'write ~='],
  ['a && b', 3, 'write and'],
  ['{a = 1}', 4, 'write =='],
  ['1 +', 4, 'expected a value, found the end'],
  ['(1 + 2', 7, 'expected ")"'],
  ['max(1 2)', 7, 'expected ")", found "2"'],
  ['1 2', 3, 'expected an operator'],
  ['a.', 3, 'a field name'],
  ['1 .. "open', 6, 'no closing quote'],
  ['a ? b', 3, '"?" has no meaning'],
  ['', 1, 'expected a value'],
])('refuses %j at character %i', (source, position, words) => {
  expect(() => parseExpression(source)).toThrow(failure(position, words));
});

it('counts a position in a template from the start of the template', () => {
  expect(() => parseTemplate('Needs {1 +} mm')).toThrow(failure(11, 'expected a value'));
  expect(() => parseTemplate('Needs {1')).toThrow(failure(9, 'expected "}"'));
});

it('refuses a source that is too long', () => {
  expect(parseExpression('1'.padEnd(LIMITS.sourceLength)).value).toBe(1);
  expect(() => parseExpression('1'.padEnd(LIMITS.sourceLength + 1))).toThrow('over 4000 characters');
});

it.each([
  ['brackets', `${'('.repeat(1500)}1${')'.repeat(1500)}`],
  ['lists', '{'.repeat(3000)],
  ['signs', `${'- '.repeat(1500)}1`],
  ['sums', `1${'+1'.repeat(1500)}`],
  ['powers', `1${'^1'.repeat(1500)}`],
  ['fields', `a${'.a'.repeat(1500)}`],
  ['calls', `a${'()'.repeat(1500)}`],
])('refuses %s that nest too deep, and keeps its stack', (_, source) => {
  expect(() => parseExpression(source)).toThrow('over 100 levels deep');
});

it('fails on any source with its own error and a position, or not at all', () => {
  const words = `1 0.5 "a" nil true $x abs case concat min vec3 pi + - * / % ^ .. < == and or not # ( ) [ ] { } , . = '`;
  const source = fc.array(fc.constantFrom(...words.split(' ')), { maxLength: 7 }).map((tokens) => tokens.join(' '));
  const outcomes = fc.sample(source, { seed: 1, numRuns: 5000 }).map((text) => {
    try {
      evaluate(parseExpression(text), { name: () => undefined, variable: () => 2 });
      return 'value';
    } catch (error) {
      return error instanceof ExpressionError && error.position >= 1 ? 'refusal' : text;
    }
  });
  expect(new Set(outcomes)).toEqual(new Set(['value', 'refusal']));
});
