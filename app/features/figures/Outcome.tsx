import { useEffect, useState } from 'react';
import { useChosenFigure } from '../../session/chosen-figure.ts';
import { useSession } from '../../session/context.tsx';
import { useUnits } from '../../ui/units.ts';
import { useAllMeasures, useMeasures } from './measures.ts';
import { outcomeWords } from './outcome-words.ts';

/** A drag is told once, when it rests. */
const REST_MS = 400;

/** Tells screen readers what each change of the build does to its checks and figures, whoever made the change. */
export function Outcome() {
  const { store } = useSession();
  const [measures, units] = [useMeasures(), useUnits()];
  const [all, { name }] = [useAllMeasures(), useChosenFigure()];
  const [words, setWords] = useState('');
  useEffect(() => {
    let told = store.getState().working;
    let timer: number | undefined;
    const unsubscribe = store.subscribe(({ working }, before) => {
      if (working === before.working) return;
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        setWords(
          outcomeWords(told, working, Object.values({ ...measures, ...(name && { [name]: all[name] }) }), units),
        );
        told = working;
      }, REST_MS);
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [store, measures, all, name, units]);
  return (
    <div className="unseen">
      <p className="outcome" aria-live="polite" aria-atomic>
        {words}
      </p>
    </div>
  );
}
