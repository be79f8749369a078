import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { stockBuild } from '../src/assembly/build.ts';
import { crawl } from '../src/server/fixtures/short-links.ts';
import { readFilePictures, writeBuildFile } from '../src/sharing/build-file.ts';
import { pictureIn, withPictures } from '../src/sharing/fixtures/pictures.ts';
import { decodeLink, encodeLink } from '../src/sharing/link.ts';
import { violationsOn } from './support/axe.ts';
import { test } from './support/deployment.ts';
import { expect } from './support/fixtures.ts';
import { filesFor } from './support/own-files.ts';
import { scanCode } from './support/qr-code.ts';

const COUPE = stockBuild('garage', 'gt2c');
const NAME = '<b>Blue</b> & "fast"';

const stored = ({ page }) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
const linkField = ({ page }) => page.getByRole('textbox', { name: 'Link' });

async function shortLinkOf(visitor) {
  await visitor.button('Make a short link').click();
  await expect(linkField(visitor)).toHaveValue(/\/s-\w{12}$/, { timeout: 90_000 });
  return linkField(visitor).inputValue();
}

test("a link shows its build under its name, and leaves the visitor's draft as it was", async ({ visit }) => {
  const author = await visit();
  await author.fit('Rear wing', 'Ducktail');
  const price = (await author.figure('Price').innerText()).match(/\$[\d,]+/)[0];
  await author.button('Share').click();
  await author.page.getByRole('textbox', { name: 'Name' }).fill(NAME);
  const link = await linkField(author).inputValue();
  await author.button('Enlarge the QR code').click();
  expect(await scanCode(author.page)).toBe(link);
  await expect(author.button('Make a short link'), 'a static host has no short links').toHaveCount(0);

  const visitor = await visit({ viewport: { width: 390, height: 720 }, hasTouch: true });
  const { page } = visitor;
  await visitor.fit('Hood', 'Vented');
  await page.reload();
  await visitor.settled();
  const own = await stored(visitor);
  await page.goto(link);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(NAME);
  await page.reload();
  await expect(page.getByRole('region', { name: 'Shared build' })).toContainText(price);
  await expect(page.getByRole('region', { name: 'Figures' })).toContainText('Power');
  await expect(page.getByRole('region', { name: 'Changes from stock' }).getByRole('listitem')).toHaveText([
    /Rear wing Ducktail/,
  ]);
  await expect(page.getByRole('tree')).toHaveCount(0);
  await expect(visitor.button('Make it yours')).toBeInViewport({ ratio: 1 });
  expect(await violationsOn(page)).toEqual([]);
  expect([page.url(), await stored(visitor)]).toEqual([link, own]);
  await visitor.button('Back to mine').tap();
  await expect(visitor.row('Hood')).toContainText('Vented');
  await expect(visitor.row('Rear wing')).toContainText('None');
});

test("a livery's picture goes through a reload, a short link and a room, and a long link says that it lacks it", async ({
  visit,
  deployment,
}) => {
  const logo = await pictureIn('blue');
  const build = withPictures(COUPE, [logo]);
  const picturesOf = async (visitor) => {
    await visitor.button('Share').click();
    const download = visitor.page.waitForEvent('download');
    await visitor.page.getByRole('button', { name: /^Build file/ }).click();
    const text = readFileSync(await (await download).path(), 'utf8');
    await visitor.page.keyboard.press('Escape');
    return readFilePictures(text, [build]).pictures;
  };
  const url = await deployment.serve();
  const author = await visit({ url });
  await author.button('Builds').click();
  await author.page
    .getByLabel('Open or import a file')
    .setInputFiles(filesFor({ 'car.json': writeBuildFile(build, { pictures: [logo] }) }));
  await expect.poll(() => decodeLink(author.page.url()).livery).toEqual(build.livery);
  await author.fit('Hood', 'Vented');
  await author.page.reload();

  await author.button('Share').click();
  const caveat = author.page.getByRole('dialog').getByText("This link leaves out the livery's uploaded picture");
  await expect(caveat).toBeVisible();
  const long = await linkField(author).inputValue();
  const short = await shortLinkOf(author);
  await expect(caveat).toBeHidden();
  expect(await scanCode(author.page)).toBe(short);

  const guest = await visit({ url: long, staysInShowcase: true });
  const missing = guest.page.getByText('One picture of this livery is not in this browser').first();
  await expect(missing).toBeVisible();
  await author.page.keyboard.press('Escape');
  await author.button('Go live').click();
  await guest.page.goto(await author.page.getByRole('textbox', { name: 'Room link' }).inputValue());
  await expect(missing).toBeHidden();
  expect(await picturesOf(guest)).toEqual([logo]);

  const friend = await visit({ url: short, staysInShowcase: true });
  expect(friend.page.url()).toBe(short);
  await friend.makeOwn();
  await expect(friend.row('Hood')).toContainText('Vented');
  await friend.page.reload();
  expect(await picturesOf(friend)).toEqual([logo]);
  await friend.page.goto(short.slice(0, -1));
  await expect(friend.page.getByRole('alert')).toContainText('This short link is incomplete');
  await expect(friend.row('Hood')).toContainText('Vented');
});

test("a short link's preview has the picture, the price and the figures of that very build @budget", async ({
  visit,
  deployment,
}) => {
  const green = { ...COUPE, paints: { body: { colour: '#10b020', finish: 'gloss' } } };
  const url = (await deployment.serve()) + encodeLink(green, { title: NAME });
  const author = await visit({ url, webgl: true, viewport: { width: 880, height: 420 } });
  const price = (await author.figure('Price').innerText()).match(/\$[\d,]+/)[0];
  await author.button('Share').click();
  const { tags } = await crawl(await shortLinkOf(author));
  expect(tags['og:title']).toEqual([NAME]);
  expect(tags['og:description'][0].replace(price, 'price')).toMatch(
    /^GT coupe · price · \d+ kW · 0–100 km\/h in [\d.]+ s/,
  );

  const jpeg = Buffer.from(await (await fetch(tags['og:image'][0])).arrayBuffer());
  const { data, info } = await sharp(jpeg).raw().toBuffer({ resolveWithObject: true });
  expect([info.width, info.height, jpeg.length < 300_000]).toEqual([1200, 630, true]);
  const greens = data.filter((level, at) => at % 3 === 1 && level > Math.max(data[at - 1], data[at + 1]) + 40).length;
  expect(greens / (1200 * 630)).toBeGreaterThan(0.08);
});
