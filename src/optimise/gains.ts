/** Measures what each option does to the score near one build. The sum of these gains estimates any other build. */
import type { Sliced } from '../assembly/slices.ts';
import { indexBy } from '../catalog/indexes.ts';
import { kindsOf } from '../catalog/parts.ts';
import { affects } from './causes.ts';
import { Nogoods } from './nogoods.ts';
import { branchOf, optionAt, subtreeOf, sumOf, withOptions } from './selection.ts';
import type { Decision, Option, Selection } from './selection.ts';
import type { Tester } from './tester.ts';

export interface Gains {
  /** The build that they were measured at. */
  readonly anchor: Selection;
  /** It is `NaN` for an option that was not measured, or that leaves the build without the figure. */
  readonly of: (option: Option) => number;
  /** Sets of options that seem to break a rule near the anchor, though they might not elsewhere. */
  readonly guesses: Nogoods;
}

/** Lists the sets of the vehicle's decisions that take the same kinds of part, as its front and rear wheels do. */
export function twinsIn(root: Option): Decision[][] {
  const open = root.decisions.filter(({ options }) => options.length > 1);
  const byKind = indexBy(open, ({ sites: [site] }) => (site ? [kindsOf(site.slot).join()] : []));
  return [...byKind.values()].filter(({ length }) => length > 1);
}

/** Finds the option under `twin` that is reached by the same parts as `option` is in its own branch. */
export function counterpartOf(option: Option, twin: Decision): Option | undefined {
  const { decision } = option;
  const above = decision?.parent;
  const at = above?.decisions.findIndex((other) => other === decision) ?? -1;
  const match = above?.decision ? counterpartOf(above, twin)?.decisions[at] : twin;
  return match?.options.find(({ name }) => name === option.name);
}

/** Gives the later decisions of each set of twins what the first one has. */
export function mirrored(selection: Selection, twins: readonly Decision[][]): Selection {
  const copies = twins.flatMap(([first, ...others]) => {
    const top = first && optionAt(selection, first);
    const leading = top ? subtreeOf(selection, top) : [];
    return others.flatMap((twin) => leading.flatMap((option) => counterpartOf(option, twin) ?? []));
  });
  return copies.length > 0 ? withOptions(selection, copies) : selection;
}

export interface MeasureOptions {
  /** Twins are changed together, and share the gain. That finds what neither gains alone. */
  readonly twins?: readonly Decision[][];
  /** Is called with each build that is measured. */
  readonly onProbe?: (selection: Selection, score: number) => void;
}

/**
 * Tries each option once. Decisions at one place that have the same options share their measurements, as the spacers of
 * all wheels do. It leaves a third of the remaining effort for what follows.
 */
export function* measureGains(tester: Tester, near: Selection, options: MeasureOptions = {}): Sliced<Gains> {
  const { twins = [], onProbe } = options;
  const { space, goal } = tester;
  const anchor = mirrored(near, twins);
  const home = tester.settleAt(anchor);
  const gains = new Float64Array(space.options.length).fill(NaN);
  const of = ({ id }: Option) => gains[id] ?? NaN;
  const tables = new Map<string, Map<string, number>>();
  const lastEvaluation = tester.evaluations + (2 * tester.left) / 3;

  const scoreOf = (context: Selection) => {
    if (tester.isSpent || tester.evaluations > lastEvaluation) return NaN;
    const selection = mirrored(context, twins);
    const score = tester.scoreOf(selection);
    onProbe?.(selection, score);
    return score;
  };
  /** What is left of a build's score without the gains of the options below one. */
  const levelOf = (context: Selection, option: Option) =>
    scoreOf(context) - sumOf(subtreeOf(context, option).slice(1), of);

  function* visit(decision: Decision, context: Selection): Sliced<void> {
    const held = optionAt(context, decision);
    if (!held) return;
    for (const inner of held.decisions) yield* visit(inner, context);
    const others = decision.options.filter((option) => option !== held && !tester.nogoods.isDead(option));
    const name = JSON.stringify([decision.place, decision.options.map((option) => option.name)]);
    const table = tables.get(name) ?? new Map([[held.name, 0]]);
    tables.set(name, table);
    gains[held.id] = table.get(held.name) ?? 0;
    for (const option of others) {
      const swapped = option.decisions.length > 0 || !table.has(option.name) ? withOptions(context, [option]) : context;
      for (const inner of option.decisions) yield* visit(inner, swapped);
      const gain = table.get(option.name) ?? of(held) - levelOf(context, held) + levelOf(swapped, option);
      if (!Number.isNaN(gain)) table.set(option.name, (gains[option.id] = gain));
      yield;
    }
  }

  const reads = goal.readsOf?.(home);
  const followers = new Set(twins.flatMap((set) => set.slice(1)));
  const idle = new Set(space.root.decisions.filter((decision) => reads && !affects(decision, reads)));
  for (const set of twins) if (!set.every((twin) => idle.has(twin))) for (const twin of set) idle.delete(twin);
  for (const decision of space.root.decisions)
    if (!idle.has(decision) && !followers.has(decision)) yield* visit(decision, anchor);

  for (const option of space.options) {
    const branch = branchOf(option);
    if (!branch || idle.has(branch)) gains[option.id] = 0;
    const set = twins.find(([first]) => first === branch) ?? [];
    const share = of(option) / set.length;
    for (const copy of set.flatMap((twin) => counterpartOf(option, twin) ?? [])) gains[copy.id] = share;
  }
  for (const { id } of anchor) gains[id] ||= 0;
  return { anchor, of, guesses: new Nogoods() };
}
