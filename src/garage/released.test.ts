import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { garage } from './fixtures/garage.ts';
import { promisesOf } from './fixtures/released.ts';

const released = readFileSync(new URL('fixtures/released.txt', import.meta.url), 'utf8')
  .trim()
  .split(/\r?\n/);

it('keeps every released guid, slot and default', () => {
  const now = new Set(promisesOf(garage));
  expect(released.filter((line) => !now.has(line))).toEqual([]);
});

it('has all that it offers on record in fixtures/released.txt, to which lines are only ever added', () => {
  expect(promisesOf(garage).filter((line) => !released.includes(line))).toEqual([]);
});
