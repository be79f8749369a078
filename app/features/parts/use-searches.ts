import { useEffect, useState } from 'react';
import type { PlanSearch } from '../../../src/assembly/changes.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { taskQueueOf } from '../../session/task-queue.ts';
import { searchPlansFor, type Offer } from './offers.ts';

/** Searches for the plans of each offer in turn, in the background. Returns the searches that have ended. */
export function useSearches(offers: readonly Offer[]): ReadonlyMap<Offer, PlanSearch> {
  const session = useSession();
  const queueTask = taskQueueOf(session);
  const separated = useSessionState((state) => state.separated);
  const [known] = useState(() => new WeakMap<Offer, PlanSearch>());
  const [, setLatest] = useState<PlanSearch>();
  useEffect(() => {
    function* searchAll() {
      for (const offer of offers.filter((other) => !known.has(other))) {
        const search = yield* searchPlansFor(offer, separated);
        session.afterSearch(search, () => {
          known.set(offer, search);
          setLatest(search);
        });
      }
    }
    return queueTask(searchAll());
  }, [offers, known, session, queueTask, separated]);
  return new Map(
    offers.flatMap((offer) => {
      const search = known.get(offer);
      return search ? [[offer, search]] : [];
    }),
  );
}
