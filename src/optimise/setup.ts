/** Checks the options that all searches share, and sets one up. */
import { AssemblyError, refusalError } from '../assembly/errors.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import { pairOf, unknownPath } from '../assembly/trial.ts';
import { goalOf, type Better, type GoalOption } from './goal.ts';
import { pricingOf, type PricingName } from './pricing.ts';
import { Space } from './space.ts';
import { Tester } from './tester.ts';

export interface SearchOptions {
  goal: GoalOption;
  /** Which way the goal is better. A built-in figure knows its own. For any other goal the default is `'less'`. */
  better?: Better;
  /** The paths of the slots that stay as they are. The slots of the parts in them may still change. */
  keep?: readonly string[];
  /** Lets the search move sliders. */
  tune?: boolean;
  /** With `false`, parts that are made in any size are tried only as they are listed. */
  sizes?: boolean;
  /** Refuses every build that has a caution which the present one does not. Otherwise such cautions are named. */
  avoidCautions?: boolean;
  /** With `'to-buy'`, prices are those of what is left to buy, so owned parts are free and earn no credit. */
  pricing?: PricingName;
  /** About how many builds the search may resolve. The default falls as the vehicle's slots and rules grow. */
  effort?: number;
}

/** The default effort is this over the number of the build's slots and checks, which is about 3,000 for a car. */
const WORK = 400_000;
/** Each build takes this much longer if its cautions are judged too, and if its sliders move. */
const COST = { cautions: 1.2, sliders: 1.25 };
const EFFORT = { least: 600, most: 60_000 };

export function assertOption(isValid: boolean, name: string, value: unknown, wanted: string): void {
  if (isValid) return;
  const given = typeof value === 'string' || typeof value === 'object' ? JSON.stringify(value) : String(value);
  throw new AssemblyError('invalid-value', `'${name}' is given ${given}; give it ${wanted}.`);
}

/** `toleratesBlocks` lets an answer keep the blocks that the present build has. */
export function testerFor(start: Snapshot, options: SearchOptions, toleratesBlocks = false): Tester {
  const { better, keep = [], tune = false, sizes = true, avoidCautions = false, pricing = 'whole' } = options;
  const cost = (avoidCautions ? COST.cautions : 1) * (tune ? COST.sliders : 1);
  const usual = Math.round(WORK / (start.reports.length + start.checks.length) / cost);
  const { effort = Math.min(Math.max(usual, EFFORT.least), EFFORT.most) } = options;
  assertOption([undefined, 'less', 'more'].includes(better), 'better', better, "'less' or 'more'");
  assertOption(['whole', 'to-buy'].includes(pricing), 'pricing', pricing, "'whole' or 'to-buy'");
  assertOption(typeof effort === 'number' && effort >= 1, 'effort', effort, 'a number from 1 up');
  assertOption(
    Array.isArray(keep) && keep.every((path) => typeof path === 'string'),
    'keep',
    keep,
    'a list of slot paths',
  );
  const goal = goalOf(options.goal, better, start);
  const unknown = keep.find((path) => !start.at(path));
  if (unknown !== undefined) throw refusalError([unknownPath(start, unknown)]);

  const space = new Space(start, { pricing: pricingOf(pricing, start), keep, tune, sizes });
  const standing = start.checks.filter(
    ({ severity }) => severity === 'caution' || (toleratesBlocks && severity === 'block'),
  );
  return new Tester(space, goal, { avoidsCautions: avoidCautions, tolerated: new Set(standing.map(pairOf)) }, effort);
}
