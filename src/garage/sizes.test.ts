import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Assembly } from '../assembly/assembly.ts';
import { parseCatalog } from '../catalog/catalog.ts';
import { sizedReference } from '../catalog/sizes.ts';

const catalog = parseCatalog(
  JSON.parse(readFileSync(new URL('../../public/garage/catalog.json', import.meta.url), 'utf8')),
);
const ofKind = (kind) => catalog.parts.filter(({ fits, family }) => fits.includes(kind) && family);

it('gives every wheel and tyre, a hair from its listed size, the figures of that size', () => {
  expect([ofKind('wheel').length, ofKind('tyre').length]).toEqual([32, 34]);
  for (const wheel of ofKind('wheel')) {
    const { price, massKg, slots, specs } = catalog.find(sizedReference(wheel, { boreMm: 150 }));
    expect({ price, massKg, slots }).toEqual({
      price: wheel.price,
      massKg: wheel.massKg,
      slots: wheel.slots,
    });
    expect(specs.barrelRadiusMm).toBe(wheel.specs.barrelRadiusMm);
    expect(Math.abs(specs.spokeClearanceMm - wheel.specs.spokeClearanceMm)).toBeLessThanOrEqual(1);
  }
  for (const tyre of ofKind('tyre')) {
    const { name, summary, price, massKg, specs } = tyre;
    expect(catalog.find(sizedReference(tyre, { speedRating: specs.speedRating }))).toMatchObject({
      name: `${name} ${specs.speedRating}`,
      summary,
      price,
      massKg,
      specs,
    });
  }
});

it('sends a wheel of any size out with a tyre that is approved for it', () => {
  const sizes = fc.record({
    diameterIn: fc.integer({ min: 26, max: 52 }).map((halves) => halves / 2),
    widthIn: fc.integer({ min: 16, max: 56 }).map((quarters) => quarters / 4),
  });
  const { snapshot } = new Assembly(catalog, 'vehicles.Coupe');
  fc.assert(
    fc.property(fc.constantFrom(...ofKind('wheel')), sizes, (wheel, size) => {
      const sized = snapshot.with({ ...snapshot.build, config: { wheel_fl: sizedReference(wheel, size) } });
      expect(sized.at('wheel_fl/tyre').fill.part.specs.rimIn).toBe(size.diameterIn);
      expect(
        sized.checksAt(sized.at('wheel_fl/tyre'), (rule) => rule === 'rim-width').map(({ severity }) => severity),
      ).toEqual([undefined]);
    }),
    { seed: 13, numRuns: 600 },
  );
});

it('names a wheel by all that differs from its listed size', () => {
  const names = ['x8ic(18,9.25,-12)', 'x8ic(20,9,35,5,120.65,73.1)'].map((reference) => catalog.find(reference).name);
  expect(names).toEqual(['Twin-5 18×9.25 ET−12', 'Twin-5 20×9 ET35 5×120.65 CB 73.1']);
});

it('reads a flotation size by its overall diameter', () => {
  const tyre = catalog.find(sizedReference(catalog.find('oe8h'), { widthMm: 317.5, overallIn: 35 }));
  expect([tyre.name, tyre.specs.aspect]).toEqual(['Mud-terrain 35×12.5R17', 72]);
});
