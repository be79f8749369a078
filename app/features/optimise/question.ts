/** What the user asks of a search, and how that becomes its options. */
import { ownsAny } from '../../../src/assembly/ownership.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { orderOf } from '../../../src/buying/order.ts';
import type { BestBuildOptions } from '../../../src/optimise/best-build.ts';
import { InputError } from '../../ui/input-error.ts';
import { readPrice } from '../../ui/read-price.ts';
import type { Goal } from './goals.ts';

export type QuestionKind = 'budget' | 'target' | 'chart' | 'upgrade';

export interface Question {
  kind: QuestionKind;
  /** As it is typed. It is absent until then. */
  budget?: string;
  /** As it is typed, by the goal that it is for. */
  targets: Readonly<Record<string, string>>;
  keep: readonly string[];
  tune: boolean;
  avoidCautions: boolean;
}

/** The suggested budget and target are this share beyond the present build. */
const STRETCH = { budget: 0.1, target: 0.05 };

/** Once the user owns anything, a budget is for what is left to buy. */
export function priceOf(snapshot: Snapshot): number {
  return ownsAny(snapshot) ? orderOf(snapshot).price : (snapshot.price ?? 0);
}

/** In a shop that does not sell the vehicle, there may be no price to suggest a budget from. */
export function budgetText({ budget }: Question, snapshot: Snapshot): string {
  const suggested = priceOf(snapshot) + STRETCH.budget * (snapshot.price ?? 0);
  return budget ?? (suggested > 0 ? String(Number(suggested.toPrecision(2))) : '');
}

export function targetKeyOf({ label, unit }: Goal): string {
  return `${label} in ${unit}`;
}

export function targetText({ targets }: Question, goal: Goal): string {
  const suggested = goal.now * goal.factor * (goal.better === 'more' ? 1 + STRETCH.target : 1 - STRETCH.target);
  return targets[targetKeyOf(goal)] ?? String(Number(suggested.toPrecision(3)));
}

function readBudget(text: string, currency: string): number {
  const budget = readPrice(text, currency, true);
  if (budget === undefined || budget < 0) throw new InputError('Type a budget of zero or more.');
  return budget;
}

function readTarget(text: string, goal: Goal): number {
  if (!(Number(text) > 0)) throw new InputError(`Type a target above zero, in ${goal.unit}.`);
  return Number(text) / goal.factor;
}

/** Throws an `InputError` if the budget or the target cannot be read. */
export function optionsOf(question: Question, goal: Goal, snapshot: Snapshot): BestBuildOptions {
  const { kind, keep, tune, avoidCautions } = question;
  const { currency = 'USD' } = snapshot.index.source;
  return {
    goal: goal.figure,
    better: goal.better,
    pricing: ownsAny(snapshot) ? 'to-buy' : 'whole',
    keep: keep.filter((path) => snapshot.at(path)),
    tune,
    avoidCautions,
    ...(kind === 'budget' && { budget: readBudget(budgetText(question, snapshot), currency) }),
    ...(kind === 'target' && { target: readTarget(targetText(question, goal), goal) }),
  };
}
