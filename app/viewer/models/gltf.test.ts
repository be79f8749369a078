import fc from 'fast-check';
import { Box3, Matrix4, MeshBasicMaterial, Vector3 } from 'three';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { contentsOf } from '../../../src/catalog/contents.ts';
import { bundleOf, cube, glb, gltf, png } from '../../../src/catalog/fixtures/files.ts';
import { drawnNodes } from '../../../src/catalog/model/nodes.ts';
import { checkContents } from '../../../src/checks/catalog.ts';
import { Assembly, parseCatalog } from '../../../src/index.ts';
import { MergedCargo } from '../scene/cargo.ts';
import { PartModel } from '../scene/part-model.ts';
import { mapAcross } from '../scene/text-texture.ts';
import { meshesOf, parseModel } from './gltf.ts';
import * as rewriter from './rewrite/rewrite.ts';

beforeAll(() => {
  vi.stubGlobal('ProgressEvent', Event);
  vi.spyOn(console, 'warn').mockImplementation(() => {});
});

const load = (bytes) => parseModel(new Uint8Array(bytes).buffer, (uri) => uri, { rewriter: async () => rewriter });
const check = async (bytes) =>
  (await checkContents(await contentsOf(await bundleOf({ 'van.glb': bytes }), 'van'))).problems;
const namesIn = (object) => meshesOf(object).map(({ userData }) => userData.name);
const using = (name) => ({ extensionsUsed: [name], extensionsRequired: [name] });

function painted(model, material, more = {}, build = {}) {
  const paints = [{ name: 'body', materials: [material], default: { colour: '#0000ff', finish: 'gloss' } }];
  const assembly = new Assembly(
    parseCatalog({ format: 1, id: 'x', parts: [{ identity: 'Van', fits: ['main'], paints, ...more }] }),
    'Van',
  );
  assembly.load(build);
  const part = new PartModel(model);
  part.applyBuild(assembly.snapshot);
  return part.surfaces.map(({ own }) => own);
}

describe('an extension', () => {
  it('of specular and glossiness gives its colour', async () => {
    const name = 'KHR_materials_pbrSpecularGlossiness';
    const bytes = glb(undefined, {
      ...using(name),
      materials: [{ extensions: { [name]: { diffuseFactor: [1, 0, 0, 1], glossinessFactor: 0.75 } } }],
    });
    const [{ material }] = meshesOf((await load(bytes)).scene);
    expect([material.color.getHexString(), material.metalness, material.roughness]).toEqual(['ff0000', 0, 0.25]);
    expect(await check(bytes)).toEqual([]);
  });

  it('that takes the light away still takes paint', async () => {
    const name = 'KHR_materials_unlit';
    const [own] = painted(
      await load(glb(undefined, { ...using(name), materials: [{ name: 'paint', extensions: { [name]: {} } }] })),
      'paint',
    );
    expect([own instanceof MeshBasicMaterial, own.color.getHexString()]).toEqual([true, '0000ff']);
  });

  it('hides a node and all below it', async () => {
    const extensions = { KHR_node_visibility: { visible: false } };
    const nodes = [
      { name: 'Body', mesh: 0 },
      { name: 'Rack', mesh: 0, children: [2], extensions },
      { name: 'Box', mesh: 0 },
    ];
    expect(namesIn((await load(glb(nodes, using('KHR_node_visibility')))).scene)).toEqual(['Body']);
    expect(await check(glb(nodes.slice(1, 2).map(({ children: _none, ...node }) => node)))).toMatchObject([
      { message: expect.stringContaining('draws nothing') },
    ]);
  });

  it('of instances gives a node for each, which a part can name and cargo merges', async () => {
    // The cube's eight corners serve as the instances' places, scales and colours.
    const extensions = { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: 0, SCALE: 0, _COLOR_0: 0 } } };
    const bytes = glb([{ name: 'Nut', mesh: 0, extensions }], using('EXT_mesh_gpu_instancing'));
    const loaded = await load(bytes);
    expect(namesIn(loaded.scene)).toEqual([0, 1, 2, 3, 4, 5, 6, 7].map((at) => `Nut_${at}`));
    expect(meshesOf(loaded.scene)[7].material.color.toArray()).toEqual([0.5, 0.5, 0.5]);

    const cargo = new MergedCargo();
    cargo.standInFor([{ model: new PartModel(loaded), world: new Matrix4() }]);
    expect(new Box3().setFromObject(cargo).getSize(new Vector3()).toArray()).toEqual([1.5, 1.5, 1.5]);

    const catalog = {
      format: 1,
      id: 'van',
      parts: [{ identity: 'Van', fits: ['main'], model: 'van.glb', nodes: { omit: ['Nut_7', 8, 9] } }],
    };
    const { problems } = await checkContents(
      await contentsOf(await bundleOf({ 'van.glb': bytes, 'catalog.json': catalog }), 'van'),
    );
    expect(problems.map(({ message }) => message)).toEqual(['van.glb has no node 9']);
  });

  it('that is not drawn is named alike by the check and the viewer', async () => {
    const bytes = glb(undefined, {
      extensionsUsed: ['KHR_xmp_json_ld', 'KHR_lights_punctual', 'ACME_fur'],
      extensionsRequired: ['ACME_fur'],
    });
    const texts = ['requires the extension ACME_fur', 'uses the extension KHR_lights_punctual'].map(
      (text) => `${text}, which Coachwork does not draw`,
    );
    expect((await load(bytes)).undrawn.map(({ text }) => text)).toEqual(texts);
    expect((await check(bytes)).map(({ severity, message }) => `${severity}: ${message}`)).toEqual([
      `error: it ${texts[0]}`,
      `warning: it ${texts[1]}`,
    ]);
  });
});

