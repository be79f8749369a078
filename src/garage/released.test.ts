import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { garage } from './fixtures/garage.ts';
import { linkDependenciesOf } from './fixtures/link-dependencies.ts';

const released = readFileSync(new URL('fixtures/released.txt', import.meta.url), 'utf8')
  .trim()
  .split(/\r?\n/);

it('keeps every released guid, slot and default', () => {
  const now = new Set(linkDependenciesOf(garage));
  expect(released.filter((line) => !now.has(line))).toEqual([]);
});

it('has all that it offers on record in fixtures/released.txt, to which lines are only ever added', () => {
  expect(linkDependenciesOf(garage).filter((line) => !released.includes(line))).toEqual([]);
});
