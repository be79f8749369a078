import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatBoltPatterns, formatTyreSize, formatWheelSize } from './format.ts';
import { parseBore, parseOffset } from './offset-and-bore.ts';
import { parseBoltPatterns } from './patterns.ts';
import { parseTyreSize } from './tyre-size.ts';
import { parseWheelAndTyre, parseWheelFigures, parseWheelSize } from './wheel-size.ts';

const spelled = (size, format) => size && format(size);

describe('parseWheelSize', () => {
  it('gives every figure, and leaves out what the text lacks', () => {
    expect(parseWheelSize('Rally 8,5Jx18 5x112/114.3 ET-12 CB 73.1')).toStrictEqual({
      diameterIn: 18,
      widthIn: 8.5,
      offsetMm: -12,
      boreMm: 73.1,
      patterns: [
        { count: 5, circleMm: 112 },
        { count: 5, circleMm: 114.3 },
      ],
    });
    expect(parseWheelSize('22X9')).toStrictEqual({ diameterIn: 22, widthIn: 9 });
    expect(parseWheelSize('18x8 +44/+49')).toMatchObject({ offsetMm: 44, offsetsMm: [44, 49] });
    expect(parseWheelSize('7x15 ЕТ-0').offsetMm).toBe(0);
    expect(parseWheelFigures('ET35')).toStrictEqual({ offsetMm: 35 });
  });

  it.each([
    ['18 x 8.5', '18×8.5'],
    ['15*8', '15×8'],
    ['6Jx14', '14×6'],
    ['6x14', '14×6'],
    ['8,5Jx19 H2', '19×8.5'],
    ['7.5 J X 18', '18×7.5'],
    ['9x22.5', '22.5×9'],
    ['18″ × 8.5″', '18×8.5'],
    ['R17 7.5J', '17×7.5'],
    ['7½J-17', '17×7.5'],
    ['8Jx18x42', '18×8 ET42'],
    ['5,5х16/6х170 D130 ET106', '16×5.5 ET106 6×170 CB 130'],
    ['ET- 22 6х139,7 8х16', '16×8 ET-22 6×139.7'],
    ['18x9 ET 25 PCD4x98 DIA58,6', '18×9 ET25 4×98 CB 58.6'],
    ['18x9 ET −24 LK 5x112 NB 57,1', '18×9 ET-24 5×112 CB 57.1'],
    ['18x9ET35 5/112 MZ55', '18×9 ET35 5×112 CB 55'],
    ['18x9.5+38 5-114.3', '18×9.5 ET38 5×114.3'],
    ['22x10-12', '22×10 ET-12'],
    ['30x16 5x139.7 -99 Black', '30×16 ET-99 5×139.7'],
    ['Trail-13 20X9 6X135/5.5 +13 108 BLK', '20×9 ET13 6×135/139.7 CB 108'],
    ['20X10 5X120 67 BLK 23MM', '20×10 ET23 5×120 CB 67'],
    ['19X10 5X4.75 70.3 CHROME 79MM', '19×10 ET79 5×120.65 CB 70.3'],
    ['D130 Dune 20x9 5x112/5x114.3 38 Gloss', '20×9 ET38 5×112/114.3'],
    ['18x8,5x112', '18×8 5×112'],
    ['4 x 18x8 5x120 10 spoke, for a 4x4', '18×8 5×120'],
    ['18x8 with 15mm spacers', '18×8'],
    ['17x9 4.5" BS', '17×9 ET-13'],
    ['17x9 4.5 BS ET-12', '17×9 ET-12'],
    ['19x8.5 / 19x9.5 ET40', '19×8.5'],
    ['265/35 18x9.5 38', '18×9.5 ET38'],
    ['20x9 BLANK', '20×9'],
    ...['', 'wide', '5x112', '6x5.5', '0x0', '1920x1080', '225/45R17', '31x10.5 R15', '30x9.50-15'].map((text) => [
      text,
    ]),
  ])('reads %j as %s', (text, size) => {
    expect(spelled(parseWheelSize(text), formatWheelSize)).toBe(size);
  });
});

describe('parseTyreSize', () => {
  it('gives every figure, and leaves out what the text lacks', () => {
    expect(parseTyreSize('225/45ZR17 94Y XL')).toStrictEqual({
      widthMm: 225,
      aspect: 45,
      rimIn: 17,
      loadIndex: 94,
      speedRating: 'Y',
      extraLoad: true,
    });
    expect(parseTyreSize('33*12,5-15')).toStrictEqual({ widthMm: 317.5, widthIn: 12.5, overallIn: 33, rimIn: 15 });
    expect(parseTyreSize('175 R16C')).toStrictEqual({ widthMm: 175, rimIn: 16 });
    expect(parseTyreSize('205/55VR16').speedRating).toBe('V');
  });

  it.each([
    ['255/35ZR19 FK453 (96Y) XL', '255/35R19 (96Y) XL'],
    ['235/55ZR17  AZ450 99W  SL 26.7 2355517', '235/55R17 99W'],
    ['P275/45 R20 110V XL', 'P275/45R20 110V XL'],
    ['P215/65R15XL 95H', 'P215/65R15 95H XL'],
    ['LT37X12.50R18 128R E', 'LT37×12.50R18 128R'],
    ['31x10.5 R15 LT', 'LT31×10.50R15'],
    ['32X/11.5 R15', '32×11.50R15'],
    ['195/75 R16C 107/105Q', '195/75R16 107/105Q'],
    ['LT235/85R16C 120-116Q', 'LT235/85R16 120/116Q'],
    ['185/75 R16C 104/106', '185/75R16 106/104'],
    ['195 R15 C 107/105 S 8PR', '195R15 107/105S'],
    ['165 D14', '165R14'],
    ['7.00 R15 10PR', '7.00R15'],
    ['7,50/- R20', '7.50R20'],
    ['9.00-20', '9.00R20'],
    ['12.4-24 8PR', '12.40R24'],
    ['ST5000 285/45-22 114H', '285/45R22 114H'],
    ['135/70 R12 65 S', '135/70R12 65S'],
    ['315/80 R22,5', '315/80R22.5'],
    ['T145/80D18 103M', 'T145/80R18 103M'],
    ['ST205/75R15', 'ST205/75R15'],
    ['215/60Р17 V-130 б/к 96Т', '215/60R17 96T'],
    ['225/75 R-16С 86Н', '225/75R16 86H'],
    ['２０５/５５Ｒ１６ 106Р', '205/55R16 106P'],
    ['265 35 18', '265/35R18'],
    ['265/70R17 Mud 100 M/T', '265/70R17'],
    ['245/40R18 and 275/35R18 99Y', '245/40R18'],
    ...['', 'soft', '18x9.5-12', '6x135 R17', '5x120/65', '8x165.1/180', '107/105Q', '30x16 -99'].map((text) => [text]),
  ])('reads %j as %s', (text, size) => {
    expect(spelled(parseTyreSize(text), formatTyreSize)).toBe(size);
  });
});

