import { describe, expect, it } from 'vitest';
import { car, part, rule, slot, sourceOf, thrownBy } from '../assembly/fixtures/catalogs.ts';
import { parseCatalog } from './catalog.ts';
import { LIMITS } from './limits.ts';
import { CatalogError } from './problems.ts';

const refusalOf = (json) => thrownBy(() => parseCatalog(json));
const linesOf = (json) => refusalOf(json).problems.map(({ place, message }) => `${place}: ${message}`);
const withPart = (fields) => sourceOf([car([]), part('V8', 'engine', fields)]);

describe('a faulty catalog', () => {
  it.each([
    [{ fits: undefined }, 'fits: expected a list, found nothing'],
    [{ fits: 'engine' }, 'fits: expected a list, found "engine"'],
    [{ fits: [] }, 'fits: expected something that is not empty, found a list of 0'],
    [{ price: '1,200' }, 'price: expected a number, found "1,200"'],
    [{ price: null }, 'price: expected a number, found null'],
    [{ massKg: NaN }, 'massKg: expected a number, found NaN'],
    [{ specs: [] }, 'specs: expected an object, found a list of 0'],
    [{ slots: [{ name: 'turbo' }] }, 'slots[0].kind: expected text or a list, found nothing'],
    [{ slots: [slot('a/b')] }, 'slots[0].name: a slot name holds no "/" and is not "." or ".."; found "a/b"'],
    [{ slots: [slot('a'), slot('a')] }, 'slots[1].name: two slots are named "a"'],
    [{ slots: [slot('a', 'x', { mount: { position: [0, 0] } })] }, 'slots[0].mount.position'],
    [
      { slots: [slot('head')], humanoid: { roles: { head: 'Head' } } },
      'humanoid.roles.head: two slots are named "head"',
    ],
    [{ humanoid: { roles: { 'left/hand': 'Hand' } } }, 'humanoid.roles.left/hand: a role is named with'],
    [{ guid: 'car' }, 'guid: "car" already names the part "car"'],
    [{ variables: [{ name: 'boost', min: 0, default: 1 }] }, 'variables[0].max: expected a number, found nothing'],
    [
      { variables: [{ name: 'a', type: 'choice', choices: ['x'], default: 'y' }] },
      'variables[0].default: "y" is not one',
    ],
    [{ variables: [{ name: 'a', type: 'dial' }] }, 'variables[0].type: expected'],
    [
      { presets: [{ name: 'Fast', config: { turbo: true } }] },
      'presets[0].config.turbo: expected text or false, found true',
    ],
    [{ rules: [rule('a', 'x', 'true'), rule('a', 'x', 'true')] }, 'rules[1].id: another rule of the part has this id'],
  ])('names the part and the field for %j', (fields, line) => {
    expect(linesOf(withPart(fields))).toEqual([expect.stringContaining(`part "V8", ${line}`)]);
  });

  it('gives the place of a part that has no identity', () => {
    expect(linesOf(sourceOf([car([]), { fits: ['x'] }]))).toEqual(['parts[1].identity: expected text, found nothing']);
  });

  it('refuses two parts of one identity', () => {
    expect(linesOf(sourceOf([car([]), car([])]))).toEqual(['part "car", identity: "car" already names the part "car"']);
  });

  it('names the rule and the field', () => {
    expect(linesOf(sourceOf([], { rules: [rule('gap', 'x', 'true', { severity: 'error' })] }))).toEqual([
      'rule "gap", severity: expected "block" or "caution" or "note", found "error"',
    ]);
    expect(
      linesOf(sourceOf([], { rules: [rule('gap', 'x', 'true'), rule('gap', 'x', 'true', { for: undefined })] })),
    ).toEqual([
      'rule "gap", id: another rule has this id',
      'rule "gap", for: name the kinds of part that the rule judges',
    ]);
  });

  it.each([[null], [undefined], [5], ['{"format":1}'], [[]]])('refuses %j as a whole', (json) => {
    expect(linesOf(json)).toEqual([expect.stringMatching(/^the file: expected an object/)]);
  });

  it('refuses what JSON cannot hold', () => {
    expect(linesOf(withPart({ specs: { power: () => 1 } }))).toEqual([expect.stringContaining('such as a function')]);
  });

  it('holds every problem, and prints the first ten', () => {
    const error = refusalOf(sourceOf(Array.from({ length: 14 }, (_, at) => part(`p${at}`, []))));
    expect(error).toBeInstanceOf(CatalogError);
    expect(error.code).toBe('invalid-catalog');
    expect(error.problems).toHaveLength(14);
    expect(error.message).toMatch(/"p9", fits.*\nand 4 more$/);
  });

  it('says that a newer format is newer, whatever else it holds', () => {
    expect(refusalOf({ format: 3, things: [] })).toMatchObject({
      code: 'newer-format',
      message: expect.stringContaining('format 3, and this Coachwork reads up to 2'),
    });
    expect(refusalOf({ ...sourceOf([]), format: undefined }).code).toBe('invalid-catalog');
  });
});

