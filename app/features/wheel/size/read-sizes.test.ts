import { expect, it } from 'vitest';
import { readSizes } from './read-sizes.ts';

const wheel = (diameterIn, widthIn, offsetMm) => ({ diameterIn, widthIn, offsetMm });
const tyre = (widthMm, aspect) => ({ widthMm, aspect });

it.each([
  ['will 18×9.5 ET38 with 265/35 fit my car?', { wheel: wheel(18, 9.5, 38), tyre: tyre(265, 35) }],
  ['265/35R18 on 18 x 9.5 +38', { wheel: wheel(18, 9.5, 38), tyre: tyre(265, 35) }],
  ['8,5Jx19 5x112/114.3 ET−12', { wheel: wheel(19, 8.5, -12) }],
  ['17x9 -12 35 x 12.50 R17', { wheel: wheel(17, 9, -12), tyre: { overallIn: 35 } }],
  ['et20', { wheel: { offsetMm: 20 } }],
  ['245/40 ZR19 98Y', { tyre: { ...tyre(245, 40), rimIn: 19, loadIndex: 98 } }],
])('reads "%s" as one size', (text, chosen) => {
  const sizes = readSizes(text);
  expect(sizes).toMatchObject({ chosen });
  expect([Object.keys(sizes), 'wheel' in chosen, 'tyre' in chosen]).toEqual([
    ['chosen'],
    sizes.chosen.wheel !== undefined,
    sizes.chosen.tyre !== undefined,
  ]);
});

it.each([
  '19x8.5 ET35 245/35 / 19x9.5 ET22 275/30',
  'Front: 19x8.5 +35 245/35R19, rear: 19x9.5 +22 275/30R19',
  'rear 19x9.5 ET22 275/30, front 19x8.5 ET35 245/35',
  '19x8.5 ET35 front and 19x9.5 ET22 rear on 245/35/19 and 275/30/19',
  '19x8.5/9.5 ET35/22 245/35 275/30',
])('reads "%s" as a size for each axle', (text) => {
  expect(readSizes(text)).toMatchObject({
    front: { wheel: wheel(19, 8.5, 35), tyre: tyre(245, 35) },
    rear: { wheel: wheel(19, 9.5, 22), tyre: tyre(275, 30) },
  });
});

it('gives a size to the one axle that the text names', () => {
  expect(Object.keys(readSizes('rear 20x10.5 ET20'))).toEqual(['rear']);
  expect(Object.keys(readSizes('20x10 front and rear'))).toEqual(['front', 'rear']);
});

it.each(['', 'big ones', '12345', '__proto__', '9'.repeat(100_000)])('finds no size in text %#', (text) => {
  expect(readSizes(text)).toBeUndefined();
});
