import { describe, expect, it } from 'vitest';
import { cartLinks, cartOf, parseCatalog } from '../index.ts';
import { CARGO, hauler } from './fixtures/hauler.ts';
import { allRound, carWith, changing, STAGGERED, wheelShop } from './fixtures/wheel-shop.ts';

const url = 'https://shop.example';
const BUILD = 'https://cars.example/?catalog=a&b#build=1.x_-.y';
const linksFor = (shop, config = STAGGERED, json = wheelShop()) =>
  cartLinks(cartOf(carWith(config, json).snapshot), shop, BUILD);
const urlsFor = (...given) => linksFor(...given).links.map((link) => link.url);
const ITEMS = '40001:2,50001:4,40002:2,60001:1,70001:1';

describe('a cart', () => {
  it('accounts for every line', () => {
    const config = { fl: 'Gone', fr: 'Custom', rl: 'NoId', rr: 'Odd', wing: 'Wing' };
    const { links, leftOut } = linksFor({ platform: 'shopify', url }, config);
    expect(links[0].lines.map(({ sku }) => sku)).toEqual(['ODD']);
    expect(leftOut.map(({ name, code }) => [name, code])).toEqual([
      ['No ID', 'no-cart-id'],
      ['Gone', 'discontinued'],
      ['Custom', 'no-sku'],
      ['Wing', 'not-sold'],
      ['Centre ring 74.1 to 66.1 mm', 'not-sold'],
    ]);
  });

  it('has no price if an item has none', () => {
    const [known, unknown] = [STAGGERED, { fl: 'Ask', fr: 'NoId' }].map((config) => cartOf(carWith(config).snapshot));
    expect([known.price, unknown.price, unknown.lines.length]).toEqual([1738.55, null, 2]);
  });

  it('has one line for an item that two vehicles need', () => {
    const truck = hauler();
    truck.own(['', CARGO]);
    for (const vehicle of [truck, truck.at(CARGO)]) {
      vehicle.load({ ...vehicle.build, config: { ...vehicle.config, 'wheel_fl/spacer': 'parts.Spacer5' } });
    }
    expect(cartOf(truck.snapshot).lines.filter(({ identity }) => identity === 'parts.Spacer5')).toMatchObject([
      { quantity: 2, paths: ['wheel_fl/spacer', `${CARGO}/wheel_fl/spacer`] },
    ]);
  });
});

describe('a link to a cart', () => {
  it('opens the cart page of Shopify, with the build', () => {
    const link = new URL(urlsFor({ platform: 'shopify', url: `${url}/de?utm=1#top` })[0]);
    expect(link.origin + link.pathname).toBe(`${url}/de/cart/${ITEMS}`);
    expect([...link.searchParams]).toEqual([
      ['storefront', 'true'],
      ['attributes[Build]', BUILD],
    ]);
  });

  it('opens the checkout of WooCommerce', () => {
    expect(linksFor({ platform: 'woocommerce', url: `${url}/store/` })).toMatchObject({
      links: [{ url: `${url}/store/checkout-link/?products=${ITEMS}` }],
      replacesCart: true,
    });
  });

  it('takes only an ID that is a number, in either of Shopify’s spellings', () => {
    const urlsWith = (cartId) => urlsFor({ platform: 'shopify', url }, { fl: 'Ask' }, changing('Ask', { cartId }));
    expect(urlsWith('gid://shopify/ProductVariant/77')[0]).toContain('/cart/77:1?');
    expect(urlsWith('1:9,2')).toEqual([]);
  });

  it('follows a template, in which a SKU stays one value', () => {
    const shop = {
      cartLink: `${url}/add?{items}&from={link}`,
      cartItem: 's[{index}]={sku}&q[{index}]={quantity}',
      cartSeparator: '&',
    };
    expect([...new URL(urlsFor(shop, { ...allRound('NoId'), rr: 'Ask' })[0]).searchParams]).toEqual([
      ['s[0]', 'A&B/1 ü'],
      ['q[0]', '3'],
      ['s[1]', 'ASK'],
      ['q[1]', '1'],
      ['from', BUILD],
    ]);
  });

  it('is one for each item where the template holds only one', () => {
    const shop = { platform: 'woocommerce', url, cartLink: `${url}/?add-to-cart={id}&quantity={quantity}` };
    expect(urlsFor(shop, allRound('Narrow'))).toEqual([
      `${url}/?add-to-cart=40001&quantity=4`,
      `${url}/?add-to-cart=70001&quantity=1`,
    ]);
  });

  it('goes without a build whose link would make it too long', () => {
    const { links } = cartLinks(cartOf(carWith(STAGGERED).snapshot), { platform: 'shopify', url }, BUILD.repeat(100));
    expect(links[0].url).toBe(`${url}/cart/${ITEMS}?storefront=true`);
  });

  it.each([
    undefined,
    { platform: 'shopify' },
    { platform: 'other', url },
    { platform: 'shopify', url: 'ftp://shop.example' },
    { cartLink: 'data:text/html,{items}' },
  ])('is not made for the shop %j', (shop) => expect(urlsFor(shop)).toEqual([]));
});

it.each([
  [{ url: 'ftp://shop.example' }, 'a link starts with http'],
  [{ email: 'a@shop.example?bcc=b' }, 'an email address is written as'],
  [{ cartLink: `${url}/add` }, 'it needs {quantity}, and {sku} or {id}; or else {items}'],
  [{ cartLink: `${url}/{items}/{sku}` }, '{sku} cannot stand here; use {items}, {link}'],
  [{ cartItem: '{sku}x{qty}' }, '{qty} cannot stand here'],
])('refuses a catalog with the shop %j', (shop, message) => {
  expect(() => parseCatalog(wheelShop(shop))).toThrow(message);
});
