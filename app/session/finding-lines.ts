import { buildsIn } from '../../src/assembly/carried.ts';
import { bySeverity } from '../../src/assembly/findings.ts';
import type { Snapshot } from '../../src/assembly/snapshot.ts';
import { byPair } from './names.ts';

/** Lists a build's own findings. The same finding on both sides of a pair makes one line. */
function ownLines(snapshot: Snapshot) {
  return byPair(snapshot.ownFindings, snapshot, ({ path, rule, message }) => [path, [rule, message]]);
}

/**
 * Lists the findings of a build and of the builds that it carries, the most severe first. `scope` is the carrying
 * slot's path, or `''`.
 */
export function findingLines(snapshot: Snapshot) {
  const lines = buildsIn(snapshot).flatMap(([scope, build]) =>
    ownLines(build).map(({ name, item }) => ({
      scope,
      item,
      name: scope && item.path ? `${build.vehicle.name} › ${name}` : name,
    })),
  );
  return lines.toSorted((first, second) => bySeverity(first.item, second.item));
}
