import { beforeAll, describe, expect, test } from 'vitest';
import { Assembly } from '../assembly/assembly.ts';
import { decodeLink, encodeLink } from '../sharing/link.ts';
import { exportConfig, writeConfig } from './export.ts';
import { barrow, GARDEN } from './fixtures/barrow.ts';
import { built, fromParts, slots, vehicleOf } from './fixtures/files.ts';
import { parseJbeam } from './syntax.ts';

let vehicle;
beforeAll(async () => (vehicle = await vehicleOf(barrow())));

function exported(pc, edit) {
  const { catalog, build } = built(vehicle, pc);
  const car = new Assembly(catalog, build.vehicle);
  car.load(decodeLink(encodeLink(build)));
  edit?.(car);
  return JSON.parse(writeConfig(exportConfig(vehicle, car.snapshot)));
}

test('a file comes back as it was, through a link, with its unknown fields and the parts that are not loaded', () => {
  expect(exported(GARDEN)).toEqual(GARDEN);
});

test('edits change only what they touch', () => {
  const pc = exported(GARDEN, (car) => {
    car.fill('barrow_tub', 'barrow_tub_wood');
    car.empty('roller');
    car.tune('track', null);
    car.paint('paint2', { colour: '#0000ff', finish: 'gloss' });
  });
  expect(pc).toMatchObject({
    madeWith: GARDEN.madeWith,
    parts: { ...GARDEN.parts, barrow_tub: 'barrow_tub_wood', roller: '' },
  });
  expect(pc.vars).toEqual({ $hornPitch: 440 });
  expect(pc.paints.slice(0, 2)).toEqual([GARDEN.paints[0], { ...GARDEN.paints[1], baseColor: [0, 0, 1, 1.2] }]);
});

test('a stock build lists every slot, keeps a default that is missing, and sets no paint', () => {
  const parts = { barrow_tub: 'barrow_tub_steel', load: '', roller: 'roller_small', horn: 'horn_of_the_game' };
  expect(exported()).toEqual({ format: 2, model: 'barrow', mainPartName: 'barrow', parts });
});

describe('every format gives format 2', () => {
  const parts = { barrow_tub: 'barrow_tub_wood', load: 'load_bricks', roller: '' };
  const children = {
    barrow_tub: { chosenPartName: 'barrow_tub_wood', children: { load: { chosenPartName: 'load_bricks' } } },
    roller: { chosenPartName: 'none' },
  };
  test.each([
    ['1', parts],
    [
      '2 with paths',
      { format: 2, parts: { '/barrow_tub/': 'barrow_tub_wood', '/barrow_tub/load/': 'load_bricks', '/roller/': '' } },
    ],
    ['2 with a tree', { format: 2, partsTree: { children } }],
    ['3', { format: 3, vehicles: [{ parts }, { parts: {} }] }],
    ['4', { format: 4, vehicles: [{ format: 2, parts }] }],
  ])('%s', (_name, pc) => {
    expect(exported(pc)).toEqual({
      format: 2,
      model: 'barrow',
      mainPartName: 'barrow',
      parts: { ...parts, horn: 'horn_of_the_game' },
    });
  });

  test('4 with a link', () =>
    expect(exported({ format: 4, vehicles: [{ linkedPCFile: '/vehicles/barrow/garden.pc' }] })).toEqual(GARDEN));

  test("a tree's choices below a missing part, and legacy colours", () => {
    const horn = { chosenPartName: 'stock', children: { tone: { chosenPartName: 'low' } } };
    const pc = exported({ format: 2, partsTree: { children: { horn } }, colors: [[0.123, 0, 1, 1.5]] });
    expect(pc.parts).toMatchObject({ horn: 'stock', '/horn/tone/': 'low' });
    expect(pc.paints).toEqual([
      { baseColor: [0.123, 0, 1, 1.5], metallic: 0.2, roughness: 0.5, clearcoat: 0.8, clearcoatRoughness: 0 },
    ]);
  });
});

test.each([
  [{ format: 5 }, 'format 5'],
  [{ format: 4, vehicles: [{ linkedPCFile: 'gone.pc' }] }, 'links to "gone.pc"'],
  [{ format: 2, mainPartName: 'pickup' }, 'main part "pickup"'],
])('%j is refused', (pc, words) => expect(() => built(vehicle, pc)).toThrow(words));

test('slots that share an id are all keyed by path', async () => {
  const holder = { slots: slots(['x', '', '']) };
  const made = await fromParts(
    { car: { slots: slots(['a', 'a', ''], ['b', 'b', '']) }, a: holder, b: holder, x: {} },
    { format: 2, parts: { x: 'x' } },
  );
  expect(exportConfig(made.vehicle, made.snapshot).parts).toEqual({ a: 'a', b: 'b', '/a/x/': 'x', '/b/x/': 'x' });
});

test("the text is strict JSON that the game's syntax reads alike", () => {
  const text = writeConfig({ name: 'é\t"\\u0041\u0001', far: Infinity });
  expect(parseJbeam(text).value).toEqual(JSON.parse(text));
  expect(JSON.parse(text)).toEqual({ name: 'é\t"\\u0041 ', far: Number.MAX_VALUE });
});
