import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { barrow } from '../beamng/fixtures/barrow.ts';
import { zip } from '../catalog/fixtures/files.ts';
import { checkPath } from './check.ts';
import { resolvePath } from './resolve.ts';

const folder = mkdtempSync(join(tmpdir(), 'coachwork-'));
const at = (path) => join(folder, path);
afterAll(() => rmSync(folder, { recursive: true }));

function write(name, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(at(`${name}/${path}`)), { recursive: true });
    writeFileSync(at(`${name}/${path}`), content);
  }
  return at(name);
}

const resolve = (path, options = {}) => resolvePath(path, options, () => {});
const mod = write('mod', barrow());

test("without a configuration, a mod resolves to its slots' defaults", async () => {
  expect(await resolve(mod)).toMatchObject({
    mainPartName: 'barrow',
    slots: {
      '/barrow_tub/load/': { part: '', decisionMethod: 'default-empty' },
      '/horn/': { part: '', decisionMethod: 'default' },
    },
    unifyOrder: ['/barrow_tub/barrow_tub_steel', '/roller/roller_small'],
    variables: { $track: 0 },
    nodes: { r2: [-0.61, 0, 0.2] },
    counts: { nodes: 9, beams: 6, triangles: 1, quads: 1, flexbodies: 3, props: 0, pressureWheels: 2 },
  });
});

test("a configuration is a file or a name, and a vehicle's own folder finds the common beside it", async () => {
  const byFile = await resolve(mod, { config: at('mod/vehicles/barrow/garden.pc') });
  expect(byFile).toMatchObject({ slots: { '/roller/': { decisionMethod: 'user' } }, nodes: { r2: [-0.71, 0, 0.2] } });
  expect(await resolve(at('mod/vehicles/barrow'), { config: 'garden', vehicle: 'barrow' })).toEqual(byFile);
  expect(await resolve(at('mod/vehicles/barrow/garden.pc'))).toEqual(byFile);
  await expect(resolve(mod, { config: 'race' })).rejects.toThrow('are: bare, garden');
  await expect(resolve(mod, { vehicle: 'cart' })).rejects.toThrow('It has: barrow');
});

test('an add-on supplies what was missing', async () => {
  const add = [
    write('horns', { 'vehicles/common/horn.jbeam': 'horn_of_the_game: {information: {}, slotType: "horn"}' }),
  ];
  expect((await resolve(mod, { add })).slots['/horn/'].part).toBe('horn_of_the_game');
});

test('a catalog resolves too', async () => {
  const parts = [
    { identity: 'car', fits: ['main'], slots: [{ name: 'a', kind: 'a', default: 'a' }] },
    { identity: 'a', fits: ['a'] },
  ];
  const shop = write('shop', { 'catalog.json': JSON.stringify({ format: 1, id: 'shop', parts }) });
  expect((await resolve(shop)).slots).toEqual({ '/a/': { part: 'a', decisionMethod: 'default' } });
  await expect(resolve(shop, { add: [mod] })).rejects.toThrow('this is a catalog');
  write('builds', { 'car.json': JSON.stringify({ coachwork: 'build', format: 1, catalog: 'shop', vehicle: 'car' }) });
  await expect(resolve(shop, { vehicle: 'a', config: at('builds/car.json') })).rejects.toThrow(
    'a build of car, not of a',
  );
});

test.each([
  ['{"format": 2, "model": "pickup", "mainPartName": "barrow", "parts": {"roller": ""}}', 'It is for "pickup"'],
  ['{"Name": "Not a configuration"}', 'It names no slot'],
])('a file that is not for this vehicle gets a warning: %#', async (text, words) => {
  const lines = [];
  await resolvePath(mod, { config: `${write('other', { 'a.pc': text })}/a.pc` }, (line) => lines.push(line));
  expect(lines).toEqual([expect.stringContaining(words)]);
});

test('a .pc of another vehicle is refused by its model, unless it is in the folder of this one', async () => {
  const pc = { format: 2, model: 'pickup', parts: { roller: '' } };
  const files = { 'a.pc': JSON.stringify(pc), 'b.pc': JSON.stringify({ format: 4, vehicles: [pc] }) };
  for (const name of Object.keys(files)) {
    await expect(resolve(mod, { config: `${write('foreign', files)}/${name}` })).rejects.toThrow(
      `${name}: It is for "pickup", and this is "barrow".`,
    );
  }
  const renamed = write('renamed', { ...barrow(), 'vehicles/barrow/a.pc': files['a.pc'] });
  expect((await resolve(renamed, { config: 'a' })).slots['/roller/'].part).toBe('');
});

