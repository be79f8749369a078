import { test as base, expect } from '@playwright/test';
import { observeThree } from './in-page.ts';
import { staticHost } from './static-host.ts';
import { Visitor } from './visitor.ts';

/** The built site. `SITE` names another build of it. */
export const SITE = process.env.SITE ?? 'dist/app';

export const test = base.extend({
  /** The URL of a plain static host, which has the site under a sub-path. */
  site: [
    async ({ browserName: _browserName }, provide) => {
      const server = await staticHost(SITE);
      await provide(server.resolvedUrls.local[0]);
      await server.close();
    },
    { scope: 'worker' },
  ],

  /**
   * Opens the app in a browser profile of its own. A test fails on any uncaught error, and on any request to an origin
   * that it did not allow. Drawing is slow without a GPU, so a visitor has no WebGL unless the test asks for it.
   * With `webgl: 'unfilled'`, for a test that looks at no pixel, every mesh is uploaded and bound but not filled.
   * A visitor has no service worker, which would answer requests unseen by `page.route`.
   * One with WebGL asks to save data, and so gets no fine models, unless it has `fine: true` or a service worker.
   * `waits: false` is for a page that has no 3D view to wait for.
   * A visitor who follows a link makes its build theirs, unless `staysInShowcase`.
   */
  visit: async ({ browser, site, viewport, reducedMotion }, provide) => {
    const [contexts, faults] = [[], []];
    await provide(async (given = {}) => {
      const {
        url = site,
        webgl = false,
        prepare,
        origins = [],
        waits = true,
        fine,
        staysInShowcase,
        ...options
      } = given;
      const context = await browser.newContext({ viewport, reducedMotion, serviceWorkers: 'block', ...options });
      const allowed = [url, ...origins].map((each) => new URL(each).origin);
      contexts.push(context);
      context.on('weberror', (error) => faults.push(String(error.error().stack)));
      context.on('request', (request) => {
        const { origin, protocol } = new URL(request.url());
        if (protocol !== 'data:' && !allowed.includes(origin)) faults.push(`A request went to ${request.url()}`);
      });
      await context.addInitScript((mode) => {
        if (mode === 'unfilled') WebGL2RenderingContext.prototype.drawElements = () => {};
        if (!mode) {
          const getContext = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, 'getContext').value;
          HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
            return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...rest);
          };
        }
      }, webgl);
      if (webgl && !fine && !options.serviceWorkers)
        await context.addInitScript(() =>
          Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
        );
      await context.addInitScript(observeThree);
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(url);
      const visitor = new Visitor(page);
      if (waits) await visitor.settled();
      if (waits && !staysInShowcase && (await page.locator('[data-sheet=showcase]').count())) await visitor.makeOwn();
      return visitor;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export { expect };
