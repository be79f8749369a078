import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import sharp from 'sharp';
import { shop } from '../src/catalog/fixtures/files.ts';
import { encoded, largeFeed } from '../src/stock/fixtures/lists.ts';
import { violationsOn } from './support/axe.ts';
import { expect } from './support/fixtures.ts';
import { test } from './support/hosts.ts';
import { drop, filesFor, pick } from './support/own-files.ts';

const LIST = resolve('docs/guides/stock-list.csv');

function dialogOf({ page }) {
  const dialog = page.getByRole('dialog', { name: 'Import a stock list' });
  const field = (label) => dialog.getByLabel(label, { exact: true });
  const confirm = async (name) => {
    const reloaded = page.waitForEvent('load');
    await dialog.getByRole('button', { name, exact: true }).click();
    await reloaded;
  };
  return { dialog, field, confirm, next: () => dialog.getByRole('button', { name: 'Next' }).click() };
}

/** Finds a design among the front wheels, and gives its card. */
async function search(visitor, name) {
  await visitor.row('Front wheels').click();
  await visitor.parts.getByRole('searchbox').fill(name);
  return visitor.parts.locator('.card', { hasText: name });
}

test('the guide leads from a spreadsheet to a published shop, which next month’s list updates @slow', async ({
  visit,
  host,
}) => {
  const published = {};
  const url = await host(published, {});
  const owner = await visit({ origins: [url] });
  const { dialog, field, next, confirm } = dialogOf(owner);
  const publish = async () => {
    await owner.button('Catalogs').click();
    const download = owner.page.waitForEvent('download');
    await owner.button('Export the configurator').click();
    Object.assign(published, unzipSync(readFileSync(await (await download).path())));
    await owner.page.keyboard.press('Escape');
  };

  await drop(owner, LIST);
  await expect(dialog).toContainText('17 rows: 13 wheels, 3 tyres, 1 skipped');
  await expect(field('Price').getByRole('option', { name: /^Cost/ })).toBeDisabled();
  await field('Price').selectOption('Shelf €');
  await expect(dialog.getByRole('list', { name: 'Examples' })).toContainText('€289');
  expect(await violationsOn(owner.page)).toEqual([]);
  await next();
  await expect(dialog.getByRole('list', { name: 'Skipped' })).toContainText('Row 20"Valve" has no size');
  await next();
  await expect(field('Likeness of Norrsken Arrow mesh')).toHaveValue('Mesh');
  await field('Likeness of Kaiyo Vega').selectOption('Concave Star');
  await next();
  await field('Name of the shop').fill('Norr Wheels');
  await field('Email for quotes').fill('sales@shop.example');
  await field('Accent colour').fill('c8102e');
  await field('Logo').setInputFiles('public/icon.svg');
  await expect(owner.page.getByText('Replace the logo')).toBeVisible();
  await confirm('Import');
  await expect(owner.page.getByText('To publish it, open Catalogs')).toBeVisible();
  await publish();
  const texts = Object.keys(published)
    .filter((path) => path.startsWith('garage/'))
    .map((path) => strFromU8(published[path]));
  const { brand } = JSON.parse(strFromU8(published['garage/catalog.json']));
  expect([brand.accent, `garage/${brand.logo}` in published]).toEqual(['#c8102e', true]);
  expect(Object.keys(published)).toContain('garage/import.json');
  expect(texts.join()).not.toMatch(/171\.17|Cost/);
  expect(JSON.parse(strFromU8(published['garage/catalog.json'])).shop.email).toBe('sales@shop.example');

  const customer = await visit({ url: `${url}index.html` });
  await expect(customer.page).toHaveTitle('Norr Wheels');
  const vega = await search(customer, 'Vega');
  await expect(vega).toContainText(/Likeness.*€2[37]9 each/);
  await vega.getByRole('button').first().click();
  await expect(customer.row('Front wheels')).toContainText('Vega');
  const link = await customer.link();

  published['halo.png'] = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  const june = readFileSync(LIST, 'utf8')
    .replaceAll(/^VE-.*\n/gm, '')
    .replace(',289,', ',299,')
    .replace('Stock\n', 'Stock,Photo\n')
    .replaceAll(/^HA-.*/gm, `$&,${url}halo.png`);
  await pick(owner, { 'june.csv': june });
  await expect(dialog).toContainText('0 new, 3 changed, 11 unchanged, 2 no longer sold');
  await confirm('Update the catalog');
  await expect((await search(owner, 'Halo')).locator('img')).toHaveJSProperty('naturalWidth', 8);
  await expect(owner.parts.getByRole('searchbox')).toHaveAttribute('placeholder', 'Search 11 parts');
  await publish();

  const later = await visit({ url: link });
  await expect(later.row('Front wheels')).toContainText('No longer sold: Vega');
});

test('the encoding can be corrected, a design takes a model, a bad file says why, and Cancel stops a long import', async ({
  visit,
}) => {
  const visitor = await visit();
  const { dialog, field, next } = dialogOf(visitor);
  await pick(visitor, { 'a.csv': encoded('SKU,Name\nA1,Луч 16x7', 'windows-1251') });

  await expect(field('Encoding')).toHaveValue('windows-1252');
  await field('Encoding').selectOption('windows-1251');
  await expect(dialog.getByRole('list', { name: 'Examples' })).toContainText('Луч 16x7');
  await next();
  await next();
  await field('Model of Луч').setInputFiles(filesFor({ 'a.glb': 'no model' }));
  await expect(dialog.getByRole('alert')).toContainText('a.glb is not a glTF');
  await field('Model of Луч').setInputFiles(filesFor({ 'b.glb': shop()['cart.glb'] }));
  await expect(field('Likeness of Луч')).toHaveValue('own');
  await visitor.button('Cancel').click();

  await pick(visitor, { 'a.xlsx': Uint8Array.of(0x50, 0x4b, 3, 4, 0) });
  await expect(dialog.getByRole('alert')).toContainText('a.xlsx is damaged or cut short');
  await visitor.page.keyboard.press('Escape');

  const started = visitor.page.waitForEvent('worker');
  await pick(visitor, { 'feed.csv': largeFeed(40_000) });
  const stopped = (await started).waitForEvent('close');
  await expect(dialog.getByRole('progressbar')).toHaveAttribute('value', /^0\.\d/);
  await visitor.button('Cancel').click();
  await stopped;
  await visitor.button('Catalogs').click();
  await expect(visitor.page.getByRole('region', { name: 'In this browser' })).toHaveCount(0);
});
