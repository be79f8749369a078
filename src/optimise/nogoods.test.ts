import { expect, it } from 'vitest';
import { coupe } from '../garage/fixtures/garage.ts';
import { marksFor, Nogoods } from './nogoods.ts';
import { testerFor } from './setup.ts';

it('stores a set once, without the slots that have no other choice', () => {
  const { snapshot } = coupe();
  const open = ['wing', 'suspension'];
  const keep = snapshot.reports.map(({ path }) => path).filter((path) => path && !open.includes(path));
  const { current } = testerFor(snapshot, { goal: 'lapS', keep }).space;
  const [wing, suspension] = open.map((path) => current.find(({ decision }) => decision?.place === path));

  const nogoods = new Nogoods();
  nogoods.add(current);
  expect(nogoods.with(wing).map((set) => new Set(set))).toEqual([new Set([wing, suspension])]);
  expect(nogoods.excludes(wing, marksFor(current))).toBe(true);
  expect(nogoods.excludes(wing, marksFor([wing]))).toBe(false);
});
