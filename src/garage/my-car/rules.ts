import type { Rule } from '../../catalog/schema.ts';

/** Nobody has told us the brakes, the mass or the top speed of the user's car, but its stock parts suit all three. */
export const STOCK_RULES: Rule[] = [
  {
    id: 'stock-diameter',
    title: 'Brake clearance',
    for: ['wheel'],
    severity: 'caution',
    when: 'slot.stockRimIn and part.diameterIn',
    require: 'part.diameterIn >= slot.stockRimIn',
    message: '{part.name} is smaller than the stock {slot.stockRimIn}″ wheel, so it may not clear the brakes',
  },
  {
    id: 'stock-load-index',
    title: 'Load index',
    for: ['tyre'],
    severity: 'caution',
    when: 'parent.slot.stockLoadIndex and part.loadIndex',
    require: 'part.loadIndex >= parent.slot.stockLoadIndex',
    message: '{part.name} has load index {part.loadIndex}, below the stock tyre’s {parent.slot.stockLoadIndex}',
  },
  {
    id: 'stock-speed-rating',
    title: 'Speed rating',
    for: ['tyre'],
    severity: 'caution',
    when: 'parent.slot.stockSpeedRating and ratedKmh',
    // Only (Y) is missing from the table, and it is above every other rating.
    require: 'ratedKmh >= (tables.speedRatingKmh[parent.slot.stockSpeedRating] or ratedKmh + 1)',
    message: '{part.name} has speed rating {part.speedRating}, below the stock tyre’s {parent.slot.stockSpeedRating}',
  },
];
