import { describe, expect, it } from 'vitest';
import { assemble, car, part, rule, slot } from '../../../../src/assembly/fixtures/catalogs.ts';
import { times } from '../../../../src/assembly/fixtures/large.ts';
import { finish } from '../../../../src/assembly/slices.ts';
import { formatOf } from '../../../ui/format.ts';
import { arrange, steadied } from './arrange.ts';
import { facetsOf } from './facets.ts';
import { countsOf, filtered, searched, toggled } from './filters.ts';
import { Judge } from './judge.ts';
import { BEST_MATCH, sortingsFor } from './sorting.ts';

/** Five bolts fit, six fit with an adapter, and eight never do. Designs 0 to 9 have five, and 0 to 29 have six. */
const wheels = times(600, (at) => {
  const design = at % 60;
  const boltCount = at < 120 && design < 10 ? 5 : at >= 540 && design < 30 ? 6 : 8;
  const specs = {
    boltCount,
    boltCircleMm: 100,
    diameterIn: 17 + (Math.floor(at / 60) % 3),
    finish: at % 2 ? 'BLACK' : at % 3 ? 'Black' : 'Gold',
  };
  return part(`W${at}`, 'wheel', { design: `D${design}`, price: 1000 - at, specs, slots: [slot('adapter')] });
});
const assembly = assemble(
  [
    car([slot('wheel', 'Stock', { required: true })]),
    part('Stock', 'wheel', { unlisted: true, specs: { boltCount: 5, diameterIn: 18 } }),
    part('Adapter', 'adapter', { specs: { boltCount: 6 } }),
    ...wheels,
  ],
  { format: 2, rules: [rule('bolts', 'wheel', "part.boltCount == (at('adapter').boltCount or 5)")] },
);
const { snapshot } = assembly;
const parts = snapshot.index.offeredFor(snapshot.at('wheel').slot);

function arranged(request) {
  const published = [];
  const judge = new Judge(snapshot.at('wheel'), ['wheel'], snapshot, new Set());
  finish(arrange(judge, { parts, pinned: [], sorting: BEST_MATCH, ...request }, (entries) => published.push(entries)));
  return published;
}

describe('the cards of many parts', () => {
  const published = arranged({ pinned: [snapshot.index.find('Stock')] });
  const last = published.at(-1);
  const inGroup = (group) => last.filter((entry) => entry.group === group);

  it('are one for each design, and each stands in a group that is true of it', () => {
    const groups = ['Fits', 'Fits with other changes', 'Does not fit as it is', 'Does not fit'];
    expect(groups.map((group) => inGroup(group).length)).toEqual([11, 12, 8, 30]);
    for (const { part: shown } of inGroup('Fits')) expect(assembly.fits('wheel', shown).fits).toBe(true);
    for (const { part: shown } of inGroup('Fits with other changes'))
      expect(assembly.plan('wheel', shown).status).toBe('found');
    for (const each of inGroup('Does not fit').flatMap(({ sizes }) => sizes))
      expect(assembly.plan('wheel', each).status).toBe('none');
  });

  it('never change their group while they are being arranged', () => {
    const final = new Map(last.map(({ key, group }) => [key, group]));
    expect(published.length).toBeGreaterThan(3);
    expect(published.flat().filter(({ key, group }) => group && group !== final.get(key))).toEqual([]);
  });

  it('show the size nearest to stock, or the first in the chosen order', () => {
    expect(new Set(inGroup('Fits').map(({ part: shown }) => shown.specs.diameterIn))).toEqual(new Set([18]));
    const sorting = sortingsFor(parts).find(({ label }) => label === 'Highest price');
    const fitting = arranged({ sorting })
      .at(-1)
      .filter(({ group }) => group === 'Fits');
    expect(fitting.map(({ part: shown }) => shown.price)).toEqual(times(10, (at) => 1000 - at));
  });

  it('stay as they are while the list is held', () => {
    const next = last.toReversed().map((entry) => ({ ...entry, group: 'Fits' }));
    expect(steadied(last, next, true)).toEqual(last);
    expect(steadied(last, next, false)).toEqual(next);
  });
});

describe('filters', () => {
  const facets = facetsOf(parts, formatOf(), 'EUR');
  const optionsOf = (name) => facets.find((facet) => facet.name === name).options;

  it('come from the specs, with one option for all spellings, and ranges for many numbers', () => {
    expect(facets.map(({ label }) => label)).toEqual(['Diameter', 'Bolt pattern', 'Finish', 'Price']);
    expect(optionsOf('finish').map(({ label, parts: own }) => [label, own.length])).toEqual([
      ['BLACK', 500],
      ['Gold', 100],
    ]);
    expect(optionsOf('price').length).toBeLessThanOrEqual(8);
    expect(optionsOf('price').flatMap((option) => option.parts)).toHaveLength(600);
  });

  it('count what each further tick would leave', () => {
    const filters = toggled(
      toggled(new Map(), 'pattern', optionsOf('pattern')[0]),
      'diameterIn',
      optionsOf('diameterIn')[1],
    );
    expect(filtered(parts, filters)).toHaveLength(10);
    const counts = countsOf(parts, facets, filters);
    for (const { name, options } of facets)
      for (const option of options)
        expect(counts.get(option)).toBe(filtered(parts, new Map(filters).set(name, [option])).length);
  });

  it('name the specs of any catalog, and know a wheel by each of its patterns', () => {
    const patterns = [112, 114.3].map((circleMm) => ({ count: 5, circleMm }));
    const specs = [
      JSON.parse('{"reachMm":1,"__proto__":"a"}'),
      { reachMm: 2, isHeated: true, boltCount: 5, boltCircleMm: 112, patterns },
    ];
    const found = facetsOf(
      specs.map((own) => ({ specs: own })),
      formatOf(),
      'USD',
    );
    expect(found.map(({ label, options }) => [label.trim(), ...options.map((option) => option.label)])).toEqual([
      ['Bolt pattern', '5×112', '5×114.3'],
      ['Reach', '1 mm', '2 mm'],
      ['proto', 'a'],
      ['Is heated', 'Yes'],
    ]);
  });

  it('are joined by a search that knows designs, specs and inches', () => {
    expect(finish(searched(parts, 'd12 gold 18"')).map(({ identity }) => identity)).toEqual(['W72', 'W252', 'W432']);
  });
});
