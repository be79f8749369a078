import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { Assembly } from '../assembly/assembly.ts';
import { hashOf } from '../catalog/hash.ts';
import { decodeLink, encodeLink, linkTargetOf } from '../sharing/link.ts';
import { exportConfig } from './export.ts';
import { barrow, GARDEN } from './fixtures/barrow.ts';
import { built, fromParts, slots, vehicleOf } from './fixtures/files.ts';
import { linkBasesOf } from './link-bases.ts';
import { parseJbeam } from './syntax.ts';
import { exportFile, writeConfig } from './write-config.ts';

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
  expect(pc.paints).toEqual([GARDEN.paints[0], { ...GARDEN.paints[1], baseColor: [0, 0, 1, 1.2] }]);
});

test('a stock build lists every slot, keeps a default that is missing, and sets no paint', () => {
  const parts = { barrow_tub: 'barrow_tub_steel', load: '', roller: 'roller_small', horn: 'horn_of_the_game' };
  expect(exported()).toEqual({ format: 2, model: 'barrow', mainPartName: 'barrow', parts });
});

describe('every format comes back as it was, and takes an edit in its own shape', () => {
  const parts = (load) => ({ barrow_tub: 'barrow_tub_wood', load, roller: '', unloaded: 'kept' });
  const tree = (load) => ({
    barrow_tub: { chosenPartName: 'barrow_tub_wood', children: { load: { chosenPartName: load, id: 'load' } } },
    roller: { chosenPartName: 'none' },
    horn: { chosenPartName: 'stock', children: { tone: { chosenPartName: 'low' } } },
  });
  const trailer = { model: 'trailer', parts: { load: 'hay' }, id: 2, offsetData: { parentId: 1 } };
  test.each([
    ['1', parts],
    ['2 with paths', (load) => ({ format: 2, parts: { '/barrow_tub/load/': load, '/roller/': '' } })],
    ['2 with a tree', (load) => ({ format: 2, partsTree: { children: tree(load) } })],
    ['2 with legacy colours', (load) => ({ format: 2, parts: { load }, colors: [[0.123, 0, 1, 1.5]] })],
    ['2 with numbers as text', (load) => ({ format: 2, parts: { load, horn: 'none' }, vars: { $track: '0.10' } })],
    ['3', (load) => ({ format: 3, vehicles: [{ parts: parts(load) }, trailer], coupledNodes: [[1, 2]] })],
    ['4', (load) => ({ format: 4, vehicles: [{ format: 2, id: 1, parts: parts(load) }, trailer] })],
  ])('%s', (_name, pcWith) => {
    expect(exported(pcWith('load_bricks'))).toEqual(pcWith('load_bricks'));
    expect(exported(pcWith('load_bricks'), (car) => car.empty('barrow_tub/load'))).toEqual(pcWith(''));
  });

  test('4 with a link, whose contents replace it once they are edited', () => {
    const pc = { format: 4, vehicles: [{ linkedPCFile: '/vehicles/barrow/garden.pc', id: 1 }, trailer] };
    expect(exported(pc)).toEqual(pc);
    const lead = { ...GARDEN, format: undefined, id: 1, vars: { ...GARDEN.vars, $track: 0.2 } };
    expect(exported(pc, (car) => car.tune('track', 0.2))).toEqual({ format: 4, vehicles: [lead, trailer] });
  });

  test('1 becomes 2 when it needs room for a variable', () =>
    expect(exported(parts(''), (car) => car.tune('track', 0.2))).toEqual({
      format: 2,
      parts: parts(''),
      vars: { $track: 0.2 },
    }));
});

test.each([
  [{ format: 5 }, 'format 5'],
  [{ format: 4, vehicles: [{ linkedPCFile: 'gone.pc' }] }, 'links to "gone.pc"'],
  [{ format: 2, mainPartName: 'pickup' }, 'main part "pickup"'],
])('%j is refused', (pc, words) => expect(() => built(vehicle, pc)).toThrow(words));

const holder = { slots: slots(['x', '', '']) };
const TWO_HOLDERS = {
  car: { slots: slots(['a', 'a', ''], ['b', 'b', '']) },
  a: holder,
  a2: { slotType: 'a', slots: slots(['x', 'y', ''], ['a', '', '']) },
  b: holder,
  x: {},
  y: { slotType: 'x' },
};

