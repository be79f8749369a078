import { describe, expect, it } from 'vitest';
import { Assembly, figuresOf, lapOf, parseCatalog } from '../../index.ts';
import { atCorners, coupe, garage, source } from '../fixtures/garage.ts';
import { CIRCUITS } from '../setup/circuits.ts';
import { HANDLING } from './handling.ts';

const CORNERS = ['fl', 'fr', 'rl', 'rr'];
const stock = coupe().snapshot;
const { config: TRACK_DAY } = stock.vehicle.presets.find(({ name }) => name === 'Track day');
const built = (config, vars = {}) => stock.with({ ...stock.build, config, vars });
const lap = (snapshot, circuit = 'tight') => lapOf(snapshot, circuit).seconds;
const quickest = (choices, build, circuit?) =>
  choices.toSorted((first, second) => lap(build(first), circuit) - lap(build(second), circuit))[0];
const withParts = (change) => parseCatalog({ ...source, parts: source.parts.map(change) });

it('has data only for parts that exist', () => {
  expect(Object.keys(HANDLING).filter((identity) => !garage.find(identity))).toEqual([]);
});

it('has a tight circuit and a fast one', () => {
  const [tight, fast] = CIRCUITS.map(({ id }) => lapOf(stock, id)).map(
    ({ seconds, stepM, speeds }) => (3.6 * stepM * speeds.length) / seconds,
  );
  expect([tight < 100, fast > 140]).toEqual([true, true]);
});

describe('aero parts', () => {
  const [WING, SPLITTER] = [{ wing: 'coupe.SwanNeckWing' }, { 'front_bumper/splitter': 'coupe.RaceSplitter' }];
  const gain = (config, circuit) => lap(stock, circuit) - lap(built(config), circuit);

  it('win time, most on the fast circuit, and cost top speed', () => {
    const both = { ...WING, ...SPLITTER };
    expect(gain(both, 'tight')).toBeGreaterThan(0.1);
    expect(gain(both, 'fast')).toBeGreaterThan(4 * gain(both, 'tight'));
    expect(figuresOf(built(WING)).topSpeedKmh).toBeLessThan(figuresOf(stock).topSpeedKmh - 10);
  });

  it('work best in balance', () => {
    expect(gain({ ...WING, ...SPLITTER }, 'fast')).toBeGreaterThan(gain(WING, 'fast') + gain(SPLITTER, 'fast') + 0.3);
    const balances = [WING, SPLITTER, {}].map((config) => figuresOf(built(config)).downforceFrontPercent);
    expect(balances).toEqual([0, 100, undefined]);
  });

  it('give the downforce of their areas at 200 km/h, and a floor gives more when it is lowered', () => {
    expect(figuresOf(built(WING)).downforceKg).toBeCloseTo((0.6 * 0.56 * (200 / 3.6) ** 2) / 9.81);
    const lowered = built({ ...SPLITTER, suspension: 'coupe.Coilovers' });
    expect(figuresOf(lowered).downforceKg).toBeGreaterThan(figuresOf(built(SPLITTER)).downforceKg * 1.1);
  });
});

describe('tyres', () => {
  function withWidth(widthMm, aspect) {
    const car = coupe();
    for (const corner of CORNERS) car.resize(`wheel_${corner}/tyre`, { widthMm, aspect });
    return car.snapshot;
  }

  it('grip more when they are wider, as far as the rim bears them, and are heavier', () => {
    const [narrow, full, bulging] = [withWidth(225, 40), withWidth(265, 34), withWidth(275, 33)].map(figuresOf);
    expect(full.corneringG).toBeGreaterThan(narrow.corneringG + 0.01);
    expect(full.lapS).toBeLessThan(narrow.lapS - 0.5);
    expect(full.massKg).toBeGreaterThan(narrow.massKg);
    expect(bulging.lapS).toBeGreaterThan(full.lapS);
  });

  it('are quicker and dearer in a softer compound', () => {
    const [touring, sport, semiSlick] = ['Touring245_35R20', 'Sport255_35R20', 'SemiSlick255_35R20'].map((tyre) =>
      figuresOf(built(Object.fromEntries(CORNERS.map((corner) => [`wheel_${corner}/tyre`, `parts.${tyre}`])))),
    );
    expect(Math.min(touring.lapS - sport.lapS, sport.lapS - semiSlick.lapS)).toBeGreaterThan(3);
    expect(Math.min(sport.price - touring.price, semiSlick.price - sport.price)).toBeGreaterThan(0);
  });
});

