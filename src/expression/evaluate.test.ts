import { describe, expect, it } from 'vitest';
import { evaluate, fillTemplate } from './evaluate.ts';
import { parseExpression, parseTemplate } from './parser.ts';
import { ExpressionError, LIMITS } from './value.ts';

const names = { wheel: { widthIn: 9, sizes: [17, 18], none: null }, long: 'x'.repeat(LIMITS.stringLength / 2) };
const variables = { x: 4, zero: 0, text: '10', components: { a: { b: 7 } } };
const own = (record, key) => (Object.hasOwn(record, key) ? record[key] : undefined);
const scope = { name: (name) => own(names, name), variable: (name) => own(variables, name) };
const run = (source) => evaluate(parseExpression(source), scope);

describe('precedence', () => {
  it.each([
    ['true or false and false', true],
    ['1 < 2 and 3', 3],
    ['"a" .. "b" == "ab"', true],
    ['1 + 2 .. 3 + 4', '37'],
    ['1 + 2 * 3', 7],
    ['10 - 4 - 3', 3],
    ['24 / 4 / 2', 3],
    ['2 * 7 % 4', 2],
    ['not 1 == 2', false],
    ['#"abc" + 1', 4],
    ['-2 ^ 2', -4],
    ['2 ^ -1', 0.5],
    ['2 ^ 3 ^ 2', 512],
    ['2 ^ -1 * 4', 2],
    ['(1 + 2) * 3', 9],
    ['- - 3', 3],
  ])('%s is %s', (source, value) => expect(run(source)).toBe(value));

  it('groups joined texts to the right', () => {
    expect(parseExpression('a .. b .. c').operands.map(({ type }) => type)).toEqual(['name', 'operation']);
  });
});

describe('values', () => {
  it('takes only nil and false for false', () => {
    expect(['0', '""', '{}', 'nil', 'false'].map((value) => run(`not ${value}`))).toEqual([
      false,
      false,
      false,
      true,
      true,
    ]);
  });

  it('gives an operand from and and or, and skips what it does not need', () => {
    expect(run('$zero or 5')).toBe(0);
    expect(run('nil or "b"')).toBe('b');
    expect(run('$missing and $missing * 2')).toBeUndefined();
    expect(run('$x or $missing * 2')).toBe(4);
  });

  it('reads an unknown variable as nil, and refuses arithmetic on it', () => {
    expect(run('$missing == nil')).toBe(true);
    expect(() => run('$missing + 1')).toThrow('expected a number, found nil');
  });

  it('turns numeric text into a number for arithmetic, and not for comparing', () => {
    expect([run('$text + 1'), run('" -0x10 " * 1'), run('$text == 10'), run('$text ~= 10')]).toEqual([
      11,
      -16,
      false,
      true,
    ]);
    expect(() => run('$text < 11')).toThrow('cannot compare');
    expect(() => run('"ten" + 1')).toThrow('the text "ten"');
    expect(() => run('"" + 1')).toThrow(ExpressionError);
  });

  it('compares numbers with numbers and text with text', () => {
    const results = ['1 < 1', '1 <= 1', '2 > 1', '1 >= 2', '"10" < "9"'].map(run);
    expect(results).toEqual([false, true, true, false, true]);
  });

  it("gives a remainder the divisor's sign, and fmod the dividend's", () => {
    expect(['-5 % 3', '5 % -3', '5.5 % 2', 'fmod(-5, 3)'].map(run)).toEqual([1, -1, 1.5, -2]);
  });

  it.each([
    ['0.1 + 0.2', '0.3'],
    ['1 / 3', '0.33333333333333'],
    ['2 ^ 53', '9.007199254741e+15'],
    ['0.00001', '1e-05'],
    ['100', '100'],
    ['-huge', '-inf'],
  ])('writes %s as %s, with 14 significant digits', (source, text) => expect(run(`(${source}) .. ""`)).toBe(text));

  it('reads fields, and lists from 1', () => {
    const sources = ['wheel.widthIn', 'wheel["sizes"][1]', '#wheel.sizes', '$components.a.b', '({5; 6, 7,})[3]'];
    expect(sources.map(run)).toEqual([9, 17, 2, 7, 7]);
    expect(['wheel.sizes[0]', 'wheel.sizes[3]', 'wheel.none'].map(run)).toEqual([undefined, undefined, undefined]);
    expect(() => run('wheel.none.deeper')).toThrow('cannot read the text "deeper" from nil');
  });

  it('reads escapes and skips comments', () => {
    expect(run(String.raw`'a\n\'\65' -- the rest`)).toBe("a\n'A");
    expect(run('5 --3')).toBe(5);
    expect(run('5 -- first\n+ 1')).toBe(6);
  });
});

