import { useEffect, useMemo } from 'react';
import type { Build } from '../../src/assembly/build.ts';
import type { WantedParts } from '../../src/catalog/wanted.ts';
import { useSession, useSessionState } from './context.tsx';
import { partsNamedIn } from './wanted-parts.ts';

/** Loads parts that may be in the catalog's chunks, and tells whether they have all arrived. */
export function useParts(given: WantedParts, isWanted = true): boolean {
  const { lacksParts, loadParts } = useSession();
  const key = JSON.stringify(given);
  const wanted = useMemo(() => JSON.parse(key) as WantedParts, [key]);
  useSessionState((state) => state.committed.index);
  useEffect(() => void (isWanted && loadParts(wanted)), [loadParts, wanted, isWanted]);
  return !lacksParts(wanted);
}

/** Loads the parts that builds name. Until it gives `true`, a snapshot of one may show defaults in their place. */
export function usePartsOf(builds: readonly (Build | undefined)[], isWanted = true): boolean {
  return useParts(partsNamedIn(...builds.filter((build) => build !== undefined)), isWanted);
}
