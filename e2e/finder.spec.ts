import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { writeFolder, zip } from '../src/catalog/fixtures/files.ts';
import { violationsOn } from './support/axe.ts';
import { Deployment } from './support/deployment.ts';
import { expect } from './support/fixtures.ts';
import { test as base } from './support/hosts.ts';
import { largeShop } from './support/large-shop.ts';
import { pick } from './support/own-files.ts';
import { downloaded } from './support/transfers.ts';
import { Visitor } from './support/visitor.ts';

const files = await largeShop(2100);

const test = base.extend({
  /** `coachwork serve --catalog`, with a shop of 2,100 wheels in 210 designs. */
  shop: async ({ browserName: _browserName }, provide) => {
    const deployment = new Deployment();
    await deployment.serve({ catalog: writeFolder(join(deployment.root, 'shop'), files) });
    await provide(deployment);
    await deployment.remove();
  },
});

const chunkRequests = (asked) => (page) =>
  page.on('request', (request) => request.url().includes('/parts/') && asked.push(request.url()));
const cards = ({ parts }) => parts.locator('.card');
const wheels = ({ parts }) => parts.getByRole('group', { name: 'Fits as far as checked' }).locator('.card');

async function openWheels(visitor) {
  await visitor.row('Front wheels').click();
  await expect(wheels(visitor).nth(2)).toBeVisible();
}

async function fitFirst(visitor) {
  await openWheels(visitor);
  await wheels(visitor).first().locator('.choice').click();
  await expect(visitor.row('Front wheels')).toContainText('Maker');
}

test('many wheels are searched, filtered, sorted and chosen, by pointer and by keyboard', async ({ visit, shop }) => {
  const asked = [];
  const visitor = await visit({ url: shop.url, prepare: chunkRequests(asked) });
  const { page, parts } = visitor;
  expect(asked).toEqual([]);
  await openWheels(visitor);
  await expect(parts.locator('[aria-busy=true]')).toHaveCount(0, { timeout: 30_000 });
  expect(await cards(visitor).count()).toBeLessThan(20);
  await expect(wheels(visitor).first()).toContainText(/5×114\.3.*\$\d+ each \$[\d,]+ for 4/);
  await expect(wheels(visitor).first()).toContainText('Likeness');

  // A click moves nothing, and a size inside the card is fitted or says why it cannot be.
  const card = wheels(visitor).nth(1);
  await card.getByRole('button', { name: /^10 sizes/ }).click();
  const size = card.getByRole('list', { name: /^Sizes/ }).getByRole('button');
  await size.first().hover();
  const box = await size.first().boundingBox();
  await size.first().click();
  await expect(size.first()).toHaveAttribute('aria-pressed', 'true');
  expect((await size.first().boundingBox()).y).toBeCloseTo(box.y, -0.5);
  await size.last().click();
  await expect(card.locator('.choice')).toContainText(/Drilled .*; this hub is 5×114\.3/);

  await cards(visitor).first().locator('.choice').focus();
  await page.keyboard.press('End');
  const focused = parts.locator('.card:has(:focus)');
  await expect(focused).toBeInViewport();
  expect(await focused.getAttribute('aria-posinset')).toBe(await focused.getAttribute('aria-setsize'));
  await page.keyboard.press('Home');
  await expect(focused).toContainText('Twin-5');

  await parts.getByRole('button', { name: 'Filters' }).click();
  const filters = page.getByRole('dialog', { name: 'Filters' });
  await filters.getByLabel('4×100 (300)').check();
  await filters.getByLabel('In stock (240)').check();
  expect(await violationsOn(page)).toEqual([]);
  await filters.getByRole('button', { name: 'Show 240 parts' }).click();
  await expect(parts.getByRole('heading', { level: 3 })).toHaveText([/^Does not fit · \d+$/]);
  await parts.getByRole('button', { name: 'Remove the filter 4×100' }).click();

  await parts.getByRole('searchbox').fill('bronze 19 inch');
  await parts.getByLabel('Sort by').selectOption('Highest price');
  await expect(parts.locator('[aria-busy=true]')).toHaveCount(0, { timeout: 30_000 });
  const texts = await wheels(visitor).allTextContents();
  expect(texts.length).toBeGreaterThan(2);
  for (const text of texts) expect(text).toMatch(/19×.*Matte Bronze/);
  const prices = texts.map((text) => Number(/\$(\d+)/.exec(text)[1]));
  expect(prices).toEqual(prices.toSorted((first, second) => second - first));
  expect(await violationsOn(page)).toEqual([]);
});

