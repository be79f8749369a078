/** The heuristic search. It measures the gains at one build, sweeps from there, and moves to the best that it found. */
import type { Sliced } from '../assembly/slices.ts';
import type { Aim } from './aim.ts';
import { measureGains, twinsIn, type Gains } from './gains.ts';
import { Proposer } from './proposer.ts';
import { addSizes } from './resizing.ts';
import { enlargeSamples } from './samples.ts';
import { keyOf, select, sumOf, withOptions, type Option, type Selection } from './selection.ts';
import { nearestStop } from './stops.ts';
import { sweep } from './sweep.ts';
import type { Found, Tester } from './tester.ts';

/** The search ends once it has gone this share of its effort without a better build. */
const STALE_SHARE = 0.4;
const MOST_RANDOM_STARTS = 300;
const MOST_SIZE_ROUNDS = 2;
const CHEAPENING_ROUNDS = 4;

/** Returns a build to measure from: the user's own, unless it has no figure. */
export function* firstAnchor(tester: Tester): Sliced<Selection | undefined> {
  const { space } = tester;
  let [selection, seed] = [space.current, 1];
  const anyOf = (options: Option[]) => options[(seed = (seed * 48_271) % 2_147_483_647) % options.length];
  for (let tries = 0; Number.isNaN(tester.scoreOf(selection)); tries++) {
    if (tries >= MOST_RANDOM_STARTS || tester.isSpent) return undefined;
    selection = select(space.root, ({ options }) => anyOf(options));
    yield;
  }
  tester.judge(selection);
  return selection;
}

/** Tries the values between a build's sliders and the nearest that have been tried, until there is none between. */
export function* refineSliders(aim: Aim): Sliced<void> {
  const { tester } = aim;
  for (let hasNew = true; hasNew && !tester.isSpent;) {
    hasNew = false;
    for (const { decision, name } of aim.leader?.selection ?? []) {
      if (!decision?.slider || !decision.isSample) continue;
      const [value, values] = [Number(name), decision.options.map((option) => Number(option.name))];
      const sides = [
        Math.max(...values.filter((each) => each < value)),
        Math.min(...values.filter((each) => each > value)),
      ];
      for (const side of sides.filter(Number.isFinite)) {
        const stop = tester.space.addStop(decision, nearestStop(decision.slider, (value + side) / 2));
        const moved = stop && aim.leader && withOptions(aim.leader.selection, [stop]);
        if (!moved || tester.isSpent) continue;
        hasNew = true;
        if (aim.wants(tester.listPriceOf(moved), tester.scoreOf(moved))) tester.judge(moved);
        yield;
      }
    }
  }
}

/** Turns an answer's surplus over the target into savings. Each miss or new surplus corrects the next try. */
function* cheapen(aim: Aim, proposer: Proposer): Sliced<void> {
  let from = aim.answer;
  for (let round = 0; round < CHEAPENING_ROUNDS && from && aim.answer && aim.target !== undefined; round++) {
    const floor = -aim.tester.listPriceOf(aim.answer.selection) + 1e-6;
    from = yield* proposer.propose(
      { ...proposer.reaching(aim.target, from), floor },
      { patience: 20, mustBeNew: true },
    );
  }
}

/** Picks a good build that is far from every anchor so far, where the gains may be quite different. */
function distantBuild(aim: Aim, measured: readonly Gains[], used: ReadonlySet<string>): Selection | undefined {
  const distanceOf = ({ selection }: Found) =>
    Math.min(...measured.map((gains) => sumOf(selection, (option) => Math.abs(gains.of(option)) || 0)));
  const lead = aim.leader?.score ?? 0;
  const rated = aim.tester.found
    .filter(({ price, selection }) => price <= aim.ceiling && !used.has(keyOf(selection)))
    .map((found) => ({ found, promise: distanceOf(found) / (lead - found.score + 0.2 * distanceOf(found) || 1) }));
  return rated.reduce<(typeof rated)[number] | undefined>(
    (best, each) => (best && best.promise >= each.promise ? best : each),
    undefined,
  )?.found.selection;
}

export function* improve(aim: Aim): Sliced<void> {
  const { tester } = aim;
  const { space } = tester;
  const [measured, used] = [[] as Gains[], new Set<string>()];
  const onProbe = (selection: Selection, score: number) =>
    void (aim.wants(tester.listPriceOf(selection), score) && tester.judge(selection));
  let anchor = yield* firstAnchor(tester);
  let twins = twinsIn(space.root);
  let [lead, ledAt, sizeRounds] = [aim.leader, 0, space.omissions.has('sizes') ? MOST_SIZE_ROUNDS : 0];

  while (anchor && !tester.isSpent && tester.evaluations - ledAt < STALE_SHARE * tester.effort) {
    yield* enlargeSamples(tester, anchor, measured.at(-1));
    const proposer = new Proposer(tester, yield* measureGains(tester, anchor, { twins, onProbe }));
    measured.push(proposer.gains);
    if (twins.length === 0) used.add(keyOf(anchor));
    if (!tester.bestWithin(aim.budget)) yield* proposer.propose(proposer.cheapest(), { patience: 300 });
    let cheapened: Found | undefined;
    yield* sweep(
      proposer,
      () => aim.ceiling,
      function* () {
        if (aim.answer !== cheapened) yield* cheapen(aim, proposer);
        cheapened = aim.answer;
      },
    );
    yield* refineSliders(aim);
    if (aim.leader !== lead) [lead, ledAt] = [aim.leader, tester.evaluations];

    const best = lead?.selection ?? anchor;
    const resizes = twins.length === 0 && measured.length > 2 && sizeRounds-- > 0;
    if (resizes) yield* addSizes(proposer, best, aim.ceiling);
    anchor = resizes || !used.has(keyOf(best)) ? best : distantBuild(aim, measured, used);
    twins = [];
  }
}
