import { describe, expect, test } from 'vitest';
import { beams, fromParts, nodes, slots, variables, xyz } from './fixtures/files.ts';
import { settersOf, traceDictionary } from './provenance.ts';
import { resolutionOf } from './resolution.ts';

async function resolved(parts, pc, files) {
  const { vehicle, snapshot, source } = await fromParts(parts, pc, files);
  return resolutionOf(vehicle, snapshot, source);
}

const range = (name, value, min = 0, max = 10, ...options) => [
  name,
  'range',
  'm',
  'Size',
  value,
  min,
  max,
  name,
  '',
  ...options,
];

describe('slots', () => {
  test.each([
    ['', 'a', '', 'user-empty'],
    ['none', 'a', '', 'user-empty'],
    ['', '', '', 'user-empty'],
    ['a', 'a', 'a', 'user'],
    ['b', '', '', 'default-empty'],
    ['unknown', 'a', 'a', 'default'],
    [undefined, 'b', 'b', 'default'],
    [undefined, 'none', '', 'default'],
    ['b', undefined, '', 'user'],
    ['unknown', undefined, '', undefined],
  ])('the wish %j with the default %j gives %j by %s', async (wish, fallback, part, decisionMethod) => {
    const result = await resolved(
      { car: { slots: slots(['a', fallback]) }, a: {}, b: {} },
      { format: 2, parts: { a: wish } },
    );
    expect(result.slots).toEqual({ '/a/': { part, decisionMethod } });
  });

  test('an id applies to every slot that has it and wins over a path, and a core slot can be emptied', async () => {
    const parts = {
      car: { slots: slots(['a', 'a', ''], ['b', 'b', ''], ['core', 'core', '', { coreSlot: true }]) },
      ...Object.fromEntries(['a', 'b'].map((name) => [name, { slots: slots(['x', '', ''], ['y/z', '', '']) }])),
      x: {},
      x2: { slotType: ['other', 'x'] },
      y: { slotType: 'y/z' },
      core: {},
    };
    const result = await resolved(parts, { format: 2, parts: { x: 'x2', '/a/x/': 'x', '/b/y/z/': 'y', core: '' } });
    expect(result.unifyOrder).toEqual(['/a/x/x2', '/a/a', '/b/x/x2', '/b/y/z/y', '/b/b']);
  });

  test('a cycle that doubles its components and variables at each level ends', async () => {
    const again = { variables: { $a: '$=$a + $b', $b: '$=$a - $b' } };
    const loop = {
      slots: slots(['loop', 'loop', '', again]),
      components: { list: '$>>components.list' },
      out: { a: '$a' },
    };
    const car = { slots: slots(['loop', 'loop', '', { variables: { $a: 1, $b: 1 } }]), components: { list: [1] } };
    const { mergedBuild, snapshot } = await fromParts({ car, loop });
    expect(snapshot.reports).toHaveLength(51);
    expect(mergedBuild.section('out')).toEqual({ a: 2 ** 25 });
  });
});

describe('tables', () => {
  test('options run on, leak into later parts, and yield to inline options and cells', async () => {
    const { mergedBuild } = await fromParts({
      car: {
        top: 7,
        slots: slots(['a', 'a', '', { tag: 'slot' }], ['b', 'b', '']),
        nodes: nodes({ weight: 1, posZ: 9 }, ['r', 0, 0]),
      },
      a: { nodes: nodes(['a', 0, 0, 0, { weight: 2 }], { weight: 3 }) },
      b: {
        nodes: [
          ['another', 'header'],
          ['b', 1, 2, 3],
        ],
      },
    });
    const rows = mergedBuild.rows('nodes');
    expect(rows.map(({ record }) => record)).toMatchObject([
      { id: 'r', posZ: 9, weight: 1, top: 7 },
      { id: 'a', posZ: 0, weight: 2, tag: 'slot', partOrigin: 'a', partPath: '/a/a' },
      { id: 'b', posX: 1, weight: 3, tag: '' },
    ]);
    expect(settersOf(rows[2], 'nodes', mergedBuild).get('weight').part.name).toBe('a');
  });

  test('disabled, overlong, replaced and dangling records are dropped, and a CSV file adds rows', async () => {
    const car = {
      nodes: nodes(
        ['a', 0, 0, 0],
        ['a', 1, 1, 1],
        ['off', 0, 0, 0, { disable: '$=1 < 2' }],
        ['long', 0, 0, 0, {}, {}],
        { include: '/vehicles/car/more.csv' },
      ),
      beams: beams(
        ['a', 'c'],
        ['a', 'c'],
        ['a', 'off'],
        ['a', 'c', { 'id3:': 'long' }],
        ['a', 'c', { 'torqueArm:': 'long' }],
      ),
      slots: slots(['empty', 'empty', '']),
    };
    const result = await resolved({ car, empty: { beams: [] } }, undefined, {
      'vehicles/car/more.csv': 'id,posX,posY,posZ\r\n"c",2,0,0.5\r\n',
    });
    expect(result.nodes).toEqual({ a: [1, 1, 1], c: [2, 0, 0.5] });
    expect(result.counts.beams).toBe(3);
  });
});

