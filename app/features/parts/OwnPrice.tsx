import { pairedAbove, peersOf, pairAt } from '../../session/pairs.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { Part } from '../../../src/catalog/schema.ts';
import { useSession } from '../../session/context.tsx';
import { useFormat } from '../../ui/format.ts';

/** How many of a part make a set: one for each side and each axle, rounded up to what the shop packs together. */
function setSizeOf({ setOf = 1 }: Part, path: string, snapshot: Snapshot): number {
  const paired = pairedAbove(path, snapshot);
  const slots = paired
    ? (pairAt(paired, snapshot, new Set())?.members.length ?? 1) + peersOf(paired, snapshot).length
    : 1;
  return Math.ceil(slots / setOf) * setOf;
}

/** The price of one piece, and of a set. A shop does not sell the parts of the catalog that it extends. */
export function OwnPrice({ part, path, snapshot }: { part: Part; path: string; snapshot: Snapshot }) {
  const { formatPrice } = useFormat();
  const { currency, index } = useSession().catalog;
  const { shop } = index.source;
  if ((shop && part.inherited) || part.discontinued) return null;
  if (part.price === undefined) return shop ? <small className="own-price">Price on request</small> : null;
  const count = setSizeOf(part, path, snapshot);
  return (
    <span className="own-price">
      <span>
        {formatPrice(part.price, currency)}
        {count > 1 && <small> each</small>}
      </span>{' '}
      {count > 1 && (
        <small>
          {formatPrice(part.price * count, currency)} for {count}
        </small>
      )}
    </span>
  );
}
