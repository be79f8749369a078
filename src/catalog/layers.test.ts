import { describe, expect, it, vi } from 'vitest';
import { Assembly } from '../assembly/assembly.ts';
import { car, part, rule, slot } from '../assembly/fixtures/catalogs.ts';
import { parseCatalog } from './catalog.ts';
import { ChunkLoader } from './chunk-loader.ts';
import { BundleError } from './files/bundle.ts';
import { openLayers } from './layers.ts';
import { openWhole } from './load.ts';
import { splitCatalog, wholeCatalog } from './split.ts';

const blobOf = (content) => new Blob([typeof content === 'string' ? content : JSON.stringify(content)]);
const readerOf = (files) =>
  vi.fn(async (path) => {
    if (!Object.hasOwn(files, path)) throw new BundleError(`${path} is missing.`);
    return { file: blobOf(files[path]) };
  });
const open = (files) => openWhole(blobOf(files['catalog.json']), readerOf(files));

const base = {
  format: 1,
  id: 'base',
  name: 'Base',
  values: { limit: '18', other: '1' },
  rules: [rule('size', 'wheel', 'part.inches <= limit'), rule('odd', 'wheel', 'false')],
  parts: [
    car([slot('wheel', 'Steel')], {
      model: 'car.glb',
      price: 1000,
      presets: [{ name: 'Red', picture: 'red #1.webp' }],
    }),
    part('Steel', 'wheel', { guid: 's1', price: 50, specs: { inches: 15 } }),
    part('Alloy', 'wheel', { guid: 'a1', specs: { inches: 17 } }),
  ],
};
const shop = (fields) => ({ format: 2, id: 'shop', extends: 'base/catalog.json', parts: [], ...fields });
const extending = (fields, files) => open({ 'catalog.json': shop(fields), 'base/catalog.json': base, ...files });

describe('a catalog that extends another', () => {
  it("has the base's parts, with their files where the base has them", async () => {
    const catalog = await extending({ parts: [part('Forged', 'wheel', { model: 'forged.glb' })] });
    expect(catalog.parts.map(({ identity, model, inherited }) => [identity, model, inherited])).toEqual([
      ['Forged', 'forged.glb', undefined],
      ['car', 'base/car.glb', true],
      ['Steel', undefined, true],
      ['Alloy', undefined, true],
    ]);
    expect(catalog.name).toBe('shop');
    const hosted = await extending({ extends: 'https://a.example/x/c.json' }, { 'https://a.example/x/c.json': base });
    expect(hosted.find('car').presets[0].picture).toBe('https://a.example/x/red%20%231.webp');
  });

  it("replaces parts, rules and values by name, and opens the base's builds", async () => {
    const catalog = await extending({
      values: { limit: '20' },
      rules: [rule('odd', 'wheel', 'true')],
      parts: [part('Alloy', 'wheel', { specs: { inches: 20 } })],
    });
    const assembly = new Assembly(catalog, 'car');
    expect(assembly.load({ catalog: 'base', vehicle: 'car', config: { wheel: 'a1' } })).toEqual([]);
    expect(assembly.slot('wheel').fill.part.specs).toEqual({ inches: 20 });
    expect(assembly.findings).toEqual([]);
  });

  it('unlists the kinds that it replaces, and drops prices in another currency', async () => {
    expect((await extending({ currency: 'USD' })).find('Steel')).toMatchObject({ price: 50 });
    const catalog = await extending({ replaces: ['wheel'], currency: 'EUR' });
    expect(catalog.parts.map(({ price, unlisted }) => [price, unlisted])).toEqual([
      [undefined, undefined],
      [undefined, true],
      [undefined, true],
    ]);
  });

  it('follows a chain with chunks, whose parts give way to those of the same name', async () => {
    const middle = shop({
      id: 'middle',
      extends: '../base/catalog.json',
      chunks: [{ file: 'w.json', fits: ['wheel'] }],
    });
    const catalog = await extending(
      { extends: 'middle/catalog.json', parts: [part('B', 'wheel', { price: 2 })] },
      {
        'middle/catalog.json': middle,
        'middle/w.json': { parts: [part('A', 'wheel', { model: 'a.glb' }), part('B', 'wheel', { price: 1 })] },
      },
    );
    expect(['A', 'car'].map((name) => catalog.find(name).model)).toEqual(['middle/a.glb', 'base/car.glb']);
    expect(catalog.find('B').price).toBe(2);
    expect(catalog.opens('base')).toBe(true);
  });

  it('refuses a circle, a chain that is too long, a faulty base and format 1', async () => {
    await expect(extending({}, { 'base/catalog.json': shop({ extends: '../catalog.json' }) })).rejects.toThrow(
      'in a circle: base/catalog.json → catalog.json → base/catalog.json',
    );
    const chain = Object.fromEntries(Array.from({ length: 9 }, (_, at) => [at, shop({ extends: `${at + 1}` })]));
    await expect(extending({ extends: '1' }, { ...chain, 8: base })).resolves.toBeDefined();
    await expect(extending({ extends: '0' }, { ...chain, 8: base })).rejects.toThrow('at most 8 others');
    await expect(extending({}, { 'base/catalog.json': { ...base, id: 1 } })).rejects.toThrow(
      'base/catalog.json, id: expected text',
    );
    await expect(extending({ format: 1 })).rejects.toThrow('extends: it needs "format": 2');
    expect(() => parseCatalog(shop())).toThrow('is opened with fetchCatalog or readCatalog');
  });
});

