import { expect, test } from 'vitest';
import { Assembly, figuresOf } from '../../index.ts';
import { garage } from '../fixtures/garage.ts';
import { loaded } from '../fixtures/loaded.ts';

const HITCH = { hitch: 'pickup.TowHitch' };
const TRAILER = { ...HITCH, 'hitch/trailer': 'trailer.CarTrailer' };
const LADEN = { ...TRAILER, 'hitch/trailer/cargo': 'vehicles.Coupe' };
const CARGO = 'hitch/trailer/cargo';

const pickup = (config) => loaded('vehicles.Pickup', config);

const tyreLoads = (config) =>
  ['fl', 'rl'].map((corner) => pickup(config).snapshot.value('ladenKg', `wheel_${corner}/tyre`));

test('the Race hauler has the price of the pickup, the trailer and the coupe', () => {
  const { config } = garage.find('vehicles.Pickup').presets.find(({ name }) => name === 'Race hauler');
  expect(pickup(config).snapshot.price).toBe(144_950);
});

test('the coupe on the trailer adds its mass, and slows the start and the stop', () => {
  const [empty, laden] = [TRAILER, LADEN].map((config) => figuresOf(pickup(config).snapshot));
  expect(laden.massKg - empty.massKg).toBeCloseTo(figuresOf(new Assembly(garage, 'vehicles.Coupe').snapshot).massKg);
  expect(laden.zeroToHundredS / empty.zeroToHundredS).toBeGreaterThan(1.3);
  expect(laden.brakingM / empty.brakingM).toBeGreaterThan(1.1);
});

test('a tenth of the trailer and its load rests on the hitch, which loads the rear tyres and lifts the front ones', () => {
  const [[front, rear], [emptyFront, emptyRear], [ladenFront, ladenRear]] = [HITCH, TRAILER, LADEN].map(tyreLoads);
  // 59 kg, 1.43 m behind the rear axle of a 3.27 m wheelbase, shared by two tyres.
  expect(emptyFront - front).toBeCloseTo(-12.9, -0.3);
  expect(emptyRear - rear).toBeCloseTo(42.4, -0.3);
  expect(ladenFront - front).toBeCloseTo(-45.8, -0.3);
  expect(ladenRear - rear).toBeCloseTo(150.4, -0.3);
});

test("a heavier engine in the carried coupe reaches the pickup's figures", () => {
  const truck = pickup(LADEN);
  const before = truck.snapshot.figure('rearAxleKg');
  truck.at(CARGO).load({ config: { engine: 'parts.V12' } });
  expect(truck.snapshot.figure('rearAxleKg')).toBeGreaterThan(before);
  // The V12 does not clear the stock hood.
  expect(truck.findings[0]).toMatchObject({ severity: 'block', scope: CARGO });
});

test("the pickup's unequal tyres are not blamed on the coupe", () => {
  const front = { 'wheel_fl/tyre': 'parts.Touring275_55R20', wheel_fl: 'parts.Truck6_20' };
  const rear = { wheel_rl: 'parts.WideBeadlock_17', wheel_rr: 'parts.WideBeadlock_17' };
  const { findings } = pickup({ ...LADEN, ...front, ...rear });
  expect(findings.filter(({ rule }) => rule === 'axles-agree').map(({ path }) => path)).toEqual(['']);
});

const TOWING = ['tow-rating', 'payload', 'hitch-load', 'trailer-capacity'];
const overloads = ({ findings }) => findings.filter(({ rule }) => TOWING.includes(rule));
const presetOf = (vehicle, name) => garage.find(vehicle).presets.find((preset) => preset.name === name);

test('the Race hauler is within every limit, and each rule gives its margin', () => {
  const { snapshot } = pickup(presetOf('vehicles.Pickup', 'Race hauler').config);
  expect(snapshot.findings).toEqual([]);
  expect(snapshot.checks.filter(({ rule }) => TOWING.includes(rule)).map((check) => check.message())).toEqual([
    '119 kg under the tow rating',
    'Leaves 341 kg of payload',
    '10 kg under the hitch’s limit',
    'The trailer can take 89 kg more',
  ]);
});

test('the payload starts from the mass of the stock pickup', () => {
  const { grossKg, payloadKg } = pickup({}).snapshot.section('towing');
  expect(grossKg - payloadKg).toBe(Math.round(figuresOf(pickup({}).snapshot).massKg));
});

test('a heavier car overloads the hitch and the trailer, and then the tow rating', () => {
  const carrying = (vehicle, name, more = {}) => {
    const truck = pickup({ ...TRAILER, [CARGO]: vehicle, ...more });
    truck.at(CARGO).load(presetOf(vehicle, name));
    return overloads(truck);
  };
  const rules = (findings) => findings.map(({ rule }) => rule);
  expect(carrying('vehicles.Coupe', 'Grand tourer')).toEqual([]);
  expect(rules(carrying('vehicles.Hatch', 'Electric'))).toEqual(['hitch-load', 'trailer-capacity']);
  expect(carrying('vehicles.Hatch', 'Electric', { 'hitch/trailer/rack': 'trailer.TyreRack' })[0]).toMatchObject({
    severity: 'caution',
    message: 'The laden trailer weighs 2314 kg, which is 44 kg over the tow rating of 2270 kg',
  });
});

test('expedition gear leaves too little payload for a laden trailer, and the card says so', () => {
  const truck = pickup({ ...presetOf('vehicles.Pickup', 'Overlander').config, ...TRAILER });
  expect(overloads(truck)).toEqual([]);
  expect(truck.fits(CARGO, 'vehicles.Coupe')).toMatchObject({
    fits: true,
    code: 'caution',
    reason: expect.stringMatching(/over the payload of 700 kg$/),
  });
});
