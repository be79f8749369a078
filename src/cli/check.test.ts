import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { shop, writeFolder, zip } from '../catalog/fixtures/files.ts';
import { temporaryFolder } from '../server/fixtures/processes.ts';
import { serve } from '../server/fixtures/servers.ts';
import { checkCommand } from './check.ts';

afterEach(() => vi.restoreAllMocks());

async function run(...flags) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await checkCommand().parseAsync(flags, { from: 'user' });
  const { exitCode = 0 } = process;
  process.exitCode = undefined;
  return { exitCode, output: log.mock.lastCall[0] };
}

it('checks a folder, a zip, a catalog file and a model', async () => {
  const folder = writeFolder(join(temporaryFolder(), 'mein Lädchen'), { ...shop(), 'shop.zip': zip(shop()) });
  for (const name of ['', 'shop.zip', 'catalog.json'])
    expect(await run(join(folder, name))).toEqual({ exitCode: 0, output: 'Cart shop: No problems' });
  expect((await run(join(folder, 'cart.glb'))).output).toBe('Cart: No problems');
});

it('exits with 1 on an error but not on a warning, and prints no control characters', async () => {
  const files = shop();
  files['catalog.json'].parts[2].fits = ['\x1b[2J'];
  const warned = await run(writeFolder(temporaryFolder(), files));
  expect(warned).toEqual({
    exitCode: 0,
    output: expect.stringMatching(/no slot takes " \[2J"\nCart shop: 1 warning$/),
  });

  delete files['cart.glb'];
  const { exitCode, output } = await run(writeFolder(temporaryFolder(), files), '--json');
  const problem = {
    severity: 'error',
    file: 'catalog.json',
    place: 'part "Cart", model',
    message: 'the file "cart.glb" is missing',
  };
  expect([exitCode, JSON.parse(output)]).toEqual([
    1,
    { kind: 'catalog', name: 'Cart shop', errors: 1, warnings: 1, problems: [problem, expect.anything()] },
  ]);
});

it('reports a path that is not there', async () => {
  expect(await run(join(temporaryFolder(), 'gone'))).toEqual({
    exitCode: 1,
    output: expect.stringContaining('There is no file or folder at'),
  });
});

it.each(['garage', 'mech'])('finds nothing wrong with the %s', async (name) => {
  expect((await run(`public/${name}`)).output).toMatch(/^[\w ]+: No problems$/);
});

it("serves a catalog in the garage's place, in any case, and nothing beside it", async () => {
  const ours = JSON.stringify({ parts: [{ model: 'assets/Größe 1.glb' }] });
  const outer = writeFolder(temporaryFolder(), {
    'shop/Catalog.json': ours,
    ['shop/assets/Größe 1.glb'.normalize('NFD')]: 'model',
    'secret.txt': '',
  });
  const { url } = await serve({ catalog: join(outer, 'shop') });
  const get = (path) => fetch(`${url}garage/${path}`);
  expect(await (await get('catalog.json?v=1')).text()).toBe(ours);
  const model = await get('assets/größe 1.glb');
  expect([await model.text(), model.headers.get('cache-control')]).toEqual(['model', 'no-cache']);
  for (const path of ['..%2fsecret.txt', 'gone.glb', '%']) expect((await get(path)).status).toBe(404);
  expect(await (await fetch(url)).text()).toContain('<title>Coachwork');
});
