import { useEffect, useState } from 'react';
import type { Sliced } from '../../../../src/assembly/slices.ts';
import { useSession } from '../../../session/context.tsx';
import { taskQueueOf } from '../../../session/task-queue.ts';
import { arrange, steadied, type Entry, type Request } from './arrange.ts';
import type { Judge } from './judge.ts';

interface Result {
  request: Request | undefined;
  judge: Judge | undefined;
  entries: readonly Entry[];
  isDone: boolean;
}

const NOTHING: Result = { request: undefined, judge: undefined, entries: [], isDone: false };

/** Gives the result of some work that runs in slices. Until it has ended, it gives that of the earlier work. */
export function useSliced<Value>(work: (() => Sliced<Value>) | undefined): [Value | undefined, isCurrent: boolean] {
  const queueTask = taskQueueOf(useSession());
  const [done, setDone] = useState<{ work: unknown; value: Value }>();
  useEffect(() => {
    function* run() {
      if (work) setDone({ work, value: yield* work() });
    }
    return queueTask(run());
  }, [work, queueTask]);
  return [work && done?.value, !work || done?.work === work];
}

/** Arranges the cards in the background, and gives them as far as their groups are known. */
export function useEntries(judge: Judge, request: Request | undefined, isHeld: boolean) {
  const queueTask = taskQueueOf(useSession());
  const [result, setResult] = useState(NOTHING);
  useEffect(() => {
    if (!request) return undefined;
    return queueTask(
      arrange(judge, request, (entries, stage) =>
        setResult((last) => {
          // After a change of the build, a sorted list keeps its order until the new one is nearly whole.
          const isAgain = last.request?.criteria === request.criteria && last.judge !== judge && request.sorting.keyOf;
          const isEarly = isAgain && stage !== 'placed' && stage !== 'done';
          return isEarly ? last : { request, judge, entries, isDone: stage === 'done' };
        }),
      ),
    );
  }, [judge, request, queueTask]);

  const [shown, setShown] = useState({ of: NOTHING, isHeld, entries: NOTHING.entries });
  if (shown.of !== result || shown.isHeld !== isHeld) {
    const last = shown.of.request?.criteria === result.request?.criteria ? shown.entries : [];
    setShown({ of: result, isHeld, entries: steadied(last, result.entries, isHeld) });
  }
  return {
    entries: shown.entries,
    isBusy: !result.isDone || result.request !== request || result.judge !== judge,
  };
}
