import { ShoppingCart } from 'lucide-react';
import { useState, type MouseEvent } from 'react';
import type { CartLinks } from '../../../../src/buying/cart-links.ts';
import type { Cart, LeftOut } from '../../../../src/buying/cart.ts';
import { useSession } from '../../../session/context.tsx';
import { useHost } from '../../../session/host.ts';
import { InUnits } from '../../../ui/InUnits.tsx';
import { addToOwnCart, isOnShopsSite } from './own-cart.ts';

const NOTICE = 'cart';

const named = (lines: readonly LeftOut[]) =>
  lines.map(({ quantity, name, reason }) => `${quantity} × ${name}: ${reason}`);

/** The page around the session may take the items. Otherwise they go to the shop, by its own requests or by a link. */
export function AddToCart({ cart, links, buildLink }: { cart: Cart; links: CartLinks; buildLink: string | undefined }) {
  const [{ catalog, notify, dismiss, announce }, host] = [useSession(), useHost()];
  const [isAdding, setAdding] = useState(false);
  const { shop } = catalog.index.source;
  const [first, second] = links.links;

  function report(done: string, missing: string[]): void {
    if (missing.length > 0)
      notify({
        id: NOTICE,
        tone: 'caution',
        text: 'These are still needed, and are not in the cart:',
        details: missing,
      });
    else if (done) notify({ id: NOTICE, tone: 'note', text: done });
    else dismiss(NOTICE);
  }

  async function onClick(event: MouseEvent): Promise<void> {
    if (isAdding) return event.preventDefault();
    if (host.addToCart?.({ ...cart, link: buildLink ?? null }) || host.hasCart) {
      event.preventDefault();
      announce('The items have gone to the shop.');
      return report('', named(cart.leftOut));
    }
    if (!shop || !first || second || !isOnShopsSite(shop)) return report('', named(links.leftOut));
    event.preventDefault();
    setAdding(true);
    const shortfalls = await addToOwnCart(shop, first.lines, buildLink);
    setAdding(false);
    report('Everything is in your cart.', [...shortfalls, ...named(links.leftOut)]);
  }

  const content = (
    <>
      <ShoppingCart /> {isAdding ? 'Adding…' : 'Add to cart'}
    </>
  );
  // A cart refuses to load in a frame, and a new tab also keeps the build on the screen.
  const linkProps = { target: '_blank', rel: 'noopener', onClick };
  if (second) {
    return (
      <ul className="order-each" aria-label="Add to cart, one by one">
        {links.links.map(({ url, lines: [line] }) => (
          <li key={url} className="row">
            <span className="grow">
              {line?.quantity} × <InUnits>{line?.name}</InUnits>
            </span>
            <a className="button primary" href={url} aria-label={`Add to cart: ${line?.name}`} {...linkProps}>
              {content}
            </a>
          </li>
        ))}
      </ul>
    );
  }
  return first && !isOnShopsSite(shop) ? (
    <a className="button primary" href={first.url} {...linkProps}>
      {content}
    </a>
  ) : (
    <button className="button primary" aria-disabled={isAdding} onClick={onClick}>
      {content}
    </button>
  );
}
