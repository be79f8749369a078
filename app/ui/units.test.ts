import { expect, it } from 'vitest';
import { inUnits } from './units.ts';

it.each([
  ['290 kW · 7,400 rpm', '389 hp · 7,400 rpm'],
  ['rated for 210 km/h; reaches 300 km/h', 'rated for 130 mph; reaches 186 mph'],
  ['1,000 Nm and 1503 kg', '738 lb-ft and 3,314 lb'],
  ['0.9 bar', '13.1 psi'],
])('gives %s in US units', (metric, us) => {
  expect(inUnits(metric, 'us')).toBe(us);
  expect(inUnits(metric, 'metric')).toBe(metric);
});

it.each(['0–100 km/h', '12,5 kg', '64 kWh', '0.05 kg*m^2', '4 bars', '30 mm'])('leaves %s as it is', (text) => {
  expect(inUnits(text, 'us')).toBe(text);
});
