import { SPARE_MODELS } from '../app/viewer/models/model-cache.ts';
import { expect, test } from './support/fixtures.ts';
import { probeGpu, probeReact, swapParts } from './support/swaps.ts';

const SMALL = { width: 880, height: 420 };
const probed = (...probes) => ({
  webgl: 'unfilled',
  viewport: SMALL,
  prepare: (page) => Promise.all(probes.map((probe) => page.addInitScript(probe))),
});

test('swaps compile no shader, and leave a bounded number of geometries and textures @budget', async ({ visit }) => {
  const visitor = await visit(probed(probeGpu));
  const { page } = visitor;
  const compiled = () => page.evaluate(() => new Promise((resolve) => setTimeout(() => resolve(window.gpu.compiled))));
  const [start, atFirst] = [await visitor.counts(), await compiled()];
  await page.evaluate(() => {
    window.everDrawn = new Set();
    window.scene.onAfterRender = () => window.scene.traverse(({ geometry }) => window.everDrawn.add(geometry?.uuid));
  });

  await visitor.fit('Driver', 'Circuit driver');
  await visitor.rest();
  expect((await visitor.drawn()).driver.materials).toContain('suit');
  await visitor.row('Front brakes').click();
  await visitor.rest();
  expect((await visitor.drawn()).wheel_fl.materials).toContain('ghost');
  await visitor.button('X-ray').click();
  await visitor.rest();
  await visitor.button('X-ray').click();
  for (const [lap, vehicle] of ['4×4 pickup', 'Hot hatch', '4×4 pickup', 'GT coupe'].entries()) {
    await visitor.choose('Vehicle', vehicle);
    await swapParts(visitor, 50, lap * 5);
  }

  const [end, everDrawn] = [await visitor.counts(), await page.evaluate(() => window.everDrawn.size)];
  console.log(`200 swaps compiled ${(await compiled()) - atFirst} shaders, after ${atFirst} at the start`);
  console.log(
    `Of ${everDrawn} geometries drawn, ${end.geometries} are held (${start.geometries} at first), and ${end.textures} textures (${start.textures})`,
  );
  expect(atFirst).toBeGreaterThan(0);
  expect(await compiled()).toBe(atFirst);
  const bound = start.geometries * 1.25 + SPARE_MODELS * 4;
  expect(everDrawn).toBeGreaterThan(bound * 2);
  expect(end.geometries).toBeLessThanOrEqual(bound);
  expect(end.textures).toBeLessThanOrEqual(start.textures + 6);
});

test("a swap renders only its slot's subtree and the panels that change @budget", async ({ visit }) => {
  const visitor = await visit(probed(probeGpu, probeReact));
  const during = async (what, swap) => {
    await visitor.rest();
    await visitor.page.evaluate(() => (window.rendered = []));
    await swap();
    await visitor.rest();
    const rendered = await visitor.page.evaluate(() => window.rendered);
    const places = [...new Set(rendered)].toSorted();
    const counts = places.map((place) => `${place} ${rendered.filter((other) => other === place).length}`);
    console.log(`${what}: ${counts.join(', ')}`);
    return places;
  };
  // These may render: the last step, the figures, the announcement, the view's busy state and the list of rows.
  const always = ['figures', 'notices', 'slots', 'top-bar', 'viewport'];
  const expected = (...places) => [...always, ...places].toSorted();

  await visitor.fit('Hood', 'Vented');
  const hood = ['row /hood', 'scene /', 'scene /hood'];
  const back = () => visitor.choice('Standard').press('Enter');
  expect(await during('A hood', back)).toEqual(expected(...hood, 'panel'));

  await visitor.row('Paint').click();
  const undo = () => visitor.page.keyboard.press('Control+z');
  expect(await during('A hood, beside the paint panel', undo)).toEqual(expected(...hood));

  await visitor.row('Front wheels').click();
  await visitor.parts.locator('[aria-label=Fits] .choice[aria-pressed=false]').first().click();
  const wheels = await during('A pair of wheels', undo);
  expect(wheels).toEqual(expect.arrayContaining(['scene /wheel_fl', 'scene /wheel_fr', 'row /wheel_fl']));
  const others = wheels.filter((place) => !/^(scene|row) \/wheel_f[lr]/.test(place));
  expect(others).toEqual(expected('scene /', 'panel'));
});
