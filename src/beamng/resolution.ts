/** What `coachwork resolve` prints for a mod. */
import { partPathOf, slotPathOf } from '../assembly/merge.ts';
import { resolveTree } from '../assembly/resolve.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import { flatten, type DecisionMethod } from '../assembly/tree.ts';
import { wishesIn, type Config } from './configs.ts';
import { MergedBuild, type Use } from './merged-build.ts';
import { ModError } from './problems.ts';
import { gameSpelling } from './slots.ts';
import { Structure } from './structure.ts';
import type { ModVehicle } from './vehicle.ts';

const COUNTED = ['beams', 'triangles', 'quads', 'flexbodies', 'props', 'pressureWheels'];

/**
 * Returns how each slot was decided, by path. A build omits choices that equal the default, but the game counts them as
 * the user's, so the source file's choices are included.
 */
export function decisionsOf({ index, vehicle, build, reports }: Snapshot, source: Config | undefined) {
  const decisions = new Map<string, DecisionMethod | undefined>(
    reports.map((report) => [report.path, report.decisionMethod]),
  );
  const filled = new Map(reports.map(({ path, part }) => [path, part]));
  const asWritten = source ? flatten(resolveTree(vehicle, { index, wishAt: wishesIn(source.body) })) : [];
  for (const { path, part, decisionMethod } of asWritten) {
    if (filled.get(path) === part && !Object.hasOwn(build.config, path)) decisions.set(path, decisionMethod);
  }
  return decisions;
}

function postOrder(use: Use): Use[] {
  return use.below.flatMap((inner) => [...postOrder(inner), inner]);
}

export function resolutionOf(vehicle: ModVehicle, snapshot: Snapshot, source?: Config) {
  const mergedBuild = new MergedBuild(vehicle, snapshot);
  if (mergedBuild.excess) throw new ModError(`${mergedBuild.excess}.`);
  const structure = new Structure(mergedBuild);
  const decisions = decisionsOf(snapshot, source);
  const slots = snapshot.reports.slice(1).map(({ path, part }) => {
    return [gameSpelling(slotPathOf(path)), { part: part ?? '', decisionMethod: decisions.get(path) }] as const;
  });
  const rounded = (value: number) => Number(value.toFixed(9)) + 0;
  return {
    mainPartName: snapshot.vehicle.identity,
    slots: Object.fromEntries(slots),
    unifyOrder: postOrder(mergedBuild.root).map(({ report }) => gameSpelling(partPathOf(report.fill))),
    variables: Object.fromEntries(mergedBuild.variables),
    nodes: Object.fromEntries([...structure.nodes].map(([id, { position }]) => [id, position.map(rounded)])),
    counts: {
      nodes: structure.nodes.size,
      ...Object.fromEntries(COUNTED.map((section) => [section, structure.rows(section).length])),
    },
  };
}