it('keeps a paint on its surfaces in each material variant', async () => {
  const mappings = [
    { material: 0, variants: [0] },
    { material: 1, variants: [1] },
  ];
  const model = await load(
    glb([{ mesh: 0 }, { mesh: 1 }], {
      extensions: { KHR_materials_variants: { variants: [{ name: 'Carmine' }, { name: 'Pearl' }] } },
      meshes: [cube(0, { extensions: { KHR_materials_variants: { mappings } } }), cube(1)],
      materials: [{ name: 'carmine' }, { name: 'pearl' }],
    }),
  );
  const variables = [
    { name: 'finish', type: 'choice', choices: ['Carmine', 'Pearl'], default: 'Pearl', variants: true },
  ];
  expect(painted(model, 'carmine', { variables }).map(({ name, color }) => `${name} ${color.getHexString()}`)).toEqual([
    'pearl 0000ff',
    'pearl ffffff',
  ]);
});

it('draws a file without scenes whole', async () => {
  const bytes = glb(
    [
      { name: 'Body', mesh: 0, children: [1] },
      { name: 'Door', mesh: 0 },
    ],
    { scenes: undefined },
  );
  expect(namesIn((await load(bytes)).scene)).toEqual(['Body', 'Door']);
});

it('maps a plate across a mesh without normals', async () => {
  const [{ geometry }] = meshesOf((await load(glb())).scene);
  mapAcross(geometry);
  expect([geometry.getAttribute('uv').count, geometry.hasAttribute('normal')]).toEqual([8, false]);
});

it('refuses a texture past the limit before it decodes it', async () => {
  const images = [{ uri: `data:image/png;base64,${png(16_385, 1).toString('base64')}` }];
  await expect(load(glb(undefined, { images, textures: [{ source: 0 }] }))).rejects.toThrow(
    'over 16,384 pixels along one side',
  );
});

it('draws the nodes that the export takes for drawn', async () => {
  const parents = [undefined, 0, 1, 1, 0, undefined];
  const nodes = parents.map((_, at) => ({
    name: 'abcabd'[at],
    mesh: 0,
    children: [...parents.keys()].filter((child) => parents[child] === at),
  }));
  const loaded = await load(glb(nodes));
  const list = fc.option(fc.subarray(['a', 'b', 'c', 'd', 0, 1, 2, 3, 4, 5]), { nil: undefined });
  const property = fc.property(list, list, (only, omit) => {
    const drawn = new PartModel(loaded, { nodes: { only, omit } }).surfaces.map(({ mesh }) => mesh.userData.node);
    expect(drawnNodes(gltf(nodes), { only, omit })).toEqual(new Set(drawn));
  });
  fc.assert(property, { seed: 12 });
});

it('draws whole whatever the check passes, when any one field of a model is wrong or missing', async () => {
  const whole = gltf(
    [
      { name: 'Body', mesh: 0, children: [1] },
      { name: 'Door', mesh: 0 },
    ],
    { scene: 0 },
  );
  const pathsIn = (value) =>
    value instanceof Object
      ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
      : [];
  const wrong = [];
  let passed = 0;
  for (const path of pathsIn(whole)) {
    for (const value of [undefined, 0, 1, 7, 999, -1]) {
      const json = structuredClone(whole);
      path.slice(0, -1).reduce((object, key) => object[key], json)[path.at(-1)] = value;
      const bytes = glb([], { ...Object.fromEntries(Object.keys(whole).map((key) => [key, undefined])), ...json });
      const problems = await check(bytes).catch(() => [{ severity: 'error' }]);
      if (problems.some(({ severity }) => severity === 'error')) continue;
      passed++;
      const lacks = await load(bytes).then(
        (model) => (Number.isNaN(new PartModel(model).box.max.y) ? 'a size' : model.lacks.join()),
        String,
      );
      if (lacks) wrong.push(`${path.join('.')} = ${value}: ${lacks}`);
    }
  }
  expect(passed).toBeGreaterThan(50);
  expect(wrong).toEqual([]);
});
