/** Adds to the cart from a page of the shop itself. Unlike a link, this keeps what the cart holds already. */
import * as z from 'zod/mini';
import { homeOf, numericIdOf } from '../../../../src/buying/cart-links.ts';
import type { OrderLine } from '../../../../src/buying/order.ts';
import type { Shop } from '../../../../src/catalog/schema.ts';

const PATIENCE_MS = 20_000;

/** Adds a line, and gives how many of it the cart has taken. */
type Add = (home: string, line: OrderLine, buildLink: string | undefined, signal: AbortSignal) => Promise<number>;

const shopifyCart = z.object({ items: z.array(z.object({ variant_id: z.number(), quantity: z.number() })) });

/** Shopify adds what is in stock, so four wheels can become three. Only the cart itself tells how many. */
const addToShopify: Add = async (home, line, buildLink, signal) => {
  const id = Number(numericIdOf(line));
  const count = async () => {
    const { items } = shopifyCart.parse(await (await fetch(`${home}cart.js`, { signal, cache: 'no-store' })).json());
    return items.reduce((sum, item) => sum + (item.variant_id === id ? item.quantity : 0), 0);
  };
  const before = await count();
  // A property whose name starts with "_" is shown to the shop, and not to the customer.
  const items = [{ id, quantity: line.quantity, properties: buildLink ? { _Build: buildLink } : {} }];
  const headers = { 'content-type': 'application/json' };
  await fetch(`${home}cart/add.js`, { method: 'POST', headers, body: JSON.stringify({ items }), signal });
  return (await count()) - before;
};

const wooAnswer = z.union([z.object({ error: z.literal(true) }), z.object({ cart_hash: z.string() })]);

const addToWooCommerce: Add = async (home, line, _buildLink, signal) => {
  const body = new URLSearchParams({ product_id: numericIdOf(line) ?? '', quantity: String(line.quantity) });
  const response = await fetch(`${home}?wc-ajax=add_to_cart`, { method: 'POST', body, signal });
  return 'error' in wooAnswer.parse(await response.json()) ? 0 : line.quantity;
};

export function isOnShopsSite(shop: Shop | undefined): boolean {
  return Boolean(shop && !shop.cartLink && homeOf(shop)?.startsWith(`${globalThis.origin}/`));
}

/** Adds the lines one by one, and returns a sentence for each that the cart did not take whole. */
export async function addToOwnCart(
  shop: Shop,
  lines: readonly OrderLine[],
  buildLink: string | undefined,
): Promise<string[]> {
  const add = shop.platform === 'shopify' ? addToShopify : addToWooCommerce;
  const shortfalls: string[] = [];
  for (const line of lines) {
    const { name, quantity } = line;
    const added = await add(homeOf(shop) ?? '', line, buildLink, AbortSignal.timeout(PATIENCE_MS)).catch(
      () => undefined,
    );
    if (added === undefined) shortfalls.push(`${quantity} × ${name}: the shop did not answer, so look in the cart`);
    else if (added < quantity) shortfalls.push(`${name}: the shop took ${added} of ${quantity}`);
  }
  return shortfalls;
}
