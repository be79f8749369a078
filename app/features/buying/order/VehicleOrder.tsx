import { holdingsOf, isForSale, pathOf, type Holding } from '../../../../src/assembly/ownership.ts';
import { isAlwaysOwned } from '../../../../src/catalog/parts.ts';
import type { Snapshot } from '../../../../src/assembly/snapshot.ts';
import { REASONS, type LeftOut } from '../../../../src/buying/cart.ts';
import { linesOf, lineTotal, orderOf, type OrderGroup, type OrderLine } from '../../../../src/buying/order.ts';
import { detailsOf, ON_REQUEST } from '../../../../src/buying/quote-words.ts';
import { indexBy } from '../../../../src/catalog/indexes.ts';
import { useSession } from '../../../session/context.tsx';
import { MOST_LISTED_SLOTS } from '../../../session/slot-limits.ts';
import { PartPicture } from '../../../session/PartPicture.tsx';
import { useFormat } from '../../../ui/format.ts';
import { InUnits } from '../../../ui/InUnits.tsx';
import { Reason } from '../../../ui/Tone.tsx';

/** Its paths start at the outermost vehicle, whichever build is in scope. */
export function useOwn(): (paths: readonly string[], isOwned: boolean) => void {
  const { assembly, editAndAnnounce } = useSession();
  return (paths, isOwned) => editAndAnnounce(() => assembly.own(paths, isOwned));
}

function shortageOf({ inStock, quantity, availability }: OrderLine): string | undefined {
  if (availability !== 'sold' || inStock === null || inStock >= quantity) return undefined;
  return inStock === 0 ? 'Listed as out of stock' : `Only ${inStock} listed as in stock`;
}

/** One part in all its slots. A customer may own some of them. */
function OwnedControl({ holdings, name }: { holdings: readonly Holding[]; name: string }) {
  const [own, { assembly }] = [useOwn(), useSession()];
  const paths = holdings.map(pathOf);
  const count = holdings.filter(({ isOwned }) => isOwned).length;
  const ownFirst = (wanted: number) => {
    assembly.beginGesture();
    own(paths.slice(0, wanted), true);
    own(paths.slice(wanted), false);
    assembly.endGesture();
  };
  return (
    <span className="order-owned">
      <label className="buying-tick">
        <input
          type="checkbox"
          aria-label={`Owned: ${name}`}
          checked={count > 0}
          onChange={({ target }) => own(paths, target.checked)}
        />
        Owned
      </label>
      {count > 0 && paths.length > 1 && (
        <select
          aria-label={`How many are owned: ${name}`}
          value={count}
          onChange={({ target }) => ownFirst(Number(target.value))}
        >
          {paths.map((path, at) => (
            <option key={path} value={at + 1}>
              {at + 1} of {paths.length}
            </option>
          ))}
        </select>
      )}
    </span>
  );
}

interface RowProps {
  snapshot: Snapshot;
  line: OrderLine;
  leftOut: readonly LeftOut[];
  /** A line that is no fitted part, such as a centre ring, has none. */
  holdings?: readonly Holding[];
}

function Row({ snapshot, line, leftOut, holdings }: RowProps) {
  const { formatPrice } = useFormat();
  const order = orderOf(snapshot);
  const isOwned = holdings?.every((each) => each.isOwned);
  const { name, quantity, price, link, guid } = line;
  const reason =
    line.availability === 'sold' ? leftOut.find((other) => other.guid === guid)?.reason : REASONS[line.availability];
  const notes = isOwned ? [] : [reason, shortageOf(line)].filter((note) => note !== undefined);
  const amount =
    price === null ? line.availability === 'sold' && ON_REQUEST : formatPrice(lineTotal(order, line), order.currency);
  return (
    <li className="order-line" data-owned={isOwned || undefined}>
      <PartPicture of={snapshot.index.find(guid) ?? {}} />
      <div className="grow">
        <p className="row">
          <b className="grow">
            {quantity} × <InUnits>{name}</InUnits>
          </b>
          <span className="amount">{amount}</span>
        </p>
        <small>{detailsOf(line).join(' · ')}</small>
        <p className="row">
          {holdings && <OwnedControl holdings={holdings} name={name} />}
          {price !== null && quantity > 1 && <small className="each">{formatPrice(price, order.currency)} each</small>}
        </p>
        {notes.map((note) => (
          <Reason key={note} tone="caution">
            {note}
          </Reason>
        ))}
        {reason && !isOwned && link && (
          <a className="link" href={link} target="_blank" rel="noopener noreferrer">
            Product page
          </a>
        )}
      </div>
    </li>
  );
}

/** A row keeps its place when it is ticked. It then shows the pieces that are left to buy, or all if none is. */
function rowsOf(holdings: readonly Holding[], snapshot: Snapshot) {
  return [...indexBy(holdings, ({ fill }) => [fill.part.guid]).values()].slice(0, MOST_LISTED_SLOTS).flatMap((same) => {
    const wanted = same.filter(({ isOwned }) => !isOwned);
    return linesOf(wanted.length > 0 ? wanted : same, orderOf(snapshot)).map((line) => ({ line, holdings: same }));
  });
}

export function VehicleOrder({ group, ...props }: Pick<RowProps, 'snapshot' | 'leftOut'> & { group: OrderGroup }) {
  const [own, { formatPrice }, { snapshot }] = [useOwn(), useFormat(), props];
  const { currency } = orderOf(snapshot);
  const [vehicle, ...parts] = holdingsOf(snapshot).filter(({ scope }) => scope === group.scope);
  if (!vehicle) return null;
  const { part } = vehicle.fill;
  const standard = parts.filter(({ isStandard }) => isStandard);
  const fitted = new Set([vehicle, ...parts].map(({ fill }) => fill.part.guid));
  const chosen = [
    ...rowsOf(
      parts.filter(({ isStandard }) => !isStandard),
      snapshot,
    ),
    ...group.lines.filter(({ guid }) => !fitted.has(guid)).map((line) => ({ line })),
  ];
  const toBuy = standard.filter(({ isOwned }) => !isOwned).length;
  const rows = (list: typeof chosen) => list.map((row) => <Row key={row.line.guid} {...row} {...props} />);
  const itself = group.lines.find(({ guid }) => guid === part.guid);
  const reason = props.leftOut.find(({ guid }) => guid === itself?.guid)?.reason;

  return (
    <div className="order-vehicle" role="group" aria-label={part.name}>
      <h3 className="row">
        <span className="grow">{part.name}</span>
        <span className="amount">{formatPrice(group.subtotal, currency)}</span>
      </h3>
      {!isAlwaysOwned(part) && (
        <p className="row">
          <label className="buying-tick grow">
            <input
              type="checkbox"
              checked={group.isOwned}
              onChange={({ target }) => own([group.scope], target.checked)}
            />
            I already own this {part.name}
          </label>
          {itself && isForSale(part, snapshot.index) && (
            <small className="amount">{itself.price === null ? ON_REQUEST : formatPrice(itself.price, currency)}</small>
          )}
        </p>
      )}
      {reason && <Reason tone="caution">{reason}</Reason>}
      <ul>{rows(chosen)}</ul>
      {standard.length > 0 && (
        <details>
          <summary>
            Standard parts <small>{toBuy === 0 ? 'All owned' : `${toBuy} to buy`}</small>
          </summary>
          <ul>{rows(rowsOf(standard, snapshot))}</ul>
        </details>
      )}
    </div>
  );
}
