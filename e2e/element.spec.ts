import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { accentFor, rgbOf } from '../app/features/brand/accent.ts';
import { shop } from '../src/catalog/fixtures/files.ts';
import { Deployment } from './support/deployment.ts';
import { expect } from './support/fixtures.ts';
import { test } from './support/hosts.ts';
import { openShopPage, TAG } from './support/shop-page.ts';

const tag = (attributes = '') => `<${TAG} catalog="catalog.json" ${attributes}></${TAG}>`;
const set = (element, attributes) =>
  element.evaluate(async (node, given) => void (await Object.assign(node, given).whenReady()), attributes);
const cssOf = (colour) => `rgb(${colour.join(', ')})`;

test('each attribute takes effect, a wrong one is named, and the page is left alone', async ({ visit, site, host }) => {
  const styles = '<style>html { font-size: 4px } body { text-transform: uppercase } button { display: none }</style>';
  const keys = '<input><script>keys = []; addEventListener("keydown", ({ key }) => keys.push(key))</script>';
  const { page, element, inside, heard } = await openShopPage(
    { visit, site, host },
    styles + keys + tag('theme="blue"'),
    {
      serviceWorkers: 'allow',
    },
  );
  const traces = () =>
    page.evaluate(async () => [
      [location.href, history.length, document.head.innerHTML, document.documentElement.cloneNode().outerHTML],
      [document.body.children.length, document.adoptedStyleSheets.length, localStorage.length, sessionStorage.length],
      [await indexedDB.databases(), await caches.keys(), await navigator.serviceWorker.getRegistrations()],
    ]);
  const [before, visitor] = [await traces(), inside()];

  await visitor.fit('left wheel', 'Alloy');
  expect(await heard('error')).toMatchObject([
    { message: expect.stringMatching(/"theme".*light, dark/), fatal: false },
  ]);
  expect(await heard('ready')).toMatchObject([{ price: 1100, currency: 'EUR' }]);
  expect(await heard('select')).toMatchObject([{ path: 'left', label: 'left wheel' }]);
  const [{ link }] = await heard('change');
  await expect(visitor.parts.getByRole('heading', { name: 'left wheel' })).toHaveCSS('font-size', '20.25px');
  await expect(visitor.choice('Alloy')).toHaveCSS('text-transform', 'none');

  await visitor.parts.getByRole('searchbox').pressSequentially('al');
  await page.locator('body > input').press('Control+z');
  await expect(visitor.figure('Price')).toContainText('€1,170');
  expect(await page.evaluate(() => window.keys)).toEqual(['Control', 'z']);
  await visitor.button('Slots').press('Control+z');
  await expect(visitor.figure('Price')).toContainText('€1,100');

  await set(element, { build: link, locale: 'de-DE', theme: 'dark' });
  await expect(visitor.figure('Price')).toContainText('1.170 €');
  await expect(visitor.parts).toHaveCSS('background-color', 'rgb(22, 24, 28)');
  await element.evaluate(({ assembly }) => void assembly.fill('right', 'Alloy'));
  await expect(visitor.figure('Price')).toContainText('1.240 €');
  await set(element, { build: { confg: {} }, vehicle: 'Steel', panels: 'figures' });
  await expect(visitor.parts).toHaveCount(0);
  await expect(visitor.figure('Price')).toContainText('1.240 €');
  expect((await heard('error')).slice(1).map(({ message }) => message)).toEqual([
    'The catalog has no vehicle "Steel". It has Cart.',
    '"build" has no field "confg".',
  ]);

  await set(element, { catalog: null, build: null, vehicle: 'vehicles.Hatch', panels: null, units: 'us' });
  await expect(visitor.figure('Power')).toContainText('hp');
  await element.evaluate((node) => (node.style.marginTop = '480px'));
  await page.evaluate(() => scrollTo(0, 0));
  await visitor.button('Vehicle: Hot hatch').click();
  await expect(element.getByRole('dialog')).toBeInViewport({ ratio: 1 });
  await element.getByRole('button', { name: /^GT coupe/ }).click();
  await expect(visitor.button('Vehicle: GT coupe')).toBeFocused();
  await expect(element.getByRole('link', { name: 'Open in full' })).toHaveAttribute(
    'href',
    new RegExp(`^${site}#build=`),
  );
  expect(await page.evaluate(() => [...document.fonts].filter(({ status }) => status === 'loaded').length)).toBe(1);
  expect(await traces()).toEqual(before);
});

