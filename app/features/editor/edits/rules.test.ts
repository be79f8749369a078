import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { RULE_SETS } from '../../../../src/fitment/rule-sets.ts';
import { Assembly, parseCatalog } from '../../../../src/index.ts';
import { effectsOf } from './effects.ts';
import { addComparison } from './own-rules.ts';
import { paintMaterial } from './paints.ts';
import { changePart, changeSlots, inTurn } from './edit.ts';
import { readLink, readNumber, readSpec, specName, withSpec, writeSpec } from './specs.ts';
import { addRuleSet, offersRuleSet, removeRules } from './wheel-rules.ts';

const garage = JSON.parse(readFileSync('public/garage/catalog.json', 'utf8'));
const SHOP = {
  format: 1,
  id: 'shop',
  parts: [
    { identity: 'car', fits: ['main'], slots: [{ name: 'wheel', kind: 'wheel', default: 'alloy' }] },
    { identity: 'alloy', name: 'Alloy', fits: ['wheel'] },
  ],
};
const WITH_TYRES = changePart('alloy', () => ({ slots: [{ name: 'tyre', kind: 'tyre', default: 'tyre' }] }))({
  ...SHOP,
  parts: [...SHOP.parts, { identity: 'tyre', name: 'Tyre', fits: ['tyre'] }],
});
const NUMBERS = {
  vehicle: { boltCount: 5, boltCircleMm: 114.3, boreMm: 66.1, stockTyreMm: 660, grossKg: 2000 },
  slot: { strutMm: 180, fenderMm: 100, archMm: 380, lipMm: 360, discMm: 330, caliperRadiusMm: 190, caliperReachMm: 20 },
  wheel: {
    boltCount: 5,
    boltCircleMm: 114.3,
    boreMm: 66.1,
    diameterIn: 18,
    widthIn: 8,
    offsetMm: 40,
    overallMm: 660,
    barrelRadiusMm: 215,
    spokeClearanceMm: 40,
    loadKg: 620,
  },
  tyre: { widthMm: 225, aspect: 45, rimIn: 18, loadIndex: 91 },
};

/** A shop with a ready-made rule, and only the numbers that the editor asks for. */
function withRule(set, wrong = {}) {
  const fill = ([owner, spec]) => {
    const whose = { part: set.kind, parent: 'wheel' }[owner] ?? owner;
    const fields = withSpec(spec, (owner === 'part' ? wrong[spec] : undefined) ?? NUMBERS[whose][spec]);
    return owner === 'slot'
      ? changeSlots('car', ['wheel'], fields)
      : changePart({ vehicle: 'car', wheel: 'alloy', tyre: 'tyre' }[whose], fields);
  };
  return inTurn(addRuleSet(set), ...set.needs.map(fill))(set.kind === 'tyre' ? WITH_TYRES : SHOP);
}

const effects = (json, ids) => effectsOf(ids, new Assembly(parseCatalog(json), 'car').snapshot);
const setOf = (title) => RULE_SETS.find((set) => set.title === title);

