import { useDeferredValue, useMemo, useState } from 'react';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { SlotReport } from '../../../src/assembly/tree.ts';
import { cached } from '../../../src/catalog/indexes.ts';
import { isOffered } from '../../../src/catalog/parts.ts';
import type { Part, Size } from '../../../src/catalog/schema.ts';
import { useSessionState } from '../../session/context.tsx';
import { chosenTogether } from '../../session/pairs.ts';
import { matcher } from '../../ui/search-words.ts';
import { Search } from '../../ui/Search.tsx';
import { useSteadyList } from '../../ui/steady-list.ts';
import { useArrangement } from '../../ui/use-arrangement.ts';
import { Card } from './Card.tsx';
import type { CandidatesProps } from './candidates-props.ts';
import { GROUPS, placesOf, type Group } from './groups.ts';
import { expectedChoices, offerOf, type Offer } from './offers.ts';
import { PartControls } from './PartControls.tsx';
import { choicesInSize, useChosenSize, type Listing } from './sized-choices.ts';
import { useSearches } from './use-searches.ts';

/** The most parts that a slot can have without the finder. A search adds at most as many of other kinds. */
export const MOST_CARDS = 40;
/** From this many choices on, a phone shows them in compact cards. */
const FEWEST_COMPACT = 16;

/** Parts that a rule blocks are nearer to fitting than those that the slot cannot hold at all. */
function byNearness(first: Offer, second: Offer): number {
  return Number(first.verdict.code === 'mount') - Number(second.verdict.code === 'mount');
}

/** Lists the first parts of any kind that match a search. */
function matching(parts: readonly Part[], matches: (part: Part) => boolean): Part[] {
  const found: Part[] = [];
  for (const part of parts) if (isOffered(part) && matches(part) && found.push(part) === MOST_CARDS) break;
  return found;
}

function useOffers(report: SlotReport, snapshot: Snapshot, listings: readonly Listing[], query: string): Offer[] {
  const separated = useSessionState((state) => state.separated);
  const allRound = useSessionState((state) => state.allRound);
  // An offer outlives a change of the query, and so its plans are not searched for again.
  const offerFor = useMemo(() => {
    const paths = chosenTogether(report.path, snapshot, separated, allRound);
    const known = new Map<Part | undefined, Offer>();
    return ({ part, ...options }: Listing) =>
      cached(known, part, () => offerOf(part, report, paths, snapshot, options));
  }, [report, snapshot, separated, allRound]);
  return useMemo(() => {
    const matchesTexts = matcher(query);
    const matches = (part: Part | undefined) => matchesTexts(part?.name ?? 'None', part?.summary, part?.sku);
    const own = new Set(snapshot.index.ofKinds(report.slot));
    const others = query ? matching(snapshot.index.parts, (part) => !own.has(part) && matches(part)) : [];
    const all = [...listings.filter(({ part }) => matches(part)), ...others.map((part) => ({ part }))];
    return [...new Set(all.map(offerFor))].toSorted(byNearness);
  }, [report, snapshot, listings, offerFor, query]);
}

export function ShortList({ report, snapshot, children }: CandidatesProps) {
  const fitted = report.fill?.part;
  const [typed, setTyped] = useState('');
  const query = useDeferredValue(typed).trim();
  const [list, isHeld] = useSteadyList();
  const [opening] = useState(fitted?.guid);
  const size = useChosenSize(fitted);
  const [declined, setDeclined] = useState<Size>();
  const wantsSize = size !== declined;
  const listings = useMemo(() => {
    // A part that is not on offer keeps its card after it is replaced, so that the click moves nothing.
    const choices = expectedChoices(report, snapshot, [snapshot.index.find(opening ?? '')]);
    return choicesInSize(choices, wantsSize ? size : undefined, report, snapshot.index);
  }, [report, snapshot, opening, size, wantsSize]);

  const offers = useOffers(report, snapshot, listings, query);
  const blocked = useMemo(() => offers.filter(({ isPlannable }) => isPlannable), [offers]);
  const searches = useSearches(blocked);
  const listed = new Map(offers.map((offer) => [offer.key, offer]));
  const places = useArrangement<Group>((last) => placesOf([...listed.values()], searches, last, isHeld));
  const waiting = listed.size - places.size;
  const isCompact = listings.length >= FEWEST_COMPACT;

  return (
    <>
      <div className="list-tools row">
        <Search label="Search all parts" value={typed} onChange={setTyped} />
        {size && (
          <label className="tick">
            <input type="checkbox" checked={wantsSize} onChange={() => setDeclined(wantsSize ? size : undefined)} /> In
            this size
          </label>
        )}
      </div>
      {offers.length === 0 && <p className="muted">No part matches “{query}”.</p>}
      <div ref={list} className={`groups ${isCompact ? 'compact' : ''}`} aria-busy={searches.size < blocked.length}>
        {GROUPS.map((group) => {
          const members = [...places].flatMap(([key, place]) => (place === group && listed.get(key)) || []);
          if (members.length === 0) return null;
          return (
            <div key={group} role="group" aria-label={group}>
              <h3 className="heading">
                {group} · {members.length}
              </h3>
              <ul className="cards">
                {members.map((offer) => (
                  <Card
                    key={offer.key}
                    offer={offer}
                    report={report}
                    search={searches.get(offer)}
                    showsPrice={isCompact}
                  >
                    {offer.part === fitted && <PartControls of={fitted}>{children}</PartControls>}
                  </Card>
                ))}
              </ul>
            </div>
          );
        })}
        {waiting > 0 && (
          <p className="muted">
            Checking {waiting} more {waiting > 1 ? 'parts' : 'part'}…
          </p>
        )}
      </div>
    </>
  );
}