test('a mod of configurations alone is checked and listed, with what to add', async () => {
  const pack = write('pack', {
    'vehicles/pickup/farm.pc': '{"format": 2, "model": "pickup", "parts": {"pickup_bed": 3}}',
    'vehicles/pickup/info_farm.json': '{"Configuration": "Farm"}',
  });
  expect(await checkPath(pack)).toMatchObject({
    errors: 0,
    problems: [
      { severity: 'warning', message: expect.stringContaining('"pickup_bed" is not the name of a part') },
      { file: 'pack/vehicles/pickup/farm.pc', message: expect.stringMatching(/"Farm".*the game's pickup\.zip/) },
    ],
  });
  await expect(resolve(pack)).rejects.toThrow('only configurations for "pickup": Farm. To see them');
});

test('a vehicle or a zip that is outside vehicles/ is named as skipped', async () => {
  const loose = { 'sled/sled.jbeam': 'sled: {slotType: "main"}', 'sled/info.json': '{}', 'wheels.zip': zip({}) };
  const { problems, errors } = await checkPath(write('loose', { ...barrow(), ...loose }));
  const skipped = problems.filter(({ message }) => message.includes('skipped')).map(({ file }) => file);
  expect([errors, skipped]).toEqual([0, ['loose/sled/sled.jbeam', 'loose/wheels.zip']]);
});

test('a mod is known in a folder of zips and beside a stray catalog.json, and a rar is named as such', async () => {
  expect(await checkPath(write('zips', { 'barrow.zip': zip(barrow()) }))).toMatchObject({ kind: 'mod', errors: 0 });
  expect(await checkPath(write('ui', { ...barrow(), 'ui/catalog.json': '{}' }))).toMatchObject({
    kind: 'mod',
    errors: 0,
  });
  const { problems } = await checkPath(`${write('rar', { 'mod.rar': 'Rar!' })}/mod.rar`);
  expect(problems[0].message).toContain('not a zip');
});

test('check tells a mod from a catalog, and counts only its own faults as errors', async () => {
  expect(await checkPath(mod)).toMatchObject({ kind: 'mod', errors: 0, missing: 2 });
  const broken = await checkPath(write('broken', { ...barrow(), 'vehicles/barrow/x.jbeam': '{\n  a' }));
  expect(broken).toMatchObject({
    errors: 1,
    problems: { 0: { file: 'broken/vehicles/barrow/x.jbeam', place: 'line 2, column 4' } },
  });
});

test('a mod resolves to its choices, merge order, variables and node positions', async () => {
  const NODES = '["id", "posX", "posY", "posZ"]';
  const cart = write('cart', {
    'vehicles/cart/cart.jbeam': `{
      "cart": {
        "information": {}, "slotType": "main",
        "slots": [
          ["type", "default", "description"],
          ["axle", "axle_plain", "Axle", {"nodeOffset": {"x": "$track", "y": 1, "z": 0}}],
          ["seat", "seat_wood", "Seat"],
          ["flag", "flag_red", "Flag"],
        ],
        "variables": [
          ["name", "type", "unit", "category", "default", "min", "max", "title", "description"],
          ["$track", "range", "m", "Axle", 0.25, 0, 0.5, "Track", ""],
          ["$height", "range", "m", "Seat", 0.75, 0, 1, "Height", ""],
        ],
        "nodes": [${NODES}, ["frame", 0, 0, 0.25]],
      },
      "axle_plain": {"information": {}, "slotType": "axle", "nodes": [${NODES}, ["plain", 0, 0, 0]]},
      "axle_wide": {
        "information": {}, "slotType": "axle",
        "slots": [["type", "default", "description"], ["hub", "hub_steel", "Hub"]],
        "nodes": [${NODES}, ["left", 1, 0, 0], ["right", -1, 0, 0]],
        "beams": [["id1:", "id2:"], ["left", "right"], ["left", "frame"]],
      },
      "hub_steel": {"information": {}, "slotType": "hub", "nodes": [${NODES}, ["hub", 2, 0.5, 0]]},
      "seat_wood": {"information": {}, "slotType": "seat", "nodes": [${NODES}, ["seat", 0, 0, "$=$height * 2"]]},
      "flag_red": {"information": {}, "slotType": "flag", "nodes": [${NODES}, ["flag", 0, 0, 3]]},
    }`,
    'vehicles/cart/wide.pc': JSON.stringify({
      format: 2,
      parts: { axle: 'axle_wide', seat: 'axle_plain', flag: '' },
      vars: { $track: 9 },
    }),
  });

  // The track is clamped to 0.5. The offset moves both sides outwards, and the hub inherits it from the axle's slot.
  expect(await resolve(cart, { config: 'wide' })).toEqual({
    mainPartName: 'cart',
    slots: {
      '/axle/': { part: 'axle_wide', decisionMethod: 'user' },
      '/axle/hub/': { part: 'hub_steel', decisionMethod: 'default' },
      '/seat/': { part: 'seat_wood', decisionMethod: 'default' },
      '/flag/': { part: '', decisionMethod: 'user-empty' },
    },
    unifyOrder: ['/axle/hub/hub_steel', '/axle/axle_wide', '/seat/seat_wood'],
    variables: { $track: 0.5, $height: 0.75 },
    nodes: { frame: [0, 0, 0.25], left: [1.5, 1, 0], right: [-1.5, 1, 0], hub: [2.5, 1.5, 0], seat: [0, 0, 1.5] },
    counts: expect.objectContaining({ nodes: 5, beams: 2, triangles: 0 }),
  });
});
