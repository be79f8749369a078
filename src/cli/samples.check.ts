/**
 * Resolves, exports and links other people's mods, which this repository may not hold. `.ci/run` runs it when it finds
 * them. To run it alone, use `COACHWORK_SAMPLES=FOLDER npm run test:samples`.
 */
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Assembly } from '../assembly/assembly.ts';
import { linkBasesOf } from '../beamng/link-bases.ts';
import { readMod } from '../beamng/read.ts';
import { parseJbeam } from '../beamng/syntax.ts';
import { ModVehicle } from '../beamng/vehicle.ts';
import { exportFile } from '../beamng/write-config.ts';
import { parseCatalog } from '../catalog/catalog.ts';
import { isObject } from '../catalog/parts.ts';
import { decodeLink, encodeLink } from '../sharing/link.ts';
import { bundleAt } from './files.ts';
import { modFilesAt } from './mods.ts';
import { resolvePath } from './resolve.ts';

interface Resolution {
  nodes: Record<string, number[]>;
  counts: Record<string, number>;
  [field: string]: unknown;
}

assert.ok(process.env.COACHWORK_SAMPLES, 'Set COACHWORK_SAMPLES to the folder that holds beamng/.');
const samples = join(process.env.COACHWORK_SAMPLES, 'beamng');

/** In these cases Coachwork differs from the game on purpose. */
const KNOWN_DIFFERENCES = ['option_row_in_slots', 'deny', 'duplicate_slot'];
const TOLERANCE_M = 5e-6;

const edgeCases = readdirSync(join(samples, 'edge-cases')).filter((name) => !KNOWN_DIFFERENCES.includes(name));
const configs = {
  ...Object.fromEntries(edgeCases.map((name) => [`edge-cases/${name}`, 'test'])),
  'square-donut': 'normal',
  supercar: 'config',
  'toy-car': 'offroad',
};

for (const [name, config] of Object.entries(configs)) {
  void test(`${name} resolves as expected`, async () => {
    const mod = join(samples, name);
    const file = existsSync(join(mod, 'expected.json')) ? 'expected.json' : `expected/${config}.json`;
    const expected: Resolution = JSON.parse(readFileSync(join(mod, file), 'utf8'));
    const { nodes, counts, ...rest } = (await resolvePath(mod, { config }, () => {})) as unknown as Resolution;

    const { mainPartName, slots, unifyOrder, variables } = expected;
    assert.deepEqual(JSON.parse(JSON.stringify(rest)), { mainPartName, slots, unifyOrder, variables });
    for (const [table, count] of Object.entries(counts)) assert.equal(count, expected.counts[table], table);
    assert.deepEqual(Object.keys(nodes).toSorted(), Object.keys(expected.nodes).toSorted());
    for (const [id, position] of Object.entries(expected.nodes)) {
      const isClose = position.every((value, axis) => Math.abs(value - (nodes[id]?.[axis] ?? NaN)) < TOLERANCE_M);
      assert.ok(isClose, `The node ${id} is at ${nodes[id]?.join(', ')}, not at ${position.join(', ')}.`);
    }
  });
}

/** Latin-1 gives one character for each byte, so equal values have equal bytes. */
const valuesIn = (bytes: Buffer) => parseJbeam(bytes.toString('latin1')).value;

void test("each of the toy car's configurations has a short link, and comes back with every key and value", async () => {
  const folder = join(samples, 'toy-car');
  const vehicle = new ModVehicle(await readMod(await modFilesAt(folder, (await bundleAt(folder)).bundle)));
  const [catalog, bases] = [parseCatalog(vehicle.source), linkBasesOf(vehicle)];
  const page = 'https://configurator.example.org/coachwork/?local=agenty-legocar&name=agenty_legocar';
  assert.equal(vehicle.configs.size, 52);

  for (const [{ name, file }, build] of vehicle.configs) {
    const car = new Assembly(catalog, build.vehicle);
    const sendAndExport = async () => {
      const link = page + encodeLink(car.build, { bases });
      assert.ok(link.length < 2000, `The link of ${name} has ${link.length} characters.`);
      const received = new Assembly(catalog, build.vehicle);
      received.load(decodeLink(link, { bases }) ?? {});
      assert.deepEqual(received.build, car.build, name);
      assert.deepEqual(decodeLink(encodeLink(car.build), { bases }), car.build, name);
      return valuesIn(Buffer.from(await exportFile(vehicle, received.snapshot).arrayBuffer()));
    };
    const original = valuesIn(readFileSync(join(samples, file)));
    car.load(build);
    assert.deepEqual(await sendAndExport(), original, name);

    const { reports } = car.snapshot;
    const isOnly = (id: string) => reports.filter((report) => report.name === id).length === 1;
    const leaf = reports.findLast(({ name: id, part, slots }) => part && slots.length === 0 && isOnly(id));
    assert.ok(leaf && isObject(original) && isObject(original.parts), name);
    car.empty(leaf.path);
    assert.deepEqual(await sendAndExport(), { ...original, parts: { ...original.parts, [leaf.name]: '' } }, name);
  }
});