describe('a text with both', () => {
  it('gives the tyre the wheel’s rim, if it names none', () => {
    const text = '18×9.5 ET38 with 265/35';
    expect(parseTyreSize(text)).toStrictEqual({ widthMm: 265, aspect: 35 });
    expect(parseWheelAndTyre(text)).toStrictEqual({
      wheel: { diameterIn: 18, widthIn: 9.5, offsetMm: 38 },
      tyre: { widthMm: 265, aspect: 35, rimIn: 18 },
    });
    expect(parseWheelAndTyre('35x12.5 on 17x9 -12').tyre).toMatchObject({ overallIn: 35, rimIn: 17 });
    expect(parseWheelAndTyre('18x8 225/45R17').tyre.rimIn).toBe(17);
    expect(parseWheelAndTyre('hello')).toStrictEqual({});
  });

  it('reads back whatever the formatters write, in either order', () => {
    const steps = (min, max, step) => fc.integer({ min: min / step, max: max / step }).map((count) => count * step);
    const pattern = fc.record({ count: steps(4, 8, 1), circleMm: fc.constantFrom(98, 112, 114.3, 120.65, 135, 139.7) });
    const wheels = fc.record(
      {
        diameterIn: steps(14, 26, 1),
        widthIn: steps(4, 14, 0.5),
        offsetMm: steps(-80, 70, 1),
        boreMm: fc.constantFrom(54.1, 66.6, 73, 106.1),
        patterns: fc.uniqueArray(pattern, { minLength: 1, maxLength: 2, selector: JSON.stringify }),
      },
      { requiredKeys: ['diameterIn', 'widthIn'] },
    );
    const tyres = fc.record(
      { widthMm: steps(135, 355, 5), aspect: steps(25, 85, 5), rimIn: steps(13, 26, 1), loadIndex: steps(60, 130, 1) },
      { requiredKeys: ['widthMm', 'aspect', 'rimIn'] },
    );
    const property = fc.property(wheels, tyres, fc.boolean(), (wheel, tyre, reversed) => {
      const words = [formatWheelSize(wheel), formatTyreSize(tyre)];
      expect(parseWheelAndTyre((reversed ? words.toReversed() : words).join(' '))).toEqual({ wheel, tyre });
    });
    fc.assert(property, { seed: 13, numRuns: 500 });
  });
});

describe('a field with one figure', () => {
  it.each([
    ['5×120', '5×120'],
    ['5*139.7', '5×139.7'],
    ['6X5.5', '6×139.7'],
    ['5x4.25', '5×108'],
    ['5x120.7', '5×120.65'],
    ['5x115', '5×115'],
    ['5X5.0/5.5', '5×127/139.7'],
    ['8x165.1/180', '8×165.1/180'],
    ['4x100/5x100', '4×100/5×100'],
    ['5x114.3 (5x4.5)', '5×114.3'],
    ['5x120,5x130, 6x139', '5×120/130/6×139.7'],
    ['5x114', '5×114.3'],
    ['4x4', '4×101.6'],
    ...['blank', 'CALL', '0x0', '6x14'].map((text) => [text, '']),
  ])('reads the patterns %j as %j', (text, patterns) => {
    expect(formatBoltPatterns(parseBoltPatterns(text))).toBe(patterns);
  });

  it('reads an offset, of which 0 and -99 are real ones', () => {
    const texts = ['35', "'+35", '-99', '0', '47,5', '12 mm', 'ET -24', '44/49', 'offset--12', 'offset-12', '-265.00'];
    expect(texts.map(parseOffset)).toEqual([35, 35, -99, 0, 47.5, 12, -24, 44, -12, 12, -265]);
    expect(['', '#N/A', '999', 'XX'].map(parseOffset)).toEqual(Array(4).fill(undefined));
  });

  it('reads a bore, of which 0 and 999 mean that it is unknown', () => {
    expect(['73.1', '108.00', 'D110.5', 'NB 57,1', '66.6 mm', '4.25"'].map(parseBore)).toEqual([
      73.1, 108, 110.5, 57.1, 66.6, 107.95,
    ]);
    expect(['', '0', '999.00', 'CALL'].map(parseBore)).toEqual(Array(4).fill(undefined));
  });
});
