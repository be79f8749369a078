import { describe, expect, it } from 'vitest';
import { pairOf } from '../assembly/trial.ts';
import { optimise, priceFrontier } from '../index.ts';
import { randomFrom } from './fixtures/annealer.ts';
import { everyBuild, randomAssembly } from './fixtures/random-catalogs.ts';

const failing = (snapshot, severity) => snapshot.checks.filter((check) => check.severity === severity).map(pairOf);
const worthOf = (snapshot) =>
  snapshot.derive(({ section }) => (({ x, y }) => x * y - 0.3 * (x - y) ** 2)(section('s')));
const massOf = (snapshot) => snapshot.section('totals').massKg;
/** A sum, a named figure and a function each have their own kind of proof. */
const GOALS = [
  { options: { goal: 'massKg' }, sign: -1, valueOf: massOf },
  { options: { goal: 'worth', better: 'more' }, sign: 1, valueOf: worthOf },
  { options: { goal: worthOf }, sign: -1, valueOf: worthOf },
];

/** Makes a random question, and lists the price and the score of every build that may answer it. */
function questionOf(seed, width) {
  const random = randomFrom(seed + 1000);
  const assembly = randomAssembly(seed, width);
  const start = assembly.snapshot;
  const { options, sign, valueOf } = GOALS[seed % GOALS.length];
  const [tune, avoidCautions, keep] = [random() < 0.3, random() < 0.3, random() < 0.3 ? ['k1'] : []];
  const builds = everyBuild(start, tune).filter((build) =>
    keep.every((path) => build.at(path).guid === start.at(path).guid),
  );
  const addsNo = (severity) => (build) =>
    failing(build, severity).every((pair) => failing(start, severity).includes(pair));
  const allowed = builds.filter((build) => !avoidCautions || addsNo('caution')(build));
  const legal = allowed.filter((build) => failing(build, 'block').length === 0);
  const answers = (legal.length > 0 ? legal : allowed.filter(addsNo('block'))).map((build) => ({
    price: build.price,
    score: sign * valueOf(build),
  }));
  const pick = () => answers[Math.floor(random() * answers.length)];
  return {
    assembly,
    sign,
    valueOf,
    answers,
    pick,
    count: builds.length,
    options: { ...options, tune, avoidCautions, keep },
  };
}

/** Applies a result, and checks all that it says of itself. */
function expectTrue(result, { assembly, valueOf, options }) {
  const start = assembly.snapshot;
  assembly.apply(result.steps);
  const { snapshot } = assembly;
  expect([result.value, result.price]).toEqual([valueOf(snapshot) + 0, snapshot.price]);
  expect(failing(start, 'block')).toEqual(expect.arrayContaining(failing(snapshot, 'block')));
  const named = [...failing(start, 'caution'), ...result.cautions.map(pairOf)];
  expect(named).toEqual(expect.arrayContaining(failing(snapshot, 'caution')));
  for (const path of options.keep) expect(snapshot.at(path).guid).toBe(start.at(path).guid);
  const sumOf = (key) => result.changes.reduce((sum, change) => sum + change[key], 0);
  expect(sumOf('price')).toBeCloseTo(snapshot.price - start.price, 6);
  expect(Math.abs(sumOf('gain'))).toBeCloseTo(Math.abs(result.value - valueOf(start)), 6);
  assembly.undo();
  expect(assembly.build).toEqual(start.build);
}

const seeds = (count) => Array.from({ length: count }, (_, at) => at + 1);
const bestWithin = (answers, budget) =>
  Math.max(...answers.filter(({ price }) => price <= budget).map(({ score }) => score));

describe('against going through every build', () => {
  it('finds and proves the best within a budget, or that there is none', async () => {
    const met = new Set();
    for (const seed of seeds(60)) {
      const question = questionOf(seed, 3);
      const { assembly, options, answers, pick, sign } = question;
      const budget = pick().price - (seed % 4 === 0 ? 30 : 0);
      const result = await optimise(assembly, { ...options, budget });
      const best = bestWithin(answers, budget);
      met.add(result.status);
      expect([seed, result.status, result.proved]).toEqual([seed, best > -Infinity ? 'found' : 'over-budget', true]);
      if (result.status === 'found') {
        expect(sign * result.value, `seed ${seed}`).toBeCloseTo(best, 9);
        expectTrue(result, question);
      } else expect(result.nearest.price).toBe(Math.min(...answers.map(({ price }) => price)));
    }
    expect([...met].toSorted()).toEqual(['found', 'over-budget']);
  });

  it('finds and proves the cheapest that reaches a figure, or that none does', async () => {
    const met = new Set();
    for (const seed of seeds(45)) {
      const question = questionOf(100 + seed, 3);
      const { assembly, options, answers, pick, sign } = question;
      const score = seed % 5 === 0 ? bestWithin(answers, Infinity) + 1 : pick().score;
      const result = await optimise(assembly, { ...options, target: sign * score });
      const cheapest = Math.min(...answers.filter((each) => each.score >= score - 1e-9).map(({ price }) => price));
      met.add(result.status);
      expect([seed, result.price ?? Infinity, result.proved]).toEqual([seed, cheapest, true]);
      if (result.status === 'found') expectTrue(result, question);
      else expect(sign * result.nearest.value).toBeCloseTo(bestWithin(answers, Infinity), 9);
    }
    expect([...met].toSorted()).toEqual(['found', 'out-of-reach']);
  });

  it('finds the best at every price', async () => {
    for (const seed of seeds(15)) {
      const { assembly, options, answers, sign } = questionOf(200 + seed, 3);
      const { builds, proved } = await priceFrontier(assembly, options);
      const found = builds.map(({ price, value }) => ({ price, score: sign * value }));
      expect(proved).toBe(true);
      for (const { price } of answers)
        expect(bestWithin(found, price), `seed ${seed}`).toBeCloseTo(bestWithin(answers, price), 9);
    }
  });

  it('equals it with the effort for a third of the builds, and claims no proof that is wrong with far less', async () => {
    const met = new Set();
    for (const seed of seeds(12)) {
      const question = questionOf(300 + seed, 5);
      const { assembly, options, answers, pick, sign, count } = question;
      const { price: budget } = pick();
      const best = bestWithin(answers, budget);
      const result = await optimise(assembly, { ...options, budget, effort: count / 3 });
      expect(sign * result.value, `seed ${seed}`).toBeCloseTo(best, 9);
      expectTrue(result, question);
      for (const effort of [5, 20, 60]) {
        const hurried = await optimise(assembly, { ...options, budget, effort });
        met.add(hurried.proved);
        if (hurried.proved) expect(sign * hurried.value, `seed ${seed}`).toBeCloseTo(best, 9);
        if (hurried.status === 'found') expectTrue(hurried, question);
      }
    }
    expect(met.size).toBe(2);
  });
});
