import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { distinct, type ModProblem } from '../../../src/beamng/problems.ts';
import { useSessionState } from '../../session/context.tsx';
import { useMod } from './open-mod.ts';

/** A drag of a slider makes many builds, and only the last is worth checking. */
const PAUSE_MS = 200;

/** The problems of the build, or those of the one before until it has been checked. */
export function useProblems(): ModProblem[] | undefined {
  const snapshot = useSessionState((state) => state.committed);
  const mod = useMod();
  const unreadable = useStore(mod.view, (view) => view.unreadable);
  const [problems, setProblems] = useState<ModProblem[]>();
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(
      () => void mod.problemsOf(snapshot).then((found) => isWanted && setProblems(found)),
      PAUSE_MS,
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [mod, snapshot]);
  return useMemo(() => problems && distinct([...problems, ...unreadable]), [problems, unreadable]);
}