test('it waits for the viewport, lets the page scroll until it is used, and frees its context', async ({
  visit,
  site,
  host,
}) => {
  const scripts = [];
  const prepare = (page) => page.on('request', (request) => scripts.push(request.url().replace(site, '')));
  const [one, other] = ['first', 'second'].map((id) => tag(`id="${id}" panels="none" style="height: 250px"`));
  const body = `<p style="height: 2000px"></p>${one}<div id="elsewhere" style="height: 2000px"></div>`;
  const options = { webgl: true, hasTouch: true, viewport: { width: 400, height: 600 }, prepare };
  const { page, home, element, inside, heard } = await openShopPage({ visit, site, host }, body, options);
  await expect(element.locator('.poster svg')).toBeVisible();
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
  expect(scripts).toEqual([`${home}shop.html`, 'element.js']);

  const place = () => page.evaluate(() => (scrollTo(0, 2000), scrollY));
  const scrolled = () => page.evaluate(() => scrollY - 2000);
  const distance = () => page.evaluate(() => window.scene.getObjectByProperty('isCamera', true).position.length());
  await place();
  await inside('#first').settled();
  await element.evaluate((node, html) => node.insertAdjacentHTML('afterend', html), other);
  await expect.poll(async () => (await heard('load')).length).toBe(2);
  expect(scripts.filter((path) => path.includes('panels'))).toEqual([]);

  const devtools = await page.context().newCDPSession(page);
  async function swipe() {
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 30, y: 220 }] });
    for (const y of [190, 160, 130, 130, 130])
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 30, y }] });
    await page.waitForTimeout(150);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await swipe();
  await expect.poll(scrolled).toBeGreaterThan(30);
  await place();
  await page.touchscreen.tap(30, 60);
  await swipe();
  expect(await scrolled()).toBe(0);

  await page.mouse.click(30, 580);
  await page.mouse.move(30, 150);
  await page.mouse.wheel(0, 40);
  await expect.poll(scrolled).toBe(40);
  await place();
  await page.mouse.click(30, 60);
  const far = await distance();
  await page.mouse.wheel(0, -200);
  await expect.poll(distance).toBeLessThan(far);
  expect(await scrolled()).toBe(0);

  const lost = () => page.evaluate(() => window.contexts.map((context) => context.isContextLost()));
  const first = await element.elementHandle();
  await first.evaluate((node) => {
    node.assembly.fill('left', 'Alloy');
    node.nextElementSibling.after(node);
  });
  await inside('#first').settled();
  expect(await page.locator('#second').evaluate(({ assembly }) => assembly.snapshot.price)).toBe(1100);
  expect([await lost(), (await heard('ready')).length]).toEqual([[false, false], 2]);
  await first.evaluate((node) => node.remove());
  await expect.poll(lost).toEqual([true, false]);
  await first.evaluate((node) => document.querySelector('#elsewhere').before(node));
  await expect.poll(async () => (await heard('load')).at(2)).toMatchObject({ id: 'first', price: 1170 });
});

test('its methods select, move the camera, and give a picture and a GLB; its workers start from another origin', async ({
  visit,
  site,
  host,
}) => {
  const files = { 'packed.glb': readFileSync(new URL('models/draco-ktx2-webp.glb', import.meta.url)) };
  const body = tag('panels="none" style="height: 200px; width: 300px"');
  const { page, element, inside, heard } = await openShopPage({ visit, site, host }, body, { webgl: true, files });
  const call = (method, argument) =>
    element.evaluate(
      (node, [name, given]) =>
        node[name](given).then(
          async (blob) => blob && [...new Uint8Array(await blob.arrayBuffer())],
          ({ message }) => message,
        ),
      [method, argument],
    );
  const picture = sharp(Buffer.from(await call('takePicture', { width: 160, transparent: true })));
  expect(await picture.metadata()).toMatchObject({ width: 160, height: 90 });
  expect((await picture.stats()).channels[3]).toMatchObject({ min: 0, max: 255 });
  expect(Buffer.from(await call('exportGlb')).toString('latin1')).toMatch(/^glTF.*"sku":"W-1"/s);

  await call('select', 'right');
  expect(await heard('select')).toMatchObject([{ path: 'right' }]);
  await call('moveCamera', { position: [0, 2, 6], target: [0, 0, 0] });
  const position = () => page.evaluate(() => window.scene.getObjectByProperty('isCamera', true).position.toArray());
  await expect.poll(position).toEqual([0, 2, 6].map((metres) => expect.closeTo(metres)));
  expect(await call('select', 'roof')).toBe('Cart has no slot "roof".');
  expect(await call('moveCamera', 'cabin')).toBe('Cart has no cabin view.');
  expect(await call('takePicture', { width: 1e6 })).toContain('from 1 to 4096');

  await set(element, { catalog: 'packed.glb' });
  await inside().settled();
  expect(await heard('error')).toEqual([]);
  expect(page.workers().length).toBeGreaterThan(1);

  await element.evaluate((node) => node.setAttribute('catalog', 'gone.json'));
  await expect(element.getByRole('alert')).toContainText('the server answered 404');
  expect(await heard('error')).toMatchObject([{ fatal: true }]);
  await expect.poll(() => page.workers().length).toBe(0);
  await page.route('**/gone.json', (route) => route.fulfill({ json: shop()['catalog.json'] }));
  await inside().button('Try again').click();
  await inside().settled();
});