describe('the suspension', () => {
  const COILOVERS = { suspension: 'coupe.Coilovers' };

  it('is quicker on firmer springs, until they skip over the bumps', () => {
    const withSprings = (springHz) => {
      const sections = { handling: { springHz, harshness: 1 } };
      const catalog = withParts((part) => (part.identity === 'coupe.StreetSuspension' ? { ...part, sections } : part));
      return coupe({}, catalog).snapshot;
    };
    const [soft, firm, solid] = [1.2, 1.9, 4].map((springHz) => lap(withSprings(springHz)));
    expect(firm).toBeLessThan(Math.min(soft, solid) - 0.3);
    expect(lap(built(COILOVERS))).toBeLessThan(lap(stock) - 0.5);
  });

  it('is quicker when it is lowered, until it bottoms, which it does sooner on the rough circuit', () => {
    const at = (mm) => built(COILOVERS, { rideFrontMm: mm, rideRearMm: mm });
    const heights = [10, 0, -10, -20, -25, -30, -35, -40, -50, -60];
    const [rough, smooth] = [quickest(heights, at, 'tight'), quickest(heights, at, 'fast')];
    expect([rough < 0, smooth < rough, smooth > -60]).toEqual([true, true, true]);
  });

  it('is quicker with some camber, and slower with too much', () => {
    const at = (degrees) => built(COILOVERS, { camberFrontDeg: degrees, camberRearDeg: degrees });
    expect(quickest([0, -1, -4], at)).toBe(-1);
    expect(lap(at(-4))).toBeGreaterThan(lap(at(0)));
  });
});

it('gains traction from a locking differential, and loses a little cornering grip', () => {
  const [open, locking] = [stock, built({ differential: 'parts.LimitedSlipDiff' }, { finalDrive: 3.46 })].map(
    figuresOf,
  );
  expect(locking.lapS).toBeLessThan(open.lapS - 0.5);
  expect(locking.corneringG).toBeLessThan(open.corneringG);
});

it('gains from larger brakes only where the tyres can use them, since they may be heavier', () => {
  const gain = (config) =>
    lap(built({ ...config, ...atCorners('brake', 'parts.Brake350') })) -
    lap(built({ ...config, ...atCorners('brake', 'parts.Brake340') }));
  expect(gain(TRACK_DAY)).toBeGreaterThan(0.1);
  expect(gain({})).toBeLessThan(0);
});

it('counts the fade of hot brakes in a lap, and not in a single stop', () => {
  const cool = withParts((part) => (part.specs?.hotShare ? { ...part, specs: { ...part.specs, hotShare: 1 } } : part));
  const small = atCorners('brake', 'parts.Brake320');
  const [fading, steady] = [coupe(small), coupe(small, cool)].map(({ snapshot }) => figuresOf(snapshot));
  expect(fading.lapS).toBeGreaterThan(steady.lapS + 0.1);
  expect(fading.brakingM).toBe(steady.brakingM);
});

describe('the figures of release 796503b', () => {
  const NAMES = ['price', 'massKg', 'powerKw', 'torqueNm', 'zeroToHundredS', 'topSpeedKmh', 'brakingM'];
  const withoutAero = withParts(({ sections: { aero: _aero, ...sections } = {}, ...part }) => ({ ...part, sections }));

  it.each([
    ['Coupe', 'stock', [80260, 1502.7, 290.292, 435, 5.133, 300.253, 36.414]],
    ['Coupe', 'Grand tourer', [127160, 1628, 521.162, 693.6, 4.544, 364.513, 36.414]],
    ['Coupe', 'Track day', [161350, 1562.8, 564.834, 895.269, 3.649, 314.762, 30.725]],
    ['Coupe', 'Widebody', [102460, 1515.5, 296.098, 443.7, 5.113, 297.27, 36.414]],
    ['Pickup', 'stock', [53900, 2137.9, 187.682, 598.5, 7.582, 160, 47.96]],
    ['Pickup', 'Overlander', [69980, 2616.5, 187.682, 598.5, 9.225, 160, 54.621]],
    ['Pickup', 'Street truck', [78730, 2122.4, 513.014, 813.134, 3.993, 160, 43.697]],
    ['Hatch', 'stock', [43260, 1343, 196.807, 369.74, 5.969, 250, 37.274]],
    ['Hatch', 'Cup racer', [79700, 1257.3, 236.547, 298.7, 4.987, 250, 30.725]],
    ['Hatch', 'Rally', [82890, 1502.2, 243.307, 457.099, 4.34, 160, 47.847]],
    ['Hatch', 'Electric', [65010, 1665.8, 251.657, 460, 5.942, 242.645, 36.414]],
  ])('hold for the %s, %s, but for what downforce corrects', (vehicle, preset, released) => {
    const [bare, now] = [withoutAero, garage].map((catalog) => {
      const car = new Assembly(catalog, `vehicles.${vehicle}`);
      car.load(car.snapshot.vehicle.presets.find(({ name }) => name === preset) ?? {});
      return figuresOf(car.snapshot);
    });
    expect(NAMES.map((name) => bare[name])).toEqual(released.map((value) => expect.closeTo(value, 2)));
    for (const name of NAMES) expect(Math.abs(now[name] / bare[name] - 1)).toBeLessThan(now.downforceKg ? 0.025 : 1e-9);
    expect(Math.sign(bare.brakingM - now.brakingM)).toBe(Math.sign(now.downforceKg));
  });
});
