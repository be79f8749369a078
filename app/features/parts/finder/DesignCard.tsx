import { ChevronDown } from 'lucide-react';
import { useEffect, useMemo, useState, type MouseEvent, type ReactNode } from 'react';
import type { PlanSearch } from '../../../../src/assembly/changes.ts';
import type { Part } from '../../../../src/catalog/schema.ts';
import { useSession } from '../../../session/context.tsx';
import { taskQueueOf } from '../../../session/task-queue.ts';
import { Card } from '../Card.tsx';
import type { Offer } from '../offers.ts';
import type { Entry } from './arrange.ts';
import type { Judge } from './judge.ts';
import { Sizes } from './Sizes.tsx';
import type { Sorting } from './sorting.ts';

/** What the user has done in a card. It outlasts the card, which leaves the page when it is far from the view. */
export interface CardState {
  isOpen?: boolean;
  picked?: Part;
}

interface DesignCardProps {
  entry: Entry;
  judge: Judge;
  sorting: Sorting;
  position: number;
  count: number;
  state: CardState | undefined;
  onChange: (key: string, state: CardState) => void;
  /** The controls of the fitted part. */
  children: ReactNode;
}

function useSearch(judge: Judge, offer: Offer): PlanSearch | undefined {
  const session = useSession();
  const [found, setFound] = useState<{ offer: Offer; search: PlanSearch }>();
  useEffect(() => {
    function* run() {
      const search = yield* judge.search(offer);
      session.afterSearch(search, () => setFound({ offer, search }));
    }
    return offer.isPlannable ? taskQueueOf(session)(run()) : undefined;
  }, [session, judge, offer]);
  const known = judge.searchOf(offer.part);
  return found?.offer === offer ? found.search : known?.lacks ? undefined : known;
}

export function DesignCard({
  entry,
  judge,
  sorting,
  position,
  count,
  state = {},
  onChange,
  children,
}: DesignCardProps) {
  const { key, sizes, group } = entry;
  const fitted = judge.report.fill?.part;
  const part = [state.picked, fitted].find((each) => each && sizes.includes(each)) ?? entry.part;
  const offer = useMemo(() => ({ ...judge.offerOf(part), key }), [judge, part, key]);
  const search = useSearch(judge, offer);
  const name = part?.design ?? part?.name ?? 'None';
  const toggle = ({ currentTarget }: MouseEvent<HTMLElement>) => {
    // A card does not shrink while its list is held, unless the user asks it to.
    currentTarget.closest('li')?.style.removeProperty('min-height');
    onChange(key, { ...state, isOpen: !state.isOpen });
  };
  const control = sizes.length > 1 && (
    <>
      <button
        className="sizes-toggle"
        aria-expanded={Boolean(state.isOpen)}
        aria-label={`${sizes.length} sizes of ${name}`}
        onClick={toggle}
      >
        {sizes.length} <span>sizes</span> <ChevronDown />
      </button>
      {state.isOpen && (
        <Sizes
          sizes={sizes}
          name={name}
          shown={part}
          judge={judge}
          sorting={sorting}
          onPick={(picked) => onChange(key, { ...state, picked })}
        />
      )}
    </>
  );
  return (
    <Card
      offer={offer}
      report={judge.report}
      search={search ?? (group === 'Does not fit' && part === entry.part ? { status: 'none', plans: [] } : undefined)}
      design={{ name, sizes: control, position, count }}
    >
      {part === fitted && <div className="part-controls">{children}</div>}
    </Card>
  );
}
