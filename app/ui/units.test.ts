import { expect, it } from 'vitest';
import { inUnits, unitsOfLocale } from './units.ts';

it.each([
  ['290 kW · 7,400 rpm', '389 hp · 7,400 rpm'],
  ['rated for 210 km/h; reaches 300 km/h', 'rated for 130 mph; reaches 186 mph'],
  ['1,000 Nm and 1503 kg', '738 lb-ft and 3,314 lb'],
  ['0.9 bar', '13.1 psi'],
  ['50 mm lift kit', '2 in lift kit'],
  ['30 to 90 mm higher', '1.2 to 3.5 in higher'],
  ['80 mm lower to 50 mm higher', '3.1 in lower to 2 in higher'],
  ['a 1.7 m bed', 'a 5.6 ft bed'],
])('gives %s in US units', (metric, us) => {
  expect(inUnits(metric, 'us')).toBe(us);
  expect(inUnits(metric, 'metric')).toBe(metric);
});

it.each(['0–100 km/h', '12,5 kg', '64 kWh', '0.05 kg*m^2', '4 bars', '30 mm', '2.4 m²', '8 modules'])(
  'leaves %s as it is',
  (text) => {
    expect(inUnits(text, 'us')).toBe(text);
  },
);

it.each([
  ['en-US', 'us'],
  ['es-US', 'us'],
  ['zh-Hant-US', 'us'],
  ['en-US@posix', 'us'],
  ['en-CA', 'metric'],
  ['en', 'metric'],
  ['de-DE', 'metric'],
])('starts %s in %s units', (locale, units) => {
  expect(unitsOfLocale(locale)).toBe(units);
});
