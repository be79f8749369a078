/** Chooses which of a slot's many parts to try, by a linear fit of the measured gains to the parts' numbers. */
import { obstacleOf, type Obstacle } from '../assembly/obstacles.ts';
import { Sieve } from '../assembly/sieve.ts';
import type { Sliced } from '../assembly/slices.ts';
import { cached } from '../catalog/indexes.ts';
import { isObject, memoised } from '../catalog/parts.ts';
import type { JsonObject, Part } from '../catalog/schema.ts';
import type { Gains } from './gains.ts';
import { sumOf, withOptions, type Decision, type Option, type Selection } from './selection.ts';
import type { Tester } from './tester.ts';

const MOST_TRAITS = 16;
/** How many parts are added to a slot at a time, and how many trials it may take to find them. */
const MOST = { added: 14, trials: 250 };
const FIT_ROUNDS = 60;
const RIDGE = 1e-3;

function numbersIn(table: JsonObject | undefined, prefix: string): [string, number][] {
  return Object.entries(table ?? {}).flatMap(([key, value]): [string, number][] => {
    if (typeof value === 'number') return [[prefix + key, value]];
    return isObject(value) ? numbersIn(value, `${prefix}${key}.`) : [];
  });
}

/** Gives a column for each number in which the parts differ, scaled to a mean of 0 and a deviation of 1. */
const traitsOf = memoised((parts: readonly Part[]): Float64Array[] => {
  const columns = new Map<string, Float64Array>();
  parts.forEach(({ massKg = NaN, specs, sections }, at) => {
    for (const [name, value] of [['', massKg] as const, ...numbersIn(sections, '%'), ...numbersIn(specs, '.')])
      if (columns.has(name) || columns.size < 4 * MOST_TRAITS)
        cached(columns, name, () => new Float64Array(parts.length).fill(NaN))[at] = value;
  });
  const scaled = [...columns.values()].flatMap((column) => {
    const known = column.filter((value) => !Number.isNaN(value));
    const mean = known.reduce((sum, value) => sum + value, 0) / known.length;
    const deviation = Math.sqrt(known.reduce((sum, value) => sum + (value - mean) ** 2, 0) / known.length);
    return deviation > 1e-9 ? [column.map((value) => (value - mean) / deviation || 0)] : [];
  });
  return scaled.slice(0, MOST_TRAITS);
});

/** Fits a weight to each trait by ridge regression, one weight at a time. Returns the estimate for every part. */
function estimates(traits: Float64Array[], measured: { at: number; gain: number }[], count: number): Float64Array {
  const centred = (values: number[]) => {
    const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
    return values.map((value) => value - mean);
  };
  let misses = centred(measured.map(({ gain }) => gain));
  const terms = traits.map((column) => ({
    column,
    weight: 0,
    values: centred(measured.map(({ at }) => column[at] ?? 0)),
  }));
  for (let round = 0; round < FIT_ROUNDS; round++)
    for (const term of terms) {
      const dot = (others: number[]) => term.values.reduce((sum, value, at) => sum + value * (others[at] ?? 0), 0);
      const step = (dot(misses) - RIDGE * term.weight) / (dot(term.values) + RIDGE);
      term.weight += step;
      misses = misses.map((miss, at) => miss - step * (term.values[at] ?? 0));
    }
  return new Float64Array(count).map((_, at) =>
    terms.reduce((sum, { column, weight }) => sum + weight * (column[at] ?? 0), 0),
  );
}

/** Lists ways to rank the parts: by price and by each trait at first, and later by estimated gain for the money. */
function rankingsOf(decision: Decision, parts: readonly Part[], gains: Gains | undefined): ((at: number) => number)[] {
  const [traits, priceAt] = [traitsOf(parts), (at: number) => parts[at]?.price ?? 0];
  const gainOf = (option: Option): number =>
    (gains?.of(option) ?? NaN) +
    sumOf(
      option.decisions.flatMap(({ options }) => options.slice(0, 1)),
      gainOf,
    );
  const measured = decision.options
    .map((option) => ({ at: option.part ? parts.indexOf(option.part) : -1, gain: gainOf(option) }))
    .filter(({ at, gain }) => at >= 0 && !Number.isNaN(gain));
  if (measured.length < MOST.added / 2) {
    const extremes = traits.flatMap((column) => [-1, 1].map((sign) => (at: number) => sign * (column[at] ?? 0)));
    return [(at) => -priceAt(at), ...extremes];
  }
  const estimated = estimates(traits, measured, parts.length);
  const spanOf = (values: number[]) => Math.max(...values) - Math.min(...values);
  const rate = spanOf(measured.map(({ gain }) => gain)) / (spanOf(measured.map(({ at }) => priceAt(at))) || 1) || 1e-9;
  return [1e-4, 0.03, 0.2, 1, 5].map((share) => (at) => (estimated[at] ?? 0) - share * rate * priceAt(at));
}

const poolOf = memoised((tester: Tester) => memoised((decision: Decision) => tester.space.offeredFor(decision)));

function* enlarge(tester: Tester, anchor: Selection, decision: Decision, gains: Gains | undefined): Sliced<void> {
  const parts = poolOf(tester)(decision);
  const sieve = new Sieve(
    tester.settleAt(anchor),
    decision.sites.map(({ path }) => path),
  );
  const seen = new Set(decision.options.map(({ part }) => part));
  const obstacles = new Map<string, Obstacle>();
  const queues = rankingsOf(decision, parts, gains).map((rank) => {
    const ranks = new Float64Array(parts.length).map((_, at) => rank(at));
    return [...parts.keys()].toSorted((first, second) => (ranks[second] ?? 0) - (ranks[first] ?? 0)).values();
  });
  const passes = (part: Part) =>
    sieve.mounts(part) && !sieve.blockOf(part) && [...obstacles.values()].every((each) => sieve.clears(part, each));
  let [added, refused] = [0, 0];
  const hasRoom = () => sieve.trials + 3 * refused < MOST.trials && !tester.isSpent;
  for (let turn = 0; turn < MOST.added * queues.length && added < MOST.added; turn++)
    for (const at of queues[turn % queues.length] ?? []) {
      const [part, { trials }] = [parts[at], sieve];
      if (!hasRoom()) break;
      if (!part || seen.has(part)) continue;
      seen.add(part);
      const isPromising = passes(part);
      if (sieve.trials > trials || seen.size % 500 === 0) yield;
      if (!isPromising) continue;
      const faults = tester.faultsOf(withOptions(anchor, [tester.space.add(decision, part)]));
      for (const fault of faults) if (!obstacles.has(fault.rule)) obstacles.set(fault.rule, obstacleOf(fault));
      if (faults.length > 0) refused++;
      else if (++added) break;
    }
  // A trial of the sieve checks one rule, so several make one evaluation.
  tester.evaluations += Math.ceil(sieve.trials / 4);
}

/** Adds promising parts that fit a build to each of its slots that has many. `gains` are the latest, if there are any. */
export function* enlargeSamples(tester: Tester, anchor: Selection, gains: Gains | undefined): Sliced<void> {
  for (const { decision } of anchor)
    if (decision?.isSample && !decision.slider) yield* enlarge(tester, anchor, decision, gains);
}
