import { expect, it } from 'vitest';
import { peakPower, peakTorque, powerKw, torqueAt } from './engine.ts';

const engine = {
  curve: [
    [1000, 200],
    [3000, 400],
    [7000, 100],
  ],
  redlineRpm: 7000,
};

it('makes a kilowatt of 9549 newton metres at one turn a minute', () => {
  expect(powerKw(9549, 1)).toBe(1);
});

it('joins the points with lines, and stays level beyond them', () => {
  expect([0, 1000, 2000, 5000, 9000].map((rpm) => torqueAt(engine, rpm))).toEqual([200, 200, 300, 250, 100]);
});

it('finds a peak of power that lies between two points', () => {
  const sampled = Math.max(...Array.from({ length: 7000 }, (_, rpm) => powerKw(torqueAt(engine, rpm), rpm)));
  expect(peakPower(engine).value).toBeCloseTo(sampled, 4);
  expect(peakPower(engine).rpm).toBeCloseTo(4166.7, 1);
});

it('looks for no peak past the redline', () => {
  expect(peakTorque(engine)).toEqual({ value: 400, rpm: 3000 });
  expect(peakTorque({ ...engine, redlineRpm: 2000 })).toEqual({ value: 300, rpm: 2000 });
  expect(peakPower({ ...engine, redlineRpm: 2000 }).rpm).toBe(2000);
});
