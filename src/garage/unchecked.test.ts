/** The rules on parts as a shop lists them: drilled twice, in other kinds of size, and with figures missing. */
import { describe, expect, it } from 'vitest';
import { fixFor } from '../assembly/fixes.ts';
import { cornerAt, knownCornerAt } from '../fitment/index.ts';
import { coupe, garageWith } from './fixtures/garage.ts';
import { tyreHeightsMm } from './fixtures/stance.ts';

const [WHEEL, TYRE] = ['parts.Twin5_20', 'parts.Sport255_35R20'];
const without = (...names) => Object.fromEntries(names.map((name) => [name, undefined]));
const coupeWith = (identity, specs) => coupe({}, garageWith({ [identity]: specs }));
const atFrontLeft = (car) => car.findings.filter(({ path }) => path.startsWith('wheel_fl'));
const outcomes = (car) => atFrontLeft(car).map(({ rule, severity }) => `${severity} ${rule}`);
const unchecked = (...rules) => rules.map((rule) => `unchecked ${rule}`);

describe('a figure that is not known', () => {
  it.each([
    [WHEEL, ['boltCount', 'boltCircleMm'], ['bolt-pattern']],
    [WHEEL, ['boreMm'], ['centre-bore']],
    [WHEEL, ['barrelRadiusMm', 'spokeClearanceMm'], ['brake-barrel', 'brake-spokes']],
    [WHEEL, ['loadKg'], ['wheel-load']],
    [WHEEL, ['offsetMm'], ['strut', 'arch', 'fender', 'lock', 'bump']],
    [TYRE, ['loadIndex', 'speedRating'], ['load-index', 'speed-rating']],
    ['vehicles.Coupe', ['payloadKg'], ['wheel-load', 'load-index']],
  ])('of %s, %j, leaves only %j unchecked', (identity, specs, rules) => {
    const car = coupeWith(identity, without(...specs));
    expect(outcomes(car).filter((outcome) => outcome !== 'caution mount')).toEqual(unchecked(...rules));
    expect(car.snapshot.checks.filter(({ error }) => error)).toEqual([]);
  });

  it('lets the wheel be chosen, and is the verdict in place of a margin', () => {
    const car = coupeWith('parts.Mesh_20', without('barrelRadiusMm', 'spokeClearanceMm', 'loadKg'));
    expect(car.fits('wheel_fl', 'parts.Mesh_20')).toMatchObject({
      fits: true,
      code: 'unchecked',
      reason: 'Not checked: brake clearance, wheel load',
      margin: expect.stringContaining('inside the fender'),
    });
  });

  it('does not hide what is known to fail', () => {
    const small = coupeWith('parts.Rally_16', without('barrelRadiusMm', 'spokeClearanceMm'));
    expect(small.fits('wheel_fl', 'parts.Rally_16')).toMatchObject({
      fits: true,
      code: 'caution',
      reason: 'The 350 mm brakes are too large for most 16″ wheels',
    });
    const tall = coupe({}, garageWith({ [WHEEL]: without('offsetMm'), [TYRE]: { aspect: 60 } }));
    expect(outcomes(tall)).toContain('block arch');
  });

  it('is no fix for a finding', () => {
    const catalog = garageWith({ [WHEEL]: { loadKg: 100 }, 'parts.Steel_17': without('loadKg') });
    const car = coupe({}, catalog);
    const { plans } = fixFor(car.snapshot, atFrontLeft(car)[0]);
    const rules = plans.flatMap(({ steps }) =>
      car.try(steps).result.findings.filter(({ path }) => path === 'wheel_fl'),
    );
    expect([plans.length, rules.filter(({ rule }) => rule === 'wheel-load')]).toEqual([3, []]);
  });

  it('leaves the car on its tyres, and the corner measured as far as it is known', () => {
    const { snapshot } = coupeWith(WHEEL, without('offsetMm', 'barrelRadiusMm'));
    expect(tyreHeightsMm(snapshot)).toEqual(Array(4).fill(expect.closeTo(0, 0)));
    expect(cornerAt('wheel_fl', snapshot)).toBeUndefined();
    const corner = knownCornerAt('wheel_fl', snapshot);
    expect(corner).toMatchObject({ rimRadiusMm: 254, rimWidthMm: 228.6, tyreWidthMm: 255, strutMm: 182 });
    for (const gap of ['pokeMm', 'strutGapMm', 'fenderGapMm', 'archGapMm', 'barrelGapMm']) {
      expect(corner).not.toHaveProperty(gap);
    }
  });
});

describe('a wheel that is drilled twice', () => {
  const drilled = (...circles) =>
    coupeWith(WHEEL, { boltCircleMm: circles[0], patterns: circles.map((circleMm) => ({ count: 5, circleMm })) });

  it('fits by either pattern, and is refused with both named', () => {
    expect([outcomes(drilled(114.3, 120)), outcomes(drilled(112, 114.3))]).toEqual([[], []]);
    expect(atFrontLeft(drilled(115, 120.65))).toMatchObject([
      { severity: 'block', message: 'Drilled 5×115 and 5×120.65; this hub is 5×114.3' },
    ]);
  });

  it('needs the count and the circle of one pattern', () => {
    const patterns = [
      { count: 5, circleMm: 100 },
      { count: 4, circleMm: 114.3 },
    ];
    expect(outcomes(coupeWith(WHEEL, { boltCircleMm: 100, patterns }))).toEqual(['block bolt-pattern']);
  });
});

describe('loads and sizes', () => {
  const tyreValue = (name, specs) => coupeWith(TYRE, specs).snapshot.value(name, 'wheel_fl/tyre');

  it('cautions for a wheel that is rated under its corner’s load', () => {
    const cornerKg = coupe().snapshot.value('cornerKg', 'wheel_fl');
    expect([cornerKg, cornerKg - 1].map((loadKg) => outcomes(coupeWith(WHEEL, { loadKg })))).toEqual([
      [],
      ['caution wheel-load'],
    ]);
  });

  it('knows load indexes from 60 to 130', () => {
    const capacities = [59, 60, 79, 80, 130, 131].map((loadIndex) => tyreValue('capacityKg', { loadIndex }));
    expect(capacities).toEqual([undefined, 250, 437, 450, 1900, undefined]);
  });

  it.each([
    ['35×12.50R20', { widthMm: 317.5, overallIn: 35 }, [889, 8.5, 11]],
    ['195R20', { widthMm: 195 }, [827.8, 5, 6.5]],
    ['7.50R20', { widthMm: 190.5, widthIn: 7.5 }, [889, 5, 6.5]],
  ])('gives %s a diameter and approved rims', (_, size, figures) => {
    const specs = { ...size, aspect: undefined };
    const values = ['diameterMm', 'narrowestRimIn', 'widestRimIn'].map((name) => tyreValue(name, specs));
    expect(values).toEqual(figures.map((figure) => expect.closeTo(figure)));
  });
});