describe('a wrong expression', () => {
  const parts = [
    part('Rim', 'wheel', { specs: { widthIn: 9 }, variables: [{ name: 'camber', min: 0, max: 1, default: 0 }] }),
  ];
  const withRule = (fields, values) => sourceOf(parts, { rules: [rule('gap', 'wheel', 'true', fields)], values });

  it.each([
    [{ require: 'part.widthIn = 9' }, 'require, character 14: write == to compare'],
    [{ when: '1 +' }, 'when, character 4: expected a value, found the end'],
    [{ message: 'Is {part.widthIn mm}' }, 'message, character 18: expected "}", found "mm"'],
    [{ pass: '{widht}' }, 'pass, character 2: "widht" is not a function or a named value'],
    [{ margin: '1 + part.widthMm' }, 'margin, character 9: no part has a spec named "widthMm"'],
    [{ require: 'parent.parent.widthMm' }, 'require, character 14: no part has a spec named "widthMm"'],
    [{ require: '$caster > 0' }, 'require, character 1: no part declares the variable $caster'],
  ])('is reported with its rule and position: %j', (fields, line) => {
    expect(linesOf(withRule(fields))).toEqual([`rule "gap", ${line}`]);
  });

  it.each(['at("../x").widthIn', '$camber', 'merged.totals', 'figures.massKg', 'outer', 'parent.parent.outer'])(
    'is one that lets a mount rule read %s',
    (require) => {
      const values = { outer: 'inner + 1', inner: '$camber' };
      expect(linesOf(withRule({ stage: 'mount', require }, values))).toEqual([
        expect.stringContaining('make it a build rule'),
      ]);
      expect(parseCatalog(withRule({ require }, values)).parts).toHaveLength(1);
    },
  );

  it('is found in a value, a mount, a stance, a section and the rule of a part', () => {
    const fields = {
      slots: [slot('a', 'x', { mount: { rotation: [0, '(', 0] } })],
      stance: { position: ['(', 0, 0] },
      sections: { engine: { torque: '$=(' } },
      rules: [rule('own', 'x', '(')],
    };
    expect(refusalOf({ ...withPart(fields), values: { gap: '(' } }).problems.map(({ place }) => place)).toEqual([
      'values.gap, character 2',
      'part "V8", rules[0].require, character 2',
      'part "V8", slots[0].mount.rotation[1], character 2',
      'part "V8", stance.position[0], character 2',
      'part "V8", sections.engine.torque, character 2',
    ]);
  });

  it('is a value that goes in a circle, but not one that climbs the tree', () => {
    const places = refusalOf(withRule({}, { a: 'b + c', b: 'a', c: '1' })).problems.map(({ place }) => place);
    expect(places).toEqual(['values.a', 'values.b']);
    expect(parseCatalog(withRule({}, { depth: '(parent.depth or 0) + 1' })).parts).toHaveLength(1);
  });

  it('is a value whose name could never be read', () => {
    expect(linesOf(withRule({}, { parent: '1' }))).toEqual([
      expect.stringContaining('values.parent: "parent" has a meaning'),
    ]);
  });
});

describe('the limits', () => {
  it('refuse too many parts before reading any', () => {
    expect(linesOf(sourceOf(Array(LIMITS.parts + 1).fill(null)))).toEqual([
      'parts: it has 200001 parts; the limit is 200000',
    ]);
  });

  it.each([
    ['guid', LIMITS.nameLength, (length) => 'x'.repeat(length)],
    ['summary', LIMITS.textLength, (length) => 'x'.repeat(length)],
    ['tags', LIMITS.listLength, (length) => Array(length).fill('x')],
    ['slots', LIMITS.slotsOfPart, (length) => Array.from({ length }, (_, at) => slot(`s${at}`))],
    ['rules', LIMITS.rules, (length) => Array.from({ length }, (_, at) => rule(`r${at}`, 'x', 'true'))],
  ])('let %s reach %i and no more', (field, limit, make) => {
    expect(parseCatalog(withPart({ [field]: make(limit) })).find('V8')[field]).toHaveLength(limit);
    expect(linesOf(withPart({ [field]: make(limit + 1) }))).toEqual([
      expect.stringContaining(`part "V8", ${field}: expected at most ${limit}`),
    ]);
  });

  it('refuse endless nesting without overflowing the stack', () => {
    const deep = JSON.parse(`${'['.repeat(100_000)}${']'.repeat(100_000)}`);
    const circle = {};
    circle.self = circle;
    for (const value of [deep, circle]) {
      expect(linesOf(withPart({ specs: { value } }))).toEqual([
        'part "V8", specs.value: it is nested over 64 levels deep',
      ]);
    }
  });
});
