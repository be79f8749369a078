import { expect, it } from 'vitest';
import { coupe } from '../../../src/garage/fixtures/garage.ts';
import { garageWithWheels } from '../../../src/optimise/fixtures/large-shop.ts';
import { formatOf } from '../../ui/format.ts';
import { goalsOf } from './goals.ts';
import { budgetText, optionsOf, targetKeyOf } from './question.ts';

const { snapshot } = coupe();
const QUESTION = { kind: 'budget', targets: {}, keep: [], tune: false, avoidCautions: true };
const goalOf = (name, units = 'metric') => goalsOf(snapshot, units, formatOf()).find((goal) => goal.name === name);

it('suggests a budget above the price, and none where nothing has a price yet', async () => {
  expect(optionsOf(QUESTION, goalOf('lapS'), snapshot)).toMatchObject({ budget: 88_000, pricing: 'whole' });
  const inShop = coupe({}, await garageWithWheels(20)).snapshot;
  expect(budgetText(QUESTION, inShop)).toBe('');
  expect(() => optionsOf(QUESTION, goalOf('lapS'), inShop)).toThrow('Type a budget');
});

it.each([
  ['brakingM', '100', (100 * 0.3048) / 0.9656064 ** 2],
  ['topSpeedKmh', '200', 321.87],
  ['massKg', '3000', 1360.78],
])('turns a target for %s in US units into the metric figure', (name, typed, metric) => {
  const goal = goalOf(name, 'us');
  const question = { ...QUESTION, kind: 'target', targets: { [targetKeyOf(goal)]: typed } };
  expect(optionsOf(question, goal, snapshot).target).toBeCloseTo(metric, 1);
});

it('gives a gain as the difference of the figures that are shown', () => {
  const goal = goalOf('lapS');
  const shown = Number(goal.now.toFixed(2));
  for (const value of [shown - 1.004, shown - 0.996]) expect(goal.gain(goal.gainOf(value))).toBe('−1.00');
});
