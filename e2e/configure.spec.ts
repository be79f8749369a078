import { expect, test } from './support/fixtures.ts';

const PAIR = ['wheel_fl', 'wheel_fr'];

test('a wheel is clicked on the car, swapped, undone and shared', async ({ visit }) => {
  const visitor = await visit({ webgl: true });
  const { page, canvas } = visitor;
  const wheel = await visitor.pointOn('wheel_fl', [0.06, 0.02, 0]);
  await page.mouse.move(wheel.x, wheel.y);
  await expect(page.getByRole('tooltip')).toHaveText('Front wheels Twin-5 20″');
  await page.mouse.click(wheel.x, wheel.y);
  await expect(visitor.parts.getByRole('heading', { name: 'Front wheels' })).toBeVisible();
  await expect(visitor.row('Front wheels')).toHaveAttribute('aria-selected', 'true');
  await visitor.rest();
  const [stock, stockPicture] = [await visitor.drawn(), await canvas.screenshot()];
  const { programs } = await visitor.counts();

  await visitor.choice('Forged Mesh 20″').click();
  await visitor.rest();
  const swapped = await visitor.drawn();
  expect(await visitor.pixelsChangedSince(stockPicture)).toBeGreaterThan(2000);
  const rebuilt = Object.keys(stock).filter((slot) => swapped[slot].meshes.join() !== stock[slot].meshes.join());
  expect(rebuilt).toEqual(PAIR);
  expect((await visitor.counts()).programs).toBe(programs);
  const link = await visitor.link();

  await expect(visitor.button('Undo')).toHaveAttribute('title', 'Undo Front wheels: Forged Mesh 20″');
  await visitor.button('Undo').click();
  await visitor.rest();
  expect(await visitor.pixelsChangedSince(stockPicture)).toBe(0);

  const friend = await visit({ url: link });
  await expect(friend.row('Front wheels')).toContainText('Forged Mesh 20″');
  await expect(friend.row('Rear wheels')).toContainText('Twin-5 20″');
  expect(await friend.link()).toBe(link);
});

test('a card previews on hover and on focus, and leaves no history', async ({ visit }) => {
  const visitor = await visit();
  await visitor.row('Engine').click();
  await visitor.choice('5.2 V8').hover();
  await expect(visitor.figure('Power')).toHaveText(/360 kW\+70$/);
  await expect(visitor.figure('Price')).toContainText('+$5,700');
  await expect(visitor.parts.getByRole('figure')).toContainText('360 kW');
  await visitor.rest();
  await expect(visitor.figure('Power')).toHaveText(/290 kW$/);

  await visitor.parts.getByRole('searchbox').focus();
  await visitor.page.keyboard.press('Tab');
  await visitor.page.keyboard.press('Tab');
  await expect(visitor.figure('Power')).toHaveText(/360 kW\+70$/);
  await expect(visitor.button('Undo')).toBeDisabled();
});

test('a pair changes together until it is separated, and can be joined again', async ({ visit }) => {
  const visitor = await visit();
  await visitor.row('Front wheels').click();
  const bothSides = visitor.parts.getByRole('checkbox', { name: 'Change both sides' });
  await bothSides.uncheck();
  await visitor.fit('Front right wheel', 'Y-Spoke 19″');
  await expect(visitor.row('Front left wheel')).toContainText('Twin-5 20″');
  await bothSides.check();
  await expect(visitor.row('Front wheels')).toContainText('Y-Spoke 19″');

  await visitor.parts.getByRole('checkbox', { name: 'Also rear wheels' }).check();
  await visitor.choice('Turbine 20″').click();
  await expect(visitor.row('Rear wheels')).toContainText('Turbine 20″');
});

test('None, Default, reset, and undo and redo by keyboard', async ({ visit }) => {
  const visitor = await visit();
  const { keyboard } = visitor.page;
  const stock = await visitor.link();
  await visitor.fit('Mirror', 'None');
  await expect(visitor.row('Mirror').getByRole('img', { name: 'Differs from stock' })).toBeVisible();
  await visitor.parts.getByRole('button', { name: /Default/ }).click();
  expect(await visitor.link()).toBe(stock);

  await keyboard.press('Control+z');
  await expect(visitor.row('Mirror')).toContainText('None');
  await visitor.button('Reset to stock').click();
  await expect(visitor.row('Mirror')).toContainText('Standard mirror');
  await keyboard.press('Control+z');
  await keyboard.press('Control+z');
  await expect(visitor.button('Undo')).toBeDisabled();
  await keyboard.press('Control+Shift+z');
  await expect(visitor.row('Mirror')).toContainText('None');
});

test('a drag in the colour picker is one step', async ({ visit }) => {
  const visitor = await visit();
  await visitor.button('Cobalt').click();
  await visitor.parts.getByRole('radio', { name: 'matte' }).check();
  await visitor.button('Any colour').click();
  await visitor.drag(visitor.parts.locator('.picker-track'), 0.1, 0.4);
  await expect(visitor.row('Paint')).toContainText(/#[0-9A-F]{6} matte/);
  await visitor.button('Undo').click();
  await expect(visitor.row('Paint')).toContainText('Cobalt matte');
});

test('the tree is searched and walked by keyboard', async ({ visit }) => {
  const visitor = await visit();
  const { keyboard } = visitor.page;
  await visitor.page.getByRole('searchbox', { name: 'Search slots and parts' }).fill('DUCKTAIL');
  await expect(visitor.page.getByRole('treeitem')).toHaveText([/Rear wing/]);
  await visitor.page.getByRole('searchbox', { name: 'Search slots and parts' }).clear();
  for (const key of ['Tab', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter']) await keyboard.press(key);
  await expect(visitor.parts.getByRole('heading', { name: 'Splitter' })).toBeVisible();
  for (const key of ['ArrowLeft', 'ArrowLeft']) await keyboard.press(key);
  await expect(visitor.row('Front bumper')).toHaveAttribute('aria-expanded', 'false');
  await expect(visitor.row('Splitter')).toHaveCount(0);
});

test('a phone has the car above and one sheet below', async ({ visit }) => {
  const visitor = await visit({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  await visitor.row('Rear wing').tap();
  await visitor.choice('Ducktail').tap();
  await visitor.button('Slots').tap();
  await expect(visitor.row('Rear wing')).toContainText('Ducktail');
  for (const target of [visitor.button('Undo'), visitor.button('Share'), visitor.row('Rear wing')]) {
    await expect(target).toBeInViewport({ ratio: 0.99 });
    expect((await target.boundingBox()).height).toBeGreaterThanOrEqual(44);
  }
  expect(await visitor.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await visitor.row('Front wheels').tap();
  await visitor.parts.getByRole('listitem').last().scrollIntoViewIfNeeded();
  await visitor.button('Slots').tap();
  await visitor.row('Rear wheels').tap();
  await expect(visitor.parts.getByRole('heading', { name: 'Rear wheels' })).toBeInViewport();
  await expect(visitor.parts).toHaveJSProperty('scrollTop', 0);
});
