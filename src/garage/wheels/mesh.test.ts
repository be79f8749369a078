/** Measures generated meshes against the figures that the rules judge them by. */
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { DoubleSide, Ray, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { MeshBVH } from 'three-mesh-bvh';
import { describe, expect, it } from 'vitest';
import { Assembly } from '../../assembly/assembly.ts';
import { parseCatalog } from '../../catalog/catalog.ts';
import { sizedReference } from '../../catalog/sizes.ts';
import { cornerAt } from '../../fitment/corner.ts';
import { fineTyreModel } from '../../fitment/geometry/fine-tyre.ts';
import { CALIPER_FROM_MM, layoutOf } from '../../fitment/geometry/layout.ts';
import { TREADS } from '../../fitment/geometry/treads.ts';
import { tyreModel } from '../../fitment/geometry/tyre.ts';
import { DESIGNS } from '../../fitment/geometry/wheel-designs.ts';
import { wheelModel } from '../../fitment/geometry/wheel.ts';
import { recipeOf } from '../../fitment/recipe.ts';
import { times } from '../../modelling/shapes.ts';

const json = JSON.parse(readFileSync(new URL('../../../public/garage/catalog.json', import.meta.url), 'utf8'));
const { specs, slots } = json.parts.find(({ fits }) => fits.includes('wheel'));
/** Tyres are also made for shops' rims, which go beyond the garage's. */
const ANY_RIM = {
  identity: 'AnyRim',
  fits: ['wheel'],
  parameters: ['diameterIn', 'widthIn'].map((name) => ({ name, min: 3, max: 32, step: 0.1 })),
  specs,
  slots,
};
const catalog = parseCatalog({ ...json, parts: [...json.parts, ANY_RIM] });
const { snapshot: stock } = new Assembly(catalog, 'vehicles.Coupe');
const listedIn = (design) => catalog.parts.find(({ generated }) => generated?.design === design);
const withConfig = (config) => stock.with({ ...stock.build, config });
/** `MESH_SIZES=40 npx vitest run mesh.test` tries that many random sizes of each design, and every corner in each. */
const SIZES = Number(process.env.MESH_SIZES ?? 1);

/** Every combination of the least and the greatest values. Unless many sizes are asked for, the designs share them out. */
function cornersOf(part, names, turn, turns) {
  const ranges = part.parameters.filter(({ name }) => names.includes(name));
  return times(2 ** ranges.length, (bits) =>
    Object.fromEntries(ranges.map(({ name, min, max }, at) => [name, bits & (1 << at) ? max : min])),
  ).filter((_, at, all) => SIZES > 1 || at % turns === turn % all.length);
}

function randomSizesOf(part, names, seed, count = SIZES) {
  const values = part.parameters
    .filter(({ name }) => names.includes(name))
    .map(({ name, min, max, step }) => [
      name,
      fc.noBias(fc.nat(Math.floor((max - min) / step))).map((steps) => min + steps * step),
    ]);
  return fc.sample(fc.record(Object.fromEntries(values)), { seed, numRuns: count });
}

/** Pairs each case with whether its fine mesh is meant. Unless many sizes are asked for, only the last has both meshes. */
function atBothLevels(cases) {
  return [...cases.map((each) => [each, false]), ...cases.slice(SIZES > 1 ? 0 : -1).map((each) => [each, true])];
}

/** A model's vertices as [radius, x] in mm, and a way to find how far a ray in mm goes before it hits the model. */
function measure(model) {
  const geometry = mergeGeometries(model.map((piece) => piece.geometry)).scale(1000, 1000, 1000);
  const position = geometry.getAttribute('position');
  const points = times(position.count, (at) => [Math.hypot(position.getY(at), position.getZ(at)), position.getX(at)]);
  let tree;
  const reach = (from, direction) =>
    (tree ??= new MeshBVH(geometry)).raycastFirst(new Ray(from, direction), DoubleSide)?.distance ?? Infinity;
  return { points, reach };
}

const most = (points, valueOf) => points.reduce((best, point) => Math.max(best, valueOf(point)), -Infinity);
const outward = (turns) => new Vector3(0, Math.cos(2 * Math.PI * turns), Math.sin(2 * Math.PI * turns));

function expectWithin1Mm(measured, figures, name) {
  const misses = Object.entries(measured).filter(([key, value]) => !(Math.abs(value - figures[key]) <= 1));
  expect(misses.map(([key, value]) => `${name}: ${key} is ${value}, not ${figures[key]}`)).toEqual([]);
}

/** The least x of the back of the face beyond a radius. It lies at a vertex, or where an edge crosses that radius. */
function backOfSpokes(model, from) {
  const facesInward = ({ geometry }) => geometry.getAttribute('normal').array.every((value, at) => at % 3 || value < 0);
  const { points, reach } = measure(model.filter(facesInward));
  const crossings = times(720, (step) =>
    reach(
      outward(step / 720)
        .setLength(from)
        .setX(-500),
      new Vector3(1, 0, 0),
    ),
  );
  return Math.min(-most(points, ([radius, x]) => (radius >= from ? -x : -Infinity)), Math.min(...crossings) - 500);
}

describe("a wheel's mesh agrees with the rules' figures within 1 mm", () => {
  const designs = Object.keys(DESIGNS);
  const [RIM, PATTERN] = [
    ['diameterIn', 'widthIn', 'offsetMm'],
    ['boltCount', 'boltCircleMm', 'boreMm'],
  ];

  it.each(designs)('%s', (design) => {
    const [listed, turn] = [listedIn(design), designs.indexOf(design)];
    const corners = cornersOf(listed, [...RIM, 'boltCircleMm'], turn, designs.length);
    const sizes = [...corners, ...randomSizesOf(listed, [...RIM, ...PATTERN], turn)];
    for (const [size, isFine] of atBothLevels(sizes)) {
      const snapshot = withConfig({ wheel_fl: sizedReference(listed, size) });
      const { part } = snapshot.at('wheel_fl').fill;
      expect(part.specs).toMatchObject({ offsetMm: size.offsetMm });
      const [figures, { shape }] = [cornerAt('wheel_fl', snapshot), recipeOf(part)];
      const model = wheelModel(DESIGNS[design], shape, isFine);
      const { points, reach } = measure(model);
      const flanges = points.filter(([radius]) => radius > figures.rimRadiusMm);
      const acrossBarrel = new Vector3(15 - figures.insetMm, 0, 0);
      const underTyre = outward(0)
        .setLength(1000)
        .setX(20 - figures.insetMm);
      const layout = layoutOf(DESIGNS[design], shape);
      const measured = {
        pokeMm: most(flanges, ([, x]) => x),
        insetMm: most(flanges, ([, x]) => -x),
        rimRadiusMm: 1000 - reach(underTyre, outward(0.5)),
        barrelRadiusMm: Math.min(
          ...times(
            7,
            (step) =>
              150 +
              reach(
                outward(step / 7)
                  .setLength(150)
                  .add(acrossBarrel),
                outward(step / 7),
              ),
          ),
        ),
        spokeClearanceMm: backOfSpokes(model, CALIPER_FROM_MM),
        mountingFaceMm: -most(points, ([radius, x]) => (radius < shape.boltCircleMm / 2 + 15 ? -x : -Infinity)),
      };
      expectWithin1Mm(measured, { ...figures, mountingFaceMm: 0 }, part.guid);

      const from = Math.max(CALIPER_FROM_MM, layout.hubRadius) + 1;
      const isInCalipersWay = ([radius, x]) =>
        radius > from && radius < figures.barrelRadiusMm - 1 && x < figures.spokeClearanceMm - 1;
      expect(points.filter(isInCalipersWay), part.guid).toEqual([]);
    }
  });

  it('has the same spoke clearance in the catalog as in the layout, at any size', () => {
    for (const design of designs) {
      for (const size of randomSizesOf(listedIn(design), [...RIM, ...PATTERN], 13, 30)) {
        const part = catalog.find(sizedReference(listedIn(design), size));
        expect(layoutOf(DESIGNS[design], recipeOf(part).shape).spokeClearance, part.guid).toBe(
          part.specs.spokeClearanceMm,
        );
      }
    }
  });
});

describe("a tyre's mesh agrees with the rules' figures within 1 mm", () => {
  const treads = Object.keys(TREADS);
  const METRIC = ['widthMm', 'aspect', 'rimIn'];

  /** The tyre on each rim width that the rules approve. */
  function mounted(tyre, diameterIn) {
    return times(33, (step) => `AnyRim(${diameterIn},${3 + step / 2})`)
      .map((wheel) => withConfig({ wheel_fl: wheel, 'wheel_fl/tyre': tyre }))
      .filter((snapshot) => snapshot.at('wheel_fl/tyre').fill?.part.guid === catalog.find(tyre).guid);
  }

  it.each(treads)('%s', (tread) => {
    const [listed, turn] = [listedIn(tread), treads.indexOf(tread)];
    const sizes = [
      ...cornersOf(listed, METRIC, turn, treads.length),
      ...randomSizesOf(listed, METRIC, turn),
      { widthMm: 317.5, rimIn: 15 + turn, overallIn: 31 + 2 * turn },
    ];
    const builds = sizes.flatMap((size) =>
      mounted(sizedReference(listed, size), size.rimIn).filter((_, at, all) => at === 0 || at === all.length - 1),
    );
    expect(builds.length).toBe(2 * sizes.length);
    for (const [snapshot, isFine] of atBothLevels(builds)) {
      const [wheel, tyre] = ['wheel_fl', 'wheel_fl/tyre'].map((path) => snapshot.at(path).fill.part);
      const figures = cornerAt('wheel_fl', snapshot);
      const { points } = measure((isFine ? fineTyreModel : tyreModel)(TREADS[tread], recipeOf(tyre, wheel).shape));
      const beads = points.filter(([radius]) => radius < figures.rimRadiusMm + 15);
      const measured = {
        diameterMm: 2 * most(points, ([radius]) => radius),
        widthMm: most(points, ([, x]) => x) + most(points, ([, x]) => -x),
        beadsMm: 2 * most(beads, ([, x]) => x),
      };
      // A stretched tyre is widest at its beads.
      const beadsMm = wheel.specs.widthIn * 25.4;
      const widthMm = Math.max(figures.tyreWidthMm, beadsMm);
      expectWithin1Mm(
        measured,
        { diameterMm: 2 * figures.tyreRadiusMm, widthMm, beadsMm },
        `${tyre.guid} on ${wheel.guid}`,
      );
    }
  });
});
