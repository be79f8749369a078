import { expect, it } from 'vitest';
import { formatOf, localeIn } from './format.ts';

const plain = (text: string) => text.replaceAll(/\s/g, ' ');

it.each([
  ['en-US', '€1,234.50', '−€900', '+1,234.5'],
  ['de-DE', '1.234,50 €', '−900 €', '+1.234,5'],
  // Here the sign does not come first.
  ['nl-NL', '€ 1.234,50', '€ −900', '+1.234,5'],
  ['sv-SE', '1 234,50 €', '−900 €', '+1 234,5'],
])('writes prices and differences as %s does', (locale, price, saving, gain) => {
  const { formatPrice, priceDifference, difference } = formatOf(locale);
  const written = [formatPrice(1234.5, 'EUR'), priceDifference(-900, 'EUR'), difference(1234.5, 1)];
  expect(written.map(plain)).toEqual([price, saving, gain]);
  expect([priceDifference(0.001, 'EUR'), difference(-0.2)]).toEqual(['', '']);
});

it('reads a language tag as people write it', () => {
  expect(['de_de', 'pt-br', 'not a tag', ''].map(localeIn)).toEqual(['de-DE', 'pt-BR', undefined, undefined]);
});
