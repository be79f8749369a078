import { describe, expect, it } from 'vitest';
import { Assembly } from '../assembly/assembly.ts';
import { parseCatalog } from './catalog.ts';
import { contentsOf, finderIn, pathsUsed, withModelSlots } from './contents.ts';
import { bundleOf, cube, CUBE, glb, gltf, shop, zip } from './fixtures/files.ts';
import { readCatalogJson } from './json.ts';

async function open(files) {
  const { bundle } = await contentsOf(await bundleOf(files), 'id');
  const json = await withModelSlots(await readCatalogJson(await bundle.read('catalog.json')), finderIn(bundle));
  return { bundle, json, catalog: parseCatalog(json) };
}

describe('plain models', () => {
  it('become vehicles, the largest first, without their wrapping folders', async () => {
    const { json } = await open({
      'kit.zip': zip({ 'a/b/wheel.GLB': glb(), 'a/b/sports-car.glb': shop()['cart.glb'] }),
    });
    expect(json).toEqual({
      format: 1,
      id: 'id',
      name: 'Kit',
      parts: [
        { identity: 'sports-car', name: 'Sports car', fits: ['main'], model: 'sports-car.glb' },
        { identity: 'wheel', name: 'Wheel', fits: ['main'], model: 'wheel.GLB' },
      ],
    });
  });

  it('offer as finishes the material variants that change something', async () => {
    const variants = ['Red', 'Unused', 'Blue'].map((name) => ({ name }));
    const meshes = [
      cube(0, { extensions: { KHR_materials_variants: { mappings: [{ material: 0, variants: [0, 2] }] } } }),
    ];
    const { json } = await open({
      'a.glb': glb(undefined, { meshes, extensions: { KHR_materials_variants: { variants } } }),
    });
    expect(json.parts[0].variables).toMatchObject([{ choices: ['Red', 'Blue'], default: 'Red', variants: true }]);
  });

  it('keep the files that they name, even if those were picked without their folder', async () => {
    const model = gltf(undefined, { buffers: [{ uri: 'a%20b.bin' }], images: [{ uri: 'textures\\Skin.PNG' }] });
    const { bundle, json } = await open({
      'a.gltf': model,
      'a b.bin': CUBE,
      'skin.png': '',
      'a.blend': '',
      LICENSE: '',
    });
    expect((await pathsUsed(json, bundle)).toSorted()).toEqual([
      'LICENSE',
      'a b.bin',
      'a.gltf',
      'catalog.json',
      'skin.png',
    ]);
  });

  it.each([
    [
      { 'car.fbx': '' },
      'car holds no catalog.json, and no .glb or .gltf model. Open car.fbx in a modelling program such as Blender, and export it as glTF.',
    ],
    [{ 'car.glb': 'words' }, 'car.glb is not a glTF 2.0 model'],
    [{ 'car.glb': glb().subarray(0, 100) }, 'car.glb is cut short'],
  ])('are refused with the cause: %#', (files, message) => expect(open(files)).rejects.toThrow(message));
});

it('finds a catalog under any name, and not another JSON file', async () => {
  const { bundle, catalog } = await open({
    'x/package.json': {},
    'x/y/shop (1).json': shop()['catalog.json'],
    'x/y/cart.glb': glb(),
  });
  expect([catalog.id, bundle.index.find('cart.glb')]).toEqual(['shop', 'cart.glb']);
});

describe("slots in a model's extras", () => {
  const nodes = [
    { name: 'Body', mesh: 0, children: [1, 3, 4] },
    { name: 'Wheel', mesh: 0, children: [2], extras: { slot: 'wheel', slot_label: 'Left wheel', slot_required: 1 } },
    { name: 'Cap', mesh: 0, extras: { slot: true } },
    { name: 'Wheel', mesh: 0, extras: { slot: 'wheel', slot_tags: 'rear, wide' } },
    { extras: { slot: 'roof', slot_kind: 'rack,box', slot_default: 'Rack' } },
  ];

  it('nest, take their geometry as the default, and go by index where a name would not do', async () => {
    const { catalog } = await open({ 'car.glb': glb(nodes) });
    const slots = new Assembly(catalog, 'car').snapshot.reports.slice(1);
    expect(slots.map(({ path, part, slot }) => [path, part, slot.mount.node])).toEqual([
      ['wheel', 'car.wheel', 1],
      ['wheel/Cap', 'car.Cap', 'Cap'],
      ['wheel_2', 'car.wheel_2', 3],
      ['roof', null, 4],
    ]);
    expect(slots.map(({ slot }) => slot)).toMatchObject([
      { required: true },
      {},
      { kind: ['wheel'], tags: ['rear', 'wide'] },
      { kind: ['rack', 'box'], default: 'Rack' },
    ]);
    expect(catalog.find('car').nodes).toEqual({ omit: [1, 3] });
    expect(catalog.find('car.wheel').nodes).toEqual({ only: [1], origin: 1, omit: ['Cap'] });
  });

  it("join a written catalog where a part asks, and give way to the part's own", async () => {
    const part = {
      identity: 'Car',
      fits: ['main'],
      model: 'car.glb',
      transform: { units: 'cm', pivot: [1, 2, 3] },
      slots: [{ name: 'roof', kind: 'tent' }],
    };
    const openWith = (more) =>
      open({ 'car.glb': glb(nodes), 'catalog.json': { format: 1, id: 'a', parts: [{ ...part, ...more }] } });
    expect((await openWith()).catalog.parts).toHaveLength(1);
    const { catalog } = await openWith({ slotsFromModel: true });
    expect(catalog.find('Car').slots.map(({ name, kind }) => `${name} ${kind}`)).toEqual([
      'roof tent',
      'wheel wheel',
      'wheel_2 wheel',
    ]);
    expect(catalog.find('Car.wheel').transform).toEqual({ units: 'cm' });
  });

  it('end where nodes go in a circle', async () => {
    const circle = [{ children: [1] }, { mesh: 0, children: [2], extras: { slot: 'a' } }, { children: [1] }];
    expect((await open({ 'car.glb': glb(circle) })).catalog.parts).toHaveLength(2);
  });
});
