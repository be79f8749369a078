import { useCallback, useDeferredValue, useMemo, useReducer, useState } from 'react';
import { planFor } from '../../../src/assembly/plan.ts';
import type { PlanSearch } from '../../../src/assembly/changes.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { SlotReport } from '../../../src/assembly/tree.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { together } from '../../session/pairs.ts';
import { taskQueueOf } from '../../session/task-queue.ts';
import { matcher } from '../../ui/search-words.ts';
import { Search } from '../../ui/Search.tsx';
import { Card } from './Card.tsx';
import { expectedChoices, offerOf, type Offer } from './offers.ts';

const GROUPS = ['Fits', 'Fits with other changes', 'Does not fit'] as const;
/** Cards of a group that are on the page before the user asks for more. */
const PAGE = 40;

/** A blocked part is listed as fixable until its card has been in view and the search has found no plan. */
function groupOf({ verdict, trial, isPlannable }: Offer, search: PlanSearch | undefined): (typeof GROUPS)[number] {
  // A part is not refused for a blocking finding that its slot already had, but it is not listed as fitting either.
  const isStillBlocked = verdict.findings.some(
    ({ severity, path }) => severity === 'block' && path === trial.changes[0]?.path,
  );
  if (verdict.fits) return isStillBlocked ? 'Fits with other changes' : 'Fits';
  return isPlannable && search?.status !== 'none' ? 'Fits with other changes' : 'Does not fit';
}

/** Parts that a rule blocks are nearer to fitting than those that the slot cannot hold at all. */
function byNearness(first: Offer, second: Offer): number {
  return Number(first.verdict.code === 'mount') - Number(second.verdict.code === 'mount');
}

export function Candidates({ report, snapshot }: { report: SlotReport; snapshot: Snapshot }) {
  const queueTask = taskQueueOf(useSession());
  const separated = useSessionState((state) => state.separated);
  const allRound = useSessionState((state) => state.allRound);
  const [typed, setTyped] = useState('');
  const query = useDeferredValue(typed).trim();
  const [shown, showMore] = useReducer((count: number) => count + PAGE, PAGE);

  const offers = useMemo(() => {
    const paths = together(report.path, snapshot, separated, allRound);
    const matches = matcher(query);
    const choices = new Set([...expectedChoices(report, snapshot), ...(query ? snapshot.index.parts : [])]);
    return [...choices]
      .filter((part) => matches(part?.name ?? 'None', part?.summary, part?.sku))
      .map((part) => offerOf(part, report, paths, snapshot))
      .toSorted(byNearness);
  }, [report, snapshot, separated, allRound, query]);

  const [searches, setSearches] = useState<ReadonlyMap<Offer, PlanSearch>>(new Map());
  const findPlans = useCallback(
    (offer: Offer) =>
      queueTask(() => {
        const { base, changes } = offer.trial;
        const search = planFor(base, changes, { together: (path, tried) => together(path, tried, separated) });
        setSearches((known) => new Map([...known].filter(([{ trial }]) => trial.base === base)).set(offer, search));
      }),
    [queueTask, separated],
  );

  return (
    <>
      <Search label="Search all parts" value={typed} onChange={setTyped} />
      {offers.length === 0 && <p className="muted">No part matches “{query}”.</p>}
      {GROUPS.map((group) => {
        const members = offers.filter((offer) => groupOf(offer, searches.get(offer)) === group);
        if (members.length === 0) return null;
        return (
          <div key={group} role="group" aria-label={group}>
            <h3 className="heading">
              {group} · {members.length}
            </h3>
            <ul className="cards">
              {members.slice(0, shown).map((offer) => (
                <Card
                  key={offer.key}
                  offer={offer}
                  report={report}
                  search={searches.get(offer)}
                  findPlans={findPlans}
                />
              ))}
            </ul>
            {members.length > shown && (
              <button className="button more" onClick={showMore}>
                Show more
              </button>
            )}
          </div>
        );
      })}
    </>
  );
}