test("the catalog's brand gives the look, and the page's CSS comes before it", async ({ visit, site, host }) => {
  const brand = { name: 'Rim & Co', logo: 'logo.svg', accent: '#ffd400', font: 'Courier "New"', radius: 3 };
  const files = {
    'catalog.json': { ...shop()['catalog.json'], format: 2, brand },
    'logo.svg': readFileSync('public/icon.svg'),
  };
  const body = `<style>::part(figures) { outline-style: dotted }</style>${tag()}`;
  const { page, element, inside } = await openShopPage({ visit, site, host }, body, { files });
  const [row, accent] = [inside().row('left wheel'), (hex) => cssOf(accentFor(rgbOf(hex), 'light').accent)];
  await expect(element.getByRole('heading', { name: 'Rim & Co' }).locator('img')).toHaveJSProperty('complete', true);
  await row.click();
  const [fitted, back] = [inside().card('Steel').locator('.fitted'), inside().button('Slots')];
  await expect(fitted).toHaveCSS('color', accent('#ffd400'));
  await expect(fitted).toHaveCSS('font-family', /^"Courier \\"New\\""/);
  await expect(back).toHaveCSS('border-radius', '3px');
  await expect(element.getByRole('region', { name: 'Figures' })).toHaveCSS('outline-style', 'dotted');

  const style = '--coachwork-accent: hsl(120 100% 50%); --coachwork-font: Georgia; --coachwork-radius: 12px';
  await element.evaluate((node, text) => (node.style.cssText = text), style);
  await expect(fitted).toHaveCSS('color', accent('#00ff00'));
  await expect(fitted).toHaveCSS('font-family', /^Georgia/);
  await expect(back).toHaveCSS('border-radius', '12px');
  await expect(page).toHaveTitle('Shop');
});

test("it follows a room on its site's server, and leaves it", async ({ visit, host }) => {
  const deployment = new Deployment();
  const site = await deployment.serve();
  const owner = await visit({ url: site });
  await owner.button('Go live').click();
  const link = await owner.page.getByRole('textbox', { name: 'Room link' }).inputValue();
  await owner.page.keyboard.press('Escape');
  const body = `<${TAG} room="${link}"></${TAG}>`;
  const { page, element, inside } = await openShopPage({ visit, site, host }, body);
  await owner.fit('Hood', 'Vented');
  await expect(inside().row('Hood')).toContainText('Vented');
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
  await set(element, { room: null });
  await expect(owner.page.getByRole('status', { name: 'Room' })).toContainText('1 here');
  await deployment.remove();
});

test('with no panels it stays within its budget of JavaScript @budget', async ({ visit, site, host }) => {
  const scripts = [];
  const prepare = (page) => page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  const files = { 'catalog.json': { format: 2, id: 'shop', extends: 'coachwork:garage', parts: [] } };
  const options = { webgl: 'unfilled', files, prepare };
  const { page, element, inside, heard } = await openShopPage({ visit, site, host }, tag('panels="none"'), options);
  await inside().settled();
  await page.waitForLoadState('networkidle');
  const sizes = await Promise.all(scripts.map(async (script) => gzipSync(await script.body()).length));
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`element.js: ${sizes[0]} bytes gzip. With no panels and a shop's catalog: ${total}`);
  expect(sizes[0]).toBeLessThanOrEqual(10_000);
  expect(total).toBeLessThanOrEqual(362_000);

  // A wheel in a size of its own is made in a worker, and brings no panels either.
  await element.evaluate(({ assembly }) => assembly.resize('wheel_fl', { widthIn: 8.5 }));
  await expect.poll(() => page.workers().length).toBe(1);
  await inside().settled();
  expect([await heard('error'), scripts.filter((script) => script.url().includes('panels'))]).toEqual([[], []]);
});
