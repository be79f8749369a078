import { Euler, MathUtils, Matrix4, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { parseCatalog } from '../../catalog/catalog.ts';
import { Assembly } from '../../assembly/assembly.ts';
import { garageCatalog } from '../bake/catalog.ts';
import { wheels } from '../setup/presets.ts';
import { BALL_HEIGHT } from './ball-height.ts';

const catalog = parseCatalog(await garageCatalog());
const TOWING = { hitch: 'pickup.TowHitch', 'hitch/trailer': 'trailer.CarTrailer' };

function pickup(config: Record<string, string | false>, vars = {}) {
  const truck = new Assembly(catalog, 'vehicles.Pickup');
  expect(truck.load({ config, vars })).toEqual([]);
  return truck;
}

function rulesBroken(config: Record<string, string | false>) {
  return pickup(config).findings.map(({ rule }) => rule);
}

/** The hitch has no mount of its own, so only the stance transforms its slots to ground space. */
function onGround({ snapshot }: Assembly, path: string, point: Vector3) {
  const reports = snapshot.reports.filter((report) => report.path === path);
  return [...reports, snapshot.root].reduce((moved, report) => {
    const { position, rotation } = snapshot.placementOf(report);
    const turn = new Matrix4().makeRotationFromEuler(new Euler(MathUtils.degToRad(rotation[0]), 0, 0));
    return moved.applyMatrix4(turn.setPosition(...position));
  }, point.clone());
}

test.each([
  ['as sold', {}, {}],
  ['on the tallest lift and tyres', { ...wheels('parts.WideBeadlock_17'), suspension: 'pickup.ExpeditionLift' }, {}],
  ['nose down', { suspension: 'pickup.DesertCoilovers' }, { rideFrontMm: 30, rideRearMm: 90 }],
])('the trailer stands on the ground with its coupler on the ball, %s', (_, config, vars) => {
  const truck = pickup({ ...TOWING, ...config }, vars);
  const coupler = onGround(truck, 'hitch/trailer', new Vector3(0, BALL_HEIGHT, 0));
  expect(coupler.distanceTo(onGround(truck, 'hitch/ball', new Vector3()))).toBeCloseTo(0, 5);
  for (const z of [0, -4]) expect(onGround(truck, 'hitch/trailer', new Vector3(0, 0, z)).y).toBeCloseTo(0, 5);
});

test('35″ tyres need a lift kit', () => {
  const config = { ...wheels('parts.WideBeadlock_17'), fenders: 'pickup.BoltOnFlares' };
  expect(rulesBroken(config)).toContain('arch');
  expect(rulesBroken({ ...config, suspension: 'pickup.TrailLift' })).not.toContain('arch');
});

test('33″ tyres on low-offset wheels meet the lip until flares cover them', () => {
  const config = wheels('parts.Beadlock_17');
  expect(rulesBroken(config)).toEqual(expect.arrayContaining(['arch', 'fender']));
  const flared = rulesBroken({ ...config, fenders: 'pickup.PaintedFlares' });
  expect(flared.filter((rule) => rule === 'arch' || rule === 'fender')).toEqual([]);
});

test('the spare must suit the hubs', () => {
  const truck = pickup({ bed: 'pickup.SpareCarrier' });
  expect(truck.fits('bed/spare', 'parts.Trail_17').fits).toBe(true);
  expect(truck.fits('bed/spare', 'parts.Twin5_20').reason).toContain('5×114.3');
});