test('a phone shows four wheels at once, and a link or a room loads only the chunk that it needs', async ({
  visit,
  shop,
}) => {
  const owner = await visit({ url: shop.url, viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true });
  await openWheels(owner);
  for (const at of [0, 1, 2, 3]) await expect(cards(owner).nth(at).locator('.choice')).toBeInViewport({ ratio: 0.99 });
  await wheels(owner).first().locator('.choice').tap();
  const link = await owner.link();
  await owner.button('Go live').click();
  const room = await owner.page.getByRole('textbox', { name: 'Room link' }).inputValue();

  for (const url of [link, room]) {
    const asked = [];
    const friend = await visit({ url, prepare: chunkRequests(asked) });
    await expect(friend.row('Front wheels')).toContainText('Maker');
    await expect(friend.page.getByText(/could not be used|did not load/)).toHaveCount(0);
    expect(asked).toHaveLength(1);
  }
});

test('a saved build has its price and opens whole, though its wheel is in a chunk', async ({ visit, shop }) => {
  const visitor = await visit({ url: shop.url });
  const { page } = visitor;
  await fitFirst(visitor);
  await visitor.button('Builds').click();
  await page.getByLabel('Save this build as').fill('Mine');
  await page.keyboard.press('Enter');
  await expect(visitor.button('Open Mine')).toContainText('$');
  const [price] = /\$[\d,.]+/.exec(await visitor.button('Open Mine').textContent());
  await visitor.button('Close').click();
  await visitor.button('Undo').click();

  const later = await visitor.newTab(shop.url);
  await expect(later.row('Front wheels')).toContainText('Twin-5');
  await later.button('Builds').click();
  await expect(later.button('Open Mine')).toContainText(price);
  await later.button('Open Mine').click();
  await expect(later.row('Front wheels')).toContainText('Maker');
  await expect(later.page.getByText(/could not be used/)).toHaveCount(0);
});

test('all the wheels work offline', async ({ visit, shop }) => {
  const first = await visit({ url: shop.url, serviceWorkers: 'allow' });
  await first.button('Settings').click();
  await expect(first.page.getByRole('dialog', { name: 'Settings' })).toContainText('work without a connection', {
    timeout: 90_000,
  });
  await first.page.waitForFunction(() => navigator.serviceWorker.controller);
  await shop.stop();

  const page = await first.page.context().newPage();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.goto(shop.url);
  await fitFirst(new Visitor(page));
});

test('a stored shop extends the garage, and so does the site that it is exported as', async ({ visit, host, site }) => {
  const visitor = await visit();
  await pick(visitor, { 'shop.zip': zip({ ...files, 'notes.txt': 'For the shop alone' }) });
  await visitor.page.waitForURL(/local=/);
  await fitFirst(visitor);
  await visitor.button('Catalogs').click();
  const exported = unzipSync((await downloaded(visitor.page, visitor.button('Export the configurator'))).buffer);
  expect(Object.keys(exported)).toContain('built-in/coupe/Coupe.glb');
  expect(Object.keys(exported)).not.toContain('garage/notes.txt');

  const url = await host(exported);
  await fitFirst(await visit({ url: `${url}index.html` }));
  await fitFirst(await visit({ url: `${site}?catalog=${url}garage/`, origins: [url] }));
});
