import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { buildSchema, formatOf, isStock, loadBuild, mergeBuilds, sameBuild, writeBuild } from './build-fields.ts';
import { stockBuild } from './build.ts';
import { demo } from './fixtures/catalogs.ts';

const pathTo = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const stock = stockBuild('test', 'car');
const CHOICES = {
  config: { roof: 'Rack' },
  vars: { boost: 2 },
  paints: { body: { colour: '#ff0000', finish: 'gloss' } },
  carried: { roof: { ...stockBuild('test', 'bike'), config: { bell: false } } },
};

it('has an example of every field that holds choices', () => {
  expect(['catalog', 'vehicle', ...Object.keys(CHOICES)]).toEqual(Object.keys(stock));
});

it.each(Object.entries(CHOICES))('compares, writes, parses, loads and merges %s', (field, value) => {
  const build = { ...stock, [field]: value };
  expect([isStock(build), sameBuild(build, stock), sameBuild(build, structuredClone(build))]).toEqual([
    false,
    false,
    true,
  ]);
  expect(Object.keys(writeBuild(build))).toEqual(['catalog', 'vehicle', field]);
  expect(buildSchema().parse(writeBuild(build))).toEqual(build);
  expect(loadBuild(build, demo().catalog, false)).toEqual({ build, dropped: [] });
  expect(mergeBuilds(stock, build, stock)).toEqual(build);
  expect(mergeBuilds(stock, stock, build)).toEqual(build);
});

it('ignores unknown keys', () => {
  const paints = { body: { ...CHOICES.paints.body, flakes: true } };
  const json = { ...stock, paints, note: 'hello', carried: { roof: { ...stock, paints, note: 'anything' } } };
  const painted = { ...stock, paints: CHOICES.paints };
  expect(buildSchema().parse(json)).toStrictEqual({ ...painted, carried: { roof: painted } });
});

it('does not compile once `Build` has a field that the table lacks, even an optional one', () => {
  const folder = mkdtempSync(join(tmpdir(), 'coachwork-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const addition = `declare module ${JSON.stringify(pathTo('build.ts'))} { interface Build { sticker?: string } }`;
  writeFileSync(join(folder, 'sticker.mts'), `export {};\n${addition}`);
  const config = {
    extends: pathTo('../../tsconfig.json'),
    compilerOptions: { types: [] },
    include: [],
    files: ['sticker.mts', pathTo('build-fields.ts')],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));

  const tsc = pathTo('../../node_modules/typescript/bin/tsc');
  const { stdout } = spawnSync(process.execPath, [tsc, '-p', folder], { encoding: 'utf8' });
  expect(stdout).toMatch(/build-fields\.ts.*Property '?sticker'? is missing/);
});

it('writes a satin paint in format 2, since older sites do not know that finish', () => {
  const formatWith = (finish) => formatOf({ ...stockBuild('c', 'v'), paints: { body: { colour: '#000000', finish } } });
  expect(['matte', 'satin'].map(formatWith)).toEqual([1, 2]);
});
