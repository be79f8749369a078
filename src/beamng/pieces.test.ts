import { expect, test } from 'vitest';
import { Assets } from './assets.ts';
import { Collada } from './collada.ts';
import { barrow, dae } from './fixtures/barrow.ts';
import { built, dropOf, fromParts, nodes, slots, vehicleOf, xyz } from './fixtures/files.ts';
import { listMod } from './folders.ts';
import { MOD_LIMITS } from './limits.ts';
import { materialResolverOf, materialsOf } from './materials.ts';
import { MergedBuild } from './merged-build.ts';
import { piecesOf, quarterTurnsOf } from './pieces.ts';
import { Structure } from './structure.ts';

const rounded = (value) =>
  JSON.parse(JSON.stringify(value, (_key, inner) => (typeof inner === 'number' ? Number(inner.toFixed(6)) : inner)));

test('each piece belongs to its slot, and an edit makes anew only those that it changes', async () => {
  const { vehicle, snapshot, structure, build } = built(await vehicleOf(barrow()));
  const before = piecesOf(structure);
  expect(rounded(before.get('roller').skeleton.wheels[0])).toMatchObject({
    centre: [0.56, 0, 0.2],
    hubRadius: 0.13,
    tyre: { radius: 0.2, width: 0.1 },
  });
  expect(before.get('').skeleton.triangles).toHaveLength(6);

  const after = piecesOf(
    new Structure(new MergedBuild(vehicle, snapshot.with({ ...build, vars: { track: 0.1 } }))),
    before,
  );
  expect(
    [...after].filter(([path, { skeleton }]) => skeleton !== before.get(path).skeleton).map(([path]) => path),
  ).toEqual(['roller']);
  expect(rounded(after.get('roller').meshes.map(({ frame }) => [frame[0], frame[3]]))).toEqual([
    [
      [1, 0, 0],
      [0.72, 0, 0.2],
    ],
    [
      [-1, 0, 0],
      [-0.72, 0, 0.2],
    ],
  ]);
});

test('a mesh is scaled, turned and moved, and is left out if its groups have no node', async () => {
  const posed = { rot: xyz(90, 0, 90), scale: xyz(1, 2, 1) };
  const { structure } = await fromParts({
    car: {
      nodes: nodes(['n', 0, 0, 0, { group: ['g'] }], ['b', 0, -1, 0]),
      refNodes: [
        ['back:', 'ref:'],
        ['b', 'n'],
      ],
      slots: slots(['a', 'a', '', { nodeOffset: xyz(5, 1, 0) }]),
    },
    a: {
      flexbodies: [
        ['mesh', '[group]:'],
        ['shown', ['g'], posed],
        ['unbound', ['nobody']],
      ],
      props: [
        ['mesh', 'idRef:'],
        ['SPOTLIGHT', 'n'],
        ['needle', 'n'],
      ],
    },
  });
  expect(rounded(piecesOf(structure).get('a').meshes)).toMatchObject([
    {
      name: 'shown',
      frame: [
        [0, 1, 0],
        [0, 0, 2],
        [1, 0, 0],
        [0, 1, 0],
      ],
    },
    { name: 'needle' },
  ]);
  expect(Math.abs(quarterTurnsOf(structure))).toBe(2);
});

test('a .dae gives triangles, in metres with Z up', () => {
  const place = '<translate>0 100 0</translate><rotate>0 1 0 90</rotate>';
  const mesh = new Collada(
    dae([['box', 'paint', [1, 2, 3], place]], '<unit meter="0.01"/><up_axis>Y_UP</up_axis>'),
  ).mesh('box');
  expect(rounded(mesh.matrix)).toEqual([0, 0, 0.01, 0, 0.01, 0, 0, 0, 0, 0.01, 0, 1, 0, 0, 0, 1]);
  const [{ material, positions, uvs }] = mesh.primitives;
  expect([material, positions.length, ...positions.slice(0, 9), ...uvs[0].slice(0, 2)]).toEqual([
    'paint',
    108,
    -1,
    -2,
    -3,
    -1,
    -2,
    3,
    -1,
    2,
    3,
    0.5,
    0.25,
  ]);
});

test('a mesh file is opened only if the ones before it lack the mesh, and a .dds serves for its .png', async () => {
  const read = [];
  const files = (await listMod([dropOf(barrow())])).map((file) => ({
    ...file,
    read: () => (read.push(file.inner), file.read()),
  }));
  const assets = new Assets(files, ['barrow', 'common']);
  expect(await assets.mesh('barrow_tub_wood')).toMatchObject({ primitives: [{ material: 'wood' }] });
  expect(read).toEqual(['barrow.DAE']);
  expect(await assets.mesh('roller_cap')).toBeDefined();
  expect(await assets.mesh('absent')).toBeUndefined();
  const found = ['/vehicles/barrow/Blue.color.png', 'art\\blue.color.dds', 'red.png'].map(
    (path) => assets.picture(path)?.inner,
  );
  expect(found).toEqual(['blue.color.dds', 'blue.color.dds', undefined]);
});

test('the mesh files that stay in memory have a limit', async () => {
  const meshes = Object.fromEntries(
    [...'abc'].map((name) => [`vehicles/car/${name}.dae`, dae([[name, '', [1, 1, 1]]])]),
  );
  const files = (await listMod([dropOf(meshes)])).map((file) => ({ ...file, size: MOD_LIMITS.allMeshBytes / 2 }));
  const assets = new Assets(files, ['car']);
  const drawn = [await assets.mesh('a'), await assets.mesh('b'), await assets.mesh('c')].map(Boolean);
  expect(drawn).toEqual([true, true, false]);
  expect(assets.problems).toMatchObject([{ file: 'vehicles/car/c.dae', message: expect.stringContaining('400 MB') }]);
});

test("materials come from JSON and from scripts, and follow skins and lamps' resting looks", async () => {
  const paint = { instanceDiffuse: true, opacityMap: 'mask.png', opacityMapUseUV: 1 };
  const { vehicle, mergedBuild } = await fromParts(
    {
      car: { glowMap: { lamp: { off: 'lens' } }, slots: slots(['paint_design', 'paint_design', '']) },
      paint_design: { globalSkin: 'police' },
    },
    undefined,
    {
      'vehicles/car/main.materials.json': {
        body: {},
        'body.skin.police': { version: 1.5, activeLayers: 2, Stages: [{ metallicFactor: 1 }, paint, paint] },
      },
      'vehicles/car/materials.cs':
        'singleton Material(x)\n{\n mapTo = "Lens"; // a note\n diffuseColor[0] = "1 0 0 0.5";\n //diffuseMap[0] = "no.png";\n translucent = "1";\n};',
    },
  );
  const materials = materialsOf(vehicle.folders);
  expect(['body', 'lamp', 'other'].map(materialResolverOf(mergedBuild, materials))).toEqual([
    'body.skin.police',
    'lens',
    'other',
  ]);
  expect(materials.get('body.skin.police').layers).toMatchObject([
    { metallic: 1, takesPaint: false },
    { takesPaint: true, maps: { opacity: { uvSet: 1 } } },
  ]);
  expect(materials.get('lens')).toMatchObject({ isTranslucent: true, layers: [{ opacity: 0.5 }] });
  expect(materials.get('lens').layers[0].maps).toEqual({});
});
