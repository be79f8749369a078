import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { writeFolder } from '../../src/catalog/fixtures/files.ts';
import { textFilesOf } from '../../src/stock/catalog-files.ts';
import { imported, largeFeed } from '../../src/stock/fixtures/lists.ts';
import { Deployment } from '../support/deployment.ts';
import { expect, test as base } from '../support/fixtures.ts';
import { median } from './statistics.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 7);
const VIEWPORT = { width: 1280, height: 800 };

/** `SHOP` may name the folder of an imported shop, in place of the generated one. */
const test = base.extend({
  sites: async ({ browserName: _browserName }, provide) => {
    const [garage, shop] = [new Deployment(), new Deployment()];
    const own = process.env.SHOP && existsSync(process.env.SHOP) ? process.env.SHOP : undefined;
    const catalog =
      own ?? writeFolder(join(shop.root, 'shop'), Object.fromEntries(textFilesOf(await imported(largeFeed(10_000)))));
    await provide({ garage: await garage.serve(), shop: await shop.serve({ catalog }) });
    await Promise.all([garage.remove(), shop.remove()]);
  },
});

/** In the page. The shop's pictures are on its own host, so they are left out before they are asked for. */
function withoutForeignPictures() {
  const { setAttribute } = Element.prototype;
  Element.prototype.setAttribute = function (name, value) {
    if (name !== 'src' || !value.startsWith('https:')) setAttribute.call(this, name, value);
  };
  const { set } = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, 'src');
  Object.defineProperty(HTMLImageElement.prototype, 'src', {
    set(value) {
      if (!value.startsWith('https:')) set.call(this, value);
    },
  });
}

/** In the page. Each time stamp makes the browser report its metrics at that moment. */
function stampPanel() {
  const stamped = new Set();
  const stamp = (name) => {
    if (stamped.size < stamped.add(name).size) requestAnimationFrame(() => setTimeout(() => console.timeStamp(name)));
  };
  addEventListener('pointerdown', () => console.timeStamp('start'), { capture: true, once: true });
  new MutationObserver(() => {
    if (document.querySelectorAll('.panel .choice[aria-disabled=false]').length < 4) return;
    stamp('usable');
    if (!document.querySelector('.panel [aria-busy=true]')) stamp('whole');
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['aria-busy'] });
}

async function openWheels(visit, url) {
  const visitor = await visit({
    url,
    viewport: VIEWPORT,
    prepare: (page) => page.addInitScript(withoutForeignPictures),
  });
  const { page } = visitor;
  await page.waitForLoadState('networkidle');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const cpu = {};
  const whole = new Promise((resolve) =>
    devtools.on('Performance.metrics', ({ title, metrics }) => {
      cpu[title] = 1000 * metrics.find(({ name }) => name === 'ProcessTime').value;
      if (title === 'whole') resolve();
    }),
  );
  await page.evaluate(stampPanel);
  await visitor.row('Front wheels').click();
  await whole;
  await devtools.send('HeapProfiler.collectGarbage');
  const heap = (await devtools.send('Runtime.getHeapUsage')).usedSize / 2 ** 20;
  await page.context().close();
  return { usable: cpu.usable - cpu.start, whole: cpu.whole - cpu.start, heap };
}

test("10,000 wheels can be used within twice the CPU time of the garage's, in 100 MB", async ({ visit, sites }) => {
  const rounds = [];
  // In the first round the server compresses the files.
  for (let round = 0; round <= ROUNDS; round++) {
    const sides = { garage: await openWheels(visit, sites.garage), shop: await openWheels(visit, sites.shop) };
    if (round > 0) rounds.push(sides);
  }
  const figure = (side, name) => median(rounds.map((round) => round[side][name]));
  for (const name of ['usable', 'whole']) {
    const ratio = median(rounds.map(({ shop, garage }) => shop[name] / garage[name]));
    const [shop, garage] = ['shop', 'garage'].map((side) => Math.round(figure(side, name)));
    console.log(`CPU until the wheel panel is ${name}: ${ratio.toFixed(2)} times; ${shop} ms to ${garage} ms`);
    if (name === 'usable') expect.soft(ratio).toBeLessThanOrEqual(2);
  }
  console.log(
    `Heap with it open: ${figure('shop', 'heap').toFixed(1)} MB; the garage has ${figure('garage', 'heap').toFixed(1)} MB`,
  );
  expect.soft(figure('shop', 'heap')).toBeLessThanOrEqual(100);
});

test("that shop's first picture takes at most 1.2 times the garage's bytes", async ({ visit, sites }) => {
  async function bytesOf(url) {
    const sizes = [];
    const prepare = async (page) => {
      await page.addInitScript(withoutForeignPictures);
      page.on('requestfinished', (request) => request.url().startsWith('http') && sizes.push(request.sizes()));
    };
    const visitor = await visit({ url, prepare, webgl: 'unfilled', viewport: VIEWPORT });
    await visitor.page.waitForLoadState('networkidle');
    return { visitor, kB: (await Promise.all(sizes)).reduce((sum, size) => sum + size.responseBodySize, 0) / 1000 };
  }
  // The server compresses a file when it is first asked for.
  const { visitor } = await bytesOf(sites.shop);
  await visitor.row('Front wheels').click();
  await visitor.parts.locator('.choice[aria-disabled=false]').nth(1).click();
  const link = await visitor.link();
  await bytesOf(sites.garage);
  const garage = (await bytesOf(sites.garage)).kB;
  for (const [name, url] of Object.entries({ 'the shop': sites.shop, 'a link to one of its wheels': link })) {
    const { kB } = await bytesOf(url);
    console.log(
      `Bytes of ${name}: ${(kB / garage).toFixed(2)} times; ${Math.round(kB)} kB to ${Math.round(garage)} kB`,
    );
    expect.soft(kB / garage).toBeLessThanOrEqual(1.2);
  }
});
