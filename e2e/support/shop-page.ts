import { shop } from '../../src/catalog/fixtures/files.ts';
import { Visitor } from './visitor.ts';

export const TAG = 'coachwork-configurator';

/** Lists in `window.heard` each event of every configurator, and in `window.contexts` each WebGL context. */
const LISTENER = `<script>
  heard = [];
  for (const type of ['ready', 'load', 'change', 'select', 'error', 'cart'])
    document.addEventListener(type, ({ target, detail }) => detail && heard.push({ type, id: target.id, ...detail }), true);
  contexts = [];
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = getContext.call(this, kind, ...rest);
    if (context && kind === 'webgl2' && !contexts.includes(context)) contexts.push(context);
    return context;
  };
</script>`;

export function shopHtml(site, body) {
  return `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Shop</title>
    <link rel="icon" href="data:,">${LISTENER}<script type="module" src="${site}element.js"></script><body>${body}`;
}

/** Opens a shop's page on an origin of its own, which also has the small catalog and any other `files`. */
export async function openShopPage({ visit, site, host }, body, { files = {}, ...options } = {}) {
  const home = await host({ ...shop(), ...files, 'shop.html': shopHtml(site, body) }, {});
  const { page } = await visit({ url: `${home}shop.html`, origins: [site], waits: false, ...options });
  return {
    page,
    home,
    element: page.locator(TAG).first(),
    inside: (selector = TAG) => new Visitor(page.locator(selector)),
    heard: (type) => page.evaluate((wanted) => window.heard.filter((event) => event.type === wanted), type),
  };
}
