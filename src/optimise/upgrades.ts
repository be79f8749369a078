/** The search for what to buy next: single changes, each with whatever else it needs, by their gain for the money. */
import type { Sliced } from '../assembly/slices.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import { indexBy } from '../catalog/indexes.ts';
import { counterpartOf, measureGains, twinsIn } from './gains.ts';
import { explained, type Explained } from './outcome.ts';
import { priceOf, Proposer } from './proposer.ts';
import type { Job } from './run.ts';
import { enlargeSamples } from './samples.ts';
import { branchOf, sumOf, withOptions, type Decision, type Option, type Selection } from './selection.ts';
import { testerFor, type SearchOptions } from './setup.ts';
import type { Found, Tester } from './tester.ts';

const MOST_UPGRADES = 5;
/** How many changes of one branch are made legal and tested, and how many illegal builds each may try first. */
const MOST = { changes: 8, tries: 10 };
/** A change that gains less than this share of what the strongest one does is not worth the trouble, however cheap. */
const LEAST_SHARE = 0.05;

interface Move {
  /** It counts as one purchase, whichever of its twins it is for. */
  readonly branch: Decision | undefined;
  readonly forced: Option[];
  readonly gain: number;
  readonly price: number;
}

/** Puts what costs nothing first, by its gain, and the rest by their gain for the money. */
function byValue(first: Pick<Move, 'gain' | 'price'>, second: Pick<Move, 'gain' | 'price'>): number {
  const [isFree, isOtherFree] = [first.price <= 0, second.price <= 0];
  if (isFree || isOtherFree) return Number(isOtherFree) - Number(isFree) || second.gain - first.gain;
  return second.gain / second.price - first.gain / first.price;
}

function significant<Each extends { gain: number }>(moves: Each[]): Each[] {
  const strongest = moves.reduce((most, { gain }) => Math.max(most, gain || 0), 0);
  return moves.filter(({ gain }) => gain > 0 && gain >= LEAST_SHARE * strongest);
}

function* upgradesIn(tester: Tester): Sliced<Found[]> {
  const { space } = tester;
  const { current, start } = space;
  const [score, price, twins] = [tester.scoreOf(current), space.settings.pricing.of(start), twinsIn(space.root)];
  if (Number.isNaN(score) || price === undefined) return [];
  yield* enlargeSamples(tester, current, undefined);
  if (space.omissions.has('many-parts')) yield* enlargeSamples(tester, current, yield* measureGains(tester, current));
  const proposer = new Proposer(tester, yield* measureGains(tester, current));
  const joint = twins.length > 0 ? yield* measureGains(tester, current, { twins }) : undefined;
  tester.settleAt(current);

  const moveOf = (forced: Option[], gainOf: (option: Option) => number): Move => {
    const selection = withOptions(current, forced);
    const difference = (amountOf: (option: Option) => number) => sumOf(selection, amountOf) - sumOf(current, amountOf);
    const own = forced[0] && branchOf(forced[0]);
    const branch = twins.find((set) => own && set.includes(own))?.[0] ?? own;
    return { branch, forced, gain: difference(gainOf), price: difference(priceOf) };
  };
  // A part on another part that is new too, such as a tyre for a new wheel, is an upgrade only if both are for twins.
  const isNear = ({ decision, isCurrent }: Option) => !isCurrent && decision?.parent.isCurrent;
  const moves = space.options.flatMap((option) => {
    const set = twins.find(([first]) => first === branchOf(option));
    const all = set?.flatMap((twin) => counterpartOf(option, twin) ?? []);
    const isJoint = joint && all && !option.isCurrent && all.length === set?.length && isNear(option);
    return [
      ...(isNear(option) ? [moveOf([option], proposer.gains.of)] : []),
      ...(isJoint ? [moveOf(all, joint.of)] : []),
    ];
  });

  // What a change needs besides is kept to the fewest further changes, and among those to the cheapest.
  const effortOfChange = 2 * space.options.reduce((most, option) => Math.max(most, Math.abs(option.price)), 1);
  const isHeld = (option: Option, selection: Selection) => option.isCurrent || selection.includes(option);
  const found: (Move & { build: Found })[] = [];
  for (const same of indexBy(significant(moves).toSorted(byValue), ({ branch }) => [branch?.place ?? '']).values())
    for (const move of same.slice(0, MOST.changes)) {
      const plain = withOptions(current, move.forced);
      const worthOf = (option: Option) => (isHeld(option, plain) ? 0 : -effortOfChange - option.price);
      const terms = { worthOf, weightOf: priceOf, capacity: Infinity };
      const build =
        tester.judge(plain) ?? (yield* proposer.propose(terms, { forced: move.forced, patience: MOST.tries }));
      if (build) found.push({ ...move, build, gain: build.score - score, price: build.price - price });
      yield;
    }
  const byBranch = indexBy(significant(found).toSorted(byValue), ({ branch }) => [branch?.place ?? '']);
  return [...byBranch.values()].flatMap(([best]) => best?.build ?? []).slice(0, MOST_UPGRADES);
}

export function upgradesJob(start: Snapshot, options: SearchOptions): Job<Explained[], undefined> {
  const tester = testerFor(start, options, true);
  function* work(): Sliced<Explained[]> {
    return (yield* upgradesIn(tester)).map((found) => explained(tester, found));
  }
  return { work: work(), tester: () => tester, best: () => undefined };
}
