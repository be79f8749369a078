import { gzipSync } from 'node:zlib';
import { SPARE_MODELS } from '../app/viewport/models.ts';
import { expect, test } from './fixtures.ts';

/** So small that a frame costs little, and wide enough for both panels. */
const SMALL = { width: 880, height: 420 };

test('a first visit stays within its budget, and then draws nothing', async ({ visit }) => {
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

test('the end of a drag is no click, and a marker leads to its empty slot', async ({ visit }) => {
  const visitor = await visit({ webgl: true, viewport: SMALL });
  const before = await visitor.pointOn('wheel_fl');
  await visitor.drag(visitor.canvas, 0.5, 0.4);
  await visitor.settled();
  expect(await visitor.pointOn('wheel_fl')).not.toEqual(before);
  await expect(visitor.row('Paint')).toHaveAttribute('aria-selected', 'true');
  await visitor.button('Add: Rear wing').click();
  await expect(visitor.row('Rear wing')).toHaveAttribute('aria-selected', 'true');
});

test('the old part stays until the new model is there; one that fails gets a box and a retry', async ({ visit }) => {
  const visitor = await visit({ webgl: true, viewport: SMALL });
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
  expect((await visitor.canvas.screenshot()).equals(picture)).toBe(true);
});

test('after 200 swaps the GPU holds a bounded number of geometries and textures', async ({ visit }) => {
  const visitor = await visit({ webgl: true, viewport: SMALL });
  const { page } = visitor;
  const start = await visitor.counts();
  await page.evaluate(() => {
    // Every mesh is still uploaded and bound. Only filling the triangles, which is slow in software, is left out.
    window.renderer.getContext().drawElements = () => {};
    window.everDrawn = new Set();
    window.scene.onAfterRender = () => window.scene.traverse(({ geometry }) => window.everDrawn.add(geometry?.uuid));
  });

  const slots = [
    'Front wheels',
    'Rear wheels',
    'Front bumper',
    'Rear bumper',
    'Hood',
    'Roof',
    'Headlights',
    'Taillights',
    'Seats',
    'Driver',
  ];
  for (const vehicle of ['4×4 pickup', 'Hot hatch', '4×4 pickup', 'GT coupe']) {
    await visitor.choose('Vehicle', vehicle);
    for (const slot of slots) {
      await visitor.row(slot).press('Enter');
      const others = visitor.parts.getByRole('group', { name: 'Fits', exact: true }).locator('[aria-pressed=false]');
      for (let turn = 0; turn < 5; turn++) {
        await others.nth(turn % (await others.count())).press('Enter');
        await page.waitForFunction(() => document.querySelector('[aria-busy=false]'));
      }
    }
  }
  const [end, everDrawn] = [await visitor.counts(), await page.evaluate(() => window.everDrawn.size)];
  console.log(
    `Of ${everDrawn} geometries drawn, ${end.geometries} are held (${start.geometries} at first), and ${end.textures} textures (${start.textures})`,
  );
  const bound = start.geometries * 1.25 + SPARE_MODELS * 4;
  expect(everDrawn).toBeGreaterThan(bound * 2);
  expect(end.geometries).toBeLessThanOrEqual(bound);
  expect(end.textures).toBeLessThanOrEqual(start.textures + 6);
});

test('without WebGL it says so', async ({ visit }) => {
  const visitor = await visit();
  await expect(visitor.view).toContainText('no WebGL');
});
