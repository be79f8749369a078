import { describe, expect, it } from 'vitest';
import { Assembly } from './assembly.ts';
import { assemble, car, part, plainTree, slot } from './fixtures/catalogs.ts';
import { TREE_LIMITS } from './resolve.ts';

const rulesOf = (assembly) => assembly.findings.map(({ rule }) => rule);
const levelsOf = (assembly) =>
  Math.max(...assembly.snapshot.reports.slice(1).map(({ path }) => path.split('/').length));

function freshTree(assembly) {
  const fresh = new Assembly(assembly.catalog, 'car');
  fresh.load(assembly.build);
  return plainTree(fresh.snapshot.root);
}

/** Distinct parts, each the default of all the slots of the one before. */
function chain(length, names = ['next']) {
  const slotsTo = (at) => (at <= length ? names.map((name) => slot(name, `p${at}`, { kind: 'link' })) : []);
  return [
    car(slotsTo(1)),
    ...Array.from({ length }, (_, at) => part(`p${at + 1}`, 'link', { slots: slotsTo(at + 2) })),
  ];
}

describe('the 50-level limit', () => {
  it('lets 50 levels be', () => {
    const assembly = assemble(chain(50));
    expect([levelsOf(assembly), rulesOf(assembly)]).toEqual([50, []]);
  });

  it('fills level 50, skips what is deeper with a finding, and goes on', () => {
    const [root, ...links] = chain(60);
    const assembly = assemble([car([...root.slots, slot('wing', 'Wing')]), ...links, part('Wing', 'wing')]);
    const path = Array(50).fill('next').join('/');
    expect(assembly.slot(path)).toMatchObject({ part: 'p50', slots: [] });
    expect(assembly.findings).toMatchObject([
      { rule: 'too-deep', path, message: expect.stringContaining('50 levels') },
    ]);
    expect(assembly.slot('wing').part).toBe('Wing');
  });
});

describe('a cycle', () => {
  const inside = (names, fallback) => names.map((name) => slot(name, fallback, { kind: 'box' }));

  it('ends at level 50 with a finding', () => {
    const assembly = assemble([car(inside(['a'], 'Box')), part('Box', 'box', { slots: inside(['a'], 'Box') })]);
    expect([levelsOf(assembly), rulesOf(assembly)]).toEqual([50, ['cycle']]);
  });

  it('ends soon if it branches, with one finding, and spares the slots after it', () => {
    const assembly = assemble([
      car([...inside(['a'], 'Box'), slot('engine', 'V8')]),
      part('Box', 'box', { slots: inside(['a', 'b', 'c'], 'Box') }),
      part('V8', 'engine', { slots: [slot('turbo')] }),
    ]);
    expect(assembly.snapshot.reports.length).toBeLessThan(1000);
    expect(rulesOf(assembly)).toEqual(['cycle']);
    expect(assembly.slot('engine/turbo')).toBeDefined();
  });

  it('ends soon if it branches through several parts', () => {
    const boxes = [0, 1, 2].map((at) => part(`Box${at}`, 'box', { slots: inside(['a', 'b'], `Box${(at + 1) % 3}`) }));
    const assembly = assemble([car(inside(['a'], 'Box0')), ...boxes]);
    expect(assembly.snapshot.reports.length).toBeLessThan(1000);
    expect(new Set(rulesOf(assembly))).toEqual(new Set(['cycle']));
  });

  it('is cut after an edit just as in a fresh resolve, and is gone when the user breaks it', () => {
    const assembly = assemble([
      car(inside(['a', 'b'], 'Box')),
      part('Box', 'box', { slots: inside(['a', 'b'], 'Box') }),
    ]);
    for (const path of ['a/a/a', 'a', 'b/a', 'b/b']) {
      assembly.empty(path);
      expect(plainTree(assembly.snapshot.root)).toEqual(freshTree(assembly));
    }
    expect(assembly.findings).toEqual([]);
    assembly.undo();
    expect(rulesOf(assembly)).toEqual(['cycle']);
  });

  it('is none where the user nests a part in itself', () => {
    const assembly = assemble([car(inside(['a'])), part('Box', 'box', { slots: inside(['a']) })]);
    assembly.configure({ a: 'Box', 'a/a': 'Box', 'a/a/a': 'Box' });
    expect([levelsOf(assembly), rulesOf(assembly)]).toEqual([4, []]);
  });
});

describe('the limit on size', () => {
  it('stops a tree that doubles forty times', () => {
    const assembly = assemble(chain(40, ['a', 'b']));
    expect(assembly.snapshot.reports.length - 1).toBe(TREE_LIMITS.slots);
    expect(new Set(rulesOf(assembly))).toEqual(new Set(['too-large']));
  });

  it('cuts a later, untouched part when an edit before it uses up the room', () => {
    const many = (count, fallback) =>
      Array.from({ length: count }, (_, at) => slot(`s${at}`, fallback, { kind: 'row' }));
    const assembly = assemble([
      car([slot('first', undefined, { kind: 'grid' }), slot('second', 'Grid', { kind: 'grid' })]),
      part('Grid', 'grid', { slots: many(100, 'Row') }),
      part('Row', 'row', { slots: many(1300) }),
    ]);
    assembly.fill('first', 'Grid');
    expect([assembly.slot('first/s99').cut, assembly.slot('second/s99').cut]).toEqual([undefined, 'too-large']);
    assembly.undo();
    expect(assembly.slot('second/s99').cut).toBeUndefined();
  });
});

describe('a faulty default', () => {
  it('is built even if it does not fit, with a finding', () => {
    const assembly = assemble([car([slot('wing', 'V8')]), part('V8', 'engine')]);
    expect([assembly.slot('wing').part, rulesOf(assembly)]).toEqual(['V8', ['unfitting-default']]);
  });

  it('leaves its slot empty if it is missing, with a finding', () => {
    const assembly = assemble([car([slot('wing', 'Gone')])]);
    expect(assembly.slot('wing')).toMatchObject({ part: null, source: 'none', decisionMethod: 'default' });
    expect(rulesOf(assembly)).toEqual(['missing-default']);
  });
});
