import { expect, it, vi } from 'vitest';
import { cube, glb } from '../../../src/catalog/fixtures/files.ts';
import { CatalogFiles } from '../../session/catalog-files.ts';
import { meshesOf } from './gltf.ts';
import { ModelCache } from './model-cache.ts';

it('frees a forgotten, incomplete model once nobody draws it', async () => {
  const files = new CatalogFiles();
  const meshes = [cube(), cube(0, { indices: 9 })];
  files.add([['van.glb', new Blob([glb([{ mesh: 0 }, { mesh: 1 }], { meshes })])]]);
  const [cache, view, onDispose] = [new ModelCache(files), {}, vi.fn()];
  const incomplete = await cache.load('van.glb');
  meshesOf(incomplete.scene)[0].geometry.addEventListener('dispose', onDispose);
  cache.hold(view, ['van.glb'], [incomplete]);

  cache.forgetFailures();
  const again = await cache.load('van.glb');
  expect(again).not.toBe(incomplete);
  expect(onDispose).not.toHaveBeenCalled();
  cache.hold(view, ['van.glb'], [again]);
  expect(onDispose).toHaveBeenCalledOnce();
});

it('names the permission that a sandboxed frame needs to convert a model', async () => {
  vi.stubGlobal('origin', 'null');
  const files = new CatalogFiles();
  files.add([['van.glb', new Blob([glb(undefined, { extensionsUsed: ['EXT_mesh_gpu_instancing'] })])]]);
  expect(await new ModelCache(files).load('van.glb')).toEqual({
    failure: expect.stringContaining('allow-same-origin'),
  });
  vi.unstubAllGlobals();
});
