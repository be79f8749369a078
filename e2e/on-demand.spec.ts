import { join } from 'node:path';
import { shop, writeFolder, zip } from '../src/catalog/fixtures/files.ts';
import { expect, test } from './support/fixtures.ts';
import { drop } from './support/own-files.ts';

const failOnce = (page, url) => page.route(url, (route) => route.fulfill({ status: 503 }), { times: 1 });
const hangOnce = (page, url) => page.route(url, () => {}, { times: 1 });

test('a script that fails or hangs is said, and a retry goes on with what was asked', async ({ visit }, testInfo) => {
  const visitor = await visit({ prepare: (page) => page.clock.install() });
  const { page } = visitor;
  await page.evaluate(() => (window.isSamePage = true));

  await hangOnce(page, /BuildsDialog.*\.js/);
  await visitor.button('Builds').click();
  await expect(page.getByText('The list of builds is loading')).toBeVisible();
  await page.clock.fastForward(11_000);
  await expect(page.getByRole('alert')).toContainText('The list of builds did not load: the server does not answer');
  await visitor.button('Retry').click();
  await expect(page.getByLabel('Save this build as')).toBeVisible();
  await page.keyboard.press('Escape');

  await failOnce(page, /ColourPicker.*\.js/);
  await visitor.button('Any colour').click();
  await expect(visitor.parts.getByRole('alert')).toContainText('the server answered 503');
  await visitor.button('Retry').click();
  await expect(visitor.parts.getByRole('slider', { name: /hue/i })).toBeVisible();
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);

  await failOnce(page, /import-files.*\.js/);
  await failOnce(page, /\/zip-core.*\.js/);
  await drop(visitor, join(writeFolder(testInfo.outputPath(), { 'shop.zip': zip(shop()) }), 'shop.zip'));
  await expect(page.getByRole('alert')).toContainText('The file reader did not load');
  await visitor.button('Retry').click();
  await expect(page.getByRole('alert')).toContainText('Some of the app did not load');
  await visitor.button('Retry').click();
  await expect(visitor.row('left wheel')).toBeVisible();
});

test('an entry script that fails and a catalog that hangs are said, and can be tried again', async ({ visit }) => {
  const prepare = async (page) => {
    await page.clock.install();
    await failOnce(page, /assets\/index-.*\.js/);
  };
  const visitor = await visit({ prepare, waits: false });
  const { page } = visitor;
  await expect(page.getByRole('alert')).toContainText('Coachwork could not start');
  await hangOnce(page, /catalog\.json/);
  await visitor.button('Try again').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.clock.fastForward(10_000);
  await expect(page.getByRole('alert')).toContainText('taking long');
  await visitor.button('Try again').click();
  await expect(visitor.row('Hood')).toBeVisible();
});
