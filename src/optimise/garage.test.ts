import { expect, it } from 'vitest';
import { pairOf } from '../assembly/trial.ts';
import { coupe } from '../garage/fixtures/garage.ts';
import { figuresOf, optimise } from '../index.ts';
import { garageWithWheels } from './fixtures/large-shop.ts';

const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);

/** Searches, applies the result, and checks all that it says against the build that it gives. */
async function applyBest(car, options) {
  const before = car.snapshot;
  const best = await optimise(car, options);
  car.apply(best.steps);
  const { snapshot } = car;
  expect([snapshot.price, figuresOf(snapshot)[options.goal]]).toEqual([best.price, best.value]);
  expect(best.price).toBeLessThanOrEqual(options.budget);
  expect(snapshot.findings.filter(({ severity }) => severity === 'block')).toEqual([]);
  const known = new Set([...before.findings, ...best.cautions].map(pairOf));
  expect(snapshot.findings.filter((each) => each.severity === 'caution' && !known.has(pairOf(each)))).toEqual([]);
  expect(sum(best.changes.map(({ price }) => price))).toBeCloseTo(best.price - before.price);
  expect(sum(best.changes.map(({ gain }) => gain))).toBeCloseTo(figuresOf(before)[options.goal] - best.value);
  return best;
}

it('beats the 3.7 s to 100 km/h of a coupe that was built by hand within $92,000', async () => {
  const { value } = await applyBest(coupe(), { goal: 'zeroToHundredS', budget: 92_000 });
  expect(value).toBeLessThan(3.7);
});

it('wins a lap with grip and sliders, keeps the engine, and adds no caution', async () => {
  const car = coupe();
  const before = car.snapshot;
  const options = { goal: 'lapS', budget: 88_000, keep: ['engine'], tune: true, avoidCautions: true, effort: 1000 };
  const { value, cautions, steps } = await applyBest(car, options);
  expect(value).toBeLessThan(figuresOf(before).lapS - 5);
  expect(figuresOf(car.snapshot).corneringG).toBeGreaterThan(figuresOf(before).corneringG + 0.1);
  expect(car.snapshot.at('engine').guid).toBe(before.at('engine').guid);
  expect(steps.some((step) => 'variable' in step)).toBe(true);
  expect(cautions).toEqual([]);
});

it("finds quicker wheels among a shop's 10,000, and says that it tried a sample of them", async () => {
  const car = coupe({}, await garageWithWheels(10_000));
  const stock = figuresOf(car.snapshot).lapS;
  const { value, doubts } = await applyBest(car, { goal: 'lapS', budget: 2000, pricing: 'to-buy' });
  expect(value).toBeLessThan(stock - 0.1);
  expect(car.snapshot.at('wheel_fl').fill.part.name).toContain('Maker');
  expect(doubts).toContain('many-parts');
});
