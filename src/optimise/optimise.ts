/** The searches as the library offers them. */
import { checkedTable } from '../assembly/arguments.ts';
import type { Assembly } from '../assembly/assembly.ts';
import { bestBuildJob, type BestBuild, type BestBuildOptions } from './best-build.ts';
import { frontierJob, type Frontier } from './frontier.ts';
import type { Candidate, Explained } from './outcome.ts';
import { run, type RunOptions } from './run.ts';
import type { SearchOptions } from './setup.ts';
import { upgradesJob } from './upgrades.ts';

export type OptimiseOptions = BestBuildOptions & RunOptions<Candidate | undefined>;

/**
 * Searches for the best build within a budget or, given a `target`, for the cheapest that reaches it. The assembly is
 * not changed, and the same question always gets the same answer.
 *
 * @example
 * const { steps } = await optimise(assembly, { goal: 'zeroToHundredS', budget: 95_000, keep: ['hood'] });
 * assembly.apply(steps);
 */
export async function optimise(assembly: Assembly, options: OptimiseOptions): Promise<BestBuild> {
  return run(bestBuildJob(assembly.snapshot, checkedTable(options, 'The options')), options);
}

/** Searches for the best figure at every price. */
export async function priceFrontier(
  assembly: Assembly,
  options: SearchOptions & RunOptions<Candidate[]>,
): Promise<Frontier> {
  return run(frontierJob(assembly.snapshot, checkedTable(options, 'The options')), options);
}

/** Lists up to five single purchases, by their gain for the money. Each includes whatever else it needs to be legal. */
export async function nextUpgrades(
  assembly: Assembly,
  options: SearchOptions & RunOptions<undefined>,
): Promise<Explained[]> {
  return run(upgradesJob(assembly.snapshot, checkedTable(options, 'The options')), options);
}
