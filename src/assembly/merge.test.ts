import { describe, expect, it } from 'vitest';
import { Assembly } from './assembly.ts';
import { findParts, unifyPartJournal } from './find-parts.ts';
import { assemble, car, catalogOf, part, slot } from './fixtures/catalogs.ts';

/** Merges by replaying the journal, and checks that an assembly, which merges on demand, agrees. */
function merged(parts) {
  const catalog = catalogOf(parts);
  const before = structuredClone(catalog.parts);
  const { rootPart, unifyJournal } = findParts(catalog);
  expect(unifyPartJournal(catalog, unifyJournal)).toBe(true);
  const { snapshot } = new Assembly(catalog, 'car');
  for (const [name, section] of Object.entries(rootPart.sections))
    expect(snapshot.section(name) ?? null).toEqual(section);
  expect(catalog.parts).toEqual(before);
  return rootPart.sections;
}

const holding = (identity, s, inner = [], options = {}) =>
  part(identity, identity === 'car' ? 'main' : identity, {
    sections: s === undefined ? {} : { s },
    slots: inner.map((name) => slot(name, name, options[name] && { options: options[name] })),
  });
/** The section of a root with a child for each further value. */
const siblings = (own, ...children) =>
  merged([
    holding(
      'car',
      own,
      children.map((_, at) => `c${at}`),
    ),
    ...children.map((s, at) => holding(`c${at}`, s)),
  ]).s;
const nested = (own, child, grandchild) =>
  merged([holding('car', own, ['a']), holding('a', child, ['b']), holding('b', grandchild)]).s;

const opening = (name, path = `/${name}/`, options = {}) => ({ ...options, partOrigin: name, partPath: path + name });
const closing = { partOrigin: '', partPath: '' };

describe('a section that the parent lacks', () => {
  it('is copied', () => {
    expect([siblings(undefined, { a: 1 }), siblings(undefined, 5), nested(undefined, undefined, 'x')]).toEqual([
      { a: 1 },
      5,
      'x',
    ]);
  });

  it('gets markers after its header and at its end, if it is a table', () => {
    expect(siblings(undefined, [['id'], ['n']])).toEqual([['id'], opening('c0'), ['n'], closing]);
  });

  it('may be written as null', () => {
    expect(siblings(null, [['id'], ['n']])).toEqual([['id'], opening('c0'), ['n'], closing]);
    expect(siblings({ a: 1 }, null)).toEqual({ a: 1 });
  });
});

describe('two tables', () => {
  it("keep the parent's header and rows, then take each child's rows between markers", () => {
    expect(siblings([['id'], ['p']], [['other', 'columns'], { weight: 2 }, ['a']], [['id'], ['b']])).toEqual([
      ['id'],
      ['p'],
      opening('c0'),
      { weight: 2 },
      ['a'],
      closing,
      opening('c1'),
      ['b'],
      closing,
    ]);
  });

  it("hold a child's whole subtree inside its markers", () => {
    expect(nested([['id']], [['id'], ['a']], [['id'], ['b']])).toEqual([
      ['id'],
      opening('a'),
      ['a'],
      opening('b', '/a/b/'),
      ['b'],
      closing,
      closing,
    ]);
  });

  it('open with the slot options, of which an inner one replaces an outer whole, and close by clearing them', () => {
    const outer = { nodeOffset: { x: 1, y: 1 }, group: 'axle' };
    const rows = merged([
      holding('car', [['id']], ['a'], { a: outer }),
      holding('a', [['id']], ['b'], { b: { nodeOffset: { x: 2 } } }),
      holding('b', [['id'], ['n']]),
    ]).s;
    const cleared = { ...closing, nodeOffset: '', group: '' };
    expect(rows).toEqual([
      ['id'],
      opening('a', '/a/', outer),
      opening('b', '/a/b/', { nodeOffset: { x: 2 }, group: 'axle' }),
      ['n'],
      cleared,
      cleared,
    ]);
  });
});

describe('two dictionaries', () => {
  it('are overwritten key by key, one level deep', () => {
    expect(siblings({ a: 1, b: 1, deep: { x: 1 } }, { b: 2, deep: { y: 2 } }, { b: 3 })).toEqual({
      a: 1,
      b: 3,
      deep: { y: 2 },
    });
  });

  it('may be written as an empty list', () => {
    expect([siblings({ a: 1 }, []), siblings([], { a: 1 })]).toEqual([{ a: 1 }, { a: 1 }]);
  });
});

