import { expect, it } from 'vitest';
import { readPrice, writePrice } from './read-price.ts';

it.each([
  ['450', 'USD', 450],
  ['$450', 'USD', 450],
  ['US$ 450', 'USD', 450],
  ['$450', 'CAD', 450],
  ['450 usd', 'USD', 450],
  ['$1,299.50', 'USD', 1299.5],
  ['1.299,50 €', 'EUR', 1299.5],
  ['1\u202f299,5', 'EUR', 1299.5],
  ['1 299', 'EUR', 1299],
  ["CHF 1'299.50", 'CHF', 1299.5],
  ['450,-', 'EUR', 450],
  ['450 kr.', 'DKK', 450],
  ['1.299.000', 'EUR', 1_299_000],
  ['1,29,900', 'INR', 129_900],
  ['¥1,299', 'JPY', 1299],
  ['1.299', 'KWD', 1.299],
  ['249,50', 'USD', 249.5],
  ['.99', 'USD', 0.99],
  ['-5', 'USD', -5],
  ['−$5', 'USD', -5],
  [' ', 'USD', undefined],
])('reads %s in %s', (typed, currency, price) => {
  expect(readPrice(typed, currency)).toBe(price);
});

it.each([
  ['1.299', '1.299 could mean 1299 or 1.30'],
  ['$1,299', '1,299 could mean 1299 or 1.30'],
  ['€450', 'prices are in USD, so “€” cannot be read'],
  ['5k', '“k” cannot be read'],
  ['1,2,3', '“1,2,3” is not a price'],
  ['10-20', '“10-20” is not a price'],
  ['free', '“free” is not a price'],
])('asks about %s', (typed, message) => {
  expect(() => readPrice(typed, 'USD')).toThrow(message);
});

it.each([1.299, 1299, 0.5, -12.345])('reads %d back as it writes it', (price) => {
  expect(readPrice(writePrice(price), 'USD')).toBe(price);
});