describe('node transforms', () => {
  const placed = async (outer, inner, point = [1, 0, 0]) => {
    const parts = {
      car: { slots: slots(['a', 'a', '', outer]) },
      a: { slots: slots(['b', 'b', '', inner]) },
      b: { nodes: nodes(['n', ...point]) },
    };
    return (await resolved(parts)).nodes.n;
  };

  test.each([
    ['an offset mirrors', { nodeOffset: xyz(1, 2, 3) }, {}, [-1, 0, 0], [-2, 2, 3]],
    ['a move does not', { nodeMove: xyz(1, 2, 3) }, {}, [-1, 0, 0], [0, 2, 3]],
    ['the centre line stays', { nodeOffset: xyz(1, 2, 3) }, {}, [0, 0, 0], [0, 2, 3]],
    ['a nested offset replaces', { nodeOffset: xyz(1, 2, 3) }, { nodeOffset: xyz(0, 0, 1) }, [1, 0, 0], [1, 0, 1]],
    ['one without z is ignored', { nodeMove: { x: 1, y: 1 } }, {}, [1, 0, 0], [1, 0, 0]],
    ['ignoreNodeOffset', { nodeOffset: xyz(1, 2, 3) }, { ignoreNodeOffset: true }, [1, 0, 0], [1, 0, 0]],
    ['Z turns before X', { nodeRotate: xyz(90, 0, 90) }, {}, [1, 0, 0], [0, 0, 1]],
    ['X turns before Y', { nodeRotate: xyz(90, 90, 0) }, {}, [0, 1, 0], [1, 0, 0]],
    [
      'about a pivot, after the move',
      { nodeRotate: { ...xyz(0, 0, 90), px: 1 }, nodeMove: xyz(1, 0, 0) },
      {},
      [1, 0, 0],
      [1, 1, 0],
    ],
    ['the highest suffix first', { nodeMove2: xyz(1, 0, 0) }, { nodeRotate10: xyz(0, 0, 90) }, [1, 0, 0], [1, 1, 0]],
  ])('%s', async (_name, outer, inner, point, expected) => expect(await placed(outer, inner, point)).toEqual(expected));
});

describe('variables', () => {
  test('a descendant declares over its ancestor, values are clamped, and undeclared ones are dropped', async () => {
    const parts = {
      car: {
        variables: variables(range('$a', 1), range('$4wd', 1, 5, 0), range('$b', '$=$a * 4')),
        slots: slots(['p', 'p', '']),
      },
      p: { variables: variables(range('$a', 2), ['$text', 'other', '', '', 1, 0, 1]) },
    };
    const result = await resolved(parts, { format: 2, vars: { $4wd: 9, $foreign: 1 } });
    expect(result.variables).toEqual({ $a: 2, $4wd: 5, $b: 4 });
  });

  test('a slider displays its own range, or percent without a unit', async () => {
    const rows = [
      range('$a', 0, 0, 0.5, { minDis: 0, maxDis: 500, stepDis: 10, subCategory: 'Front' }),
      ['$b', 'range', '', '', 1, 0.9, 1.1, 'Camber'],
    ];
    const { snapshot } = await fromParts({ car: { variables: variables(...rows) } });
    expect(snapshot.settings.get('a').variable).toMatchObject({
      label: '$a (Front)',
      shown: [0, 500],
      step: 0.01,
      unit: 'm',
    });
    expect(snapshot.settings.get('b').variable).toMatchObject({ shown: [-100, 100], step: 0.001, unit: '%' });
  });

  test("a slot's variables, components, prefixes and keys are substituted, and nil removes a key", async () => {
    const scoped = { variables: { $a: '$=$a + 1', $prefix: 'L_' }, nodeMove: xyz('$a', 0, 0) };
    const { mergedBuild, structure } = await fromParts({
      car: {
        variables: variables(range('$a', 1)),
        components: { c: { list: [1], n: 1 } },
        slots: slots(['p', 'p', '', scoped], ['q', 'q', '']),
      },
      p: {
        nodes: nodes(['$.n', 0, 0, 0]),
        out: {
          a: '$a',
          '$.key': '$=$components.c.n * 2',
          gone: '$nil',
          failed: '$=$nil + 1',
          copy: '$>>components.c.list',
        },
      },
      q: { components: { c: { list: ['$a'], n: 5 } }, out: { outside: '$a' } },
    });
    expect(mergedBuild.section('out')).toEqual({ a: 2, L_key: 10, copy: [1, 1], outside: 1 });
    expect(structure.nodes.get('L_n').position).toEqual([2, 0, 0]);
  });
});

test('each value of a dictionary names the parts that gave, replaced and modified it', async () => {
  const { mergedBuild } = await fromParts({
    car: { engine: { power: 10, fuel: 'petrol' }, slots: slots(['a', 'a', ''], ['b', 'b', '']) },
    a: { engine: { '$*power': '$=1 + 1', '$+late': 1, fuel: 'diesel' }, slots: slots(['c', 'c', '']) },
    c: { engine: { '$*power': 3 } },
    b: { engine: { late: 100 } },
  });
  const told = traceDictionary('engine', mergedBuild).map(({ key, value, steps }) => [
    key,
    value,
    steps.map(({ use, isReplaced }) => use.part.name + (isReplaced ? '!' : '')),
  ]);
  expect(told).toEqual([
    ['power', 60, ['car', 'a', 'c']],
    ['fuel', 'diesel', ['car!', 'a']],
    ['$+late', 1, ['a']],
    ['late', 100, ['b']],
  ]);
});
