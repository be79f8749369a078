import { mkdtempSync, rmSync, truncateSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { contentsOf } from '../catalog/contents.ts';
import { bundleOf, cube, glb, gltf, png, writeFolder } from '../catalog/fixtures/files.ts';
import { MODEL_LIMITS } from '../catalog/model/limits.ts';
import { readModelFile } from '../catalog/model/outline.ts';
import { runCapped } from '../cli/fixtures/capped.ts';
import { checkContents } from './catalog.ts';

const folder = mkdtempSync(join(tmpdir(), 'coachwork-models-'));
afterAll(() => rmSync(folder, { recursive: true }));

const many = (length, make) => Array.from({ length }, (_, at) => make(at));
const CATALOG = { format: 1, id: 'van', parts: [{ identity: 'Van', fits: ['main'], model: 'van.glb' }] };

/** The cube, with a third accessor of zeros, which takes no room in the file. */
function withZeros(count, type, nodes, more) {
  return glb(nodes, { accessors: [...gltf().accessors, { componentType: 5126, count, type }], ...more });
}

function textured(...sizes) {
  const images = sizes.map((size) => ({ uri: `data:image/png;base64,${png(...size).toString('base64')}` }));
  return glb(undefined, { images, textures: images.map((_, source) => ({ source })) });
}

function withValues(count) {
  const own = JSON.stringify(gltf(undefined, { extras: [0] })).match(/[,[{]/g).length;
  return glb(undefined, { extras: Array(count - own + 1).fill(0) });
}

function chain(length) {
  return glb(many(length, (at) => (at < length - 1 ? { children: [at + 1] } : { mesh: 0 })));
}

/** For each refusal, a model that is at the limit, or past it by `over`. */
const MODELS = {
  'over 4,000,000 values in its JSON': (over) => withValues(MODEL_LIMITS.jsonValues + over),
  'over 50,000 nodes.': (over) => glb(many(MODEL_LIMITS.nodes + over, (at) => (at ? {} : { mesh: 0 }))),
  'over 50,000 nodes and instances': (over) =>
    withZeros(MODEL_LIMITS.nodes - 1 + over, 'VEC3', [
      { mesh: 0, extensions: { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: 2 } } } },
    ]),
  'over 500 levels of nodes': (over) => chain(MODEL_LIMITS.depth + over),
  'over 50,000 meshes to draw': (over) =>
    glb([...many(MODEL_LIMITS.meshes / 100, () => ({ mesh: 0 })), ...many(over, () => ({ mesh: 1 }))], {
      meshes: [{ primitives: many(100, () => cube().primitives[0]) }, cube()],
    }),
  'over 20,000,000 triangles to draw': (over) =>
    withZeros(
      (MODEL_LIMITS.triangles / 100 + over) * 3,
      'VEC3',
      many(100, () => ({ mesh: 0 })),
      { meshes: [{ primitives: [{ attributes: { POSITION: 2 } }] }] },
    ),
  'over 1,024 MB of geometry when unpacked': (over) =>
    withZeros((MODEL_LIMITS.geometryBytes - 168) / 4 + over, 'SCALAR'),
  'over 16,384 pixels along one side of a texture': (over) => textured([1, MODEL_LIMITS.textureSide + over]),
  'over 1,073,741,824 pixels in its textures': (over) =>
    textured(...many(64, () => [4096, 4096]), ...many(over, () => [1, 1])),
};

describe('the limits of a model', () => {
  it.each(Object.keys(MODELS))('pass one that is not %s', async (refusal) => {
    const bundle = await bundleOf({ 'catalog.json': CATALOG, 'van.glb': MODELS[refusal](0) });
    expect((await checkContents(await contentsOf(bundle, 'van'))).problems).toEqual([]);
  });

  it('let the JSON be read if it is not over 256 MB', async () => {
    const text = new TextEncoder().encode(JSON.stringify(gltf()));
    const file = (size) => ({ size, read: async (start, end) => text.subarray(start, end) });
    expect((await readModelFile(file(MODEL_LIMITS.jsonBytes))).outline.nodes).toHaveLength(1);
    await expect(readModelFile(file(MODEL_LIMITS.jsonBytes + 1))).rejects.toThrow('over 256 MB of text');
  });

  it('refuse one past each, from the check and from the viewer, in 512 MB', async () => {
    const models = {
      ...Object.fromEntries(Object.entries(MODELS).map(([refusal, make]) => [refusal, make(1)])),
      'a node is its own descendant': glb([{ children: [1] }, { children: [2] }, { children: [1] }]),
      'is not a glTF 2.0 model': glb(undefined, { scenes: [{ nodes: Array(MODEL_LIMITS.jsonValues - 100).fill(-1) }] }),
      'over 256 MB of text': '',
    };
    const folders = Object.values(models).map((model, at) =>
      writeFolder(join(folder, String(at)), { 'catalog.json': CATALOG, 'van.glb': model }),
    );
    truncateSync(join(folders.at(-1), 'van.glb'), MODEL_LIMITS.jsonBytes + 1);
    const results = await runCapped(
      `const { checkPath } = await import('./src/cli/check.ts');
      const { parseModel } = await import('./app/viewer/models/gltf.ts');
      const { readFileSync, statSync } = await import('node:fs');
      const results = [];
      for (const folder of input) {
        const { problems } = await checkPath(folder);
        const path = folder + '/van.glb';
        const bytes = new Uint8Array(statSync(path).size);
        // The largest file holds only zeros, which take no memory until they are written.
        if (folder !== input.at(-1)) bytes.set(readFileSync(path));
        const viewer = await parseModel(bytes.buffer).catch(String);
        results.push([problems.map(({ message }) => message).join(), viewer]);
      }
      return results;`,
      folders,
    );
    expect(results).toEqual(Object.keys(models).map((refusal) => [0, 1].map(() => expect.stringContaining(refusal))));
  });
});

it('opens 500 models without a catalog, and refuses 501', async () => {
  const open = async (count) =>
    contentsOf(await bundleOf(Object.fromEntries(many(count, (at) => [`${at}.glb`, glb()]))), 'kit');
  expect(JSON.parse(await (await (await open(500)).bundle.read('catalog.json')).text()).parts).toHaveLength(500);
  await expect(open(501)).rejects.toThrow('has 501 models; without a catalog, the limit is 500');
});
