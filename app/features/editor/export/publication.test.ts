import { readFileSync } from 'node:fs';
import { validateBytes } from 'gltf-validator';
import { beforeAll, expect, it, vi } from 'vitest';
import { contentsOf } from '../../../../src/catalog/contents.ts';
import { bundleOf, bytesOf, cube, CUBE, glb, gltf, png, shop } from '../../../../src/catalog/fixtures/files.ts';
import { readOutline } from '../../../../src/catalog/gltf.ts';
import { checkContents } from '../../../../src/checks/catalog.ts';
import { CatalogFiles } from '../../../session/catalog-files.ts';
import * as rewriter from '../../../viewer/models/rewrite/rewrite.ts';
import { leaveOut } from '../edits/carve.ts';
import { carGlb, instancedCarGlb } from '../fixtures/car.ts';
import { EditorHarness, sceneOf } from '../fixtures/harness.ts';
import { publicationOf } from './publication.ts';

beforeAll(() => void vi.stubGlobal('ProgressEvent', Event));

async function publish(given) {
  const from = new CatalogFiles();
  from.add(Object.entries(given).map(([path, content]) => [path, new Blob([bytesOf(content)])]));
  const job = { signal: new AbortController().signal, onProgress() {} };
  const publication = await publicationOf(given['catalog.json'], from, job);
  const files = {};
  for (const { path, read } of publication.files) files[path] = Buffer.from(await (await read(rewriter)).arrayBuffer());
  from.dispose();
  return {
    ...publication,
    listed: publication.files,
    files: { ...files, 'catalog.json': JSON.parse(files['catalog.json']) },
  };
}

const catalogOf = (model, nodes) => ({
  format: 1,
  id: 'van',
  parts: [{ identity: 'Van', fits: ['main'], model, nodes }],
});

it('publishes the files in use and their licences, and no other note', async () => {
  const licences = ['LICENSE', 'LICENSES/CC0-1.0.txt', 'wheels/License-CC-BY-4.0.txt', 'wheels/steel.license.md'];
  const others = [
    'costs.csv',
    'notes/margins.txt',
    'README.md',
    'licence-fees.txt',
    'unused/license.txt',
    'unused/x.glb',
  ];
  const { files } = await publish({
    ...shop(),
    ...Object.fromEntries([...licences, ...others].map((path) => [path, 'x'])),
  });
  expect(Object.keys(files).toSorted()).toEqual([...Object.keys(shop()), ...licences].toSorted());
  expect(files['cart.glb']).toEqual(shop()['cart.glb']);
});

it.each([
  ['plain', carGlb],
  ['instanced', instancedCarGlb],
])('leaves out a hidden piece of a %s car, and draws every part as before', async (_kind, make) => {
  const bytes = await make();
  const harness = (await EditorHarness.open(bytes)).makeWheels();
  harness.apply(leaveOut(harness.holder(), harness.pieces('rear_spoiler.001')));
  const drawn = () =>
    ['', 'wheel_fl', 'wheel_rr'].map((path) =>
      harness.shapes(path).map((shape) => [...shape].map((value) => value.toFixed(4))),
    );
  const before = drawn();
  const { files, listed } = await publish({ 'catalog.json': harness.json, 'car.glb': bytes });

  expect(listed[0].hidden).toBeGreaterThan(0);
  expect(files['car.glb'].toString('latin1') + JSON.stringify(files['catalog.json'])).not.toContain('spoiler');
  expect(files['car.glb'].includes(Buffer.from(Float32Array.of(0.6, 0.04, 0.15).buffer))).toBe(false);
  expect(Buffer.from(bytes).includes(Buffer.from(Float32Array.of(0.6, 0.04, 0.15).buffer))).toBe(true);
  expect((await validateBytes(new Uint8Array(files['car.glb']))).issues.numErrors).toBe(0);
  expect((await checkContents(await contentsOf(await bundleOf(files), 'x'))).problems).toEqual([]);

  harness.scenes['car.glb'] = await sceneOf(files['car.glb']);
  harness.apply(() => files['catalog.json']);
  expect(drawn()).toEqual(before);
  expect((await publish(files)).files).toEqual(files);
});

it('leaves out a texture that only a hidden piece has, also through an extension or a variant', async () => {
  const variants = { KHR_materials_variants: { mappings: [{ material: 2, variants: [0] }] } };
  const model = gltf(
    [
      { name: 'Body', mesh: 0 },
      { name: 'Prototype', mesh: 1 },
    ],
    {
      extensionsUsed: ['KHR_materials_clearcoat', 'KHR_materials_variants'],
      extensions: { KHR_materials_variants: { variants: [{ name: 'Red' }] } },
      meshes: [cube(0), cube(1, { extensions: variants })],
      materials: [
        { emissiveTexture: { index: 0 } },
        { extensions: { KHR_materials_clearcoat: { clearcoatTexture: { index: 1 } } } },
        { emissiveTexture: { index: 2 } },
      ],
      textures: [0, 1, 2].map((source) => ({ source })),
      images: [0, 1, 2].map((at) => ({ uri: `${at}.png` })),
      buffers: [{ uri: 'van.bin', byteLength: CUBE.length }],
    },
  );
  const images = { '0.png': png(1, 1), '1.png': png(2, 2), '2.png': png(3, 3) };
  const { files } = await publish({
    'catalog.json': catalogOf('van.gltf', { omit: ['Prototype'] }),
    'van.gltf': model,
    'van.bin': CUBE,
    ...images,
  });
  expect(Object.keys(files)).toEqual(['catalog.json', 'van.glb']);
  expect(files['catalog.json']).toEqual(catalogOf('van.glb'));
  expect(Object.values(images).map((image) => files['van.glb'].includes(image))).toEqual([true, false, false]);
});

it('leaves out a mesh that the file hides, or that no node has', async () => {
  const nodes = [{ mesh: 0 }, { mesh: 1, extensions: { KHR_node_visibility: { visible: false } } }];
  const model = glb(nodes, { meshes: [cube(), cube(), cube()], extensionsUsed: ['KHR_node_visibility'] });
  const { files } = await publish({ 'catalog.json': catalogOf('van.glb'), 'van.glb': model });
  expect((await readOutline(new Blob([files['van.glb']]), '')).meshes).toHaveLength(1);
});

it('keeps the Draco data of the pieces that stay, and drops that of the others', async () => {
  const model = readFileSync(new URL('../../../../e2e/models/draco-ktx2-webp.glb', import.meta.url));
  const packedIn = async (bytes) => {
    const { meshes, bufferViews } = await readOutline(new Blob([bytes]), '');
    const start = 28 + bytes.readUInt32LE(12);
    return meshes.map(({ primitives: [{ extensions }] }) => {
      const { byteOffset = 0, byteLength } = bufferViews[extensions.KHR_draco_mesh_compression.bufferView];
      return bytes.subarray(start + byteOffset, start + byteOffset + byteLength);
    });
  };
  const { nodes } = await readOutline(new Blob([model]), '');
  const only = [nodes.findIndex(({ mesh }) => mesh === 0)];
  const { files } = await publish({ 'catalog.json': catalogOf('van.glb', { only }), 'van.glb': model });
  const [first, ...others] = await packedIn(model);
  expect(others).not.toEqual([]);
  expect(await packedIn(files['van.glb'])).toEqual([first]);
});

it('names a model that cannot be read, and does not publish it', async () => {
  const { files, missing } = await publish({ 'catalog.json': catalogOf('van.glb'), 'van.glb': 'secret' });
  expect([Object.keys(files), missing]).toEqual([['catalog.json'], ['van.glb, which is not a glTF 2.0 model']]);
});
