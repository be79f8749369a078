import { NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { getBounds } from '@gltf-transform/functions';
import { validateBytes } from 'gltf-validator';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { Color } from 'three';
import { FROZEN_LINK } from '../src/sharing/fixtures/format-1.ts';
import { decodeLink, encodeLink } from '../src/sharing/link.ts';
import { expect, test } from './support/fixtures.ts';
import { downloaded, dropFile } from './support/transfers.ts';

const GREEN_COUPE = encodeLink({
  ...decodeLink(FROZEN_LINK).carried['hitch/trailer/cargo'],
  paints: { body: { colour: '#10c020', finish: 'gloss' } },
});

const offer = ({ page }, label) => page.getByRole('button', { name: new RegExp(`^${label}`) });

async function take(visitor, label) {
  await visitor.button('Share').click();
  const file = await downloaded(visitor.page, offer(visitor, label));
  await visitor.page.keyboard.press('Escape');
  return file;
}

async function pixelsOf(image) {
  const { data, info } = await sharp(image).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  let green = 0;
  for (let at = 0; at < data.length; at += 4)
    if (data[at + 3] === 255 && data[at + 1] > data[at] + 40 && data[at + 1] > data[at + 2] + 40) green++;
  return { ...info, data, greenShare: green / (info.width * info.height) };
}

test('pictures show the build at rest, whatever the view shows, and leave the view as it was', async ({
  visit,
  site,
}) => {
  const visitor = await visit({ url: site + GREEN_COUPE, webgl: true, viewport: { width: 880, height: 480 } });
  const { page } = visitor;
  await visitor.button('X-ray').click();
  await visitor.rest();
  const viewOf = async () => (await pixelsOf(await visitor.canvas.screenshot())).data;
  const before = await viewOf();

  const { name, buffer } = await take(visitor, 'Cut-out');
  const cutOut = await pixelsOf(buffer);
  expect([name, cutOut.width, cutOut.height, cutOut.data[3]]).toEqual(['GT coupe cut-out.png', 3840, 2160, 0]);
  expect(cutOut.greenShare).toBeGreaterThan(0.08);

  await visitor.button('Builds').click();
  await visitor.button('Save').click();
  const picture = page.locator('.saved img[src^="data:"]');
  const small = await pixelsOf(Buffer.from((await picture.getAttribute('src')).split(',')[1], 'base64'));
  // The large picture's tiles make up the same picture.
  expect(small.greenShare).toBeCloseTo(cutOut.greenShare, 1.7);
  await visitor.button('Close').click();
  await page.evaluate(() => document.activeElement.blur());
  await visitor.rest();
  // The backdrop's gradient is dithered.
  expect((await viewOf()).filter((value, at) => Math.abs(value - before[at]) > 2)).toHaveLength(0);
});

test('the GLB is valid, and has the paints, plate and part names of all that is carried', async ({ visit, site }) => {
  const visitor = await visit({ url: site + FROZEN_LINK });
  const { name, buffer } = await take(visitor, '3D model');
  expect(name).toBe('4×4 pickup.glb');
  const { issues } = await validateBytes(new Uint8Array(buffer));
  expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([]);

  const root = (await new NodeIO().registerExtensions(ALL_EXTENSIONS).readBinary(buffer)).getRoot();
  const nodeAt = (slot) => root.listNodes().find((node) => node.getExtras().path === slot);
  const [left, right] = ['fl', 'fr'].map((corner) => nodeAt(`hitch/trailer/cargo/wheel_${corner}`));
  expect([nodeAt(''), left, left.getParentNode()].map((node) => node.getName())).toEqual([
    '4×4 pickup',
    'Forged Mesh 20″',
    'GT coupe',
  ]);
  expect(getBounds(left).max[0]).toBeCloseTo(-getBounds(right).min[0], 2);
  expect(getBounds(left).min[1]).toBeGreaterThan(0.3);
  expect(getBounds(nodeAt('')).min[1]).toBeCloseTo(0, 1);
  const colours = root.listMaterials().map((each) => new Color(...each.getBaseColorFactor()).getHexString());
  expect(colours).toEqual(expect.arrayContaining(['123456', 'd2a445']));
  // Each vehicle's plate has its own text.
  expect(new Set(root.listTextures().map((each) => Buffer.from(each.getImage()).toString('hex'))).size).toBe(2);
});

test('a figure keeps its pose in the GLB', async ({ visit, site }) => {
  const build = decodeLink(GREEN_COUPE);
  const visitor = await visit({ url: site + encodeLink({ ...build, config: { driver: 'dr1v' } }) });
  const { buffer } = await take(visitor, '3D model');
  const { issues } = await validateBytes(new Uint8Array(buffer));
  expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([]);
  const nodes = (await new NodeIO().registerExtensions(ALL_EXTENSIONS).readBinary(buffer)).getRoot().listNodes();
  const [car, driver] = ['', 'driver'].map((slot) => getBounds(nodes.find((node) => node.getExtras().path === slot)));
  // If the figure lost its seated pose, it would reach through the roof or the floor.
  expect(driver.max[1] - driver.min[1]).toBeLessThan(1.2);
  expect(driver.max[1]).toBeLessThan(car.max[1]);
  expect(driver.max[2] - driver.min[2]).toBeGreaterThan(0.9);
});

test('a model that does not load is named, and no file is made without it', async ({ visit }) => {
  const prepare = (page) =>
    page.route(/StandardHood\.(fine\.)?glb/, (route) => route.fulfill({ status: 404 }), { times: 2 });
  const visitor = await visit({ serviceWorkers: 'block', prepare });
  await visitor.button('Share').click();
  await expect(offer(visitor, 'Picture')).toBeDisabled();
  await offer(visitor, '3D model').click();
  await expect(visitor.page.getByRole('alert')).toContainText(
    /The model of .*hood did not load: the server answered 404/i,
  );
  expect((await take(visitor, '3D model')).name).toBe('GT coupe.glb');
});

test('the parts list adds up to the price, in the custom of the language', async ({ visit, site }) => {
  const visitor = await visit({ url: site + FROZEN_LINK, locale: 'de-DE' });
  const rows = (await take(visitor, 'Parts list')).buffer
    .toString()
    .trim()
    .split('\r\n')
    .map((line) => line.split(';'));
  expect(rows.find(([part]) => part === '"Forged Mesh 20″"')[2]).toBe('2');
  const total = rows.slice(1).reduce((sum, cells) => sum + Number(cells[4]), 0);
  await expect(visitor.figure('Price')).toContainText(`${total.toLocaleString('de-DE')} $`);
});

test('the sheet prints alone and in light colours, with a QR code that reads as the link', async ({ visit, site }) => {
  const build = decodeLink(FROZEN_LINK);
  // A car's tyre on the pickup gives the sheet a finding to print.
  const overloaded = { ...build, config: { ...build.config, 'wheel_fl/tyre': '8hap' } };
  const visitor = await visit({ url: site + encodeLink(overloaded), colorScheme: 'dark' });
  const { page } = visitor;
  const [link, price] = [await visitor.link(), await visitor.figure('Price').locator('.figure-value').textContent()];
  await page.evaluate(() => (window.print = () => (document.title = 'printed')));
  await visitor.button('Share').click();
  await offer(visitor, 'Build sheet').click();
  await visitor.button('Print').click();
  await expect(page).toHaveTitle('printed');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('#root')).toBeHidden();
  await expect(page.getByRole('article')).toContainText(price.trim());
  await expect(page.getByRole('article')).toHaveCSS('color', 'rgb(21, 23, 26)');
  await expect(page.getByRole('list', { name: 'Findings' })).toContainText('carries 450 kg');
  const code = page.getByRole('img', { name: 'QR code of the link' });
  const { data, width, height } = await pixelsOf(
    await sharp(Buffer.from(await code.evaluate((svg) => svg.outerHTML)))
      .resize(800)
      .png()
      .toBuffer(),
  );
  expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(link);
});

test('a build too large for a QR code offers its file, which opens again when it is dropped', async ({
  visit,
  site,
}) => {
  const noise = Array.from({ length: 300 }, (_, at) => [`gone${at}`, Math.sin(at + 1).toString(36)]);
  const build = { ...decodeLink(GREEN_COUPE), vars: Object.fromEntries(noise) };
  const author = await visit({ url: site + encodeLink(build) });
  await author.button('Share').click();
  await offer(author, 'Build sheet').click();
  await expect(author.page.getByRole('article')).toContainText('too large for a QR code');
  const { name, buffer } = await downloaded(author.page, author.button('Build file'));
  const visitor = await visit();
  await dropFile(visitor.page, name, buffer.toString());
  await expect(visitor.page).toHaveURL(site + encodeLink(build));
});

test("a phone sends the link with the system's share sheet", async ({ visit }) => {
  const share = () => (navigator.share = async (data) => void (window.shared = data));
  const visitor = await visit({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    prepare: (page) => page.addInitScript(share),
  });
  const url = await visitor.link();
  await visitor.button('Share').tap();
  await visitor.button('Send with another app').tap();
  expect(await visitor.page.evaluate(() => window.shared)).toEqual({ title: 'GT coupe', url });
});
