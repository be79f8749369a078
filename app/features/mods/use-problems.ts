import { useEffect, useMemo, useState } from 'react';
import { distinct, type ModProblem } from '../../../src/beamng/problems.ts';
import { useStudio } from '../../session/state.ts';
import { mod } from './open.ts';

/** A drag of a slider makes many builds, and only the last is worth checking. */
const PAUSE_MS = 200;

/** The problems of the build, or those of the one before until it has been checked. */
export function useProblems(): ModProblem[] | undefined {
  const snapshot = useStudio((studio) => studio.committed);
  const unreadable = mod.useView((view) => view.unreadable);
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
  }, [snapshot]);
  return useMemo(() => problems && distinct([...problems, ...unreadable]), [problems, unreadable]);
}
