import { stockBuild } from '../src/assembly/build.ts';
import { garage } from '../src/garage/fixtures/garage.ts';
import { decodeLink, encodeLink } from '../src/sharing/link.ts';
import { expect, test } from './support/fixtures.ts';

/** Runs in the page. Tells whether something has the focus, and nothing lies over its middle. */
function isFocusInSight() {
  const { left, top, width, height } = document.activeElement.getBoundingClientRect();
  const found = document.elementFromPoint(left + width / 2, top + height / 2);
  return document.activeElement !== document.body && document.activeElement.contains(found);
}

test('on a small screen the focus goes where the eye does, and a screen reader hears the outcome', async ({
  visit,
}) => {
  const visitor = await visit({ viewport: { width: 640, height: 360 }, permissions: ['clipboard-write'] });
  const { page } = visitor;
  const { keyboard } = page;
  for (const key of ['Tab', 'Tab', 'Tab']) await keyboard.press(key);
  await expect(page.getByRole('link', { name: 'Skip to the checks' })).toBeFocused();
  await keyboard.press('Enter');
  await expect(visitor.parts).toBeFocused();
  await expect(visitor.parts.getByRole('heading', { name: 'Checks' })).toBeVisible();

  await visitor.button('Slots').press('Enter');
  await visitor.row('Engine').press('Enter');
  await expect(visitor.choice('3.8 V6')).toBeFocused();
  await expect.poll(() => page.evaluate(isFocusInSight)).toBe(true);
  await visitor.button('Slots').press('Enter');
  await expect(visitor.row('Engine')).toBeFocused();

  await keyboard.press('Enter');
  await visitor.card('6.0 V12').scrollIntoViewIfNeeded();
  await visitor.card('6.0 V12').getByRole('button', { name: 'Choose the changes myself' }).press('Enter');
  await expect(page.locator('.outcome')).toContainText(/New problem, Engine.*Price: \$/);
  await visitor.figure('Price').focus();
  for (let presses = 0; presses < 6; presses++) {
    await keyboard.press('Shift+Tab');
    await expect.poll(() => page.evaluate(isFocusInSight)).toBe(true);
  }

  await visitor.button('Share').press('Enter');
  await expect(page.locator('[aria-live=polite].unseen')).toContainText('are left out until you apply them');
  await keyboard.press('Tab');
  await keyboard.press('Escape');
  await expect(visitor.button('Share')).toBeFocused();
});

test('a phone in the US has US units, and Back returns to the slots with the build intact', async ({ visit }) => {
  const visitor = await visit({
    viewport: { width: 393, height: 852 },
    hasTouch: true,
    isMobile: true,
    locale: 'en-US',
  });
  const { page } = visitor;
  await visitor.fit('Engine', '5.2 V8');
  await expect(visitor.figure('Power')).toContainText('482 hp');
  await expect(visitor.card('5.2 V8')).toContainText('482 hp');
  await page.goBack();
  await expect(visitor.row('Engine')).toContainText('5.2 V8');

  // The button leaves the history as Back does, so one more Back leaves the site.
  await visitor.fit('Rear wing', 'Ducktail');
  await visitor.button('Slots').tap();
  await page.waitForFunction(() => history.state.sheet === 'slots');
  await expect.poll(() => Object.keys(decodeLink(page.url()).config).toSorted()).toEqual(['engine', 'wing']);
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});

test('every figure is in sight between the panels, and the build sheet has all of the build', async ({ visit }) => {
  const visitor = await visit({ locale: 'en-US' });
  const { page } = visitor;
  await visitor.choose('Vehicle', '4×4 pickup');
  await visitor.choose('Presets', 'Race hauler');
  await visitor.fit('Suspension', 'Desert coilovers');
  await page.getByRole('slider', { name: 'Front ride height' }).fill('90');
  expect(await page.locator('.figure-row').evaluate((row) => row.scrollWidth - row.clientWidth)).toBe(0);
  await visitor.button('Share').click();
  await page.getByRole('button', { name: /^Build sheet/ }).click();
  await expect(page.getByRole('list', { name: 'Tuning', exact: true })).toContainText('Front ride height: 3.5 in');
  await expect(page.getByRole('list', { name: 'Paints of the GT coupe' })).toContainText('Body');
});

test('the camera follows the selection, and a model that hangs holds up no paint', async ({ visit }) => {
  const visitor = await visit({ webgl: 'unfilled', viewport: { width: 880, height: 420 } });
  const { page } = visitor;
  await visitor.button('Cabin').click();
  await visitor.row('Engine').click();
  await expect(visitor.button('Cabin')).toHaveAttribute('aria-pressed', 'false');

  const paints = () =>
    page.evaluate(() => {
      const colours = new Set();
      window.scene.traverse(({ material }) => material?.name === 'paint' && colours.add(material.color.getHex()));
      return [...colours];
    });
  const [stock, { hood }] = [await paints(), await visitor.drawn()];
  await page.route(/VentedHood\.glb/, () => {});
  await visitor.fit('Hood', 'Vented');
  await visitor.row('Paint').click();
  await visitor.parts.locator('.swatch[aria-pressed=false]').first().click();
  await expect.poll(paints).not.toEqual(stock);
  expect((await visitor.drawn()).hood.meshes).toEqual(hood.meshes);
  await expect(visitor.view).toHaveAttribute('aria-busy', 'true');
});

test('a car that is put on the trailer is framed whole', async ({ visit, site }) => {
  const config = { hitch: 'pickup.TowHitch', 'hitch/trailer': 'trailer.CarTrailer' };
  const link = encodeLink({ ...stockBuild(garage.id, garage.find('vehicles.Pickup').guid), config });
  const visitor = await visit({ url: site + link, webgl: 'unfilled', viewport: { width: 1000, height: 420 } });
  await visitor.fit('Carried vehicle', 'GT coupe');
  await visitor.rest();
  const { x, width } = await visitor.canvas.boundingBox();
  for (const end of [-2.2, 2.2]) {
    const point = await visitor.pointOn('hitch/trailer/cargo', [0, 0.5, end]);
    expect(point.x).toBeGreaterThan(x);
    expect(point.x).toBeLessThan(x + width);
  }
});
