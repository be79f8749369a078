import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sometimes, stockOf } from './fixtures/arbitraries.ts';
import { car, part, rule, slot, sourceOf } from './fixtures/catalogs.ts';
import { acceptedResult } from './fixtures/oracle.ts';

// Five paths, with three parts of each kind: few enough to try every build.
const PATHS = ['a', 'b', 'c', 'a/x', 'b/x'];
const partsFor = (path) => [0, 1, 2].map((at) => `${path.at(-1)}${at}`);
const IDENTITIES = ['a', 'b', 'c', 'x'].flatMap(partsFor);

const slotOf = (name) =>
  fc
    .tuple(fc.constantFrom(undefined, ...partsFor(name)), fc.boolean())
    .map(([fallback, required]) => slot(name, fallback, { required }));
const companion = sometimes(
  fc.constantFrom(...IDENTITIES).map((identity) => [identity]),
  5,
);
const partOf = (identity) =>
  fc
    .record({
      price: fc.nat(20),
      specs: fc.record({ n: fc.nat(3) }),
      slots: 'ab'.includes(identity[0]) ? fc.array(slotOf('x'), { maxLength: 1 }) : fc.constant([]),
      needs: companion,
      conflicts: companion,
    })
    .map((fields) => part(identity, identity[0], fields));
const requirement = fc.oneof(
  {
    weight: 5,
    arbitrary: fc
      .tuple(fc.constantFrom('<=', '>=', '==', '~='), fc.constantFrom(...PATHS))
      .map(([sign, path]) => `part.n ${sign} (at('/${path}').n or 1)`),
  },
  fc.nat(40).map((most) => `merged.totals.price <= ${most + 10}`),
);
const sources = fc
  .tuple(
    fc.tuple(...['a', 'b', 'c'].map(slotOf)),
    fc.tuple(...IDENTITIES.map(partOf)),
    fc.array(fc.tuple(fc.constantFrom('a', 'b', 'c', 'x'), requirement), { minLength: 2, maxLength: 5 }),
  )
  .map(([slots, parts, rules]) =>
    sourceOf([car(slots), ...parts], {
      rules: [
        rule('mount', 'x', 'part.n <= parent.n + 1', { stage: 'mount' }),
        ...rules.map(([kind, require], at) => rule(`r${at}`, kind, require)),
      ],
    }),
  );
const configs = fc
  .tuple(...PATHS.map((path) => sometimes(fc.constantFrom(false, ...partsFor(path)), 2)))
  .map((wishes) => Object.fromEntries(PATHS.map((path, at) => [path, wishes[at]])));

function* changeSets(paths, size) {
  if (size === 0) return yield [];
  for (const [at, path] of paths.entries()) {
    for (const rest of changeSets(paths.slice(at + 1), size - 1)) {
      for (const choice of [null, false, ...partsFor(path)]) yield [{ path, part: choice }, ...rest];
    }
  }
}

const priceOf = ({ reports }) => reports.reduce((sum, { fill }) => sum + (fill?.part.price ?? 0), 0);

function costOf(base, asked, result) {
  const own = base.reports.filter(
    ({ path, source }) => path && path !== asked.path && ['config', 'empty'].includes(source),
  );
  const overridden = own.filter((report) => (result.at(report.path)?.part ?? null) !== report.part).length;
  return { overridden, priceDelta: priceOf(result) - priceOf(base) };
}

const isWronglyEmpty = (report) => report?.slot.required && !report.fill;

/** The least number of further changes that will do, and the cost of each build that they can make, the best first. */
function bruteForce(base, asked) {
  const others = PATHS.filter((path) => path !== asked.path);
  for (let size = 0; size <= others.length; size++) {
    const results = [...changeSets(others, size)].flatMap((changes) => {
      const result = acceptedResult(base, [asked, ...changes]);
      return result && !changes.some(({ path }) => isWronglyEmpty(result.at(path))) ? result : [];
    });
    const builds = new Map(
      results.map((result) => [result.reports.map(({ path, part: filled }) => `${path}=${filled}`).join(), result]),
    );
    const costs = [...builds.values()].map((result) => costOf(base, asked, result));
    if (costs.length > 0)
      return { size, costs: costs.toSorted((a, b) => a.overridden - b.overridden || a.priceDelta - b.priceDelta) };
  }
  return undefined;
}

it("plans agree with brute force: the fewest changes, then the user's own choices spared, then the cheapest", () => {
  const met = new Set();
  const property = fc.property(sources, configs, fc.nat(), fc.nat(8), (source, config, pick, budget) => {
    const assembly = stockOf(source);
    assembly.load({ config });
    const base = assembly.snapshot;
    const choices = base.reports
      .slice(1)
      .flatMap(({ path }) => [false, ...partsFor(path)].map((choice) => ({ path, part: choice })));
    const blocked = choices.filter((choice) => !acceptedResult(base, [choice]));
    const asked = blocked[pick % blocked.length] ?? choices[0];

    const best = bruteForce(base, asked);
    const { status, plans } = assembly.plan(asked.path, asked.part);
    expect(status).toBe(!best ? 'none' : best.size === 0 ? 'fits' : 'found');
    const costs = plans.map(({ overridden, priceDelta }) => ({ overridden, priceDelta }));
    expect(costs).toEqual(best?.size ? best.costs.slice(0, 3) : []);
    for (const [at, { changes, steps }] of plans.entries()) {
      expect(changes).toHaveLength(best.size);
      expect(costOf(base, asked, acceptedResult(base, steps))).toEqual(costs[at]);
    }

    // Out of budget it may give up, but it must never give a wrong answer.
    const hurried = assembly.plan(asked.path, asked.part, { budget });
    expect([status, 'gave-up']).toContain(hurried.status);
    for (const { changes } of hurried.plans) expect(changes).toHaveLength(best.size);
    met.add(best?.size ?? 'none').add(hurried.status);
  });
  fc.assert(property, { seed: 3, numRuns: 250 });
  expect([...met]).toEqual(expect.arrayContaining([1, 2, 3, 'none', 'gave-up']));
});
