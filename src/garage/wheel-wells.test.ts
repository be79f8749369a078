/** The rules of lock and bump, and their agreement with the wheel wells that are drawn. */
import { BufferGeometry, Euler, MathUtils, Matrix4, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { MeshBVH } from 'three-mesh-bvh';
import { describe, expect, it } from 'vitest';
import { contactsAt, sweepAt } from '../fitment/index.ts';
import { Assembly } from '../index.ts';
import { atCorners, coupe, garage } from './fixtures/garage.ts';
import { modelTriangles } from './fixtures/models.ts';
import { drawnAt, matrixOf } from './fixtures/stance.ts';

const VEHICLES = ['vehicles.Coupe', 'vehicles.Hatch', 'vehicles.Pickup'];
/** Wider gaps than this are not compared, because the models have small fittings that the rules leave out. */
const NEAR_MM = 30;
const RULES = ['lock', 'bump', 'lock-and-bump'];

function built(vehicle, build = {}) {
  const car = new Assembly(garage, vehicle);
  expect(car.load(build)).toEqual([]);
  return car;
}
const sized = (wheel, tyre, more = {}) => ({ config: { wheel_fl: wheel, 'wheel_fl/tyre': tyre, ...more } });
const rubs = (car, at = 'wheel_fl') => car.findings.filter(({ rule, path }) => RULES.includes(rule) && path === at);

describe('the rules of lock and bump', () => {
  it('pass every stock vehicle and suspension, and every preset but the two that are built to scrape', () => {
    const builds = VEHICLES.flatMap((vehicle) => {
      const { snapshot } = built(vehicle);
      const suspensions = garage.index.ofKinds(snapshot.at('suspension').slot);
      const options = suspensions.map(({ name, guid }) => ({ name, config: { suspension: guid } }));
      return [...options, ...snapshot.vehicle.presets].map((build) => [build.name, built(vehicle, build)]);
    });
    const rubbing = builds.filter(([, car]) => car.findings.some(({ rule }) => RULES.includes(rule)));
    expect(rubbing.map(([name]) => name)).toEqual(['Widebody', 'Stance']);
  });

  it.each([
    [
      'lock',
      /^At full lock, .+ rubs the inner wall by \d/,
      sized('x8ic(20,9,54)', 'rczb(255,40,20)', { suspension: 'coupe.AirSuspension' }),
      { rideFrontMm: 30, camberFrontDeg: 0 },
    ],
    ['bump', /^At full compression, .+ rubs the liner by \d/, sized('x8ic(20,8.5,38)', 'rczb(245,45,20)')],
    ['bump', /^At full compression, .+ rubs the fender lip by \d/, sized('x8ic(20,9,20)', 'rczb')],
    ['lock-and-bump', /^When steered over a bump, .+ rubs the fender lip by \d/, sized('x8ic(20,9,27)', 'rczb')],
  ])('caution by %s: %s', (rule, message, build, vars = {}) => {
    const car = built('vehicles.Coupe', { ...build, vars });
    expect(rubs(car)).toContainEqual(
      expect.objectContaining({ rule, severity: 'caution', message: expect.stringMatching(message) }),
    );
    expect(car.findings.filter(({ severity }) => severity === 'block')).toEqual([]);
  });

  it('are cleared by camber, which tucks the tyre under the lip', () => {
    const build = sized('x8ic(20,9,20)', 'rczb', { suspension: 'coupe.AirSuspension' });
    const at = (camberFrontDeg) =>
      rubs(built('vehicles.Coupe', { ...build, vars: { rideFrontMm: 0, camberFrontDeg } }));
    expect([at(0).length, at(-4).length]).toEqual([1, 0]);
  });

  it('are cleared by the fix for a tyre that is too tall for the arch', () => {
    const car = built('vehicles.Coupe', { config: { suspension: 'coupe.AirSuspension' }, vars: { rideFrontMm: -80 } });
    const { tuning } = car.fix(car.findings[0], { budget: 1 });
    car.tune(tuning.variable.name, tuning.value);
    expect(car.findings).toEqual([]);
    car.tune(tuning.variable.name, tuning.value - tuning.variable.step);
    expect(rubs(car)).not.toEqual([]);
  });

  it('count what lowering has used of the travel, and give a lift none', () => {
    const travel = (rideFrontMm) => {
      const car = built('vehicles.Coupe', { config: { suspension: 'coupe.AirSuspension' }, vars: { rideFrontMm } });
      return sweepAt('wheel_fl', car.snapshot).bumpMm;
    };
    expect([30, 0, -20, -70].map(travel)).toEqual([50, 50, 30, 0]);
  });

  it('name the poses at which the contacts have the gaps that they judge, on either side', () => {
    const { snapshot } = coupe(atCorners('wheel', 'parts.Mesh_20'));
    for (const path of ['wheel_fl', 'wheel_fr']) {
      const { worst } = sweepAt(path, snapshot);
      for (const [key, value] of Object.entries({ lock: 'atLock', bump: 'atBump', both: 'atLockAndBump' })) {
        const { pose, ...contact } = worst[key];
        expect(contactsAt(path, snapshot, pose).contacts[0]).toEqual(contact);
        expect(snapshot.value(value, path).gapMm).toBe(contact.gapMm);
      }
    }
    // Steering to the left swings the back of the left tyre, and the front of the right one, toward the engine.
    const wall = (path) =>
      contactsAt(path, snapshot, { steer: 1, bump: 0 }).contacts.find(({ what }) => what === 'inner wall');
    expect(['wheel_fl', 'wheel_fr'].map((path) => Math.sign(wall(path).point[2]))).toEqual([-1, 1]);
    expect(contactsAt('wheel_rl', snapshot, { steer: 1, bump: 1 })).toMatchObject({ steerDeg: 0, riseMm: 50 });
  });

  it('miss no pose between those that they try by more than 2 mm', () => {
    const steps = Array.from({ length: 41 }, (_, at) => at / 20 - 1);
    for (const wheel of ['x8ic', 'x8ic(20,9,27)', 'x8ic(18,9.5,20)', 'x8ic(21,8,45)']) {
      const { snapshot } = built('vehicles.Coupe', { config: { wheel_fl: wheel } });
      const gaps = steps.flatMap((steer) =>
        [0, 0.5, 1].map((bump) => contactsAt('wheel_fl', snapshot, { steer, bump }).contacts[0].gapMm),
      );
      const judged = Object.values(sweepAt('wheel_fl', snapshot).worst).map(({ gapMm }) => gapMm);
      expect(Math.min(...judged) - Math.min(...gaps)).toBeLessThan(2);
    }
  });
});

describe('a tyre on a wide rim', () => {
  it('is 5 mm wider for each half inch', () => {
    const widthOn = (widthIn) =>
      built('vehicles.Coupe', sized(`x8ic(20,${widthIn})`, 'rczb')).snapshot.value('tyreWidthMm', 'wheel_fl');
    expect([8.5, 9, 10].map(widthOn)).toEqual([250, 255, 265]);
  });

  it('only cautions if that alone brings it to the strut', () => {
    const at = (offsetMm) =>
      built('vehicles.Pickup', sized(`0nks(18,9,${offsetMm})`, 'jpdq'))
        .findings.filter(({ rule }) => rule === 'strut' || rule === 'sidewall')
        .map(({ severity }) => severity);
    expect([47, 48, 52, 52.5].map(at)).toEqual([[], ['caution'], ['caution'], ['block']]);
  });
});

const presetOf = (vehicle, name) => garage.find(vehicle).presets.find((preset) => preset.name === name);

describe.each([...VEHICLES.map((vehicle) => [vehicle, 'stock']), ['vehicles.Coupe', 'Track day']])(
  'the wheel wells of %s, %s',
  (vehicle, preset) => {
    const { snapshot } = built(vehicle, presetOf(vehicle, preset));
    const toMm = new Matrix4().makeScale(1000, 1000, 1000);

    async function bodyOf() {
      const panels = snapshot.reports.filter(
        ({ path, fill }) => fill?.part.model && !/^(wheel|brake|susp|diff)/.test(path),
      );
      const meshes = await Promise.all(
        panels.map(async ({ path, fill }) =>
          new BufferGeometry()
            .setFromPoints(await modelTriangles(fill.part.model))
            .applyMatrix4(toMm.clone().multiply(matrixOf(snapshot, path))),
        ),
      );
      return new MeshBVH(mergeGeometries(meshes));
    }

    /** Points on the tread and shoulders of the tyre that is drawn, as a pose moves them. */
    async function tyreAt(path, pose) {
      const { steerDeg, riseMm, camberDeg } = contactsAt(path, snapshot, pose);
      const [hub, axis] = [
        drawnAt(snapshot, path.replace('wheel', 'brake')),
        new Vector3(sweepAt(path, snapshot).axisMm, 0, 0),
      ];
      const outer = snapshot.value('tyreRadiusMm', path) - 45;
      const points = await modelTriangles(snapshot.at(`${path}/tyre`).fill.part.model);
      const distinct = new Map(
        points.map((point) => [point.multiplyScalar(1000).clone().divideScalar(12).round().toArray().join(), point]),
      );
      return [...distinct.values()]
        .filter(({ y, z }) => Math.hypot(y, z) > outer && y > -outer / 2)
        .map((point) =>
          point
            .setX(point.x - snapshot.value('netOffsetMm', path))
            .applyEuler(new Euler(0, 0, MathUtils.degToRad(-camberDeg)))
            .add(axis)
            .applyEuler(new Euler(0, MathUtils.degToRad(steerDeg), 0))
            .sub(axis)
            .add(hub)
            .add(new Vector3(0, riseMm, 0)),
        );
    }

    it('leave the gaps that the rules give, within 6 mm', async () => {
      const body = await bodyOf();
      const poses = [
        ...[-1, 1].flatMap((steer) => [0, 1].map((bump) => ['wheel_fl', { steer, bump }])),
        ['wheel_fl', { steer: 0.25, bump: 1 }],
        ...['wheel_fl', 'wheel_rl'].map((path) => [path, { steer: 0, bump: 1 }]),
      ];
      for (const [path, pose] of poses) {
        let drawn = NEAR_MM;
        for (const point of await tyreAt(path, pose)) {
          drawn = Math.min(drawn, body.closestPointToPoint(point, {}, 0, drawn)?.distance ?? drawn);
        }
        const [{ gapMm }] = contactsAt(path, snapshot, pose).contacts;
        expect(Math.abs(drawn - Math.min(gapMm, NEAR_MM)), `${path} ${JSON.stringify(pose)}`).toBeLessThan(6);
      }
    });
  },
);
