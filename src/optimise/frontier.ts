/** The search for the best figure at every price, from the cheapest build to the best one. */
import type { Sliced } from '../assembly/slices.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import { Aim } from './aim.ts';
import { measureGains, twinsIn, type Gains } from './gains.ts';
import { firstAnchor, refineSliders } from './improve.ts';
import { candidateOf, explained, type Candidate, type Explained } from './outcome.ts';
import { countBuilds } from './proof.ts';
import { Knapsack } from './knapsack.ts';
import { priceOf, Proposer } from './proposer.ts';
import type { Job } from './run.ts';
import { enlargeSamples } from './samples.ts';
import { keyOf, type Selection } from './selection.ts';
import { testerFor, type SearchOptions } from './setup.ts';
import { holdingMajors } from './sweep.ts';
import type { Found, Tester } from './tester.ts';

export interface Frontier {
  /** The builds that no other beats in both price and figure, the cheapest first. */
  readonly builds: readonly Explained[];
  /** Whether every build was accounted for, so that each of these is the best at its price. */
  readonly proved: boolean;
  readonly evaluations: number;
}

const MOST_BUILDS = 24;
/** How many budgets are asked about from each set of gains. */
const BUDGETS = 20;
/** Where the gains are measured after the user's own build, as shares of the way from the lowest price to the highest. */
const ANCHORS = [1, 0.25, 0.08, 0.5, 0.15, 0.75, 0.35];

/** Thins a front, each time leaving out the build that adds the least to the area under its steps. */
function thinned(front: readonly Found[]): Found[] {
  const kept = [...front];
  while (kept.length > MOST_BUILDS) {
    const areas = kept.map(({ price, score }, at) => {
      const [cheaper, dearer] = [kept[at - 1], kept[at + 1]];
      return cheaper && dearer ? (score - cheaper.score) * (dearer.price - price) : Infinity;
    });
    kept.splice(areas.indexOf(Math.min(...areas)), 1);
  }
  return kept;
}

function* tryAll(tester: Tester): Sliced<boolean> {
  const { root, options } = tester.space;
  const problem = { root, count: options.length, worthOf: () => 0, weightOf: priceOf, capacity: Infinity };
  for (const selection of new Knapsack({ ...problem, nogoods: [tester.nogoods] }).walk(() => !tester.isSpent)) {
    if (selection) tester.judge(selection);
    yield;
  }
  return !tester.isSpent && tester.space.omissions.size === 0;
}

function priceAt({ front }: Tester, share: number): number {
  const [low, high] = [front[0]?.price ?? 0, front.at(-1)?.price ?? 0];
  return low + share * (high - low);
}

function* explore(tester: Tester): Sliced<boolean> {
  const onProbe = (selection: Selection, score: number) =>
    void (!Number.isNaN(score) && !tester.isBeaten(tester.listPriceOf(selection), score) && tester.judge(selection));
  const used = new Set<string>();
  let [anchor, twins, gains] = [yield* firstAnchor(tester), twinsIn(tester.space.root), undefined as Gains | undefined];
  for (let round = 0; anchor && !tester.isSpent && round <= ANCHORS.length; round++) {
    if (used.size < used.add(keyOf(anchor)).size) {
      yield* enlargeSamples(tester, anchor, gains);
      gains = yield* measureGains(tester, anchor, { twins, onProbe });
      const proposer = new Proposer(tester, gains);
      const held = holdingMajors(proposer);
      yield* proposer.propose(proposer.within(Infinity), { patience: 60 });
      yield* proposer.propose(proposer.cheapest(), { patience: 60 });
      for (let at = 0; at < BUDGETS; at++) {
        // Money buys the most at first, so the budgets lie closer there. Each round asks about other ones.
        const budget = priceAt(tester, ((at + (round + 1) / (ANCHORS.length + 2)) / BUDGETS) ** 2);
        yield* proposer.propose(proposer.within(budget), { patience: 10 });
        const best = tester.bestWithin(budget)?.selection ?? anchor;
        yield* proposer.propose(proposer.within(budget), { forced: held(best), patience: 2 });
      }
      yield* refineSliders(new Aim(tester, Infinity));
    }
    [anchor, twins] = [tester.bestWithin(priceAt(tester, ANCHORS[round] ?? 1))?.selection, []];
  }
  return false;
}

export function frontierJob(start: Snapshot, options: SearchOptions): Job<Frontier, Candidate[]> {
  const tester = testerFor(start, options);
  function* work(): Sliced<Frontier> {
    const isSmall = countBuilds(tester) < tester.effort && !tester.space.omissions.has('many-parts');
    const proved = yield* (isSmall ? tryAll : explore)(tester);
    const builds: Explained[] = [];
    for (const found of thinned(tester.front)) {
      builds.push(explained(tester, found));
      yield;
    }
    return { builds, proved, evaluations: Math.ceil(tester.evaluations) };
  }
  return {
    work: work(),
    tester: () => tester,
    best: () => thinned(tester.front).map((found) => candidateOf(tester, found)),
  };
}
