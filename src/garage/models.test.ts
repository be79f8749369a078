import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Box3, Matrix4 } from 'three';
import { describe, expect, it } from 'vitest';
import { matrixOf } from '../../app/viewer/scene/placement.ts';
import { lineage } from '../assembly/paths.ts';
import { Assembly, parseCatalog } from '../index.ts';
import { BAKED } from './bake/families.ts';
import { modelPoints } from './fixtures/models.ts';

const garage = parseCatalog(JSON.parse(readFileSync(join(BAKED, 'catalog.json'), 'utf8')));
const ofKind = (kind) =>
  garage.parts.filter(({ fits, model }) => fits.includes(kind) && model).map((part) => [part.identity, part]);
const radiusMm = ({ y, z }) => Math.hypot(y, z) * 1000;
const most = (points, measure) => points.reduce((best, point) => Math.max(best, measure(point)), -Infinity);

/** Rim sizes are between the flanges and at the bead. A flange is 17.5 mm high and 12.7 mm wide. */
describe('the models agree with the specs that the rules read', () => {
  it.each(ofKind('wheel'))('%s', async (_, { model, specs: { diameterIn, widthIn, offsetMm } }) => {
    const flanges = (await modelPoints(model)).filter((point) => radiusMm(point) > diameterIn * 12.7);
    const { min, max } = new Box3().setFromPoints(flanges);
    expect(Math.abs(most(flanges, radiusMm) - (diameterIn * 12.7 + 17.5))).toBeLessThan(2);
    expect(Math.abs(-min.x * 1000 - (widthIn * 12.7 + 12.7 + offsetMm))).toBeLessThan(2);
    expect(Math.abs(max.x * 1000 - (widthIn * 12.7 + 12.7 - offsetMm))).toBeLessThan(2);
  });

  it.each(ofKind('tyre'))('%s', async (_, { model, specs: { widthMm, aspect, rimIn } }) => {
    const points = await modelPoints(model);
    const { min, max } = new Box3().setFromPoints(points);
    expect(Math.abs(2 * most(points, radiusMm) - (rimIn * 25.4 + (widthMm * aspect) / 50))).toBeLessThan(2);
    expect(Math.abs((max.x - min.x) * 1000 - widthMm)).toBeLessThan(4);
  });

  it.each(ofKind('brake'))('%s', async (_, { model, specs }) => {
    const caliper = (await modelPoints(model)).filter((point) => radiusMm(point) > 110);
    expect(Math.abs(most(caliper, radiusMm) - specs.caliperRadiusMm)).toBeLessThan(2);
    expect(Math.abs(most(caliper, ({ x }) => x * 1000) - specs.caliperReachMm)).toBeLessThan(2);
  });
});

describe('the tyres touch the ground', () => {
  const builds = garage.vehicles
    .filter(({ presets }) => presets)
    .flatMap((vehicle) =>
      [{ name: 'Stock' }, ...vehicle.presets].map((preset) => [vehicle.name, preset.name, vehicle, preset]),
    );

  it.each(builds)('%s, %s', async (_vehicle, _preset, vehicle, { config = {}, vars = {} }) => {
    const car = new Assembly(garage, vehicle);
    car.load({ config, vars });
    const { snapshot } = car;
    const rolling = snapshot.reports.filter(({ path, fill }) => fill && /^wheel_..\/tyre$|\/trailer$/.test(path));
    expect(rolling.length).toBeGreaterThanOrEqual(4);
    for (const { path, fill } of rolling) {
      const world = ['', ...lineage(path)].reduce(
        (matrix, above) => matrix.multiply(matrixOf(snapshot.placementOf(snapshot.at(above)))),
        new Matrix4(),
      );
      const sunkMm = most(await modelPoints(fill.part.model), (point) => -point.applyMatrix4(world).y * 1000);
      expect(Math.abs(sunkMm), path).toBeLessThan(4);
    }
  });
});
