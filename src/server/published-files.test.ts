import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeFolder } from '../catalog/fixtures/files.ts';
import { temporaryFolder } from './fixtures/processes.ts';
import { serve } from './fixtures/servers.ts';

const catalogOf = (...parts) => JSON.stringify({ parts });
const uris = (list) => list.map((uri) => ({ uri }));
const gltf = (images, buffers = []) =>
  JSON.stringify({ asset: { version: '2.0' }, buffers: uris(buffers), images: uris(images) });

function glb(json) {
  const text = Buffer.from(json);
  return Buffer.concat([
    Buffer.from(Uint32Array.of(0x46546c67, 2, 20 + text.length, text.length, 0x4e4f534a).buffer),
    text,
  ]);
}

/** Serves a folder, and gives a function that lists which of its files can be downloaded. */
async function shopOf(files) {
  const catalog = writeFolder(temporaryFolder(), files);
  const { url } = await serve({ catalog });
  const get = (path) => fetch(`${url}garage/${path.split('/').map(encodeURIComponent).join('/')}`);
  const published = async (paths = Object.keys(files)) => {
    const answers = await Promise.all(paths.map(get));
    return paths.filter((_, at) => answers[at].status !== 404);
  };
  return { catalog, get, published };
}

it('publishes the catalog and what it or its models name, and nothing else', async () => {
  const named = {
    'catalog.json': catalogOf(
      { model: 'models/van.gltf', picture: './van #1.webp?v=2', presets: [{ picture: 'presets\\red.webp' }] },
      { model: 'Box.GLB', picture: 'https://shop.example/garage/live/garage/box.webp' },
      { model: 'models/gone.glb', picture: 'https://elsewhere.example/costs.csv' },
    ),
    'models/van.gltf': gltf(['../textures/gro%C3%9F%20rot.png'], [`data:;base64,${'Ab+/'.repeat(100_000)}`, 'van.bin']),
    'models/van.bin': 'points',
    'textures/groß rot.png': 'pixels',
    'van #1.webp': 'pixels',
    'presets/red.webp': 'pixels',
    'box.glb': glb(gltf(['box.png'])),
    'box.png': 'pixels',
    'box.webp': 'pixels',
  };
  const { published } = await shopOf({
    ...named,
    'costs.csv': 'sku,cost\nBox,11\n',
    'notes/margins.txt': 'Never sell the box under 25.\n',
    'models/next-year.gltf': gltf(['next-year.png']),
    'models/next-year.png': 'pixels',
    'van.bin': 'points',
    'old/catalog.json': catalogOf(),
  });
  expect(await published()).toEqual(Object.keys(named));
});

it('follows changes to the catalog and to its models', async () => {
  const files = { 'catalog.json': catalogOf({ model: 'a.gltf' }), 'a.gltf': gltf(['a.png']), 'a.png': '', 'b.png': '' };
  const { catalog, published } = await shopOf(files);
  expect(await published()).toEqual(['catalog.json', 'a.gltf', 'a.png']);
  writeFolder(catalog, { 'a.gltf': gltf(['./b.png']) });
  expect(await published()).toEqual(['catalog.json', 'a.gltf', 'b.png']);
  writeFolder(catalog, { 'catalog.json': catalogOf({ picture: 'a.png' }) });
  expect(await published()).toEqual(['catalog.json', 'a.png']);
  writeFolder(catalog, { 'catalog.json': '{ "parts": [' });
  expect(await published()).toEqual(['catalog.json']);
  rmSync(join(catalog, 'catalog.json'));
  expect(await published()).toEqual([]);
});

it('publishes nothing hidden or outside the folder, even if it is named', async () => {
  const outside = writeFolder(temporaryFolder(), { 'secret.png': 'secret' });
  const { catalog, published } = await shopOf({
    'catalog.json': catalogOf({ picture: 'link/secret.png' }, { picture: '.env' }),
    '.env': 'secret',
  });
  symlinkSync(outside, join(catalog, 'link'));
  expect(await published(['link/secret.png', '.env'])).toEqual([]);
});

it.skipIf(process.platform !== 'linux')(
  'never sends a private file that differs from a named one in case',
  async () => {
    const { get } = await shopOf({
      'catalog.json': catalogOf({ picture: 'van.png' }),
      'van.png': 'ours',
      'VAN.png': 'secret',
    });
    expect(await (await get('VAN.png')).text()).toBe('ours');
  },
);
