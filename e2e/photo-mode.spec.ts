import { BufferSource, Input, MP4 } from 'mediabunny';
import sharp from 'sharp';
import { expect, test } from './support/fixtures.ts';
import { downloaded } from './support/transfers.ts';

const SIDE = 48;

/** The mean difference of two pictures in levels of 255, once both are shrunk to one size. */
async function differenceOf(...pictures) {
  const [first, second] = await Promise.all(
    pictures.map((picture) => sharp(picture).resize(SIDE, SIDE, { fit: 'fill' }).removeAlpha().raw().toBuffer()),
  );
  return first.reduce((sum, level, at) => sum + Math.abs(level - second[at]), 0) / first.length;
}

/** Runs in the page. Plays a video, and gives the frames at some times as PNGs in base64. */
async function framesOf([base64, times]) {
  const video = Object.assign(document.createElement('video'), { src: `data:video/mp4;base64,${base64}` });
  await new Promise((resolve) => (video.onloadeddata = resolve));
  const frames = [];
  for (const time of times) {
    await new Promise((resolve) => Object.assign(video, { onseeked: resolve, currentTime: time }));
    const canvas = Object.assign(document.createElement('canvas'), {
      width: video.videoWidth,
      height: video.videoHeight,
    });
    canvas.getContext('2d').drawImage(video, 0, 0);
    frames.push(canvas.toDataURL().split(',')[1]);
  }
  return frames;
}

test('photo mode saves what was framed, as a picture and as a video that loops @slow', async ({ visit, site }) => {
  test.slow();
  const requested = [];
  const visitor = await visit({
    url: `${site}?catalog=mech/catalog.json`,
    webgl: true,
    viewport: { width: 470, height: 380 },
    prepare: (page) => page.on('request', (request) => requested.push(request.url())),
  });
  const { page } = visitor;
  const dialog = page.getByRole('dialog', { name: 'Photo mode' });
  const photo = dialog.getByRole('img', { name: /^The photo/ });
  const choose = (name) => dialog.getByRole('radio', { name, exact: true }).click();
  const framed = async () => {
    await expect(photo).toHaveAttribute('aria-busy', 'false', { timeout: 90_000 });
    return Buffer.from(await photo.evaluate((canvas) => canvas.toDataURL().split(',')[1]), 'base64');
  };
  await visitor.button('Share').click();
  const entry = page.getByRole('button', { name: /^Photo mode/ });
  await expect(entry).toBeEnabled();
  expect(requested.filter((url) => /PhotoMode|assets\/.*\.light/.test(url))).toEqual([]);
  await entry.click();

  await choose('Video');
  await choose('1:1');
  await choose('360p');
  const inStudio = await framed();
  await page.route(/dusk.*\.light/, (route) => route.fulfill({ status: 503 }), { times: 1 });
  await choose('Dusk');
  await expect(dialog.getByRole('alert')).toContainText('The light for “Dusk” did not load. The server answered 503.');
  await visitor.button('Retry').click();
  const atDusk = await framed();
  expect(await differenceOf(inStudio, atDusk)).toBeGreaterThan(20);
  await visitor.drag(photo, 0.3, 0.6);
  await photo.press('Shift+ArrowLeft');
  const firstFrame = await framed();
  expect(await differenceOf(atDusk, firstFrame)).toBeGreaterThan(3);

  const downloads = [];
  page.on('download', (download) => downloads.push(download.suggestedFilename()));
  await visitor.button('Save video').click();
  await expect(dialog.getByRole('progressbar', { name: 'Making the video' })).not.toHaveAttribute('value', '0');
  await visitor.button('Cancel').click();
  await dialog.getByRole('slider', { name: 'One turn takes' }).press('Home');
  const video = await downloaded(page, visitor.button('Save video'));
  const track = await new Input({ source: new BufferSource(video.buffer), formats: [MP4] }).getPrimaryVideoTrack();
  expect(await track.computePacketStats()).toMatchObject({ packetCount: 60, averagePacketRate: 30 });
  const times = [0, 1, 30, 59].map((frame) => (frame + 0.5) / 30);
  const [first, second, opposite, last] = (await page.evaluate(framesOf, [video.buffer.toString('base64'), times])).map(
    (base64) => Buffer.from(base64, 'base64'),
  );
  const step = await differenceOf(first, second);
  expect(await differenceOf(first, firstFrame)).toBeLessThan(3);
  expect(await differenceOf(first, opposite)).toBeGreaterThan(2 * step);
  expect(Math.abs((await differenceOf(last, first)) / step - 1)).toBeLessThan(0.35);

  await choose('Picture');
  const picture = await downloaded(page, visitor.button('Save picture'));
  expect(await sharp(picture.buffer).metadata()).toMatchObject({ format: 'png', width: 360, height: 360 });
  expect(await differenceOf(picture.buffer, await framed())).toBeLessThan(2);
  expect(downloads).toEqual([expect.stringMatching(/ dusk turntable\.mp4$/), expect.stringMatching(/ dusk\.png$/)]);

  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await expect(visitor.view).toHaveAttribute('data-status', 'ready');
});
