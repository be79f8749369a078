import { decodeLink } from '../src/sharing/link.ts';
import { expect, test } from './support/fixtures.ts';
import { VEHICLES } from './support/garage.ts';

const SMALL = { width: 1000, height: 420 };
const distance = (first, second) => Math.hypot(...first.position.map((value, axis) => value - second.position[axis]));

test('a frame of any preset takes at most 150 draw calls and 250,000 triangles @budget', async ({ visit }) => {
  const visitor = await visit({ webgl: 'unfilled', viewport: SMALL });
  for (const { name, presets } of VEHICLES.filter((vehicle) => vehicle.presets)) {
    await visitor.choose('Vehicle', name);
    for (const preset of presets) {
      await visitor.choose('Presets', preset.name);
      await visitor.rest();
      const { calls, triangles } = await visitor.counts();
      console.log(`${name}, ${preset.name}: ${calls} draw calls, ${triangles} triangles`);
      expect.soft(calls).toBeLessThanOrEqual(150);
      expect.soft(triangles).toBeLessThanOrEqual(250_000);
      // An empty scene would meet the budget too.
      expect.soft(calls).toBeGreaterThan(30);
      expect.soft(triangles).toBeGreaterThan(50_000);
      await expect(visitor.page.getByRole('alert')).toHaveCount(0);
    }
  }
});

test('a carried car is stepped into and edited, and the link and undo hold both', async ({ visit }) => {
  const visitor = await visit();
  await visitor.choose('Vehicle', VEHICLES[1].name);
  await visitor.choose('Presets', 'Race hauler');
  const { config } = decodeLink(await visitor.link());
  await visitor.page.getByRole('treeitem', { name: /GT coupe/ }).click();
  await visitor.button('Configure this GT coupe').click();
  await visitor.fit('Rear wing', 'Ducktail');
  const link = await visitor.link();
  expect(decodeLink(link).config).toEqual(config);

  const friend = await visit({ url: link });
  await friend.page.getByRole('treeitem', { name: /GT coupe/ }).click();
  await friend.button('Configure this GT coupe').click();
  await expect(friend.row('Rear wing')).toContainText('Ducktail');

  await visitor.button(`Back to ${VEHICLES[1].name}`).click();
  await visitor.button('Undo').click();
  expect(decodeLink(await visitor.link()).carried).toEqual({});
});

test("the search finds the way to a trailer, which then carries the visitor's own builds", async ({ visit }) => {
  const visitor = await visit();
  const carried = async () =>
    Object.values(decodeLink(await visitor.link()).carried).map(({ config }) => Object.keys(config));
  await visitor.fit('Rear wing', 'Ducktail');
  await visitor.button('Builds').click();
  await visitor.page.getByRole('dialog').getByRole('textbox').fill('Sunday');
  await visitor.button('Save').dblclick({ delay: 60 });
  await expect(
    visitor.page
      .getByRole('dialog')
      .getByRole('button', { name: /Sunday/ })
      .first(),
  ).toBeVisible();
  await visitor.page.keyboard.press('Escape');
  await visitor.fit('Hood', 'Vented');

  await visitor.choose('Vehicle', VEHICLES[1].name);
  await visitor.page.getByRole('searchbox', { name: 'Search slots and parts' }).fill('trailer');
  await expect(visitor.page.getByRole('treeitem')).toHaveCount(1);
  await visitor.fit('Tow hitch', 'Tow hitch');
  await visitor.fit('Trailer', 'Car trailer');
  await visitor.page.getByRole('searchbox', { name: 'Search slots and parts' }).clear();
  await visitor.fit('Carried vehicle', 'Sunday');
  await expect(visitor.parts.getByRole('group', { name: 'Your builds' }).getByRole('listitem')).toHaveCount(2);
  expect(await carried()).toEqual([['wing']]);
  await visitor.choice('Your latest GT coupe').dblclick({ delay: 60 });
  await expect(visitor.choice('Your latest GT coupe')).toHaveAttribute('aria-pressed', 'true');
  expect((await carried())[0].toSorted()).toEqual(['hood', 'wing']);
  await visitor.button('Undo').click();
  expect(await carried()).toEqual([['wing']]);
});

test("a carried car's findings are listed outside it, and its build outlives its place", async ({ visit }) => {
  const visitor = await visit();
  const back = () => visitor.button(`Back to ${VEHICLES[1].name}`).click();
  await visitor.choose('Vehicle', VEHICLES[1].name);
  await visitor.choose('Presets', 'Race hauler');
  await visitor.row('Carried vehicle').click();
  await visitor.button('Configure this GT coupe').click();
  await visitor.fit('Suspension', 'Air suspension');
  await visitor.parts.getByRole('slider', { name: /^Front ride/ }).press('Home');
  await back();
  await visitor.figure('Checks').click();
  await expect(visitor.figure('Checks')).toContainText('1 problem');
  await expect(visitor.card('GT coupe › Front wheels')).toContainText('too tall for the arch');

  await visitor.fit('Carried vehicle', 'Hot hatch');
  await visitor.button('Configure this Hot hatch').click();
  await visitor.choose('Presets', 'Rally');
  await back();
  await visitor.choice('Your latest GT coupe').dblclick({ delay: 60 });
  await expect(visitor.choice('Your latest GT coupe')).toHaveAttribute('aria-pressed', 'true');
  await expect(visitor.figure('Checks')).toContainText('1 problem');
});

