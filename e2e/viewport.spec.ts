import { gzipSync } from 'node:zlib';
import { expect, test } from './support/fixtures.ts';

/** This is small enough to render quickly, and wide enough for both panels. */
const SMALL = { width: 880, height: 420 };

test('a first visit stays within its budget, and then draws nothing @budget', async ({ visit }) => {
  const responses = [];
  const visitor = await visit({
    webgl: true,
    prepare: (page) => page.on('response', (response) => responses.push(response)),
  });
  await visitor.page.waitForLoadState('networkidle');
  const files = await Promise.all(
    responses.map(async (response) => ({ url: response.url(), size: gzipSync(await response.body()).length })),
  );
  const total = (pattern) => files.filter(({ url }) => pattern.test(url)).reduce((sum, { size }) => sum + size, 0);
  console.log(`First visit: ${total(/./)} bytes gzip, ${total(/\.js$/)} of them JavaScript`);
  expect(total(/./)).toBeLessThanOrEqual(1_200_000);
  expect(total(/\.js$/)).toBeLessThanOrEqual(520_000);
  expect(files.filter(({ url }) => /pickup\/|hatch\/|Mesh_20/.test(url))).toEqual([]);

  const { frame } = await visitor.counts();
  await visitor.page.evaluate(async () => {
    for (let count = 0; count < 30; count++) await new Promise(requestAnimationFrame);
  });
  expect((await visitor.counts()).frame).toBe(frame);
});

test('the panels do not wait for models that are slow to come', async ({ visit }) => {
  const opacities = [];
  const holdUntilPanelsShow = (page) =>
    page.route('**/*Hood.glb', async (route) => {
      const panel = page.getByRole('region', { name: 'Parts' });
      await expect(page.getByRole('button', { name: 'Cancel' })).toBeVisible();
      await expect(panel).toHaveCSS('opacity', '1');
      opacities.push(await page.locator('canvas').evaluate((canvas) => getComputedStyle(canvas).opacity));
      await route.continue();
    });
  await visit({ webgl: 'unfilled', viewport: SMALL, prepare: holdUntilPanelsShow });
  expect(opacities).toEqual(['0']);
});

test('the end of a drag is no click, and a marker leads to its empty slot', async ({ visit }) => {
  const visitor = await visit({ webgl: 'unfilled', viewport: SMALL });
  const before = await visitor.pointOn('wheel_fl');
  await visitor.drag(visitor.canvas, 0.5, 0.4);
  await visitor.settled();
  expect(await visitor.pointOn('wheel_fl')).not.toEqual(before);
  await expect(visitor.row('Paint')).toHaveAttribute('aria-selected', 'true');
  await visitor.button('Add: Rear wing').click();
  await expect(visitor.row('Rear wing')).toHaveAttribute('aria-selected', 'true');
});

test('the old part stays until the new model is there; one that fails gets a box and a retry', async ({ visit }) => {
  const visitor = await visit({ webgl: 'unfilled', viewport: SMALL });
  const { hood } = await visitor.drawn();
  const held = [];
  await visitor.page.route('**/VentedHood.glb', (route) => held.push(route));
  await visitor.fit('Hood', 'Vented');
  await expect(visitor.button('Cancel')).toBeVisible();
  expect((await visitor.drawn()).hood.meshes).toEqual(hood.meshes);

  await held[0].fulfill({ status: 503 });
  await expect(visitor.page.getByRole('alert')).toContainText('Vented hood: the server answered 503');
  await visitor.settled();
  expect((await visitor.drawn()).hood.materials).toEqual(['placeholder']);
  await visitor.page.unroute('**/VentedHood.glb');
  await visitor.button('Retry').click();
  await expect.poll(async () => (await visitor.drawn()).hood.materials).toContain('paint');
  await expect(visitor.page.getByRole('alert')).toHaveCount(0);
});

test('a lost context comes back with the same picture', async ({ visit }) => {
  const visitor = await visit({ webgl: true, viewport: SMALL });
  const picture = await visitor.canvas.screenshot();
  await visitor.page.evaluate(() => window.renderer.forceContextLoss());
  await expect(visitor.view).toContainText('paused the 3D view');
  await visitor.page.evaluate(() => window.renderer.forceContextRestore());
  await expect(visitor.view).toHaveAttribute('data-status', 'ready');
  await visitor.settled();
  expect(await visitor.pixelsChangedSince(picture)).toBe(0);
});

test('without WebGL it says so', async ({ visit }) => {
  const visitor = await visit();
  await expect(visitor.view).toContainText('no WebGL');
});
