import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mergeTests } from '@playwright/test';
import { By } from 'selenium-webdriver';
import sharp from 'sharp';
import { test as withHosts } from '../support/hosts.ts';
import { shopHtml, TAG } from '../support/shop-page.ts';
import { expect, test as inEngines } from './fixtures.ts';

const test = mergeTests(withHosts, inEngines);

/** Runs in the page. XPath does not reach into a shadow root. */
function findInside(selector, text) {
  const all = [...document.querySelector('coachwork-configurator').shadowRoot.querySelectorAll(selector)];
  const found = all.find(({ textContent }) => textContent.trim().startsWith(text));
  found?.scrollIntoView({ block: 'nearest' });
  return found;
}

test('the element on another origin draws, swaps a wheel, survives a move and runs its workers', async ({
  visit,
  site,
  host,
}) => {
  const body = `<script src="${site}probe.js"></script><${TAG} style="height: 440px; --coachwork-accent: lime"></${TAG}><p></p>`;
  const home = await host({
    'shop.html': shopHtml(site, body),
    'packed.glb': readFileSync(join(import.meta.dirname, '../models/draco-ktx2-webp.glb')),
  });
  const visitor = await visit(`${home}shop.html`, { waits: false });
  const { driver } = visitor;
  const heard = (type) => driver.executeScript((wanted) => window.heard.filter((event) => event.type === wanted), type);
  const inside = (selector, text = '') => driver.executeScript(findInside, selector, text);
  const click = (selector, text) =>
    visitor.retry(async () => {
      const box = await driver.executeScript(
        (element) => element.getBoundingClientRect().toJSON(),
        await inside(selector, text),
      );
      await visitor
        .moveTo({ x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) })
        .click()
        .perform();
    });
  /** Whether a share of the window is clearly of one channel's colour. */
  async function shows(channel) {
    const pixels = await sharp(Buffer.from(await driver.takeScreenshot(), 'base64'))
      .removeAlpha()
      .raw()
      .toBuffer();
    let count = 0;
    for (let at = 0; at < pixels.length; at += 3)
      if (pixels[at + channel] > Math.max(pixels[at + ((channel + 1) % 3)], pixels[at + ((channel + 2) % 3)]) + 40)
        count++;
    return count / (pixels.length / 3) > 0.015;
  }

  await expect.poll(async () => (await heard('load')).length).toBe(1);
  await expect.poll(() => shows(0), 'the red car').toBe(true);
  await click('button', 'Presets');
  await visitor.retry(async () => expect(await inside(':popover-open .exhibit')).toBeTruthy());
  await click('button', 'Presets');
  await click('[role=treeitem]', 'Front wheels');
  await click('[aria-label=Fits] .choice[aria-pressed=false]');
  await expect.poll(async () => (await heard('change')).at(-1)?.build.config.wheel_fl).toBeTruthy();
  const colourOf = (element) => getComputedStyle(element).color;
  expect(await driver.executeScript(colourOf, await inside('.fitted'))).toMatch(/^rgb\(0, 1[0-3]\d, 0\)$/);
  const hasFont = () => [...document.fonts].some(({ status }) => status === 'loaded');
  expect(await driver.executeScript(hasFont)).toBe(true);

  const element = await driver.findElement(By.css(TAG));
  await driver.executeScript((node) => {
    node.nextElementSibling.append(node);
    node.assembly.paint('body', { colour: '#1040e0', finish: 'gloss' });
    void node.moveCamera('side');
  }, element);
  await expect.poll(() => shows(2), 'the blue car').toBe(true);

  await driver.executeScript((node) => Object.assign(node, { catalog: 'packed.glb', panels: 'none' }), element);
  await expect.poll(async () => (await heard('load')).length).toBe(2);
  expect(await heard('error')).toEqual([]);
  await driver.executeScript((node) => node.remove(), element);
  await expect
    .poll(() => driver.executeScript(() => window.contexts.every((context) => context.isContextLost())))
    .toBe(true);
});
