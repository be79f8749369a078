import { expect, it } from 'vitest';
import { stockBuild } from '../../../src/assembly/build.ts';
import { newcomers } from './names.ts';

const named = (name, ride, catalog = 'shop') => ({
  name,
  savedAt: 1,
  build: { ...stockBuild(catalog, 'car'), vars: { ride } },
});
const namesOf = (builds) => builds.map(({ name }) => name);

it('gives each imported build a name that no other build of its catalog has', () => {
  const imported = [named('Red', 2), named('Red', 3), named('Red (2)', 4), named('Red', 5, 'other')];
  expect(namesOf(newcomers(imported, [named('Red', 1)]))).toEqual(['Red (2)', 'Red (3)', 'Red (4)', 'Red']);
});

it('imports nothing twice, even a build that was renamed on its way in', () => {
  const [saved, imported] = [[named('Red', 1)], [named('Red', 1), named('Red', 2)]];
  const added = newcomers(imported, saved);
  expect(namesOf(added)).toEqual(['Red (2)']);
  expect(newcomers(imported, [...saved, ...added])).toEqual([]);
});
