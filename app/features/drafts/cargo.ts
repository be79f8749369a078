import { withEntries, type Build } from '../../../src/assembly/build.ts';
import { buildAt, scopeAbove } from '../../../src/assembly/carried.ts';
import { childPath } from '../../../src/assembly/paths.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';

/** Gives every build that a build holds for its slots, at any depth, by its path from the outermost vehicle. */
export function cargoIn({ carried }: Build, above = ''): Map<string, Build> {
  return new Map(
    Object.entries(carried).flatMap(([path, cargo]) => {
      const scope = childPath(above, path);
      return [[scope, cargo] as const, ...cargoIn(cargo, scope)];
    }),
  );
}

/** Gives a snapshot's build with another build at a scope. */
export function withBuildAt(snapshot: Snapshot, scope: string, build: Build): Build {
  if (!scope) return build;
  const above = scopeAbove(snapshot, scope);
  const carrier = (buildAt(snapshot, above) ?? snapshot).build;
  const path = above ? scope.slice(above.length + 1) : scope;
  return withBuildAt(snapshot, above, { ...carrier, carried: withEntries(carrier.carried, [[path, build]]) });
}