describe('any other pair', () => {
  it.each([
    [1, 2],
    ['a', false],
    [{ a: 1 }, 0],
    [3, { a: 1 }],
    [{ a: 1 }, [['id'], ['n']]],
    [[['id']], { a: 1 }],
  ])('lets the child replace %j with %j', (own, child) => expect(siblings(own, child)).toEqual(child));

  it('leaves out slots, information and the names of the part', () => {
    const own = { slotType: 'main', partName: 'car', information: { name: 'Car' } };
    const theirs = {
      slotType: 'a',
      partName: 'a',
      information: { name: 'A', value: 1 },
      slots: [['type']],
      slots2: [['name']],
    };
    expect(merged([car([slot('a', 'a')], { sections: own }), part('a', 'a', { sections: theirs })])).toEqual(own);
  });
});

describe('a modifier', () => {
  it.each([
    ['$+', 4, 14],
    ['$*', 4, 40],
    ['$<', 4, 4],
    ['$<', 40, 10],
    ['$>', 4, 10],
    ['$>', 40, 40],
  ])('%s with %d turns 10 into %d', (sign, value, result) =>
    expect(siblings({ k: 10 }, { [`${sign}k`]: value })).toEqual({ k: result }),
  );

  it.each([
    ['$+', 5],
    ['$*', 6],
    ['$<', 2],
    ['$>', 3],
  ])('%s combines with one of its own kind, and stays a modifier', (sign, result) => {
    const key = `${sign}k`;
    expect(siblings({ k: 10, [key]: 2 }, { [key]: 3 })).toEqual({ k: 10, [key]: result });
  });

  it('is passed up to the nearest ancestor that has its number', () => {
    expect(nested({ k: 10 }, undefined, { '$*k': 2 })).toEqual({ k: 20 });
    expect(nested({ k: 10 }, { '$*k': 3 }, { '$*k': 2 })).toEqual({ k: 60 });
    expect(nested({ k: 10 }, { k: 1 }, { '$*k': 2 })).toEqual({ k: 2 });
  });

  it("touches an earlier sibling's number, and never a later one's", () => {
    expect(siblings({}, { k: 10 }, { '$+k': 1 }, { '$*k': 2 })).toEqual({ k: 22 });
    expect(siblings({}, { '$+k': 1 }, { k: 10 })).toEqual({ '$+k': 1, k: 10 });
  });

  it('touches only numbers, and is a plain key if it is none itself', () => {
    expect(siblings({ k: '10' }, { '$+k': 1 })).toEqual({ k: '10', '$+k': 1 });
    expect(siblings({ k: 10 }, { '$+k': '1' })).toEqual({ k: 10, '$+k': '1' });
    expect(siblings({ deep: { k: 1 } }, { deep: { '$+k': 1 } })).toEqual({ deep: { '$+k': 1 } });
  });
});

describe('the strings of a section', () => {
  const variables = [{ name: 'boost', min: 0, max: 3, default: 2 }];
  const withBoost = (s) =>
    merged([
      car([], { variables, sections: { s } }),
      part('Spare', 'x', { variables: [{ ...variables[0], name: 'idle' }] }),
    ]).s;

  it('become the values of their variables and expressions, at any depth', () => {
    expect(withBoost({ a: '$boost', rows: [['$=$boost * 2']], text: 'boost', kept: '$+boost' })).toEqual({
      a: 2,
      rows: [[4]],
      text: 'boost',
      kept: '$+boost',
    });
  });

  it('remove their key on nil or an error', () => {
    expect(withBoost({ a: '$idle', b: '$=$idle + 1', c: '$=$idle or 7' })).toStrictEqual({ c: 7 });
  });

  it('read a $ between quotes as var_, as jbeam does', () => {
    expect(withBoost({ a: "$='$boost' .. $boost" })).toEqual({ a: 'var_boost2' });
  });
});

describe('the totals', () => {
  it('add up every built part, and follow each edit', () => {
    const assembly = assemble([
      car([slot('engine', 'V8'), slot('wing', 'Wing')], { price: 1000, massKg: 900 }),
      part('V8', 'engine', { massKg: 200, slots: [slot('turbo', 'Turbo')] }),
      part('Turbo', 'turbo', { price: 30, massKg: 15 }),
      part('Wing', 'wing', { price: 4 }),
    ]);
    expect(assembly.snapshot.section('totals')).toEqual({ price: 1034, massKg: 1115 });
    assembly.empty('engine/turbo');
    expect(assembly.snapshot.section('totals')).toEqual({ price: 1004, massKg: 1100 });
  });
});
