/** The links that fill a shop's cart. */
import { DEFAULT_CART_ITEM, PLACEHOLDER, placeholdersIn } from '../catalog/cart-templates.ts';
import type { Shop } from '../catalog/schema.ts';
import { leaveOut, type Cart, type LeftOut } from './cart.ts';
import { escaped } from './escape.ts';
import type { OrderLine } from './order.ts';

/** Servers refuse a URL of about 8,000 characters, and a shop may repeat this one in a redirect. */
const LONGEST_WITH_BUILD = 4000;

export interface CartLinks {
  /** One link for all the lines, or one for each if the shop takes a single item at a time. */
  links: { url: string; lines: OrderLine[] }[];
  /** What the build needs and the links do not hold. */
  leftOut: LeftOut[];
  /** Whether following the link removes what was in the cart. */
  replacesCart: boolean;
}

interface Method {
  takes: (line: OrderLine) => boolean;
  urlOf: (lines: readonly OrderLine[], buildLink: string) => string;
  isOneByOne?: boolean;
  replacesCart?: boolean;
}

/** Shopify's admin API writes an ID as `gid://shopify/ProductVariant/123`. */
export function numericIdOf({ cartId }: Pick<OrderLine, 'cartId'>): string | undefined {
  return /^(?:gid:\/\/shopify\/ProductVariant\/)?(\d+)$/.exec(cartId?.trim() ?? '')?.[1];
}

/** The shop's home, which may lie in a folder such as `/de/`, without a query and with its final slash. */
export function homeOf({ url = '' }: Shop): string | undefined {
  if (!isWebLink(url)) return undefined;
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/*$/, '/');
}

function isWebLink(url: string): boolean {
  return /^https?:\/\//i.test(url) && URL.canParse(url);
}

function filled(template: string, values: Record<string, string>): string {
  return template.replaceAll(PLACEHOLDER, (whole, name: string) =>
    Object.hasOwn(values, name) ? `${values[name]}` : whole,
  );
}

function byTemplate(cartLink: string, { cartItem = DEFAULT_CART_ITEM, cartSeparator = ',' }: Shop): Method {
  const isOneByOne = !cartLink.includes('{items}');
  const needs = placeholdersIn(isOneByOne ? cartLink : cartItem);
  const valuesOf = ({ sku, cartId, quantity }: OrderLine, index: number) => ({
    sku: escaped(sku ?? ''),
    id: escaped(cartId ?? ''),
    quantity: String(quantity),
    index: String(index),
  });
  return {
    isOneByOne,
    takes: ({ sku, cartId }) => !(needs.includes('sku') && sku === null) && !(needs.includes('id') && cartId === null),
    urlOf(lines, buildLink) {
      const values = lines.map(valuesOf);
      const items = values.map((item) => filled(cartItem, item)).join(cartSeparator);
      return filled(cartLink, { ...values[0], items, link: escaped(buildLink) });
    },
  };
}

function methodOf(shop: Shop): Method | undefined {
  if (shop.cartLink) return byTemplate(shop.cartLink, shop);
  const home = homeOf(shop);
  if (!home) return undefined;
  const common = { takes: (line: OrderLine) => numericIdOf(line) !== undefined, replacesCart: true };
  const listOf = (lines: readonly OrderLine[]) => lines.map((line) => `${numericIdOf(line)}:${line.quantity}`).join();
  if (shop.platform === 'woocommerce')
    return { ...common, urlOf: (lines) => `${home}checkout-link/?products=${listOf(lines)}` };
  if (shop.platform !== 'shopify') return undefined;
  return {
    ...common,
    urlOf: (lines, buildLink) =>
      `${home}cart/${listOf(lines)}?storefront=true${buildLink && `&attributes%5BBuild%5D=${escaped(buildLink)}`}`,
  };
}

/**
 * Makes the links that put a cart's lines in a shop's cart. There are none if the shop has no way to take them. Shopify
 * keeps `buildLink` with the order, and a template may name it as `{link}`.
 */
export function cartLinks(cart: Cart, shop: Shop | undefined, buildLink = ''): CartLinks {
  const method = shop && methodOf(shop);
  if (!method) return { links: [], leftOut: cart.leftOut, replacesCart: false };
  const taken = cart.lines.filter(method.takes);
  const links = (method.isOneByOne ? taken.map((line) => [line]) : [taken])
    .filter((lines) => lines.length > 0)
    .map((lines) => {
      const url = method.urlOf(lines, buildLink);
      return { url: url.length > LONGEST_WITH_BUILD ? method.urlOf(lines, '') : url, lines };
    })
    .filter(({ url }) => isWebLink(url));
  const linked = new Set(links.flatMap(({ lines }) => lines));
  const unknown = cart.lines.filter((line) => !linked.has(line)).map((line) => leaveOut(line, 'no-cart-id'));
  return { links, leftOut: [...unknown, ...cart.leftOut], replacesCart: method.replacesCart ?? false };
}
