import { describe, expect, it } from 'vitest';
import { recipeOf, sectionWidthMm, tyreRadiusMm, tyreShapeOf, wheelShapeOf } from './recipe.ts';

describe("a wheel's shape", () => {
  it('keeps the figures of real wheels that lie outside the ranges of the garage', () => {
    for (const [diameterIn, widthIn, offsetMm, boltCount, boltCircleMm, boreMm] of [
      [22, 8.25, -265, 8, 200, 142],
      [22.5, 8.25, 168, 10, 285.75, 220],
      [12, 7, -47, 4, 156, 131],
      [30, 16, -101, 8, 165.1, 125],
    ]) {
      const specs = { diameterIn, widthIn, offsetMm, boltCount, boltCircleMm, boreMm };
      expect(wheelShapeOf(specs)).toEqual(specs);
    }
  });

  it('has usual figures in place of unknown ones', () => {
    expect(wheelShapeOf({ diameterIn: 20, offsetMm: '+20' })).toMatchObject({ widthIn: 9, offsetMm: 35, boltCount: 5 });
  });

  it('is held to what can be drawn', () => {
    expect(
      wheelShapeOf({ diameterIn: 1e9, widthIn: -1, boltCount: 1e9, boltCircleMm: 1e9, boreMm: 1e9 }),
    ).toMatchObject({
      diameterIn: 34,
      widthIn: 3,
      boltCount: 12,
      boltCircleMm: 34 * 25.4 - 100,
      boreMm: 34 * 25.4 - 114,
    });
  });
});

describe("a tyre's shape", () => {
  it('gains 5 mm for each half inch of rim', () => {
    const on = (widthIn) => sectionWidthMm(tyreShapeOf({ widthMm: 225, aspect: 45, rimIn: 17 }, { widthIn }));
    expect([7, 7.5, 8.5].map(on)).toEqual([220, 225, 235]);
  });

  it.each([
    [{ widthMm: 317.5, overallIn: 35, rimIn: 17 }, 35 * 25.4],
    [{ widthMm: 195, rimIn: 15 }, 15 * 25.4 + 2 * 195 * 0.82],
    [{ widthMm: 190.5, widthIn: 7.5, rimIn: 16 }, 31 * 25.4],
  ])('has the height that %j means', (specs, heightMm) => {
    expect(2 * tyreRadiusMm(tyreShapeOf(specs))).toBeCloseTo(heightMm);
  });

  it('follows the width that is assumed for a wheel that states none', () => {
    const tyre = { generated: { kind: 'tyre', design: 'Sport' }, specs: { widthMm: 245, aspect: 45, rimIn: 20 } };
    const wheel = { generated: { kind: 'wheel', design: 'Mesh' }, specs: { diameterIn: 20 } };
    expect([wheel, {}].map((holder) => recipeOf(tyre, holder).shape.rimWidthIn)).toEqual([9, 8]);
  });
});
