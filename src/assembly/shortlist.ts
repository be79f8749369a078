/** Picks the few of a slot's many parts that a search for plans should try. */
import { memoised } from '../catalog/parts.ts';
import type { Part } from '../catalog/schema.ts';
import type { Choice } from './changes.ts';
import { choicesAmong } from './moves.ts';
import type { Obstacle } from './obstacles.ts';
import { Sieve } from './sieve.ts';
import type { Sliced } from './slices.ts';
import type { Snapshot } from './snapshot.ts';
import type { SlotReport } from './tree.ts';

/** How many parts are kept that clear the obstacle and have no block of their own, and how many of each other sort. */
const MOST = { cures: 24, others: 8, trials: 1000 };
/** Looking up this many parts in the sieve costs about as much as one trial. */
const PARTS_IN_TRIAL = 200;

const cheapestFirst = memoised((parts: readonly Part[]) =>
  parts.toSorted(({ price: first = Number.MAX_VALUE }, { price: second = Number.MAX_VALUE }) => first - second),
);

export interface Shortlist {
  choices: Choice[];
  /** False if a part was left out that might have led to a plan. */
  isWhole: boolean;
  /** The work that it took, in trials. */
  cost: number;
}

/** Keeps the cheapest parts that clear `aim`. Only if there is none does it keep some that need further changes. */
export function* shortlist(aim: Obstacle, paths: string[], report: SlotReport, base: Snapshot): Sliced<Shortlist> {
  const sieve = new Sieve(base, paths);
  const fallback = base.index.find(report.slot.default ?? '');
  const [cures, blockedCures, longShots]: [Part[], Part[], Part[]] = [[], [], []];
  let [isWhole, seen] = [true, 0];
  for (const part of cheapestFirst(base.index.offeredFor(report.slot))) {
    if (cures.length >= MOST.cures || sieve.trials >= MOST.trials) {
      isWhole = false;
      break;
    }
    const { trials } = sieve;
    if (++seen % PARTS_IN_TRIAL === 0) yield;
    if (part === report.fill?.part || part === fallback || !sieve.mounts(part)) continue;
    const clears = sieve.clears(part, aim);
    const isWanted = clears || longShots.length < MOST.others;
    const block = isWanted ? sieve.blockOf(part) : undefined;
    const list = !clears ? longShots : block ? blockedCures : cures;
    const hasRoom = list === cures || list.length < MOST.others;
    if (!hasRoom) isWhole = false;
    else if (!block || !(yield* sieve.isHopeless(part, block))) list.push(part);
    if (sieve.trials > trials) yield;
  }
  const parts = cures.length > 0 ? cures : [...blockedCures, ...longShots];
  return {
    choices: choicesAmong(parts, report, base),
    isWhole: isWhole && (cures.length === 0 || blockedCures.length + longShots.length === 0),
    cost: sieve.trials + Math.floor(seen / PARTS_IN_TRIAL),
  };
}
