import { describe, expect, it } from 'vitest';
import { lineOf } from '../modelling/stroke-font.ts';
import { fineRecipeOf } from './fine-recipe.ts';
import { recipeOf } from './recipe.ts';

function letteringOf(specs, generated = {}) {
  const part = { specs, generated: { kind: 'tyre', design: 'Sport', ...generated } };
  return fineRecipeOf(recipeOf(part), part).lettering;
}

describe("a tyre's sidewall", () => {
  it.each([
    [{ widthMm: 225, aspect: 45, rimIn: 17, loadIndex: 94, speedRating: 'W' }, '225/45R17 94W'],
    [{ widthMm: 265, aspect: 35, rimIn: 18 }, '265/35R18'],
    [{ widthMm: 317.5, aspect: 72, rimIn: 17, overallIn: 35, widthIn: 12.5 }, '35×12.50R17'],
  ])('states %j as %s, in characters that the alphabet has', (specs, size) => {
    expect(letteringOf(specs).size).toBe(size);
    expect(size.split('').filter((character) => character !== ' ' && lineOf(character).strokes.length === 0)).toEqual(
      [],
    );
  });

  it('states no size that the specs do not give', () => {
    expect(letteringOf({ rimIn: 17 }).size).toBe('');
  });

  it("has no tread's name if it only resembles a shop's tyre", () => {
    const specs = { widthMm: 225, aspect: 45, rimIn: 17 };
    expect([letteringOf(specs).isNamed, letteringOf(specs, { likeness: true }).isNamed]).toEqual([true, false]);
  });
});
