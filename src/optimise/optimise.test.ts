import { describe, expect, it } from 'vitest';
import { assemble, car, part, rule, slot, stepsOf } from '../assembly/fixtures/catalogs.ts';
import { times } from '../assembly/fixtures/large.ts';
import { nextUpgrades, optimise, priceFrontier } from '../index.ts';
import { randomAssembly } from './fixtures/random-catalogs.ts';

const pull = (amount) => ({ sections: { drive: { '$+pull': amount } } });
const MOST_PULL = { goal: (snapshot) => snapshot.section('drive').pull, better: 'more' };
const partsIn = ({ steps }) =>
  Object.fromEntries(steps.map((step) => [step.path ?? step.variable, 'path' in step ? step.part : step.value]));

function kart(vehicle = {}, rules = []) {
  const slots = [slot('engine', 'Small', { required: true }), slot('seat', 'Plush', { required: true })];
  return assemble(
    [
      car(slots, { price: 1000, sections: { drive: { pull: 0 } }, ...vehicle }),
      part('Small', 'engine', { price: 100, ...pull(10) }),
      part('Large', 'engine', { price: 400, ...pull(20), specs: { isLoud: true }, slots: [slot('turbo')] }),
      part('Turbo', 'turbo', { price: 200, ...pull(8) }),
      part('Plush', 'seat', { price: 300 }),
      part('Plank', 'seat', { price: 10 }),
    ],
    { rules },
  );
}

describe('the best build', () => {
  it('pays for one part with another, changes nothing itself, and applies as one undo step', async () => {
    const assembly = kart();
    const result = await optimise(assembly, { ...MOST_PULL, budget: 1610 });
    expect(partsIn(result)).toEqual({ engine: 'Large', 'engine/turbo': 'Turbo', seat: 'Plank' });
    expect(result.changes.map(({ price, gain }) => [price, gain])).toEqual([
      [500, 18],
      [-290, 0],
    ]);
    expect(stepsOf(assembly)).toBe(0);
    assembly.apply(result.steps);
    expect([stepsOf(assembly), assembly.snapshot.price]).toEqual([1, 1610]);
  });

  it('makes no change that the goal and the budget do not need', async () => {
    const assembly = kart();
    const result = await optimise(assembly, { ...MOST_PULL, budget: 5000 });
    expect(partsIn(result)).toEqual({ engine: 'Large', 'engine/turbo': 'Turbo' });
    assembly.apply(result.steps);
    expect(await optimise(assembly, MOST_PULL)).toMatchObject({ status: 'found', steps: [], proved: true });
  });

  it('leaves a kept slot alone, and the slots above it', async () => {
    const assembly = kart();
    expect((await optimise(assembly, { ...MOST_PULL, budget: 1610, keep: ['seat'] })).steps).toEqual([]);
    assembly.fill('engine', 'Large');
    const result = await optimise(assembly, { goal: 'price', keep: ['engine/turbo'] });
    expect(partsIn(result)).toEqual({ seat: 'Plank' });
  });

  it('names a new caution, or avoids it', async () => {
    const assembly = kart({}, [rule('noise', 'engine', 'not part.isLoud', { severity: 'caution' })]);
    expect((await optimise(assembly, MOST_PULL)).cautions).toMatchObject([{ rule: 'noise', message: 'noise fails' }]);
    expect(await optimise(assembly, { ...MOST_PULL, avoidCautions: true })).toMatchObject({ steps: [], cautions: [] });
  });

  it('moves a slider only when it may, and finds the best of its many positions that a rule allows', async () => {
    const boosted = {
      variables: [{ name: 'boost', min: 0, max: 100, step: 1, default: 0 }],
      sections: { drive: { pull: '$=50 - ($boost - 63) ^ 2 / 100' } },
    };
    const options = { ...MOST_PULL, keep: ['engine'] };
    expect((await optimise(kart(boosted), options)).steps).toEqual([]);
    const tuned = await optimise(kart(boosted), { ...options, tune: true });
    expect([partsIn(tuned), tuned.doubts]).toEqual([{ boost: 63 }, ['sliders']]);
    const limited = kart(boosted, [rule('knock', 'engine', '$boost <= 41')]);
    expect(partsIn(await optimise(limited, { ...options, tune: true }))).toEqual({ boost: 41 });
  });

  it('gives no credit for an owned part when the budget is for what is left to buy', async () => {
    const assembly = kart();
    assembly.own('');
    const result = await optimise(assembly, { ...MOST_PULL, budget: 599, pricing: 'to-buy' });
    expect([partsIn(result), result.price]).toEqual([{ engine: 'Large' }, 400]);
  });

  it('says so when no build has the figure', async () => {
    const result = await optimise(kart(), { goal: 'lapS' });
    expect(result).toMatchObject({
      status: 'no-build',
      steps: [],
      message: 'There is no legal build that has this figure.',
    });
  });

  it('ends where a part can be fitted inside itself, and claims no proof', async () => {
    const links = [slot('link')];
    const chain = assemble([
      car(links, { sections: { drive: { pull: 0 } } }),
      part('Link', 'link', { price: 1, slots: links, ...pull(1) }),
    ]);
    const result = await optimise(chain, MOST_PULL);
    expect([result.value > 0, result.proved, result.doubts]).toEqual([true, false, ['nesting']]);
  });

  it('finds the best of 3,000 parts for a slot after trying a fraction of them', async () => {
    const engines = times(3000, (at) =>
      part(`E${at}`, 'engine', { price: 100 + ((at * 37) % 900), specs: { bolts: at % 3 }, ...pull((at * 101) % 997) }),
    );
    const vehicle = car([slot('engine', 'E0')], { price: 0, sections: { drive: { pull: 0 } } });
    const assembly = assemble([vehicle, ...engines], { rules: [rule('bolts', 'engine', 'part.bolts == 0')] });
    const allowed = engines.filter(({ price, specs }) => price <= 400 && specs.bolts === 0);
    const result = await optimise(assembly, { ...MOST_PULL, budget: 400 });
    expect(result.value).toBe(Math.max(...allowed.map(({ sections }) => sections.drive['$+pull'])));
    expect(result.evaluations).toBeLessThan(engines.length / 3);
    expect(result.doubts).toEqual(['many-parts']);
  });

  it.each([
    [{ goal: 'speed' }, /The goal 'speed' is no figure.*topSpeedKmh/],
    [{}, /The goal 'undefined' is no figure/],
    [{ goal: 'price', budget: '100' }, /'budget' is given "100"; give it a number/],
    [{ goal: 'price', budget: NaN }, /'budget' is given NaN/],
    [{ goal: 'price', target: Infinity }, /'target' is given Infinity/],
    [{ goal: 'price', keep: 'seat' }, /'keep' is given "seat"; give it a list of slot paths/],
    [{ goal: 'price', keep: ['hood'] }, /no slot 'hood'; the slots are: engine, seat/],
    [{ goal: 'price', better: 'lower' }, /'less' or 'more'/],
    [{ goal: 'price', effort: 0 }, /'effort' is given 0/],
    [undefined, /The options/],
  ])('refuses the options %j', async (options, message) => {
    await expect(optimise(kart(), options)).rejects.toThrow(message);
  });
});

