import { Box3, Matrix4, PerspectiveCamera, Raycaster, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { shotFor } from '../../../app/viewer/camera/shots.ts';
import { grainNumber } from '../../modelling/grains.ts';
import { FLESH } from '../driver/anatomy.ts';
import { drawn } from '../fixtures/drawn.ts';
import { garage } from '../fixtures/garage.ts';
import { loaded } from '../fixtures/loaded.ts';
import { DRIVING_POSITION } from '../kit/driving-position.ts';
import { RECLINE_DEGREES } from './seats.ts';

const VEHICLES = garage.vehicles.filter(({ presets }) => presets).map(({ identity }) => identity);
const ofKind = (kind) => garage.parts.filter(({ fits }) => [kind].flat().some((each) => fits.includes(each)));

const built = (vehicle, config, vars) => loaded(vehicle, config, vars).snapshot;

/** The corners of a slot's triangles, three by three, in the space of the driver's seat. */
function cornersAt({ places }, path) {
  const { model, world } = places.get(path);
  const toSeat = places.get('seat').world.clone().invert().multiply(world);
  return model
    .placedAt(toSeat)
    .flatMap(({ mesh, matrix }) =>
      Array.from(mesh.geometry.index.array, (at) => mesh.getVertexPosition(at, new Vector3()).applyMatrix4(matrix)),
    );
}

/** Counts the separate things that stand side by side at the driver's feet. */
function pedalsAmong(corners) {
  const zone = new Box3(new Vector3(-0.17, 0.09, 0.9), new Vector3(0.17, 0.25, 1.03));
  const spans = Array.from({ length: corners.length / 3 }, (_, at) => corners.slice(3 * at, 3 * at + 3))
    .filter((triangle) => triangle.every((corner) => zone.containsPoint(corner)))
    .map((triangle) => new Box3().setFromPoints(triangle));
  const isCovered = (mm) => spans.some(({ min, max }) => min.x <= mm / 1000 && mm / 1000 <= max.x);
  return Array.from({ length: 340 }, (_, at) => at - 170).filter((mm) => isCovered(mm) && !isCovered(mm - 1)).length;
}

/** Each gearbox of a vehicle, and each drivetrain that has none, with the choices that fit it. */
function transmissionsOf(vehicle) {
  const { reports } = built(vehicle);
  const { path, slot } = reports.find(({ name }) => name === 'gearbox');
  const drivetrains = ofKind(reports.find(({ name }) => name === 'drivetrain')?.slot.kind);
  const motors = drivetrains.filter(({ slots = [] }) => slots.some(({ name }) => name === 'motor'));
  return [
    ...ofKind(slot.kind)
      .filter(({ tags }) => slot.tags.every((tag) => tags.includes(tag)))
      .map(({ name, guid }) => ({ name, config: { [path]: guid } })),
    ...motors.map(({ guid }) => ({ name: 'electric', config: { drivetrain: guid } })),
  ];
}

const dashboardsOf = (vehicle) => ofKind(built(vehicle).at('dashboard').slot.kind);

describe.each(VEHICLES)('the cabin of %s', (vehicle) => {
  it('has a clutch pedal only where the driver needs one, and a lever for each kind of gearbox', async () => {
    for (const { guid } of dashboardsOf(vehicle)) {
      const levers = new Map();
      for (const { name, config } of transmissionsOf(vehicle)) {
        const [kind] = /dual-clutch|automatic|electric|sequential/.exec(name.toLowerCase()) ?? ['manual'];
        const corners = cornersAt(
          await drawn(built(vehicle, { ...config, dashboard: guid }), ['dashboard']),
          'dashboard',
        );
        expect(pedalsAmong(corners), name).toBe(/manual|sequential/.test(kind) ? 3 : 2);
        levers.set(kind, corners.filter(({ z }) => z > 0.34 && z < 0.5).length);
      }
      expect(levers.size).toBeGreaterThanOrEqual(3);
      expect(new Set(levers.values()).size).toBe(levers.size);
    }
  });

  it('has lit instruments, and grain on its seats and doors, only in a close-up', async () => {
    const grainsAt = async (snapshot, path, level) => {
      const { surfaces } = (await drawn(snapshot, [path], level)).places.get(path).model;
      const grains = surfaces.flatMap(({ mesh }) => mesh.geometry.getAttribute('_grain') ?? []);
      return new Set(grains.flatMap((grain) => Array.from({ length: grain.count }, (_, at) => grain.getX(at))));
    };
    for (const { guid } of dashboardsOf(vehicle)) {
      const snapshot = built(vehicle, { dashboard: guid });
      expect(await grainsAt(snapshot, 'dashboard', 'fineModel')).toContain(grainNumber('lit'));
      expect(await grainsAt(snapshot, 'dashboard', 'model')).toEqual(new Set());
    }
    for (const path of ['seat', 'door_l', 'dashboard/steering_wheel'])
      expect(await grainsAt(built(vehicle), path, 'fineModel'), path).toContain(grainNumber('leather'));
  });

  it.each([0.6, 1.8])('fills a third of a view of aspect %d with the selected steering wheel', async (aspect) => {
    const path = 'dashboard/steering_wheel';
    const layout = await drawn(built(vehicle), ['', path]);
    const posed = layout.posed({ explode: 0, open: () => 0, arrived: () => 1 });
    const { position, target } = shotFor(
      { view: 'slot', path },
      { layout, posed, scope: '', lens: { fov: 26, aspect } },
    );
    const camera = new PerspectiveCamera(26, aspect);
    camera.position.copy(position);
    camera.lookAt(target);
    camera.updateMatrixWorld();
    const { model, world } = layout.places.get(path);
    const seen = new Box3().setFromPoints(
      model.outline.map((point) => point.clone().applyMatrix4(world).project(camera)),
    );
    const { x, y } = seen.getSize(new Vector3()).divideScalar(2);
    expect(Math.max(x, y)).toBeGreaterThan(1 / 3);
    expect(Math.max(x, y)).toBeLessThan(1);
  });
});

/** How far one slot's surface lies over another's, square to the backrest, wherever both cross a grid over the chest. */
function gapsOverChest({ places }, upper, lower) {
  const depthAt = (path, x, y) => {
    const meshes = places.get(path).model.surfaces.map(({ mesh }) => mesh);
    const inward = new Vector3(0, -Math.tan((RECLINE_DEGREES * Math.PI) / 180), -1).normalize();
    const from = new Vector3(x, y, 0).addScaledVector(inward, -0.13);
    return new Raycaster(from, inward).intersectObjects(meshes, false)[0]?.distance;
  };
  const grid = [0.42, 0.48, 0.54].flatMap((y) => [-0.08, -0.05, 0, 0.05, 0.08].map((x) => [x, y]));
  return grid.map((at) => depthAt(lower, ...at) - depthAt(upper, ...at)).filter(Number.isFinite);
}

describe.each(ofKind('driver').map(({ identity }) => identity))('with %s in the seat', (driver) => {
  it.each(ofKind('harness').map(({ identity }) => identity))('%s lies over the driver', async (harness) => {
    const config = { seat: 'parts.BucketSeat', cage: 'coupe.HalfCage', 'seat/harness': harness };
    const worn = await drawn(built('vehicles.Coupe', { ...config, driver }), ['driver', 'seat/harness']);
    const overDriver = gapsOverChest(worn, 'seat/harness', 'driver');
    const empty = await drawn(built('vehicles.Coupe', config), ['seat', 'seat/harness']);
    for (const gaps of [overDriver, gapsOverChest(empty, 'seat/harness', 'seat')]) {
      expect(gaps.length).toBeGreaterThanOrEqual(4);
      expect(Math.min(...gaps)).toBeGreaterThan(0);
      expect(Math.max(...gaps)).toBeLessThan(0.04);
    }
  });
});

describe('what the driver holds', () => {
  const { wheelCentre, wheelTiltDegrees, gripRadius } = DRIVING_POSITION;
  const toWheel = new Matrix4()
    .makeRotationX((wheelTiltDegrees * Math.PI) / 180)
    .setPosition(...wheelCentre)
    .invert();
  const isPastWheel = (point) => {
    const { x, y, z } = point.clone().applyMatrix4(toWheel);
    return z > -0.03 && Math.hypot(x, y) < gripRadius + 0.025;
  };
  const isInBody = ({ x, y, z }) =>
    [FLESH.chest, FLESH.belly, FLESH.thigh, FLESH.head].some((flesh) => flesh(Math.abs(x), y, z) < 0);
  const driver = garage.find('parts.RaceDriver');

  it.each(driver.humanoid.poses)('is clear of the wheel, the body and the roof in the pose %s', async (pose) => {
    for (const { identity, slots } of ofKind('righthand')) {
      const hands = ['driver/righthand', 'driver/lefthand'];
      const config = { driver: driver.guid, ...Object.fromEntries(hands.map((hand) => [hand, identity])) };
      const paths = hands.flatMap((hand) => (slots ? [hand, `${hand}/lens`] : [hand]));
      const layout = await drawn(built('vehicles.Coupe', config, { pose }), ['driver', ...paths]);
      for (const path of paths) {
        const corners = cornersAt(layout, path);
        const faults = {
          wheel: corners.some(isPastWheel),
          body: corners.some(isInBody),
          roof: corners.some(({ y }) => y > 1.02),
        };
        expect.soft(faults, `${identity} in ${path}`).toEqual({ wheel: false, body: false, roof: false });
      }
    }
  });

  it('leaves an empty hand on the wheel', async () => {
    const layout = await drawn(built('vehicles.Coupe', { driver: driver.guid, 'driver/righthand': 'parts.Trophy' }), [
      'driver',
    ]);
    const { model } = layout.places.get('driver');
    const fromWheel = (hand) => new Vector3().setFromMatrixPosition(model.nodeMatrix(hand)).applyMatrix4(toWheel);
    expect(fromWheel('LeftHand').distanceTo(new Vector3(gripRadius, 0, 0))).toBeLessThan(0.002);
    expect(fromWheel('RightHand').z).toBeLessThan(-0.15);
  });
});
