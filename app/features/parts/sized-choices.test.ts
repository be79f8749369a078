import { expect, it } from 'vitest';
import { sizedReference, sizeOfPart } from '../../../src/catalog/sizes.ts';
import { coupe } from '../../../src/garage/fixtures/garage.ts';
import { expectedChoices, offerOf } from './offers.ts';
import { choicesInSize } from './sized-choices.ts';

const car = coupe();
const stock = car.slot('wheel_fl').fill.part;
car.fill('wheel_fl', sizedReference(stock, { diameterIn: 19, offsetMm: 30 }));
const { snapshot } = car;
const report = snapshot.at('wheel_fl');
const fitted = report.fill.part;
const listings = choicesInSize(expectedChoices(report, snapshot), sizeOfPart(fitted), report, snapshot.index);

it('offers each design once in the size of the fitted wheel, and the default as it is', () => {
  const parts = listings.map(({ part }) => part);
  expect(parts.filter(({ specs }) => specs.diameterIn !== 19 || specs.offsetMm !== 30)).toEqual([stock]);
  expect(parts).toContain(fitted);
  expect(new Set(parts.map(({ name }) => name)).size).toBe(parts.length);
  expect(new Set(listings.map(({ key }) => key)).size).toBe(parts.length);
});

it('keeps the tyre when only the design changes', () => {
  for (const { part, ...options } of listings.filter((listing) => listing.part !== stock)) {
    const { trial } = offerOf(part, report, ['wheel_fl'], snapshot, options);
    expect(trial.result.at('wheel_fl/tyre').guid).toBe(snapshot.at('wheel_fl/tyre').guid);
  }
});
