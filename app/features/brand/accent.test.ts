import fc from 'fast-check';
import { expect, it } from 'vitest';
import { accentFor, contrastOf, rgbOf } from './accent.ts';

/** The surfaces of theme.css. */
const GROUNDS = { light: ['#fff', '#f3f4f6'], dark: ['#16181c', '#1f2228', '#23262c'] };

it("measures contrast as WCAG's own examples do", () => {
  expect(contrastOf(rgbOf('#000'), rgbOf('#fff'))).toBeCloseTo(21);
  expect(contrastOf(rgbOf('#fff'), rgbOf('#767676'))).toBeCloseTo(4.54, 2);
});

it.each(['light', 'dark'])('makes any accent readable on every ground of the %s theme', (theme) => {
  const byte = fc.integer({ min: 0, max: 255 });
  const isReadable = (wanted) => {
    const { accent, wash } = accentFor(wanted, theme);
    return [...GROUNDS[theme].map(rgbOf), wash].every((ground) => contrastOf(accent, ground) >= 4.5);
  };
  fc.assert(fc.property(fc.tuple(byte, byte, byte), isReadable), { seed: 1, numRuns: 300 });
});

it('keeps a readable accent, and changes another no more than it must', () => {
  expect(accentFor(rgbOf('#c8102e'), 'light').accent).toEqual(rgbOf('#c8102e'));
  expect(accentFor(rgbOf('#ffd400'), 'dark').accent).toEqual(rgbOf('#ffd400'));
  const { accent } = accentFor(rgbOf('#ffd400'), 'light');
  expect(accent[1] / accent[0]).toBeCloseTo(0xd4 / 0xff, 1);
  expect(contrastOf(accent, rgbOf('#fff'))).toBeLessThan(5.4);
});
