import { beforeAll, describe, expect, it } from 'vitest';
import { assemble, car, stepsOf } from '../assembly/fixtures/catalogs.ts';
import { MOST_UNDO_STEPS } from '../assembly/store.ts';
import { runCapped } from './fixtures/capped.ts';
import { HOSTILE_CASES, LIMIT_CASES, OK, outcomeOf } from './fixtures/limit-cases.ts';

const IMPORT = "const cases = await import('./src/cli/fixtures/limit-cases.ts');";

describe('the limits of the engine, a catalog, a link and a build file', () => {
  const names = Object.keys(LIMIT_CASES);
  let refusals;

  beforeAll(async () => {
    const body = `${IMPORT} const said = {}; for (const name of input) said[name] = await cases.outcomeOf(name, 1); return said;`;
    refusals = await runCapped(body, names);
  }, 150_000);

  it.each(names)('allow the most %s, and refuse one more within 512 MB', async (name) => {
    expect(await outcomeOf(name, 0)).toBe(OK);
    expect(refusals[name]).toContain(LIMIT_CASES[name][2]);
  });
});

it.each(Object.keys(HOSTILE_CASES))('check ends on %s within 512 MB', async (name) => {
  expect(await runCapped(`${IMPORT} return cases.HOSTILE_CASES[input][0]();`, name)).toMatch(HOSTILE_CASES[name][1]);
});

it('forgets the oldest undo step once the history is full', () => {
  const assembly = assemble([car([], { variables: [{ name: 'n', min: 0, max: 9999, default: 0 }] })]);
  for (let step = 1; step <= MOST_UNDO_STEPS + 1; step++) assembly.tune('n', step);
  expect(stepsOf(assembly)).toBe(MOST_UNDO_STEPS);
  for (let step = 0; step <= MOST_UNDO_STEPS; step++) assembly.undo();
  expect(assembly.build.vars).toEqual({ n: 1 });
});
