import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseCatalog } from '../catalog/catalog.ts';
import { Assembly } from './assembly.ts';
import { histories, replay } from './fixtures/arbitraries.ts';
import { assemble, car, part, rule, slot, sourceOf } from './fixtures/catalogs.ts';
import { times } from './fixtures/large.ts';
import { obstacleOf } from './obstacles.ts';
import { Sieve } from './sieve.ts';
import { finish } from './slices.ts';

it('gives the answers of a trial of each part, over random catalogs', () => {
  const seen = { blocked: 0, hopeless: 0, shared: 0 };
  const property = fc.property(histories, fc.nat(), ({ source, edits }, pick) => {
    // Each part gets twins that differ from it in one respect, so that a wrong key of the index shows.
    const others = source.parts.filter(({ identity }) => identity !== 'car');
    const twins = others.flatMap((each, at) => {
      const { specs, slots, sections, variables, tags } = others[(at + 1) % others.length];
      return [{}, { specs }, { slots }, { sections, variables, tags }].map((own, n) => ({
        ...each,
        ...own,
        guid: undefined,
        identity: `${each.identity}.${n}`,
      }));
    });
    const assembly = replay({ source: { ...source, parts: [...source.parts, ...twins] }, edits });
    const { snapshot } = assembly;
    if (snapshot.reports.some(({ cut }) => cut)) return;
    const { path, slot: site } = snapshot.reports[1 + (pick % (snapshot.reports.length - 1))];
    const sieve = new Sieve(snapshot, [path]);
    const obstacles = snapshot.checks
      .filter(({ severity }) => severity)
      .slice(0, 2)
      .map(obstacleOf);
    for (const each of snapshot.index.ofKinds(site).filter(({ identity }) => identity.includes('.'))) {
      const { result, misfits } = assembly.try([{ path, part: each }]);
      expect(sieve.mounts(each)).toBe(misfits.length === 0);
      if (misfits.length > 0 || result.reports.some(({ cut }) => cut) || each.independent) continue;
      const { trials } = sieve;
      const block = sieve.blockOf(each);
      const failed = result
        .checksAt(result.at(path))
        .find(({ rule: id, severity, error }) => severity === 'block' && !error && !id.includes(':'));
      expect(block?.id).toBe(failed?.rule);
      seen.shared += Number(block !== undefined && sieve.trials === trials);
      for (const obstacle of obstacles) expect(sieve.clears(each, obstacle)).toBe(obstacle.failuresIn(result) === 0);
      if (!block || snapshot.checks.some((check) => check.severity && check.path === path)) continue;
      seen.blocked++;
      if (!finish(sieve.isHopeless(each, block))) continue;
      seen.hopeless++;
      expect(assembly.plan(path, each, { budget: 60 }).plans).toEqual([]);
    }
  });
  fc.assert(property, { seed: 14, numRuns: 120 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});

describe('among 10,000 parts', () => {
  const slots = [slot('tyre', 'T16'), slot('adapter')];
  const wheels = times(10_000, (at) =>
    part(`W${at}`, 'wheel', {
      price: 20_000 - at,
      slots,
      specs: { bolts: 3 + (at % 7), inches: 15 + (at % 9), sku: at },
    }),
  );
  const parts = [
    car([slot('wheel', 'Stock'), slot('brake')]),
    part('Stock', 'wheel', { slots, specs: { bolts: 5, inches: 16 } }),
    ...[16, 20, 30].map((inches) => part(`T${inches}`, 'tyre', { specs: { inches } })),
    part('Adapter', 'adapter', { specs: { bolts: 6 } }),
    part('Big', 'brake', { specs: { inches: 22 } }),
  ];
  const rules = [
    rule('bolts', 'wheel', "part.bolts == (at('adapter').bolts or 5)"),
    rule('rim', 'tyre', 'part.inches == parent.inches', { stage: 'mount', when: 'part.inches > 16' }),
    rule('room', 'brake', "at('/wheel').inches >= part.inches"),
  ];
  const assembly = assemble([...parts, ...wheels], { rules });
  const cheapest = (suits) => wheels.findLast(({ specs }) => specs.bolts === 5 && suits(specs.inches)).identity;

  it('tries one part for each value that a rule compares', () => {
    const sieve = new Sieve(assembly.snapshot, ['wheel']);
    const blocked = wheels.map(({ identity }) => assembly.catalog.find(identity)).filter((each) => sieve.blockOf(each));
    expect([blocked.length, sieve.trials]).toEqual([wheels.filter(({ specs }) => specs.bolts !== 5).length, 7]);
    const hopeful = blocked.filter((each) => !finish(sieve.isHopeless(each, sieve.blockOf(each))));
    expect(new Set(hopeful.map(({ specs }) => specs.bolts))).toEqual(new Set([6]));
  });

  it('finds the cheapest plan, though the catalog lists it last', () => {
    expect(assembly.plan('brake', 'Big').plans[0].changes).toEqual([
      { path: 'wheel', part: cheapest((inches) => inches >= 22) },
    ]);
    expect(assembly.plan('wheel/tyre', 'T20').plans[0].changes).toEqual([
      { path: 'wheel', part: cheapest((inches) => inches === 20) },
    ]);
  });

  it('never says that there is no plan unless it has ruled out every part', () => {
    expect(assembly.plan('wheel/tyre', 'T30').status).toBe('gave-up');
    const unloaded = sourceOf(parts, { format: 2, rules, chunks: [{ file: 'w.json', fits: ['wheel'] }] });
    expect(new Assembly(parseCatalog(unloaded), 'car').plan('brake', 'Big')).toEqual({
      status: 'gave-up',
      plans: [],
      lacks: ['wheel'],
    });
  });

  it('offers no part that is no longer sold', () => {
    const gone = part('Gone', 'wheel', { slots, discontinued: true, specs: { bolts: 5, inches: 22 } });
    const shop = assemble([...parts, gone], { format: 2, rules });
    expect(shop.plan('brake', 'Big').status).toBe('none');
    expect(shop.candidates('wheel').map(({ identity }) => identity)).toEqual(['Stock']);
  });
});
