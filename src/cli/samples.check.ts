/**
 * Compares `coachwork resolve` with the expected results of other people's mods, which this repository may not hold.
 * It is not part of `npm test`. Run it with `COACHWORK_SAMPLES=FOLDER npx tsx --test src/cli/samples.check.ts`.
 */
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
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
