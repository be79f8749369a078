import type { Candidate } from '../../../src/optimise/outcome.ts';
import { useSession } from '../../session/context.tsx';
import { useFormat } from '../../ui/format.ts';
import type { Goal } from './goals.ts';

export function Gain({ goal, gain }: { goal: Goal; gain: number | undefined }) {
  const text = gain && goal.gain(gain);
  return text ? (
    <span className={`difference ${gain > 0 ? 'pass' : 'block'}`}>
      {text} {goal.unit}
    </span>
  ) : null;
}

/** A found build's figure and price, against those of the build that the search started from, which costs `price`. */
export function Headline({ goal, price, build }: { goal: Goal; price: number; build: Candidate }) {
  const [{ currency }, format] = [useSession().catalog, useFormat()];
  return (
    <div className="optimise-headline">
      <p>
        <small>{goal.label}</small>
        <span>
          <b>{goal.number(build.value)}</b> {goal.unit}
        </span>
        <Gain goal={goal} gain={goal.gainOf(build.value)} />
      </p>
      <p>
        <small>Price</small>
        <b>{format.formatPrice(build.price, currency)}</b>
        <span className="difference">{format.priceDifference(build.price - price, currency)}</span>
      </p>
    </div>
  );
}
