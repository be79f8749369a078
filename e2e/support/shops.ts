/** Stand-ins for the carts of Shopify and WooCommerce. They follow the vendors' documentation, and refuse all else. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { SITE } from './fixtures.ts';
import { test as base } from './hosts.ts';
import { staticHost } from './static-host.ts';

/** One customer's cart. `stock` maps each ID that the shop knows to its count. */
class StandIn {
  cart = new Map();
  /** The build's link, as the shop would see it on the order. */
  build;

  constructor(stock) {
    this.stock = stock;
  }

  /** Adds what there is, and tells whether that was all. */
  add(id, quantity) {
    const wanted = (this.cart.get(id) ?? 0) + Number(quantity);
    const taken = Math.min(wanted, this.stock[id] ?? 0);
    if (taken > 0) this.cart.set(id, taken);
    return taken === wanted;
  }

  replace(list) {
    const items = list.split(',').map((item) => item.split(':'));
    if (items.some(([id]) => !(id in this.stock))) return [404, 'Link no longer exists'];
    this.cart.clear();
    for (const [id, quantity] of items) this.add(id, quantity);
    return [200, `Cart: ${[...this.cart].map(([id, quantity]) => `${quantity} of ${id}`).join(', ')}`];
  }

  shopify(method, { pathname, searchParams }, body) {
    const [, list] = /^\/cart\/(\d+:\d+(?:,\d+:\d+)*)$/.exec(pathname) ?? [];
    if (list) {
      this.build = searchParams.get('attributes[Build]');
      return this.replace(list);
    }
    if (pathname === '/cart.js')
      return [200, { items: [...this.cart].map(([id, quantity]) => ({ variant_id: Number(id), quantity })) }];
    if (method !== 'POST' || pathname !== '/cart/add.js') return undefined;
    const { items } = JSON.parse(body);
    this.build = Object.values(items[0].properties)[0];
    const isWhole = items.map(({ id, quantity }) => this.add(String(id), quantity)).every(Boolean);
    return isWhole ? [200, { items }] : [422, { status: 422, message: 'Cart Error' }];
  }

  woocommerce(method, { pathname, searchParams }, body) {
    if (pathname === '/checkout-link/') return this.replace(searchParams.get('products'));
    if (method !== 'POST' || pathname !== '/' || searchParams.get('wc-ajax') !== 'add_to_cart') return undefined;
    const { product_id: id, quantity } = Object.fromEntries(new URLSearchParams(body));
    if ((this.cart.get(id) ?? 0) + Number(quantity) > this.stock[id]) return [200, { error: true }];
    this.add(id, quantity);
    return [200, { fragments: {}, cart_hash: 'a1' }];
  }
}

export const test = base.extend({
  /** Starts a shop on an origin of its own. It also has the built app, under `cars/`. */
  standIn: async ({ browserName: _browserName }, provide) => {
    const app = await staticHost(SITE, { base: '/cars/' });
    const servers = [];
    await provide(async (platform, stock) => {
      const shop = new StandIn(stock);
      const server = createServer(async (request, response) => {
        if (request.url.startsWith('/cars/')) return app.middlewares(request, response);
        const answer = shop[platform](request.method, new URL(request.url, shop.url), await text(request));
        const [status, content] = answer ?? [404, 'Not found'];
        const isText = typeof content === 'string';
        response.writeHead(status, {
          'content-type': isText ? 'text/plain' : 'application/json',
          'x-frame-options': 'DENY',
        });
        return response.end(isText ? content : JSON.stringify(content));
      });
      servers.push(server);
      await once(server.listen(0, '127.0.0.1'), 'listening');
      return Object.assign(shop, { url: `http://127.0.0.1:${server.address().port}/` });
    });
    for (const server of servers) server.close().closeAllConnections();
    await app.close();
  },
});