describe('chunks', () => {
  const wheels = Array.from({ length: 2500 }, (_, at) =>
    part(`W${(at * 7) % 2500}`, 'wheel', {
      price: at,
      specs: { inches: at },
      slots: [slot('cap', at % 2 ? 'C7' : '')],
    }),
  );
  const caps = Array.from({ length: 150 }, (_, at) => part(`C${at}`, 'cap'));
  const whole = { format: 2, id: 'shop', parts: [car([slot('wheel', 'W5')]), ...wheels, ...caps] };
  const files = Object.fromEntries(splitCatalog(whole));
  const main = JSON.parse(files['catalog.json']);

  async function lazily(json = main, read = readerOf(files)) {
    const layers = await openLayers(json, read);
    return { catalog: parseCatalog(layers.json), loader: new ChunkLoader(layers.chunks, read), read };
  }

  it('hold every part but the vehicles and the defaults, and give the same parts back', async () => {
    expect(main.parts.map(({ identity }) => identity)).toEqual(['car', 'W5', 'C7']);
    const byName = ({ parts }) => new Map(parts.map((each) => [each.identity, each]));
    expect(byName(await wholeCatalog(main, readerOf(files)))).toEqual(byName(whole));
  });

  it('load one at a time by guid, once each, and in the same order whichever came first', async () => {
    const { catalog, loader, read } = await lazily();
    await Promise.all([1, 2].map(() => loader.load(catalog, { kinds: [], guids: ['W999', 'W5', 'X'] })));
    expect(read).toHaveBeenCalledOnce();
    const earlier = catalog.find('W999');
    expect(loader.lacks(catalog, { kinds: ['wheel'], guids: [] })).toBe(true);
    await loader.load(catalog);
    expect(read).toHaveBeenCalledTimes(6);
    expect(catalog.find('W999')).toBe(earlier);
    expect(catalog.parts).toEqual((await open(files)).parts);
  });

  it('start a list with the first of a kind', async () => {
    const { catalog, loader, read } = await lazily();
    await loader.load(catalog, { kinds: ['wheel'], guids: [], most: 1 });
    expect(read.mock.calls).toEqual([[main.chunks[0].file]]);
    expect(catalog.index.lackedKinds(slot('wheel'))).toEqual(['wheel']);
  });

  const withChunk = (chunk, entry) =>
    extending({ chunks: [{ file: 'w.json', fits: ['wheel'], ...entry }] }, { 'w.json': chunk });

  it('load the defaults of their parts, and let rules read the specs that only they have', async () => {
    const json = {
      ...whole,
      rules: [rule('size', 'wheel', 'part.inches < 20')],
      parts: [car([slot('wheel')])],
      chunks: ['wheel', 'cap'].map((kind) => ({ file: kind, fits: [kind], first: kind, last: kind })),
    };
    const wheel = { parts: [part('wheel', 'wheel', { specs: { inches: 1 }, slots: [slot('cap', 'Cap')] })] };
    const { catalog, loader } = await lazily(
      json,
      readerOf({ wheel, cap: { parts: [part('Cap', 'cap', { guid: 'cap' })] } }),
    );
    await loader.load(catalog, { kinds: [], guids: ['wheel'] });
    expect(catalog.find('Cap')).toBeDefined();
  });

  it.each([
    [{ parts: [part('A', 'wheel', { price: '5' })] }, 'w.json, part "A", price: expected a number, found "5"'],
    [{ parts: [{ fits: ['wheel'] }] }, 'parts[0].identity: expected text'],
    [{ parts: [null] }, 'parts[0]: expected an object'],
    [{ parts: [part('A', 'wheel', { slots: 3 })] }, 'part "A", slots: expected a list, found 3'],
    [{ shared: { slots: [[{ name: 'a' }]] }, parts: [part('A', 'wheel', { slots: 0 })] }, 'shared.slots[0][0].kind'],
    [{ parts: [part('A', 'tyre')] }, 'does not list "tyre"'],
    [{ parts: [part('A', 'main')] }, 'a vehicle belongs in the catalog file'],
    [{ parts: [part('Z', 'wheel')] }, 'not between the `first` and the `last`'],
    [{ parts: [part('A', 'wheel'), part('A', 'wheel')] }, 'another part has its identity or guid'],
    [{ parts: [part('A', 'wheel', { rules: [rule('r', 'wheel', '1 +')] })] }, 'part "A", rules[0].require'],
    [`{"parts":[{"specs":${'['.repeat(99)}${']'.repeat(99)}}]}`, 'nested over 64 levels'],
    ['<html>', 'w.json, the file: it is a web page'],
  ])('refuse a fault with its place (%#)', async (chunk, message) => {
    await expect(withChunk(chunk, { last: 'B' })).rejects.toThrow(message);
  });

  it('treat `__proto__` as an ordinary key', async () => {
    const catalog = await withChunk(
      '{"parts":[{"identity":"A","fits":["wheel"],"__proto__":{"price":1},"specs":{"__proto__":2}}]}',
    );
    expect(catalog.find('A').price).toBeUndefined();
    expect(Object.entries(catalog.find('A').specs)).toEqual([['__proto__', 2]]);
  });
});