describe('the ready-made wheel rules', () => {
  it.each(RULE_SETS)('$title waits for its numbers, passes a sound part, and goes without trace', (set) => {
    const bare = addRuleSet(set)(WITH_TYRES);
    expect(effects(bare, set.ids)).toMatchObject([{ tone: 'unchecked', text: expect.stringContaining('Not checked') }]);
    expect(effects(withRule(set), set.ids)).toMatchObject([{ tone: 'pass' }]);
    expect(removeRules(set.ids)(bare)).toEqual(WITH_TYRES);
  });

  it.each([
    ['Bolt pattern', { boltCount: 4, boltCircleMm: 100 }, 'block', 'Drilled 4×100; this hub is 5×114.3'],
    ['Centre bore', { boreMm: 60 }, 'block', 'The 60 mm centre bore cannot seat on this 66.1 mm hub'],
    ['Offset', { offsetMm: 70 }, 'block', 'Alloy reaches 4.3 mm into the strut'],
    ['Offset', { offsetMm: 0 }, 'caution', 'Alloy sticks out 14.3 mm past the fender'],
    ['Arch clearance', { overallMm: 780 }, 'block', 'Alloy is 10 mm too tall for the arch at this ride height'],
    ['Brake clearance', { barrelRadiusMm: 185 }, 'block', 'The 330 mm brakes need 8 mm more room inside Alloy'],
    ['Tyre on rim', { rimIn: 17 }, 'block', 'Made for 17″ rims; this wheel is 18″'],
    [
      'Overall diameter',
      { aspect: 60 },
      'caution',
      'Tyre is 10.2% taller than stock: at an indicated 100 you do 110.2',
    ],
    ['Load index', { loadIndex: 80 }, 'caution', 'Tyre carries 450 kg; laden, this corner bears 500 kg'],
  ])('%s objects to %o', (title, wrong, tone, text) => {
    expect(effects(withRule(setOf(title), wrong), setOf(title).ids)).toMatchObject([{ tone, text }]);
  });

  it('keeps the values that another rule shares', () => {
    const both = addRuleSet(setOf('Offset'))(withRule(setOf('Arch clearance')));
    expect(effects(removeRules(setOf('Offset').ids)(both), ['arch'])).toMatchObject([{ tone: 'pass' }]);
  });

  it('is not offered to a copy of the garage, which has its own', () => {
    expect(RULE_SETS.filter((set) => offersRuleSet(garage, set))).toEqual([]);
    expect(RULE_SETS.filter((set) => offersRuleSet(SHOP, set))).toHaveLength(6);
  });
});

describe('a rule that is put together as a sentence', () => {
  const specs = inTurn(
    changePart('alloy', () => ({ specs: { loadKg: 500, finish: 'raw' } })),
    changePart('car', withSpec('axleKg', 600)),
  );
  it.each([
    ['loadKg', '>=', 'axleKg', 'block', 'Load kg is 500; it must be at least 600'],
    ['loadKg', '<=', '500,5', 'pass', 'Fits'],
    ['finish', '==', 'say "{gloss}"', 'block', 'Finish is raw; it must be equal to say "{gloss}"'],
  ])('judges %s %s %s', (spec, relation, limit, tone, text) => {
    const json = addComparison({ kind: 'wheel', spec, relation, limit })(specs(SHOP));
    expect(effects(json, [json.rules[0].id])).toEqual([{ name: 'Alloy', tone, text }]);
  });
});

describe('what people type', () => {
  it('is read as numbers, with either decimal mark, but never by a guess', () => {
    expect(['114,3', ' −35 ', '0,125', '1e3', ''].map(readNumber)).toEqual([114.3, -35, 0.125, 1000, undefined]);
    expect(() => readNumber('1,200')).toThrow('could mean 1200 or 1.200');
    for (const text of ['12 mm', '0x10', '1e999']) expect(() => readNumber(text)).toThrow('is not a number');
  });

  it('shows each spec as text that gives it back', () => {
    for (const value of [5, '5', '5x114.3', 'true', true, 'matt', [1, 2], '"', { a: 1 }])
      expect(readSpec(writeSpec(value))).toEqual(value);
    expect(writeSpec('5x114.3')).toBe('5x114.3');
    expect(specName('Höhe in mm')).toBe('hoheInMm');
    expect(JSON.stringify(withSpec('__proto__', 1)({}))).toBe('{"specs":{"__proto__":1}}');
  });

  it('is a link only if it leads to the web', () => {
    expect(readLink('shop.example/a b')).toBe('https://shop.example/a%20b');
    for (const text of ['javascript:alert(1)', 'wheel', 'https://'])
      expect(() => readLink(text)).toThrow('web address');
  });
});

it('a material has one paint, and a paint goes with its last material', () => {
  const paint = (material, wish) => paintMaterial(SHOP.parts[0], material, wish);
  const painted = inTurn(
    paint('Shell', { joins: '' }),
    paint('Door', { joins: 'body' }),
    paint('trim_1', { joins: '' }),
  )(SHOP);
  expect(parseCatalog(painted).vehicles[0].paints).toMatchObject([
    { label: 'Body', materials: ['Shell', 'Door'] },
    { label: 'Trim 1', materials: ['trim_1'] },
  ]);
  expect(inTurn(...['Shell', 'Door', 'trim_1'].map((name) => paint(name, false)))(painted)).toEqual(SHOP);
});
