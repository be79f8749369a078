import { isCustomersOwn, ownsAny } from '../../../src/assembly/ownership.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { orderOf } from '../../../src/buying/order.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { Difference } from './Difference.tsx';
import type { Measure } from './measures.ts';

interface PriceProps {
  measure: Measure;
  shown: Snapshot;
  committed: Snapshot;
}

function WholePrice({ measure, shown, committed }: PriceProps) {
  const { select } = useSession();
  const isOpen = useSessionState(({ selection }) => selection.kind === 'figure' && selection.name === 'price');
  const value = measure.of(shown);
  if (shown.price === undefined) {
    return (
      <button className="figure price" onClick={() => select({ kind: 'checks' })}>
        <small>{measure.label}</small>
        <span className="figure-value">Not known</span>
      </button>
    );
  }
  return (
    value !== undefined && (
      <button className="figure price" aria-pressed={isOpen} onClick={() => select({ kind: 'figure', name: 'price' })}>
        <small>{measure.label}</small>
        <span className="figure-value">{measure.number(value)}</span>
        <Difference measure={measure} value={value} from={measure.of(committed)} />
      </button>
    )
  );
}

function PriceOfChanges({ label, measure, shown, committed }: PriceProps & { label: string }) {
  const { select } = useSession();
  const isOpen = useSessionState(({ selection }) => selection.kind === 'order');
  const { price, unpriced } = orderOf(shown);
  const isIncomplete = unpriced.some(({ availability }) => availability === 'sold');
  return (
    <button className="figure price" aria-pressed={isOpen} onClick={() => select({ kind: 'order' })}>
      <small>{label}</small>
      <span className="figure-value">
        {isIncomplete && price > 0 && <span className="unit">from </span>}
        {isIncomplete && price <= 0 ? 'On request' : measure.number(price)}
      </span>
      <Difference measure={measure} value={price} from={orderOf(committed).price} />
    </button>
  );
}

/** The price of the whole build, and of the changes if anything is owned. A vehicle that is not for sale has only the second. */
export function PriceFigures(props: PriceProps) {
  const { vehicle, index } = props.shown;
  if (isCustomersOwn(vehicle, index)) return <PriceOfChanges label={props.measure.label} {...props} />;
  return (
    <>
      <WholePrice {...props} />
      {ownsAny(props.committed) && <PriceOfChanges label="Changes" {...props} />}
    </>
  );
}
