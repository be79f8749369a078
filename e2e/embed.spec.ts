import { readFileSync } from 'node:fs';
import { shop } from '../src/catalog/fixtures/files.ts';
import { Deployment } from './support/deployment.ts';
import { expect } from './support/fixtures.ts';
import { test } from './support/hosts.ts';
import { Visitor } from './support/visitor.ts';

const [, EXAMPLE] = /^```html\n(.*?)^```/ms.exec(
  readFileSync(new URL('../docs/guides/embed.md', import.meta.url), 'utf8'),
);
const LISTENER = '<script>heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>';

/** The docs' example on a second origin, which also hosts the catalog. `trusted` is what it gives as `origin`. */
async function openShop({ visit, site, host }, trusted, query = '') {
  const files = shop();
  const home = await host(files);
  const source = `${site}?embed&catalog=${home}&origin=${trusted ?? home}${query}`;
  files['shop.html'] = LISTENER + EXAMPLE.replace(/src=".*"/, `src="${source}"`);
  const { page } = await visit({ origins: [home] });
  await page.goto(`${home}shop.html`);
  const inside = new Visitor(page.frames()[1]);
  await expect(inside.row('left wheel')).toBeVisible();
  const send = (message) => page.evaluate((data) => frames[0].postMessage({ coachwork: 1, ...data }, '*'), message);
  const heard = () => page.evaluate(() => window.heard);
  const ask = async (message) => {
    const id = Math.random();
    await send({ id, ...message });
    return (await page.waitForFunction((wanted) => window.heard.find((data) => data.id === wanted), id)).jsonValue();
  };
  return { page, inside, send, heard, ask };
}

test('a shop on another origin hears the parts and the price, and reads and sets the build', async ({
  visit,
  site,
  host,
}) => {
  const { page, inside, ask, heard } = await openShop({ visit, site, host });
  await expect(page.locator('#cart')).toHaveText('1 × C-1, 2 × W-1');
  await inside.fit('left wheel', 'Alloy');
  await expect(page.locator('#cart')).toHaveText('1 × C-1, 1 × W-2, 1 × W-1');
  await expect(page.locator('output')).toHaveText('1170 EUR');
  expect((await heard()).map(({ type }) => type)).toEqual(['ready', 'select', 'change']);
  const kept = await ask({ type: 'get' });

  await page.getByRole('button', { name: 'Back to stock' }).click();
  await expect(page.locator('output')).toHaveText('1100 EUR');
  expect(await ask({ type: 'set', build: kept.build })).toMatchObject({ type: 'state', price: 1170, unused: [] });
  await expect(inside.choice('Alloy')).toHaveAttribute('aria-pressed', 'true');
  expect(await ask({ type: 'set', build: { config: { roof: 'Alloy' } } })).toMatchObject({
    price: 1100,
    unused: [{ path: 'roof' }],
  });

  for (const [request, message] of [
    [{ type: 'set', build: { config: { left: 5 } } }, 'config.left'],
    [{ type: 'set', build: { vehicle: 'Steel' } }, 'no vehicle "Steel"'],
    [{ type: 'set' }, 'needs a build'],
    [{ type: 'set', build: { confg: { left: 'Alloy' } } }, '"build" has no field "confg"'],
    [{ type: 'set', build: {}, config: { left: 'Alloy' } }, 'belongs inside "build"'],
    [{ type: 'buy' }, '"get" and "set"'],
    [{ type: 'get', coachwork: 2 }, 'version 1'],
  ]) {
    expect(await ask(request)).toMatchObject({ type: 'error', message: expect.stringContaining(message) });
  }
  expect(await inside.page.evaluate(() => Object.keys(localStorage))).toEqual([]);

  await new Visitor(page).follow(kept.link);
  await expect(new Visitor(page).row('left wheel')).toContainText('Alloy');
  await expect(new Visitor(page).button('Share')).toBeVisible();
});

test('a frame takes the options and the requests that the element has', async ({ visit, site, host }) => {
  const { inside, ask, heard } = await openShop(
    { visit, site, host },
    undefined,
    '&locale=de&panels=slots,figures&units=si',
  );
  await expect(inside.figure('Price')).toContainText('1.100 €');
  await expect(inside.button('Undo')).toHaveCount(0);
  expect(await heard()).toMatchObject([{ type: 'error', fatal: false }, { type: 'ready' }]);

  const options = { panels: null, theme: 'dark', build: { config: { left: 'Alloy' } } };
  expect(await ask({ type: 'configure', options: { ...options, locale: '?' } })).toMatchObject({ type: 'error' });
  expect(await ask({ type: 'get' })).toMatchObject({ price: 1100 });
  expect(await ask({ type: 'configure', options })).toMatchObject({ type: 'state', price: 1170 });
  expect(await ask({ type: 'select', path: 'left' })).toMatchObject({ type: 'state' });
  await expect(inside.choice('Alloy')).toHaveAttribute('aria-pressed', 'true');
  expect(await heard()).toContainEqual(expect.objectContaining({ type: 'select', path: 'left', price: 1170 }));
  expect(await ask({ type: 'camera', to: 'side' })).toMatchObject({ type: 'state' });
  expect(await ask({ type: 'glb' })).toMatchObject({ type: 'glb', blob: expect.anything() });
  expect(await ask({ type: 'picture' })).toMatchObject({ type: 'error', message: expect.stringContaining('3D view') });
  expect(await inside.page.evaluate(() => localStorage.length)).toBe(0);

  await ask({ type: 'configure', options: { catalog: null, vehicle: 'vehicles.Hatch' } });
  await expect(inside.button('Vehicle: Hot hatch')).toBeVisible();
  await expect(inside.figure('Price')).toContainText(/\d\s\$/);
});

for (const trusted of ['https://shop.example', '*']) {
  test(`a page is neither heard nor told when the origin is "${trusted}"`, async ({ visit, site, host }) => {
    const { inside, send, heard } = await openShop({ visit, site, host }, trusted);
    await send({ type: 'set', build: { config: { right: 'Alloy' } } });
    await inside.fit('left wheel', 'Alloy');
    await expect(inside.figure('Price')).toContainText('1,170');
    await inside.button('Slots').click();
    await expect(inside.row('right wheel')).toContainText('Steel');
    expect(await heard()).toEqual([]);
  });
}

test('a page hears that the catalog has failed', async ({ visit, site, host }) => {
  const files = {};
  const home = await host(files);
  files['shop.html'] = `${LISTENER}<iframe src="${site}?embed&catalog=${home}&origin=${home}"></iframe>`;
  const { page } = await visit({ url: `${home}shop.html`, origins: [site], waits: false });
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toEqual([{ coachwork: 1, type: 'error', message: expect.stringContaining('the server answered 404') }]);
});

test('a sandboxed frame works where its host allows that, and otherwise names the permission', async ({
  visit,
  host,
}) => {
  const [plain, served] = [new Deployment(), new Deployment()];
  const urls = [await plain.host(), await served.serve()];
  const frames = urls.map(
    (url) => `<iframe sandbox="allow-scripts" width="1000" height="560" src="${url}?embed"></iframe>`,
  );
  const home = await host({ 'shop.html': frames.join('') });
  const { page } = await visit({ url: `${home}shop.html`, origins: urls, waits: false });
  const [first, second] = [0, 1].map((at) => new Visitor(page.locator('iframe').nth(at).contentFrame()));
  await expect(first.page.getByRole('alert')).toContainText('allow-same-origin');
  await second.fit('Rear wing', 'Ducktail');
  await Promise.all([plain.remove(), served.remove()]);
});
