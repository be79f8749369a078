import { describe, expect, it } from 'vitest';
import { holdingsOf } from '../../assembly/ownership.ts';
import { Assembly, decodeLink, encodeLink, figuresOf } from '../../index.ts';
import { atCorners, garage } from '../fixtures/garage.ts';
import { tyreHeightsMm } from '../fixtures/stance.ts';

const STICKER = {
  diameterIn: 18,
  widthIn: 8,
  offsetMm: 44,
  boltCount: 5,
  boltCircleMm: 120,
  tyreWidthMm: 225,
  aspect: 40,
};
const TAPE = { strutClearanceMm: 20, fenderClearanceMm: 25, archClearanceMm: 30 };
const REAR = { rearDiameterIn: 19, rearWidthIn: 9.5, rearOffsetMm: 52, rearTyreWidthMm: 275, rearAspect: 35 };

function myCar(size = {}) {
  const car = new Assembly(garage, 'vehicles.MyCar');
  car.resize('', { ...STICKER, ...size });
  return car;
}

const wheel = (size, tyre) => ({ part: `parts.Twin5_20(${size},5,120,72.6)`, tyre: `parts.Sport255_35R20(${tyre})` });
const verdicts = (car, path = 'wheel_fl') =>
  Object.fromEntries(
    car.findings.filter((finding) => finding.path.startsWith(path)).map(({ rule, severity }) => [rule, severity]),
  );
const gaps = (car, path = 'wheel_fl') =>
  ['strutGapMm', 'fenderGapMm', 'archGapMm'].map((name) => car.snapshot.value(name, path));

describe('My car', () => {
  it('stands on the stock wheel and tyre that were typed', () => {
    const car = myCar({ boreMm: 72.6, loadIndex: 92, speedRating: '(Y)' });
    expect(car.slot('wheel_rr').fill.part.specs).toMatchObject({ ...STICKER, boreMm: 72.6 });
    const tyre = { widthMm: 225, aspect: 40, rimIn: 18, loadIndex: 92, speedRating: '(Y)' };
    expect(car.slot('wheel_rr/tyre').fill.part.specs).toEqual(tyre);
    expect(car.findings.filter(({ severity }) => severity !== 'unchecked')).toEqual([]);
  });

  it.each([
    ['a small car', { diameterIn: 13, widthIn: 4.5, tyreWidthMm: 145, aspect: 70 }],
    ['a truck on flotation tyres', { diameterIn: 17, widthIn: 8.5, tyreWidthMm: 317.5, overallIn: 37 }],
    ['a staggered car', REAR],
    ['a tyre that is wider than the table allows for its rim', { widthIn: 6.5 }],
  ])('takes %s, whose stock gaps are those that were measured', (_, size) => {
    const car = myCar({ ...size, ...TAPE });
    expect(gaps(car)).toEqual([20, 25, 30]);
    expect(car.findings.filter(({ severity }) => severity !== 'unchecked')).toEqual([]);
    expect(tyreHeightsMm(car.snapshot)).toEqual(Array(4).fill(expect.closeTo(0, 0)));
  });

  it('takes from each gap what a wider or taller wheel adds', () => {
    const car = myCar(TAPE);
    car.configure({ wheel_fl: wheel('18,9,44', '235,40,18') });
    expect(gaps(car)).toEqual([7.3, 12.3, 26]);
    car.configure({ wheel_fl: wheel('18,9,30', '235,40,18') });
    expect(verdicts(car).fender).toBe('caution');
    expect(car.try({ wheel_fl: wheel('18,9,55', '235,40,18') }).refusals[0].reason).toMatch(/3.7 mm into the strut/);
  });

  it('never passes what was not measured, and does not lend the front’s gaps to the rear', () => {
    const car = myCar(TAPE);
    car.configure(atCorners('wheel', wheel('18,9,40', '235,40,18')));
    const unknown = { 'brake-barrel': 'unchecked', 'brake-spokes': 'unchecked', 'centre-bore': 'unchecked' };
    expect(verdicts(car)).toMatchObject(unknown);
    expect(verdicts(car).strut).toBeUndefined();
    expect(verdicts(car, 'wheel_rl')).toMatchObject({
      ...unknown,
      strut: 'unchecked',
      fender: 'unchecked',
      arch: 'unchecked',
    });
  });

  it('claims no mass and no performance, and charges only for what is new', () => {
    const car = myCar();
    expect(car.snapshot.price).toBe(0);
    car.configure({ wheel_fl: wheel('18,9,40', '235,40,18') });
    expect(figuresOf(car.snapshot)).toEqual({ price: expect.any(Number) });
    const toBuy = holdingsOf(car.snapshot).filter(({ isOwned }) => !isOwned);
    expect(toBuy.map(({ fill }) => fill.path)).toEqual(['wheel_fl', 'wheel_fl/tyre']);
  });

  it('refuses another bolt pattern', () => {
    expect(myCar().fits('wheel_fl', 'parts.Twin5_20').reason).toBe('Drilled 5×114.3; this hub is 5×120');
  });

  it('cautions below the stock diameter, load index and speed rating', () => {
    const car = myCar({ loadIndex: 92, speedRating: 'V' });
    const cautions = () =>
      Object.entries(verdicts(car)).flatMap(([rule, severity]) => (severity === 'caution' ? rule : []));
    car.configure({ wheel_fl: wheel('18,8,44', "225,40,18,,92,'V'") });
    expect(cautions()).toEqual([]);
    car.configure({ wheel_fl: wheel('17,8,44', "225,45,17,,91,'H'") });
    expect(cautions().toSorted()).toEqual(['stock-diameter', 'stock-load-index', 'stock-speed-rating']);
  });

  it('judges the speedometer by each axle’s own stock tyre', () => {
    const car = myCar(REAR);
    car.configure(atCorners('wheel', wheel('18,8,44', '225,40,18')));
    expect([verdicts(car).speedometer, verdicts(car, 'wheel_rl').speedometer]).toEqual([undefined, 'caution']);
  });

  it('keeps the chosen wheels when its figures change, in one step of undo', () => {
    const car = myCar();
    car.configure({ wheel_fl: wheel('18,9,40', '235,40,18') });
    const before = car.build;
    car.resize('', { strutClearanceMm: 5 });
    expect(car.build.config).toEqual(before.config);
    expect(verdicts(car).strut).toBe('block');
    car.undo();
    expect(car.build).toEqual(before);
  });

  it('keeps the order of its parameters, which links hold', () => {
    const all = {
      ...TAPE,
      ...REAR,
      boreMm: 72.6,
      loadIndex: 92,
      speedRating: 'Y',
      axleKg: 900,
      rearArchClearanceMm: 9,
    };
    const { build } = myCar(all);
    expect(build.vehicle).toBe("mine(18,8,44,5,120,72.6,225,40,92,'Y',,20,25,30,900,,,9,,19,9.5,52,275,35)");
    expect(decodeLink(encodeLink(build))).toEqual(build);
  });
});
