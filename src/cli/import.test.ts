import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { shop, writeFolder } from '../catalog/fixtures/files.ts';
import { temporaryFolder } from '../server/fixtures/processes.ts';
import { serve } from '../server/fixtures/servers.ts';
import { largeFeed } from '../stock/fixtures/lists.ts';
import { checkPath } from './check.ts';
import { importCommand } from './import.ts';

afterEach(() => vi.restoreAllMocks());

/** Writes some files, and gives a way to import among them. */
function workplace(files) {
  const folder = writeFolder(temporaryFolder(), files);
  const out = join(folder, 'out');
  const run = async (list, ...flags) => {
    const log = vi
      .spyOn(console, 'log')
      .mockImplementation(() => {})
      .mockClear();
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const command = importCommand()
      .exitOverride()
      .configureOutput({ writeErr: () => {} });
    await command.parseAsync([join(folder, list), '--out', out, ...flags], { from: 'user' });
    const { exitCode = 0 } = process;
    process.exitCode = undefined;
    return { exitCode, output: log.mock.calls.join('\n') };
  };
  return { folder, out, run, catalog: () => JSON.parse(readFileSync(join(out, 'catalog.json'), 'utf8')) };
}

it('writes a folder that check passes and serve opens, and updates it', async () => {
  const { out, run, catalog } = workplace({
    'may.csv': `${largeFeed(120)}Norr,,V-1,Valve\n`,
    'june.csv': largeFeed(119),
  });
  expect(JSON.parse((await run('may.csv', '--json', '--currency', 'eur')).output)).toMatchObject({
    rows: 121,
    wheels: 120,
    tyres: 0,
    skipped: [{ row: 122, reason: expect.stringContaining('"Valve" has no size') }],
  });
  expect((await checkPath(out)).problems).toEqual([]);
  expect((await run('june.csv')).output).toContain('0 new, 0 changed, 119 unchanged, 1 no longer sold');
  const { currency, chunks } = catalog();
  expect([currency, readdirSync(join(out, 'parts')).length]).toEqual(['EUR', 1]);
  const { url } = await serve({ catalog: out });
  const statuses = [chunks[0].file, 'import.json'].map(async (path) => (await fetch(`${url}garage/${path}`)).status);
  expect(await Promise.all(statuses)).toEqual([200, 404]);
});

it("takes columns, a design's model and the pictures beside the list, but no file from elsewhere", async () => {
  const list = 'x,y,z,Photo\nA,Nova 18x8,10,img/a.png\nB,Arc 18x8,20,../secret.png\nC,Arc 19x8,30,link.png\n';
  const { folder, out, run, catalog } = workplace({
    'in/list.csv': list,
    'in/img/a.png': 'a',
    'secret.png': 's',
    'nova.glb': shop()['cart.glb'],
  });
  symlinkSync(join(folder, 'secret.png'), join(folder, 'in/link.png'));
  await run(
    'in/list.csv',
    '--map',
    'sku=x',
    '--map',
    'price=Z',
    '--design',
    `Nova=${join(folder, 'nova.glb')}`,
    '--design',
    'Arc=Forged Mesh',
  );
  const [nova, arc] = catalog().parts;
  expect([nova, arc]).toMatchObject([
    { sku: 'A', price: 10, generated: { scaled: true } },
    { generated: { design: 'Mesh' } },
  ]);
  expect(readdirSync(join(out, 'pictures')).map((name) => `pictures/${name}`)).toEqual([nova.picture]);
});

it('changes nothing if it is given something wrong', async () => {
  const { run, catalog } = workplace({ 'a.csv': 'SKU,Name\nA,18x8', 'valves.csv': 'SKU,Name\nV,Valve' });
  await run('a.csv');
  const before = catalog();
  expect((await run('valves.csv')).exitCode).toBe(1);
  for (const [flags, message] of [
    [['--map', 'price=Preis'], 'There is no column "Preis". The columns are: SKU, Name.'],
    [['--map', 'cost=Name'], 'The fields are: sku, name, price'],
    [['--currency', 'euro'], '"euro" is not a currency'],
    [['--shop', 'javascript:alert(1)'], 'is not the address of a shop'],
    [['--encoding', 'ebcdic'], 'is not one of these encodings'],
    [['--design', 'Nova=Mesh'], 'The list has no design "Nova"'],
  ])
    await expect(run('a.csv', ...flags)).rejects.toThrow(message);
  await expect(run('gone.csv')).rejects.toThrow('There is no file at');
  expect(catalog()).toEqual(before);
  await expect(workplace({ 'a.csv': 'SKU,Name\nA,18x8', 'out/catalog.json': '{}' }).run('a.csv')).rejects.toThrow(
    'no import wrote it',
  );
});
