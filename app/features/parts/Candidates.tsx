import { useDeferredValue, useEffect, useMemo, useReducer, useRef, useState, type ReactNode } from 'react';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { SlotReport } from '../../../src/assembly/tree.ts';
import { cached } from '../../../src/catalog/indexes.ts';
import type { Part } from '../../../src/catalog/schema.ts';
import { useSessionState } from '../../session/context.tsx';
import { chosenTogether } from '../../session/pairs.ts';
import { isPhone } from '../../ui/phone.ts';
import { matcher } from '../../ui/search-words.ts';
import { Search } from '../../ui/Search.tsx';
import { useSteadyList } from '../../ui/steady-list.ts';
import { useArrangement } from '../../ui/use-arrangement.ts';
import { reveal } from '../../ui/scrolling.ts';
import { Card } from './Card.tsx';
import { GROUPS, placesOf, type Group } from './groups.ts';
import { expectedChoices, offerOf, type Offer } from './offers.ts';
import { useSearches } from './use-searches.ts';

/** How many cards of a group are on the page, and how many blocked parts are checked, before the user asks for more. */
const PAGE = 40;

/** Parts that a rule blocks are nearer to fitting than those that the slot cannot hold at all. */
function byNearness(first: Offer, second: Offer): number {
  return Number(first.verdict.code === 'mount') - Number(second.verdict.code === 'mount');
}

function useOffers(report: SlotReport, snapshot: Snapshot, query: string): Offer[] {
  const separated = useSessionState((state) => state.separated);
  const allRound = useSessionState((state) => state.allRound);
  // An offer outlives a change of the query, and so its plans are not searched for again.
  const offerFor = useMemo(() => {
    const paths = chosenTogether(report.path, snapshot, separated, allRound);
    const known = new Map<Part | undefined, Offer>();
    return (part: Part | undefined) => cached(known, part, () => offerOf(part, report, paths, snapshot));
  }, [report, snapshot, separated, allRound]);
  return useMemo(() => {
    const matches = matcher(query);
    const choices = new Set([...expectedChoices(report, snapshot), ...(query ? snapshot.index.parts : [])]);
    return [...choices]
      .filter((part) => matches(part?.name ?? 'None', part?.summary, part?.sku))
      .map(offerFor)
      .toSorted(byNearness);
  }, [report, snapshot, offerFor, query]);
}

interface CandidatesProps {
  report: SlotReport;
  snapshot: Snapshot;
  /** The controls of the fitted part. They stand in its card, so that fitting a part adds nothing above the list. */
  children: ReactNode;
}

export function Candidates({ report, snapshot, children }: CandidatesProps) {
  const fitted = report.fill?.part;
  const [typed, setTyped] = useState('');
  const query = useDeferredValue(typed).trim();
  const [shown, showMore] = useReducer((count: number) => count + PAGE, PAGE);
  const [list, isHeld] = useSteadyList();

  const offers = useOffers(report, snapshot, query);
  const blocked = useMemo(() => offers.filter(({ isPlannable }) => isPlannable), [offers]);
  const wanted = useMemo(
    () => blocked.filter(({ part }, at) => at < shown || part === fitted),
    [blocked, shown, fitted],
  );
  const searches = useSearches(wanted);
  const unchecked = new Set(blocked.slice(shown).filter(({ part }) => part !== fitted));
  const listed = new Map(offers.filter((offer) => !unchecked.has(offer)).map((offer) => [offer.key, offer]));
  const places = useArrangement<Group>((last) => placesOf([...listed.values()], searches, last, isHeld));
  const waiting = listed.size - places.size;

  // A phone's sheet is short, so it scrolls until the controls of a newly fitted part are in view.
  const controls = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (fitted && isPhone(controls.current)) reveal(controls.current);
  }, [fitted]);

  return (
    <>
      <Search label="Search all parts" value={typed} onChange={setTyped} />
      {offers.length === 0 && <p className="muted">No part matches “{query}”.</p>}
      <div ref={list} className="groups" aria-busy={searches.size < wanted.length}>
        {GROUPS.map((group) => {
          const members = [...places].flatMap(([key, place]) => (place === group && listed.get(key)) || []);
          if (members.length === 0) return null;
          const onPage = members.filter(({ part }, at) => at < shown || part === fitted);
          return (
            <div key={group} role="group" aria-label={group}>
              <h3 className="heading">
                {group} · {members.length}
              </h3>
              <ul className="cards">
                {onPage.map((offer) => (
                  <Card key={offer.key} offer={offer} report={report} search={searches.get(offer)}>
                    {offer.part === fitted && (
                      <div ref={controls} className="part-controls">
                        {children}
                      </div>
                    )}
                  </Card>
                ))}
              </ul>
              {members.length > onPage.length && (
                <button className="button more" onClick={showMore}>
                  Show more
                </button>
              )}
            </div>
          );
        })}
        {waiting > 0 && (
          <p className="muted">
            Checking {waiting} more {waiting > 1 ? 'parts' : 'part'}…
          </p>
        )}
        {waiting === 0 && unchecked.size > 0 && (
          <button className="button" onClick={showMore}>
            Check more parts that do not fit as they are ({unchecked.size} left)
          </button>
        )}
      </div>
    </>
  );
}
