/** Writes the fixtures of `update.spec.ts`. Its argument is a checkout of release 796503b in which the site is built. */
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { build } from 'vite';
import { barrow } from '../../src/beamng/fixtures/barrow.ts';
import { shop, zip } from '../../src/catalog/fixtures/files.ts';
import { launchOptions } from '../support/browser.ts';
import { pick } from '../support/own-files.ts';
import { staticHost } from '../support/static-host.ts';
import { Visitor } from '../support/visitor.ts';
import { dumpStorage } from './storage.ts';

const checkout = resolve(process.argv[2]);
const write = (name, text) => writeFileSync(join(import.meta.dirname, 'fixtures', name), text);

/** The worker's own code in one module. The packages that it imports stay out. */
async function recordWorker() {
  const lib = { entry: join(checkout, 'app/offline/worker/main.ts'), formats: ['es'] };
  const rolldownOptions = { external: /^[a-z@]/, output: { minify: true } };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib, rolldownOptions },
  });
  write(
    'service-worker.js',
    `/* oxlint-disable */\n// The service worker of release 796503b, written by ../record.ts.\n${output[0].code}`,
  );
}

async function fillStorage(visitor) {
  const { page } = visitor;
  const fitAndWait = async (slot, part) => {
    await visitor.fit(slot, part);
    // The URL and the draft follow an edit after a moment.
    await expect(page).toHaveURL(await visitor.link());
  };
  await visitor.button('Settings').click();
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.getByRole('radio', { name: 'US' }).check();
  await page.keyboard.press('Escape');

  await fitAndWait('Hood', 'Vented');
  await visitor.button('Builds').click();
  await page.getByLabel('Save this build as').fill('Sunday');
  await visitor.button('Save').click();
  await visitor.button('Open Sunday').locator('img[src^="data:"]').waitFor({ timeout: 120_000 });
  await visitor.button('Close').click();
  await fitAndWait('Rear wing', 'Ducktail');

  await pick(visitor, { 'shop.zip': zip(shop()) });
  await fitAndWait('left wheel', 'Alloy');
  await pick(visitor, { 'barrow.zip': zip(barrow()) });
  await fitAndWait('Tub', 'Wooden tub');
}

await recordWorker();
const server = await staticHost(join(checkout, 'dist/app'), { base: '/' });
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({
    viewport: { width: 900, height: 520 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  page.setDefaultTimeout(120_000);
  // tsx wraps functions in calls of this helper, also those that are sent to the page.
  await page.addInitScript('window.__name = (named) => named');
  await page.goto(server.resolvedUrls.local[0]);
  await fillStorage(new Visitor(page));
  write('storage.json', `${JSON.stringify(await page.evaluate(dumpStorage), null, 1)}\n`);
} finally {
  await Promise.all([browser.close(), server.close()]);
}
