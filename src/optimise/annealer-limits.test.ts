import { expect, it } from 'vitest';
import { garage, together } from '../garage/fixtures/garage.ts';
import { Assembly, optimise } from '../index.ts';
import { anneal } from './fixtures/annealer.ts';

it.each([
  ['Coupe', 'zeroToHundredS', 92_000],
  ['Coupe', 'lapS', 100_000],
  ['Coupe', 'massKg', 84_000],
  ['Hatch', 'lapS', 50_000],
  ['Coupe', 'topSpeedKmh', 90_000],
  ['Pickup', 'brakingM', 62_000],
])(
  'is not beaten by an annealer with ten times the evaluations: %s, %s within %d',
  { timeout: 600_000 },
  async (vehicle, goal, budget) => {
    const car = new Assembly(garage, `vehicles.${vehicle}`);
    const sign = goal === 'topSpeedKmh' ? 1 : -1;
    const scoreOf = (snapshot) => sign * snapshot.figure(goal);
    const { value, evaluations } = await optimise(car, { goal, budget });
    const annealed = anneal(car.snapshot, { scoreOf, budget, evaluations: 10 * evaluations, seed: 18, together });

    // An annealer that got nowhere would be no test.
    expect(scoreOf(annealed)).toBeGreaterThan(scoreOf(car.snapshot));
    expect(sign * value).toBeGreaterThanOrEqual(scoreOf(annealed) - 1e-9);
  },
);
