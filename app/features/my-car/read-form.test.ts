import { describe, expect, it } from 'vitest';
import { sizedReference } from '../../../src/catalog/sizes.ts';
import { knownCornerAt } from '../../../src/fitment/corner.ts';
import { garage } from '../../../src/garage/fixtures/garage.ts';
import { Assembly } from '../../../src/index.ts';
import { formatOf } from '../../ui/format.ts';
import { changesFromStock } from './changes-from-stock.ts';
import { textsOf } from './form-texts.ts';
import { readForm } from './read-form.ts';
import { readLength, readMass } from './read-measurement.ts';

const listed = garage.find('vehicles.MyCar');
const STICKER = { tyre: '225/45 R17 91W', wheel: '7,5Jx17 ET45', pattern: '5x4.5' };
const read = (texts) => readForm({ ...STICKER, ...texts }, listed, 'metric');
const carOf = (texts) => garage.find(sizedReference(listed, read(texts).size));

describe('the form for My car', () => {
  it('reads a sticker as it is printed', () => {
    expect(carOf({ bore: '67,1 mm' }).guid).toBe("mine(17,7.5,45,5,114.3,67.1,225,45,91,'W')");
  });

  it('takes the pattern and the bore from the wheel’s field', () => {
    const { size, faults } = read({ wheel: '17x7.5 5x112 ET45 CB57.1', pattern: '' });
    expect([faults, size.boltCircleMm, size.boreMm]).toEqual([{}, 112, 57.1]);
  });

  it.each([
    {},
    { tyre: 'LT35x12.50R17 121Q', wheel: '17x8.5 ET-12', pattern: '6x5.5', axleKg: '3,900 lb' },
    { tyre: '195R15C 106/104R', wheel: '15x6 ET35' },
    { rearTyre: '255/40ZR17 (94Y)', rearFenderClearanceMm: '-1/4"', strutClearanceMm: '2 cm' },
    { rearTyre: '255/35R18', rearWheel: '18x9 ET0', fenderClearanceMm: '0' },
  ])('shows %j again as the same car', (texts) => {
    const car = carOf(texts);
    expect(read(texts).faults).toEqual({});
    const again = readForm(textsOf(car.size), car, 'us');
    expect([again.faults, sizedReference(car, again.size)]).toEqual([{}, car.guid]);
  });

  it('clears a figure whose field is emptied', () => {
    const car = carOf({ archClearanceMm: '40', rearTyre: '245/40R17' });
    expect(sizedReference(car, readForm(STICKER, car, 'metric').size)).toBe(carOf({}).guid);
  });

  it.each([
    ['wheel', '17x7.5', 'Add the offset, such as 17×7.5 ET45.'],
    ['wheel', '17x7.5 ET95', 'Offset is 95 mm, but must be from -80 to 70 mm.'],
    ['tyre', 'Michelin', 'Type the size on the tyre, such as 225/45R17.'],
    ['tyre', '225/45R18', 'This tyre is for 18″ rims, but the wheel is 17″.'],
    ['pattern', '5x100/114.3', 'Type the hub’s one pattern, such as 5×114.3.'],
    ['bore', 'big', 'Type the bore in millimetres, such as 67.1.'],
    ['rearArchClearanceMm', '-5', 'Gap to the arch at the rear is -5 mm, but must be from 1 to 500 mm.'],
    ['strutClearanceMm', 'two fingers', 'Type a figure such as 12 mm or 1/2 in.'],
  ])('names the fault in the %s “%s”', (field, text, fault) => {
    expect(read({ [field]: text }).faults).toEqual({ [field]: fault });
  });
});

it.each([
  ['12', 12, 304.8],
  ['1,5 cm', 15, 15],
  ['.5', 0.5, 12.7],
  ['3/4', 19, 19],
  ['1 1/2 in', 38.1, 38.1],
  ['1⅛″', 28.6, 28.6],
  ['½"', 12.7, 12.7],
  ['−8mm', -8, -8],
  ['1/0', undefined, undefined],
  ['10-15', undefined, undefined],
])('reads the length %s', (text, metric, us) => {
  expect([readLength(text, 'metric'), readLength(text, 'us')]).toEqual([metric, us]);
});

it.each([
  ['1.050 kg', 1050, 1050],
  ['2,315 LBS', 1050, 1050],
  ['980', 980, 445],
  ['1,5', undefined, undefined],
])('reads the mass %s', (text, metric, us) => {
  expect([readMass(text, 'metric'), readMass(text, 'us')]).toEqual([metric, us]);
});

it('says how 18×9.5 ET38 with 265/35 differs from stock', () => {
  const car = new Assembly(garage, carOf({}));
  const stock = knownCornerAt('wheel_fl', car.snapshot);
  car.configure({ wheel_fl: { part: 'parts.Twin5_20(18,9.5,38)', tyre: 'parts.Sport255_35R20(265,35,18)' } });
  expect(Object.fromEntries(changesFromStock(knownCornerAt('wheel_fl', car.snapshot), stock, formatOf()))).toEqual({
    Poke: '32.4 mm further out',
    Inset: '18.4 mm nearer the strut',
    Diameter: '642.7 mm, +1.3%',
    Speedometer: 'Shows 100 when you do 101.3',
    Height: '4.2 mm higher',
  });
});
