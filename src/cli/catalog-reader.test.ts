import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeFolder } from '../catalog/fixtures/files.ts';
import { fetchCatalog } from '../catalog/load.ts';
import { lineOf } from '../checks/report.ts';
import { temporaryFolder } from '../server/fixtures/processes.ts';
import { serve } from '../server/fixtures/servers.ts';
import { readCatalog } from './catalog-reader.ts';
import { checkPath } from './check.ts';

const lamp = (identity, fields) => ({ identity, fits: ['lamp'], ...fields });
const base = {
  format: 1,
  id: 'base',
  parts: [{ identity: 'Cart', fits: ['main'], slots: [{ name: 'lamp', kind: 'lamp' }] }],
};
const shop = (fields) => ({
  format: 2,
  id: 'shop',
  chunks: [{ file: 'parts/a.json', fits: ['lamp'] }],
  parts: [],
  ...fields,
});

it('reads a catalog that extends the built-in garage', async () => {
  const files = { 'catalog.json': shop({ extends: 'coachwork:garage' }), 'parts/a.json': { parts: [lamp('Spot')] } };
  const catalog = await readCatalog(writeFolder(temporaryFolder(), files));
  expect(catalog.vehicles.map(({ identity }) => identity)).toContain('vehicles.Coupe');
  expect(catalog.find('Spot')).toBeDefined();
});

it('checks the chunks against a base in another folder, and names the file of each problem', async () => {
  const chunks = ['a', 'b', 'c'].map((name) => ({ file: `parts/${name}.json`, fits: ['lamp'] }));
  const rules = [{ id: 'r', for: ['lamp'], severity: 'note', require: 'part.wats ~= 1', message: 'm' }];
  const folder = writeFolder(temporaryFolder(), {
    'base/catalog.json': base,
    'shop/catalog.json': shop({ extends: '../base/catalog.json', chunks, rules }),
    'shop/parts/a.json': { parts: [lamp('Spot', { prise: 5, model: 'spot.glb' })] },
    'shop/parts/b.json': { parts: [lamp('Fog', { price: 'low' })] },
  });
  expect((await checkPath(join(folder, 'shop'))).problems.map(lineOf)).toEqual([
    'parts/a.json: part "Spot", prise: error: there is no such field; did you mean "price"?',
    'parts/b.json: part "Fog", price: error: expected a number, found "low"',
    'parts/c.json: error: parts/c.json is not among the files.',
    expect.stringContaining('no part has a spec named "wats"'),
    'parts/a.json: part "Spot", model: error: the file "spot.glb" is missing',
  ]);
});

it('reads no file that a catalog names by a file URL', async () => {
  const outside = writeFolder(temporaryFolder(), { 'catalog.json': base });
  const folder = writeFolder(temporaryFolder(), {
    'catalog.json': shop({ extends: `file://${outside}/catalog.json` }),
  });
  await expect(readCatalog(folder)).rejects.toThrow('is not an http or https address');
});

it('serves the chunks, their files and the hidden garage, and fetches the whole catalog from there', async () => {
  const site = writeFolder(temporaryFolder(), { 'index.html': '', 'garage/catalog.json': base });
  const catalog = writeFolder(temporaryFolder(), {
    'catalog.json': shop({ extends: 'coachwork:garage' }),
    'parts/a.json': { parts: [lamp('Spot', { picture: 'spot.webp' })] },
    'parts/old.json': { parts: [] },
    'spot.webp': 'RIFF',
  });
  const { url } = await serve({ site, catalog });
  const statusOf = async (path) => (await fetch(`${url}garage/${path}`)).status;
  expect(await Promise.all(['spot.webp', 'parts/old.json'].map(statusOf))).toEqual([200, 404]);
  const { parts } = await fetchCatalog(`${url}garage/catalog.json`);
  expect(parts.map(({ identity }) => identity)).toEqual(['Cart', 'Spot']);
});
