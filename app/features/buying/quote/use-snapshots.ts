import type { Build } from '../../../../src/assembly/build.ts';
import type { Snapshot } from '../../../../src/assembly/snapshot.ts';
import { memoised } from '../../../../src/catalog/parts.ts';
import { useSession } from '../../../session/context.tsx';
import { perSession } from '../../../session/session.ts';
import { usePartsOf } from '../../../session/use-parts.ts';

/** A build keeps its snapshot, and so its picture, until the catalog changes. */
const snapshotsOf = perSession(({ assembly }) =>
  memoised((_index: object) => memoised((build: Build) => assembly.snapshot.with(build))),
);

/** Resolves builds once their parts have loaded. A build whose vehicle the catalog lacks has no snapshot. */
export function useSnapshots(builds: readonly Build[]): (Snapshot | undefined)[] | undefined {
  const session = useSession();
  const { catalog } = session;
  if (!usePartsOf(builds)) return undefined;
  const snapshotOf = snapshotsOf(session)(catalog.index);
  return builds.map((build) =>
    build.catalog === catalog.id && catalog.find(build.vehicle) ? snapshotOf(build) : undefined,
  );
}
