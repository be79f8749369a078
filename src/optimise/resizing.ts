/** Adds the sizes of a family's part that are nearest to a listed one and that the failing rule allows. */
import { withEntries } from '../assembly/build.ts';
import { mountFailuresOf } from '../assembly/fit.ts';
import { nearestSizes } from '../assembly/nearest-sizes.ts';
import { failing } from '../assembly/obstacles.ts';
import { isWithin } from '../assembly/paths.ts';
import type { Check } from '../assembly/rules.ts';
import type { Sliced } from '../assembly/slices.ts';
import { indexBy } from '../catalog/indexes.ts';
import type { Part } from '../catalog/schema.ts';
import type { Proposer } from './proposer.ts';
import { withOptions, type Decision, type Option, type Selection } from './selection.ts';
import type { Tester } from './tester.ts';

/** How many parts are resized for one slot, and how many rules one of them may be resized for in turn. */
const MOST = { misfits: 8, blocked: 2, rules: 3 };
/** Trying a size checks one rule, so several tries make one evaluation. */
const TRIES_IN_EVALUATION = 4;

/** Resizes the parts that a mount rule keeps out of a slot. Of each design it takes the one that is nearest to fitting. */
function* mountMisfits(tester: Tester, decision: Decision): Sliced<void> {
  const { space } = tester;
  const [site] = decision.sites;
  if (!site) return;
  const failuresWith = (part: Part) => {
    tester.evaluations += 1 / TRIES_IN_EVALUATION ** 2;
    return mountFailuresOf({ ...site, part }, space.start.index);
  };
  const misfits = space
    .offeredFor(decision)
    .filter((part) => part.parameters && !decision.options.some((option) => option.part === part))
    .map((part) => ({ part, failures: failuresWith(part) }))
    .toSorted((first, second) => first.failures - second.failures);
  const designs = [...indexBy(misfits, ({ part }) => [part.design ?? part.generated?.design ?? part.guid]).values()];
  for (const { part } of designs.flatMap((same) => same.slice(0, 1)).slice(0, MOST.misfits)) {
    const sizes = tester.isSpent ? [] : yield* nearestSizes(part, space.start.index, failuresWith);
    for (const size of sizes) if (space.takes(decision, size)) space.add(decision, size);
  }
}

/** Resizes the part that a failing rule judges, and goes on while another rule fails. */
function* clearFaults(tester: Tester, selection: Selection, rules: number): Sliced<void> {
  const { space } = tester;
  const judgedBy = ({ path }: Check) =>
    selection.findLast(({ decision }) => decision?.sites.some((site) => isWithin(path, site.path)));
  const [fault] = rules > 0 && !tester.isSpent ? tester.faultsOf(selection) : [];
  const { part, decision } = (fault && judgedBy(fault)) ?? {};
  if (!fault || !part?.parameters || !decision || decision.isKept) return;
  const [from, paths] = [tester.snapshotOf(selection), decision.sites.map(({ path }) => path)];
  const failuresWith = ({ guid }: Part) => {
    tester.evaluations += 1 / TRIES_IN_EVALUATION;
    const config = withEntries(
      from.build.config,
      paths.map((path) => [path, guid]),
    );
    const resized = from.with({ ...from.build, config }, paths);
    return resized.at(decision.place)?.guid === guid ? failing(fault, resized).length : Infinity;
  };
  const [size] = (yield* nearestSizes(part, from.index, failuresWith)).filter(
    (each) => space.settings.pricing.offers(each) && space.takes(decision, each),
  );
  if (size) yield* clearFaults(tester, withOptions(selection, [space.add(decision, size)]), rules - 1);
}

/** Adds sizes to the slots of a build: for parts that do not mount there, and for promising ones that a rule refuses. */
export function* addSizes(proposer: Proposer, build: Selection, budget: number): Sliced<void> {
  const { tester } = proposer;
  const bounds = proposer.knapsack(proposer.within(budget), undefined, []).boundsOfOptions();
  const boundOf = (option: Option) => bounds.get(option) ?? -Infinity;
  tester.settleAt(build);
  for (const held of build) {
    const { decision } = held;
    if (!decision || decision.isKept || decision.isSample) continue;
    const promising = decision.options
      .filter((option) => option.part?.parameters && boundOf(option) > boundOf(held))
      .toSorted((first, second) => boundOf(second) - boundOf(first));
    for (const option of promising.slice(0, MOST.blocked))
      yield* clearFaults(tester, withOptions(build, [option]), MOST.rules);
    yield* mountMisfits(tester, decision);
  }
}
