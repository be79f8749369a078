import { FileText } from 'lucide-react';
import { useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { holdingsOf, ownsAny, pathOf } from '../../../../src/assembly/ownership.ts';
import { isAlwaysOwned } from '../../../../src/catalog/parts.ts';
import type { Snapshot } from '../../../../src/assembly/snapshot.ts';
import { cartLinks } from '../../../../src/buying/cart-links.ts';
import { cartOf } from '../../../../src/buying/cart.ts';
import { orderOf } from '../../../../src/buying/order.ts';
import { optionsText } from '../../../../src/buying/quote-text.ts';
import { unpricedNote } from '../../../../src/buying/quote-words.ts';
import { createQuote } from '../../../../src/buying/quote.ts';
import { useSession, useSessionState } from '../../../session/context.tsx';
import { useHost } from '../../../session/host.ts';
import { usePartsOf } from '../../../session/use-parts.ts';
import { useFormat } from '../../../ui/format.ts';
import { useDialog } from '../../../ui/OnDemand.tsx';
import { PanelFrame } from '../../../ui/PanelFrame.tsx';
import { Reason } from '../../../ui/Tone.tsx';
import { Cautions } from '../Cautions.tsx';
import { MailButton } from '../MailButton.tsx';
import { useBuildLinks } from '../use-links.ts';
import { writerRequestOf } from '../writer-request.ts';
import { AddToCart } from './AddToCart.tsx';
import { isOnShopsSite } from './own-cart.ts';
import { useOwn, VehicleOrder } from './VehicleOrder.tsx';
import '../buying.css';
import './order.css';

function RequestQuote({ snapshot, to, isPrimary }: { snapshot: Snapshot; to: string; isPrimary: boolean }) {
  const { locale } = useFormat();
  // The request has a quote's lines and none of its terms.
  const items = optionsText(createQuote([{ snapshot }], { date: '' }), { locale });
  const mail = {
    to,
    subject: `Request for a quote: ${snapshot.vehicle.name}`,
    text: `Please send me a quote for:\n\n${items}`,
    link: useBuildLinks()(snapshot.build),
  };
  return (
    <MailButton mail={mail} isPrimary={isPrimary}>
      Ask for a quote
    </MailButton>
  );
}

/** For a customer's vehicle as it stands today, so that only what is changed from now on is charged. */
function OwnEverything({ snapshot }: { snapshot: Snapshot }) {
  const own = useOwn();
  const holdings = holdingsOf(snapshot).filter(({ fill }) => !isAlwaysOwned(fill.part));
  const isAllOwned = holdings.every(({ isOwned }) => isOwned);
  return (
    <button className="link" disabled={isAllOwned} onClick={() => own(holdings.map(pathOf), true)}>
      I already own everything that is fitted now
    </button>
  );
}

/** What is left to buy of the whole build, with the ways to buy it. */
export default function OrderPanel() {
  const [session, host, { formatPrice }] = [useSession(), useHost(), useFormat()];
  const { assembly } = session;
  const snapshot = useStore(assembly.store, () => assembly.snapshot);
  const isStaging = useSessionState(({ staged }) => staged !== undefined);
  const writer = useDialog('The quote', () => import('../quote/QuoteWriter.tsx'));
  const isWriterWanted = useStore(writerRequestOf(session));
  useEffect(() => {
    if (!isWriterWanted) return;
    writerRequestOf(session).setState(false, true);
    writer.open();
  }, [isWriterWanted, session, writer]);
  const { shop } = snapshot.index.source;
  const order = orderOf(snapshot);
  const link = useBuildLinks()(snapshot.build);
  const cart = useMemo(() => cartOf(snapshot), [snapshot]);
  const links = cartLinks(cart, host.hasCart ? undefined : shop, link);
  const canFillCart = host.hasCart ? cart.lines.length > 0 : links.links.length > 0;
  const isBlocked = snapshot.findings.some(({ severity }) => severity === 'block');
  const hasParts = usePartsOf([snapshot.build]);
  const isEmpty = order.groups.every(({ lines }) => lines.length === 0);
  const leftOut = shop || host.hasCart ? links.leftOut : [];
  const isOneByOne = links.links.length > 1;
  const addToCart = <AddToCart cart={cart} links={links} buildLink={link} />;

  // Until the chosen parts arrive, their slots hold defaults, which nobody has asked to buy.
  if (!hasParts)
    return (
      <PanelFrame trail={[]} title="Order" summary="The parts are loading…">
        {null}
      </PanelFrame>
    );
  return (
    <div className="order">
      <PanelFrame
        trail={[shop?.name ?? assembly.catalog.name]}
        title="Order"
        summary={
          isEmpty ? 'There is nothing to buy yet. Choose a part.' : 'Tick what you already own, and pay for the rest.'
        }
      >
        {isStaging && (
          <Reason tone="caution">The changes that you are trying are left out until you apply them.</Reason>
        )}
        {order.groups.map((group) => (
          <VehicleOrder key={group.scope} snapshot={snapshot} group={group} leftOut={leftOut} />
        ))}
        <OwnEverything snapshot={snapshot} />
        <Cautions snapshot={snapshot} />
        {isOneByOne && addToCart}
        <div className="order-ways">
          {shop?.email && canFillCart && <RequestQuote snapshot={snapshot} to={shop.email} isPrimary={false} />}
          {(canFillCart || shop?.email) && !host.lacksFullApp && (
            <button className="button" aria-haspopup="dialog" onClick={writer.open}>
              <FileText /> Write a quote
            </button>
          )}
        </div>
        {canFillCart && links.replacesCart && !isOnShopsSite(shop) && (
          <small>The shop’s cart opens in a new tab. These items replace whatever is in it.</small>
        )}
      </PanelFrame>
      <footer className="order-total">
        <div className="row">
          <p className="grow" role="status">
            <small>{ownsAny(snapshot) ? 'Price of the changes' : 'Price'}</small>
            <b>{formatPrice(order.price, order.currency)}</b>
          </p>
          {canFillCart && !isOneByOne && addToCart}
          {!canFillCart && shop?.email && !isEmpty && <RequestQuote snapshot={snapshot} to={shop.email} isPrimary />}
          {!canFillCart && !shop?.email && !host.lacksFullApp && (
            <button className="button primary" aria-haspopup="dialog" onClick={writer.open}>
              <FileText /> Write a quote
            </button>
          )}
        </div>
        {isBlocked && <Reason tone="block">Some of this build does not fit. See its checks before you buy.</Reason>}
        {canFillCart && leftOut.length > 0 ? (
          <Reason tone="caution">
            {leftOut.length === 1
              ? '1 item that you need will not be in the cart.'
              : `${leftOut.length} items that you need will not be in the cart.`}
          </Reason>
        ) : null}
        {order.unpriced.some((line) => !canFillCart || line.availability === 'sold') && (
          <Reason tone="caution">{unpricedNote(order.unpriced.length)}</Reason>
        )}
      </footer>
      {writer.Dialog && <writer.Dialog onClose={writer.close} />}
    </div>
  );
}
