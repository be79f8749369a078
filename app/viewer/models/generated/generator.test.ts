import { expose } from 'comlink';
import { afterEach, expect, it, vi } from 'vitest';
import { CatalogFiles } from '../../../session/catalog-files.ts';
import { meshesOf } from '../gltf.ts';
import { ModelCache, SPARE_MODELS } from '../model-cache.ts';

const workers = vi.hoisted(() => ({ start: undefined }));
vi.mock('./generator.worker.ts?worker&inline', () => ({
  default: function Worker() {
    return workers.start();
  },
}));

const floats = (length) => new Float32Array(length);
const TRIANGLE = {
  name: 'wheel',
  look: { metalness: 1, roughness: 1 },
  positions: floats(9),
  normals: floats(9),
  colours: floats(9),
  occlusion: floats(3),
  corners: Uint32Array.of(0, 1, 2),
};
const recipe = (offsetMm) => ({ kind: 'wheel', design: 'Mesh', shape: { offsetMm } });

/** A worker that answers every recipe with one triangle. */
function working() {
  const { port1, port2 } = new MessageChannel();
  expose(() => [TRIANGLE], port2);
  return Object.assign(port1, { terminate: vi.fn(() => port1.close()) });
}

function broken() {
  const worker = Object.assign(new EventTarget(), { postMessage() {}, terminate() {} });
  setTimeout(() => worker.onerror());
  return worker;
}

let cache;
afterEach(() => cache.dispose());

it('frees generated models as it does files, and ends the worker with the cache', async () => {
  workers.start = vi.fn(working);
  cache = new ModelCache(new CatalogFiles());
  const [view, onDispose] = [{}, vi.fn()];
  meshesOf((await cache.load(recipe(0))).scene)[0].geometry.addEventListener('dispose', onDispose);
  for (let offsetMm = 1; offsetMm <= SPARE_MODELS + 1; offsetMm++) {
    expect(onDispose).not.toHaveBeenCalled();
    await cache.load(recipe(offsetMm));
    cache.hold(view, [recipe(offsetMm)]);
  }
  expect(onDispose).toHaveBeenCalledOnce();
  cache.dispose();
  expect(workers.start.mock.results.map(({ value }) => value.terminate.mock.calls.length)).toEqual([1]);
});

it('reports a worker that does not start, and starts another for a retry', async () => {
  workers.start = vi.fn(working).mockImplementationOnce(broken);
  cache = new ModelCache(new CatalogFiles());
  expect(await cache.load(recipe(0))).toEqual({ failure: 'its generator could not run in a worker' });
  cache.forgetFailures();
  expect(await cache.load(recipe(0))).toHaveProperty('scene');
});

it('stops waiting when it is cancelled', async () => {
  workers.start = working;
  cache = new ModelCache(new CatalogFiles());
  const [view, loading] = [{}, cache.load(recipe(0))];
  cache.hold(view, [recipe(0)]);
  cache.cancel(view);
  expect(await loading).toEqual({ failure: 'loading was cancelled' });
});
