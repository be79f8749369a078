import { buildsIn } from '../../src/assembly/carried.ts';
import { bySeverity } from '../../src/assembly/findings.ts';
import type { Finding } from '../../src/assembly/rules.ts';
import type { Snapshot } from '../../src/assembly/snapshot.ts';
import { cached } from '../../src/catalog/indexes.ts';
import { byPair, slotNames } from './names.ts';

/**
 * Lists some of a build's findings. The same finding on both sides of a pair makes one line, and so does a rule
 * that is not checked for the same reason at several slots.
 */
export function linesOfFindings(findings: readonly Finding[], snapshot: Snapshot) {
  const [judged, unchecked] = [[] as Finding[], new Map<string, Finding[]>()];
  for (const finding of findings) {
    (finding.severity === 'unchecked' ? cached(unchecked, finding.message, () => []) : judged).push(finding);
  }
  return [
    ...byPair(judged, snapshot, ({ path, rule, message }) => [path, [rule, message]]),
    ...[...unchecked.values()].flatMap((same) =>
      same.slice(0, 1).map((item) => ({ item, name: slotNames(same, snapshot) })),
    ),
  ];
}

/**
 * Lists the findings of a build and of the builds that it carries, the most severe first. `scope` is the carrying
 * slot's path, or `''`.
 */
export function findingLines(snapshot: Snapshot) {
  const lines = buildsIn(snapshot).flatMap(([scope, build]) =>
    linesOfFindings(build.ownFindings, build).map(({ name, item }) => ({
      scope,
      item,
      name: scope && item.path ? `${build.vehicle.name} › ${name}` : name,
    })),
  );
  return lines.toSorted((first, second) => bySeverity(first.item, second.item));
}
