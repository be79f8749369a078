import { closeSync, mkdtempSync, openSync, rmSync, truncateSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { AT_LIMITS, carWith, ddsHeader, tableFan, writeAtLimit, zipClaiming } from '../beamng/fixtures/at-limits.ts';
import { shop, writeFolder, zip } from '../catalog/fixtures/files.ts';
import { checkPath } from './check.ts';
import { runCapped } from './fixtures/capped.ts';

const MB = 2 ** 20;
const folder = mkdtempSync(join(tmpdir(), 'coachwork-'));
afterAll(() => rmSync(folder, { recursive: true }));

const write = (name, files) => writeFolder(join(folder, name), files);

/** Makes a file that takes no room on the disk. */
function sparse(name, size) {
  const path = join(write('sparse', { [name]: '' }), name);
  truncateSync(path, size);
  return path;
}

/** Runs `check` and `resolve` on each path in one capped process, and gives the faults that each of them reports. */
function faultsOf(...runs) {
  const body = `
    const [{ checkPath }, { resolvePath }] = [await import('./src/cli/check.ts'), await import('./src/cli/resolve.ts')];
    const results = [];
    for (const { path, config, isCheckOnly } of input) {
      const check = config ? [] : (await checkPath(path)).problems.filter(({ severity }) => severity !== 'missing');
      const resolve = [];
      if (!isCheckOnly) await resolvePath(path, { config }, (line) => resolve.push(line)).catch((error) => resolve.push(error.message));
      results.push({ check: check.map(({ message }) => message).join('\\n'), resolve: resolve.join('\\n') });
    }
    return results;`;
  return runCapped(body, runs);
}

/** `resolve` reads no meshes or textures, and `check` takes no `--config`. */
function refusalOf({ words, config, isCheckOnly }) {
  return {
    check: config ? '' : expect.stringContaining(words),
    resolve: isCheckOnly ? '' : expect.stringContaining(words),
  };
}

const NAMES = Object.keys(AT_LIMITS);

test.each(NAMES)('a mod just under the limit %s has no problems', async (name) => {
  const path = writeAtLimit(folder, name, 'under');
  expect(await checkPath(path)).toMatchObject({ kind: 'mod', errors: 0, warnings: 0 });
  rmSync(path, { recursive: true });
});

// A process takes a second to start, so several limits share one.
test.each([0, 1, 2])('a mod just past a limit is refused in a capped process: %i', async (group) => {
  const names = NAMES.filter((_, at) => at % 3 === group);
  const runs = names.map((name) => ({ path: writeAtLimit(folder, name, 'past'), ...AT_LIMITS[name] }));
  expect(await faultsOf(...runs)).toEqual(runs.map(refusalOf));
  for (const { path } of runs) rmSync(path, { recursive: true });
});

test('small files that would take much memory, and huge files, are refused before they are read', async () => {
  const zipped = (name, size, files) => join(write('zips', { [name]: zipClaiming(size, files) }), name);
  const [mod, huge] = [write('car', carWith()), sparse('huge.pc', 700 * MB)];
  const cases = [
    [{ path: write('fan', tableFan()) }, 'over 500,000 rows, which is the limit'],
    [{ path: mod, config: huge }, 'huge.pc: It is 700 MB; the limit is 32 MB'],
    [{ path: write('shop', shop()), config: huge }, 'huge.pc is over 4 MB'],
    [{ path: zipped('dae.zip', 250 * MB, carWith({ 'a.dae': '' })), isCheckOnly: true }, '250 MB; the limit is 200 MB'],
    [{ path: write('dds', carWith({ 'a.dds': ddsHeader(16_384, 16_384) })), isCheckOnly: true }, '16384×16384 pixels'],
    [{ path: zipped('json.zip', 129 * MB, { 'catalog.json': '' }) }, 'the limit for a catalog is 128 MB'],
    [{ path: zipped('zip.zip', 513 * MB, { 'inner.zip': '' }) }, 'the limit for a file is 512 MB'],
    [{ path: zipped('glb.zip', 513 * MB, { 'a.glb': '' }) }, 'the limit for a file is 512 MB'],
    [
      { path: zipped('many.zip', 0, Object.fromEntries(Array.from({ length: 50_001 }, (_, at) => [at, '']))) },
      'over 50000 files',
    ],
  ];
  const runs = cases.map(([run, words]) => ({ ...run, words }));
  expect(await faultsOf(...runs)).toEqual(runs.map(refusalOf));
});

test('a zip of over 4 GB opens', async () => {
  // A zip may have anything before it, as one that unpacks itself does.
  const path = sparse('large.zip', 0);
  const file = openSync(path, 'r+');
  const bytes = zip(carWith());
  writeSync(file, bytes, 0, bytes.length, 2 ** 32 + 1000);
  closeSync(file);
  expect(await checkPath(path)).toMatchObject({ kind: 'mod', problems: [] });
});
