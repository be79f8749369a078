/** The sizes in which every tyre is made, and what follows from a size. */
import type { Family, Parameter, PartJson } from '../../catalog/schema.ts';
import { FITMENT_TABLES } from '../../fitment/tables.ts';
import type { Tread } from '../../fitment/geometry/treads.ts';

const PARAMETERS: Parameter[] = [
  // A flotation tyre of 12.5 in is 317.5 mm wide. The ranges reach every wheel that a stock list can hold.
  { name: 'widthMm', label: 'Width', unit: 'mm', min: 105, max: 455, step: 0.05, increment: 10 },
  { name: 'aspect', label: 'Aspect ratio', unit: '%', min: 20, max: 100, step: 1, increment: 5 },
  { name: 'rimIn', label: 'Rim diameter', unit: 'in', min: 10, max: 32, step: 0.1, increment: 1 },
  { name: 'overallIn', label: 'Overall diameter', unit: 'in', min: 23, max: 44, step: 0.5, optional: true },
  { name: 'loadIndex', label: 'Load index', min: 60, max: 130, step: 1, optional: true },
  {
    name: 'speedRating',
    label: 'Speed rating',
    choices: [...Object.keys(FITMENT_TABLES.speedRatingKmh), '(Y)'],
    optional: true,
  },
];

const air = (tyre: string, sidewall: string) =>
  `${tyre}.widthMm * sqrt(${sidewall}) * (${tyre}.rimIn * 25.4 + ${sidewall})`;

/** In another size a tyre keeps its speed rating, and its load index grows with the air that it holds. */
export const TYRE_FAMILY: Family = {
  parameters: PARAMETERS,
  sized: {
    values: {
      sidewallMm: 'part.overallIn and max(part.overallIn - part.rimIn, 2) * 12.7 or part.widthMm * part.aspect / 100',
      listedSidewallMm: 'listed.widthMm * listed.aspect / 100',
      tallMm: 'part.rimIn * 25.4 + 2 * sidewallMm',
      air: `${air('part', 'sidewallMm')} / (${air('listed', 'listedSidewallMm')})`,
      rating:
        "(part.loadIndex or part.speedRating) and ' ' .. (part.loadIndex or '') .. (part.speedRating or '') or ''",
      code: "part.overallIn and part.overallIn .. '×' .. round(part.widthMm / 0.254) / 100 or part.widthMm .. '/' .. part.aspect",
    },
    specs: {
      aspect: 'sidewallMm / part.widthMm * 100',
      // Each step of the load index carries about 2.9% more.
      loadIndex: 'part.loadIndex or clamp(listed.loadIndex + round(0.8 * log(air) / 0.029), 60, 130)',
      speedRating: 'part.speedRating or listed.speedRating',
    },
    name: '{tread} {code}R{part.rimIn}{rating}',
    summary:
      "{part.loadIndex}{part.speedRating} · {tallMm > 780 and round(tallMm / 25.4) .. '″' or round(tallMm) .. ' mm'} tall",
    price: '5 * round(treadPrice * part.widthMm / 250 * (part.rimIn / 18) ^ 1.5 / 5)',
    massKg: 'round(part.widthMm / 250 * (tallMm / 680) ^ 2 * treadKg * 10) / 10',
  },
};

/** Returns the values that the family reads of one tyre. */
export function sizedTyre({ name, price, depthMm }: Tread): PartJson['sized'] {
  return { values: { tread: `'${name}'`, treadPrice: String(price), treadKg: String(8 + depthMm * 0.5) } };
}
