import sharp from 'sharp';
import { SAMPLES } from '../app/viewer/refine/samples.ts';
import { expect, test } from './support/fixtures.ts';
import { passForGpu } from './support/pass-for-gpu.ts';

test('at rest the picture gains shadows over a fixed number of frames, but not on a slow device', async ({
  visit,
  site,
}) => {
  const visitor = await visit({
    url: `${site}?catalog=mech/catalog.json`,
    webgl: true,
    viewport: { width: 880, height: 380 },
    prepare: (page) => page.addInitScript(passForGpu),
  });
  const { page } = visitor;
  const samples = () => page.evaluate(() => window.samples);
  const brightness = async () => (await sharp(await visitor.canvas.screenshot()).stats()).channels[1].mean;
  const redraw = async () => {
    await visitor.row('Legs').hover();
    await visitor.rest();
  };
  await page.waitForTimeout(700);
  const plain = await brightness();
  expect(await samples()).toBe(0);

  await page.evaluate(() => (window.isQuick = true));
  await redraw();
  await expect.poll(samples, { timeout: 120_000 }).toBeGreaterThanOrEqual(SAMPLES);
  await expect
    .poll(async () => {
      const before = (await visitor.counts()).frame;
      await page.waitForTimeout(700);
      return (await visitor.counts()).frame - before;
    })
    .toBe(0);
  expect(await samples()).toBeLessThan(2 * SAMPLES);
  expect(plain - (await brightness())).toBeGreaterThan(1);
});