test('what the driver holds follows the hand, and keeps its own build', async ({ visit }) => {
  const visitor = await visit({ webgl: 'unfilled', viewport: SMALL });
  await visitor.fit('Driver', 'Circuit driver');
  await visitor.fit('Right hand', /^[^$]*[Cc]amera/);
  await visitor.parts.getByRole('button', { name: /^Configure this/ }).click();
  await visitor.parts.getByRole('button', { pressed: false }).last().click();
  await visitor.rest();
  const inside = await visitor.drawn();
  expect(inside.dashboard.materials).toContain('ghost');
  expect(inside['driver/righthand/lens'].materials).not.toContain('ghost');
  await visitor.button('Back to GT coupe').click();
  expect(Object.keys(decodeLink(await visitor.link()).carried['driver/righthand'].config)).toEqual(['lens']);

  await visitor.row('Driver').click();
  await visitor.rest();
  const before = await visitor.drawn();
  await visitor.parts.getByRole('radiogroup', { name: 'Pose' }).getByRole('radio').last().check();
  await visitor.rest();
  const after = await visitor.drawn();
  expect(after.driver.meshes).toEqual(before.driver.meshes);
  expect(distance(after['driver/righthand/lens'], before['driver/righthand/lens'])).toBeGreaterThan(0.1);
});

test('the views open, see through, draw apart, darken and turn', async ({ visit }) => {
  const visitor = await visit({ webgl: true, viewport: SMALL });
  const rest = await visitor.drawn();
  const during = async (view, look = () => visitor.drawn()) => {
    await visitor.button(view).click();
    await visitor.settled();
    const seen = await look();
    await visitor.button(view).click();
    return seen;
  };

  const open = await during('Open doors and hood');
  const swung = Object.keys(rest).filter((slot) => distance(open[slot], rest[slot]) > 0.01);
  expect(swung).toEqual(['hood', 'door_l', 'door_l/mirror', 'door_r', 'door_r/mirror']);

  const xray = await during('X-ray');
  expect([xray.hood.materials[0], xray.engine.materials]).toEqual(['ghost', rest.engine.materials]);

  const apart = await during('Explode');
  expect(distance(apart.wheel_fl, apart.brake_fl)).toBeGreaterThan(0.3);
  expect(apart['wheel_fl/tyre'].position[0]).toBeGreaterThan(apart.wheel_fl.position[0] + 0.2);

  const lightOf = () =>
    visitor.page.evaluate(() => [
      window.scene.environmentIntensity < 0.5,
      window.scene.getObjectByProperty('isPoints', true).geometry.attributes.position.count > 50,
    ]);
  expect(await during('Night', lightOf)).toEqual([true, true]);

  await visitor.row('Front brakes').click();
  await visitor.rest();
  expect((await visitor.drawn()).wheel_fl.materials[0]).toBe('ghost');

  await visitor.button('Turntable').click();
  for (let look = 0; look < 2; look++) {
    const seen = await visitor.pointOn('wheel_fl');
    await expect.poll(() => visitor.pointOn('wheel_fl')).not.toEqual(seen);
  }
});

test('the camera stays above the floor and out of the body, except from the cabin', async ({ visit }) => {
  const visitor = await visit({ webgl: 'unfilled', viewport: SMALL });
  const eye = async () => {
    await visitor.settled();
    return visitor.page.evaluate(() => window.scene.getObjectByProperty('isCamera', true).position.toArray());
  };
  await visitor.button('Side').click();
  await visitor.canvas.hover();
  for (let turn = 0; turn < 4; turn++) await visitor.page.mouse.wheel(0, -3000);
  for (let press = 0; press < 3; press++) await visitor.canvas.press('ArrowDown');
  const [x, y] = await eye();
  expect(x).toBeGreaterThan(1.05);
  expect(x).toBeLessThan(2);
  expect(y).toBeGreaterThan(0.3);

  await visitor.button('Cabin').click();
  expect((await eye())[0]).toBeCloseTo(0.38, 1);
});

test('with motion, a swapped part eases in and the camera travels, and both come to rest', async ({ visit }) => {
  const visitor = await visit({ webgl: true, viewport: SMALL, reducedMotion: 'no-preference' });
  const { page } = visitor;
  const { roof } = await visitor.drawn();
  await page.evaluate(() => {
    window.trace = [];
    window.scene.onAfterRender = (_renderer, scene, camera) =>
      window.trace.push({ eye: camera.position.y, roof: scene.getObjectByName('roof').matrixWorld.elements[13] });
  });
  await visitor.row('Roof').click();
  await visitor.settled();
  await visitor.choice('Glass').press('Enter');
  await expect.poll(async () => (await visitor.drawn()).roof.meshes).not.toEqual(roof.meshes);
  await visitor.rest();

  const frames = await page.evaluate(() => window.trace);
  expect(new Set(frames.map(({ eye }) => eye)).size).toBeGreaterThan(1);
  expect(Math.max(...frames.map((frame) => frame.roof))).toBeGreaterThan(roof.position[1] + 0.02);
  expect(frames.at(-1).roof).toBeCloseTo(roof.position[1], 6);
  expect(await page.evaluate(() => window.renderer.getPixelRatio())).toBe(1);
});
