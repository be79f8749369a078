import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { barrow } from './fixtures/barrow.ts';
import { built, dropOf, vehicleOf } from './fixtures/files.ts';
import { listMod } from './folders.ts';
import { readMod } from './read.ts';
import { resolutionOf } from './resolution.ts';
import { ModVehicle } from './vehicle.ts';

const mapped = (change) => Object.fromEntries(Object.entries(barrow()).map(change));
const moved = (from, to) => mapped(([path, content]) => [path.replace(from, to), content]);
const resaved = (change) =>
  mapped(([path, content]) => [path, /\.(jbeam|pc|json)$/.test(path) ? change(content) : content]);
const zipped = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, content]) => [path, typeof content === 'string' ? strToU8(content) : content]),
    ),
  );
const part = (name, slotType, title) => ({ [name]: { information: { name: title }, slotType } });

async function outcome(drop) {
  const vehicle = new ModVehicle(await readMod(await listMod([drop])));
  const [config] = [...vehicle.configs.keys()].filter(({ name }) => name === 'garden');
  const { snapshot, source } = built(vehicle, config.body);
  return {
    model: vehicle.model,
    name: vehicle.name,
    plate: config.body.licenseName,
    ...resolutionOf(vehicle, snapshot, source),
  };
}

describe('a mod gives the same vehicle', () => {
  const { 'vehicles/common/rollers.jbeam': rollers, ...own } = barrow();
  test.each([
    ['as a zip', { 'Barrow v2.ZIP': zipped(barrow()) }],
    ['nested, beside notes', { ...moved('', 'vehicles/git/src/'), 'vehicles/git/old.jbeam': '{broken' }],
    ['without vehicles/', moved('vehicles/', 'download/')],
    ["as its folder's contents alone", { 'x.zip': zipped(moved(/vehicles\/(barrow\/)?/, '')) }],
    ['as two zips', { 'a.zip': zipped({ 'vehicles/common/rollers.jbeam': rollers }), 'b.zip': zipped(own) }],
    ['as a folder of zips', { 'mods/repo/b.zip': zipped(barrow()) }],
    [
      'from Windows and macOS',
      { 'b.zip': zipped({ ...moved(/\//g, '\\'), '__MACOSX/vehicles/barrow/._barrow.jbeam': '\0\x05' }) },
    ],
    ['in upper case', moved(/^vehicles|common|\.jbeam$/g, (word) => word.toUpperCase())],
    ['with a BOM and CRLF', resaved((text) => `\ufeff${text.replaceAll('\n', '\r\n')}`)],
    ['in UTF-16', resaved((text) => Buffer.from(`\ufeff${text}`, 'utf16le'))],
    ['in Latin-1', resaved((text) => Buffer.from(text, 'latin1'))],
  ])('%s', async (_name, files) => {
    const result = await outcome(dropOf(files));
    expect(result).toEqual(await outcome(dropOf(barrow())));
    expect(result).toMatchObject({ name: 'Yard Barrow', plate: 'MÜLL 1', counts: { nodes: 9, pressureWheels: 2 } });
  });
});

test('a broken file is reported at its line and column, and the others load', async () => {
  const vehicle = await vehicleOf({
    ...barrow(),
    'vehicles/barrow/parts/loads.jbeam': '{\n"load": {\n  "slotType" "load"',
  });
  expect(vehicle.problems).toMatchObject([
    { severity: 'error', file: 'mod/vehicles/barrow/parts/loads.jbeam', line: 3, column: 14 },
  ]);
  expect([...vehicle.parts.keys()]).toEqual(['barrow', 'barrow_tub_steel', 'barrow_tub_wood', 'roller_small']);
});

test("the vehicle's folder wins over common, a fuller file over a lesser, and an add-on over both", async () => {
  const base = {
    ...barrow(),
    'vehicles/barrow/a.jbeam': { ...part('roller_small', 'roller', 'Own'), ...part('load_bricks', 'load', 'Tied') },
    'vehicles/barrow/b.jbeam': part('load_sand', 'load', 'Lesser'),
  };
  const names = ({ parts }) =>
    ['roller_small', 'load_bricks', 'load_sand'].map((name) => parts.get(name).entry.listing.name);
  const alone = await vehicleOf(base);
  expect(names(alone)).toEqual(['Own', 'Tied', 'Sand']);
  expect(alone.problems.map(({ kind }) => kind)).toEqual(['duplicate', 'duplicate']);
  const addOns = [
    { 'vehicles/barrow/c.jbeam': part('load_sand', 'load', 'Added') },
    { 'loose.jbeam': part('load_bricks', 'load', 'Loose') },
  ];
  expect(names(await vehicleOf(base, ...addOns))).toEqual(['Own', 'Loose', 'Added']);
});

test('configurations become presets, with the names, figures and paints of their info files', async () => {
  const vehicle = await vehicleOf({ ...barrow(), 'vehicles/barrow/Garden.JPG': '' });
  const [main] = built(vehicle).catalog.vehicles;
  expect(main.presets).toMatchObject([
    {
      name: 'Bare',
      config: { barrow_tub: 'barrow_tub_wood', roller: false },
      paints: { paint1: { colour: '#993300' } },
    },
    { name: 'Garden', summary: '42 kg', picture: 'Garden.JPG', vars: { track: 0.1 } },
  ]);
  expect(vehicle.defaultBuild.config).toEqual({ 'barrow_tub/load': 'load_bricks', horn: 'other_horn_of_the_game' });
});

test('meshes and textures are not unpacked to open a mod, and an oversized file is refused unread', async () => {
  const read = [];
  const watched = dropOf({ ...barrow(), 'vehicles/barrow/huge.jbeam': '' }).map((file) => ({
    ...file,
    size: file.path.includes('huge') ? 2 ** 28 : file.size,
    read: () => (read.push(file.path), file.read()),
  }));
  const { problems } = new ModVehicle(await readMod(await listMod([watched])));
  expect(read.filter((path) => !/\.(pc|json)$/.test(path))).toHaveLength(4);
  expect(problems).toMatchObject([{ file: 'vehicles/barrow/huge.jbeam', message: 'It is 256 MB; the limit is 32 MB' }]);
});

test('files without a vehicle say what they are', async () => {
  await expect(vehicleOf({ 'vehicles/pickup/a.jbeam': part('a', 'a', 'A') })).rejects.toThrow(
    'add-on parts for "pickup"',
  );
  await expect(vehicleOf({ 'vehicles/car/car.jbeam': '{"car": {' })).rejects.toThrow('car.jbeam:1:9');
});
