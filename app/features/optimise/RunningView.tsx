import { useSessionState } from '../../session/context.tsx';
import { Headline } from './Headline.tsx';
import { PriceChart } from './PriceChart.tsx';
import { priceOf } from './question.ts';
import type { Running } from './search-store.ts';

/** A search's progress, with its best so far. */
export function RunningView({ kind, goal, share, best }: Running) {
  const price = useSessionState(({ committed }) => priceOf(committed));
  const [first] = best;
  return (
    <>
      <progress aria-label="Searching" value={share} />
      <small>{first ? 'The best so far' : 'Searching…'}</small>
      {first &&
        (kind === 'chart' ? (
          <PriceChart goal={goal} price={price} builds={best} />
        ) : (
          <Headline goal={goal} price={price} build={first} />
        ))}
    </>
  );
}