describe('a search of many builds', () => {
  const options = { goal: 'worth', better: 'more', budget: 330, effort: 400 };

  it('gives the same answer each time, however its work is sliced', async () => {
    const [first, second] = await Promise.all([
      optimise(randomAssembly(7, 12), options),
      optimise(randomAssembly(7, 12), options),
    ]);
    expect([first.status, first.proved]).toEqual(['found', false]);
    expect(second).toEqual(first);
  });

  it('reports its best so far, and gives that or better when it is cancelled', async () => {
    const [assembly, stop] = [randomAssembly(7, 12), new AbortController()];
    let seen;
    const onProgress = ({ best }) => (seen = best) && stop.abort();
    const result = await optimise(assembly, {
      ...options,
      goal: (snapshot) => snapshot.figure('worth'),
      effort: 1e6,
      signal: stop.signal,
      onProgress,
    });
    expect([result.proved, result.doubts]).toEqual([false, ['cancelled']]);
    expect(result.value).toBeGreaterThanOrEqual(seen.value);
    assembly.apply(result.steps);
    expect(assembly.snapshot.figure('worth')).toBe(result.value);
  });

  it('charts legal builds, each dearer and better than the last', async () => {
    const assembly = randomAssembly(7, 12);
    const { builds, proved } = await priceFrontier(assembly, options);
    expect([proved, builds.length > 5]).toEqual([false, true]);
    for (const [at, { steps, price, value }] of builds.entries()) {
      const { result, refusals } = assembly.try(steps);
      expect([refusals, result.price, result.figure('worth')]).toEqual([[], price, value]);
      if (at > 0) expect([price > builds[at - 1].price, value > builds[at - 1].value]).toEqual([true, true]);
    }
  });
});

describe('the next upgrades', () => {
  it('come by their gain for the money, each with what it needs, and sell nothing to pay for it', async () => {
    const assembly = assemble([
      car([slot('engine'), slot('pipe'), slot('mount'), slot('seat', 'Plush')], { sections: { drive: { pull: 0 } } }),
      part('Engine', 'engine', { price: 100, needs: ['strong'], ...pull(30) }),
      part('Pipe', 'pipe', { price: 10, ...pull(5) }),
      part('Billet', 'mount', { price: 90, tags: ['strong'] }),
      part('Cast', 'mount', { price: 20, tags: ['strong'] }),
      part('Plush', 'seat', { price: 300 }),
    ]);
    const upgrades = await nextUpgrades(assembly, MOST_PULL);
    expect(upgrades.map(partsIn)).toEqual([{ pipe: 'Pipe' }, { engine: 'Engine', mount: 'Cast' }]);
    assembly.apply(upgrades.flatMap(({ steps }) => steps));
    expect(await nextUpgrades(assembly, MOST_PULL)).toEqual([]);
  });
});