describe('functions', () => {
  it.each([
    ['abs(-2) + floor(1.9) + ceil(1.1) + sqrt(9) + pow(2, 3)', 16],
    ['min(3, 1, 2) + max(3, 1, 7)', 8],
    ['log(exp(2)) + log10(100)', 4],
    ['sin(rad(30)) + cos(0) + tan(pi / 4)', 2.5],
    ['deg(atan2(1, 0))', 90],
    ['ldexp(frexp(12), 4) + modf(-1.7)', 11],
    ['round(2.5)', 3],
    ['round(-2.5)', -2],
    ['square(-3)', 9],
    ['sign(-4) * 10 + sign(0)', -10],
    ['clamp(5, 0, 2) + clamp(-5, 1, 2)', 3],
    ['smoothstep(0.25)', 0.15625],
    ['smoothstep(2) + smootherstep(-1)', 1],
    ['smootherstep(0.25)', 0.103515625],
    ['smoothmin(1, 5)', 1],
    ['smoothmin(1, 1)', 0.975],
    ['smoothmin(1, 1, 2)', 0.5],
    ['print(3)', 3],
    ['vec3(1, 2, 3).y + quat(0, 0, 0, 1).w', 3],
  ])('%s is %s', (source, value) => expect(run(source)).toBeCloseTo(value, 12));

  it('joins and searches lists', () => {
    expect(run('concat(wheel.sizes, " or ")')).toBe('17 or 18');
    expect([run('contains(wheel.sizes, 18)'), run('contains(wheel.sizes, "18")')]).toEqual([true, false]);
  });

  it.each([
    ['true', 'a'],
    ['false', 'b'],
    ['2.9', 'b'],
    ['0', 'last'],
    ['9', 'last'],
    ['3', 'last'],
    ['nil', 'last'],
    ['"1"', 'last'],
  ])('case picks by %s', (selector, picked) => expect(run(`case(${selector}, "a", "b", false, "last")`)).toBe(picked));

  it('works out every argument of case first', () => {
    expect(() => run('case($missing == nil, 0, $missing * 2)')).toThrow(ExpressionError);
  });

  it('refuses a missing argument, and a call of what is no function', () => {
    expect(() => run('clamp(1, 2)')).toThrow('found nil');
    expect(() => run('random()')).toThrow('cannot call nil');
  });
});

describe('safety', () => {
  it.each(['wheel.constructor', 'wheel.__proto__', 'wheel.sizes.length', 'constructor', 'globalThis', '$toString'])(
    'finds nothing of JavaScript at %s',
    (source) => expect(run(source)).toBeUndefined(),
  );

  it('reads no field of a function or a text', () => {
    expect(() => run('abs.constructor')).toThrow(ExpressionError);
    expect(() => run('long.length')).toThrow(ExpressionError);
  });

  it('bounds the texts that it makes', () => {
    expect(run('#(long .. long)')).toBe(LIMITS.stringLength);
    expect(() => run('long .. long .. "x"')).toThrow('over 20000 characters');
    expect(() => run('concat({1, 2, 3}, long)')).toThrow('over 20000 characters');
  });

  it('says where an expression failed', () => {
    expect(() => run('1 + (2 * nil)')).toThrow(expect.objectContaining({ position: 8 }));
  });
});

describe('a template', () => {
  const fill = (source) => fillTemplate(parseTemplate(source), scope);

  it('writes numbers to one decimal, with a true minus sign', () => {
    expect(fill('{wheel.widthIn * 12.7} mm, {-1 / 3}, {$x}, {-0.01}')).toBe('114.3 mm, −0.3, 4, 0');
  });

  it('allows braces in its text, its strings and its lists', () => {
    expect(fill('{{a} {"}"} {concat({1, 2}, "+")}')).toBe('{a} } 1+2');
  });

  it('leaves the text after an expression alone', () => {
    expect(fill("{$x}″ isn't = {$x}--")).toBe("4″ isn't = 4--");
  });
});