test('an id that several slots share stays the key for as long as they agree', async () => {
  const { vehicle: cart, snapshot, build } = await fromParts(TWO_HOLDERS, { format: 2, parts: { x: 'x' } });
  const partsWith = (config) => exportConfig(cart, snapshot.with({ ...build, config })).parts;
  expect(partsWith(build.config)).toEqual({ x: 'x' });
  expect(partsWith({ 'a/x': 'y', 'b/x': 'y' })).toEqual({ x: 'y' });
  expect(partsWith({ 'a/x': 'x', 'b/x': 'y' })).toEqual({ '/a/x/': 'x', '/b/x/': 'y' });
});

test('whatever the file and the edits, the export opens as the same vehicle', async () => {
  const { vehicle: cart } = await fromParts(TWO_HOLDERS);
  const name = fc.constantFrom('', 'none', 'a', 'a2', 'x', 'y', 'of_the_game');
  const among = (keys, value) => fc.dictionary(fc.constantFrom(...keys), value, { noNullPrototype: true });
  const children = (depth) =>
    among(['a', 'b', 'x'], fc.record({ chosenPartName: name, ...(depth > 0 && { children: children(depth - 1) }) }));
  const file = fc.oneof(
    fc.record({ parts: among(['a', 'b', 'x', '/a/', '/a/x/', '/b/x/', '/a/a/', '/a/a/x/'], name) }),
    fc.record({ partsTree: fc.record({ children: children(2) }) }),
  );
  const edits = among(['a', 'b', 'a/x', 'b/x', 'a/a', 'a/a/x'], fc.constantFrom(false, 'a', 'a2', 'x', 'y'));
  const partsOf = ({ reports }) => reports.map(({ path, part }) => [path, part]);
  const property = fc.property(file, edits, (pc, config) => {
    const { snapshot, build } = built(cart, { format: 2, ...pc });
    const edited = snapshot.with({ ...build, config: { ...build.config, ...config } });
    expect(partsOf(built(cart, exportConfig(cart, edited)).snapshot)).toEqual(partsOf(edited));
  });
  fc.assert(property, { seed: 12, numRuns: 300 });
});

test("the text is JSON that the game's syntax reads as the same values", () => {
  const pc = { name: 'é\t"\\u0041', far: [Infinity, -Infinity], none: {} };
  expect([parseJbeam(writeConfig(pc)).value, JSON.parse(writeConfig(pc))]).toEqual([pc, pc]);
});

test.each([
  ['a control character', 'flag\x1f_tall', 'utf8'],
  ['UTF-8', 'größe', 'utf8'],
  ['Windows-1252', 'größe', 'latin1'],
])('a name in %s is exported with the bytes that it has in the mod', async (_name, name, encoding) => {
  const text = `car: {slotType: "main", slots: [["flag", "", ""]]} "${name}": {slotType: "flag"}`;
  const made = built(await vehicleOf({ 'vehicles/car/car.jbeam': Buffer.from(text, encoding) }));
  const file = exportFile(made.vehicle, made.snapshot.with({ ...made.build, config: { flag: name } }));
  expect(Buffer.from(await file.arrayBuffer()).includes(Buffer.from(`"flag": "${name}"`, encoding))).toBe(true);
});

test('a link that would be long names its .pc, and holds the differences', async () => {
  const names = Array.from({ length: 220 }, (_, at) => `tram_${hashOf(`${at}${at}`)}`);
  const parts = Object.fromEntries(names.map((name) => [`${name}_heavy`, { slotType: name }]));
  const full = { format: 2, parts: Object.fromEntries(names.map((name) => [name, `${name}_heavy`])) };
  const car = { slots: slots(...names.map((name) => [name, '', ''])) };
  const { vehicle: tram } = await fromParts({ car, ...parts }, undefined, { 'vehicles/car/full.pc': full });
  const [base] = tram.configs.values();
  const { [names[0]]: _removed, ...config } = base.config;
  const paints = { paint1: { colour: '#102030', finish: 'matte' } };
  const build = { ...base, paints, config: { ...config, [names[1]]: false, ['__proto__']: 'kept' } };

  const link = encodeLink(build, { bases: linkBasesOf(tram) });
  expect([encodeLink(build).length > 2000, link.length < 300]).toEqual([true, true]);
  expect(decodeLink(link, { bases: linkBasesOf(tram) })).toEqual(build);
  expect(decodeLink(encodeLink(build), { bases: linkBasesOf(tram) })).toEqual(build);
  expect(linkTargetOf(link)).toMatchObject({ vehicle: 'car', base: { name: 'full.pc' } });
  expect(() => decodeLink(link, { bases: linkBasesOf(vehicle) })).toThrow('This link starts from full.pc');
  // Older sites refuse format 2 as newer, and still open a short link.
  expect([link, encodeLink({ ...build, config: {} }, { bases: linkBasesOf(tram) })].map((each) => each[7])).toEqual([
    '2',
    '1',
  ]);
});
