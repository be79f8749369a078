import { expect, test } from './support/fixtures.ts';
import { VEHICLES } from './support/garage.ts';
import { probeGpu } from './support/swaps.ts';

const NEAR = { webgl: 'unfilled', fine: true, viewport: { width: 1000, height: 420 } };

test('fine models load only when the view is near, and one that fails leaves the ordinary model', async ({ visit }) => {
  const fetched = [];
  const prepare = async (page) => {
    page.on('request', (request) => request.url().endsWith('.fine.glb') && fetched.push(request.url()));
    await page.route('**/StandardHood.fine.glb', (route) => route.fulfill({ status: 404 }));
  };
  const visitor = await visit({ ...NEAR, prepare });
  await visitor.rest();
  const far = await visitor.drawn();
  expect(fetched).toEqual([]);
  expect(far['wheel_fl/tyre'].materials).not.toContain('lettering');

  await visitor.row('Front wheels').click();
  await expect.poll(async () => (await visitor.drawn())['wheel_fl/tyre'].materials).toContain('lettering');
  const near = await visitor.drawn();
  expect(fetched.filter((url) => url.includes('StandardHood'))).toHaveLength(1);
  expect(near.hood.meshes).toEqual(far.hood.meshes);
  expect(near.brake_fl.meshes).not.toEqual(far.brake_fl.meshes);
  expect(near.brake_fl.matrix).toEqual(far.brake_fl.matrix);
  await expect(visitor.page.getByRole('alert')).toHaveCount(0);

  const downloads = fetched.length;
  await visitor.button('Side').click();
  await expect.poll(async () => (await visitor.drawn())['wheel_fl/tyre'].materials).not.toContain('lettering');
  await visitor.canvas.hover();
  await visitor.page.mouse.wheel(0, -3000);
  await expect.poll(async () => (await visitor.drawn())['wheel_fl/tyre'].materials).toContain('lettering');
  expect(fetched).toHaveLength(downloads);
});

test('a close-up of any preset takes at most 200 draw calls and 500,000 triangles, and no new shader @budget', async ({
  visit,
}) => {
  const visitor = await visit({ ...NEAR, prepare: (page) => page.addInitScript(probeGpu) });
  const compiled = () => visitor.page.evaluate(() => window.gpu.compiled);
  await visitor.button('Open doors and hood').click();
  await visitor.rest();
  const atFirst = await compiled();
  for (const { name, presets } of VEHICLES.filter((vehicle) => vehicle.presets)) {
    await visitor.choose('Vehicle', name);
    for (const preset of presets) {
      await visitor.choose('Presets', preset.name);
      await expect.poll(async () => (await visitor.drawn())['wheel_fl/tyre']?.materials).toContain('lettering');
      await visitor.rest();
      const { calls, triangles } = await visitor.counts();
      console.log(`${name}, ${preset.name}, close up: ${calls} draw calls, ${triangles} triangles`);
      expect.soft(calls).toBeLessThanOrEqual(200);
      expect.soft(triangles).toBeLessThanOrEqual(500_000);
      expect.soft(triangles).toBeGreaterThan(200_000);
    }
  }
  expect(await compiled()).toBe(atFirst);
});
