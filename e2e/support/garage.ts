import { readFileSync } from 'node:fs';

export const VEHICLES = JSON.parse(readFileSync('public/garage/catalog.json', 'utf8')).parts.filter(({ fits }) =>
  fits.includes('main'),
);
