import { expect, test } from './support/fixtures.ts';

/** Longer than a preview waits for the pointer to rest. */
const PREVIEW_MS = 250;

const planOf = (card) => card.getByRole('button', { name: /^Fit it with/ });
const groupOf = (visitor, name) => visitor.parts.getByRole('group', { name, exact: true });
const namesIn = (visitor) => visitor.parts.locator('.choice b').allInnerTexts();

/** Double-clicks, slowly enough that the page has changed before the second click. The card must not move. */
async function doubleClick(visitor, card, target = card.getByRole('button').first()) {
  await expect(visitor.parts.locator('[aria-busy=true]')).toHaveCount(0);
  await target.hover();
  const [{ y }, names] = [await card.boundingBox(), await namesIn(visitor)];
  await target.dblclick({ delay: 60 });
  await expect(visitor.parts.locator('[aria-busy=true]')).toHaveCount(0);
  expect(Math.abs((await card.boundingBox()).y - y)).toBeLessThanOrEqual(1);
  expect(await namesIn(visitor)).toEqual(names);
}

async function expectFittedAndShown(visitor, slot, name) {
  await visitor.page.waitForTimeout(PREVIEW_MS);
  await expect(visitor.row(slot)).toContainText(name);
  await expect(visitor.choice(name)).toHaveAttribute('aria-pressed', 'true');
  await expect(visitor.card(name)).toBeInViewport();
  expect(await visitor.page.getByRole('region', { name: 'Figures' }).locator('.difference').count()).toBe(0);
}

test('a double click on any kind of card fits that part, once', async ({ visit }) => {
  const visitor = await visit();
  const cards = [
    ['Suspension', 'Coilovers'],
    ['Suspension', 'Air suspension'],
    ['Suspension', 'Sport suspension'],
    ['Differential', 'Quick-change differential'],
    ['Driver', 'Rally driver'],
    ['Driver', 'None'],
    ['Front wheels', 'Y-Spoke 19″'],
  ];
  for (const [slot, name] of cards) {
    await visitor.row(slot).click();
    await doubleClick(visitor, visitor.card(name));
    await expectFittedAndShown(visitor, slot, name);
  }
  // Undo is the one button that acts on every click.
  await visitor.button('Undo').click({ clickCount: cards.length - 1 });
  await expect(visitor.row('Suspension')).toContainText('Coilovers');
  await visitor.button('Undo').click();
  await expect(visitor.button('Undo')).toBeDisabled();

  await visitor.button('Share').dblclick({ delay: 60 });
  await expect(visitor.page.getByRole('textbox', { name: 'Link' })).toBeVisible();
  await visitor.page.keyboard.press('Escape');
  await visitor.button('Builds').click();
  await visitor.button('Close').click();
  await visitor.button('Builds').dblclick({ delay: 150 });
  await expect(visitor.page.getByRole('dialog', { name: 'Builds' })).toBeVisible();
});

test("a plan's part stays fitted and shown under a still mouse", async ({ visit }) => {
  const visitor = await visit();
  const card = visitor.card('6.0 V12');
  await visitor.row('Engine').click();
  await expect(planOf(card)).toContainText(/Gearbox: .*bellhousing.*Hood: .*too tall/);
  await doubleClick(visitor, card, planOf(card));
  await expectFittedAndShown(visitor, 'Engine', '6.0 V12');
  await expect(visitor.figure('Price')).toContainText('$118,560');
  await expect(visitor.figure('Checks')).toContainText('All clear');
  await visitor.rest();
  await expect(groupOf(visitor, 'Fits')).toContainText('6.0 V12');
  await expect(visitor.choice('6.0 V12')).toBeFocused();

  await visitor.button('Undo').click();
  await card.getByRole('button', { name: '2 other ways' }).click();
  await doubleClick(visitor, card, card.getByRole('button', { name: /^Or with/ }).first());
  await expectFittedAndShown(visitor, 'Engine', '6.0 V12');

  await visitor.button('Undo').click();
  await doubleClick(visitor, card, card.getByRole('button', { name: 'Choose the changes myself' }));
  await expect(visitor.choice('6.0 V12')).toContainText('Chosen');
  await visitor.page.mouse.move(2, 2);
  await expect(groupOf(visitor, 'Fits with other changes')).toContainText('Make it fit with');
  await expect(groupOf(visitor, 'Fits')).toContainText('3.8 V6');
  await expect(groupOf(visitor, 'Fits').getByLabel('Blocked')).toHaveCount(0);
});

test('a part that would leave a tyre rubbing is refused, and its plan moves the slider', async ({ visit }) => {
  const visitor = await visit();
  const ride = visitor.parts.getByRole('slider', { name: /^Front ride/ });
  await visitor.fit('Front wheels', 'Concave Star 20″');
  await visitor.fit('Spacer', /^15 mm|^Spacer 15/);
  await visitor.fit('Suspension', 'Coilovers');
  await ride.fill('-55');
  await visitor.row('Front wheels').click();
  const card = visitor.card('Y-Spoke 21″');
  await expect(planOf(card)).toContainText('Front ride height: ');
  await visitor.choice('Y-Spoke 21″').click({ force: true });
  await expect(visitor.row('Front wheels')).toContainText('Concave Star 20″');
  await doubleClick(visitor, card, planOf(card));
  await expectFittedAndShown(visitor, 'Front wheels', 'Y-Spoke 21″');
  await expect(visitor.figure('Checks')).not.toContainText('problem');

  await visitor.button('Undo').click();
  await visitor.figure('Checks').click();
  const finding = visitor.card('Front wheels');
  for (const name of [/^Fix with/, /^Fix by tuning/]) {
    await doubleClick(visitor, finding, finding.getByRole('button', { name }));
    await expect(finding).toContainText('Fixed');
    await visitor.button('Undo').click();
    await expect(visitor.figure('Checks')).toContainText('1 problem');
  }
});

test('each box for the rear acts at once, on its own slot', async ({ visit }) => {
  const visitor = await visit();
  const box = (name) => visitor.parts.getByRole('checkbox', { name });
  await visitor.fit('Front wheels', 'Forged Mesh 20″');
  await box('Also rear wheels').check();
  await expect(visitor.button('Undo')).toHaveAttribute('title', 'Undo Rear wheels: Forged Mesh 20″');
  await visitor.choice('Turbine 20″').click();
  await expect(visitor.button('Undo')).toHaveAttribute('title', 'Undo Front wheels and rear wheels: Turbine 20″');
  await visitor.row('Front brakes').click();
  await expect(box('Also rear brakes')).not.toBeChecked();
});

test("a phone shows the coilovers' sliders together with their card", async ({ visit }) => {
  const visitor = await visit({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  await visitor.row('Suspension').tap();
  await visitor.choice('Coilovers').tap();
  await expect(visitor.parts.getByRole('slider')).toHaveCount(4);
  for (const shown of [visitor.choice('Coilovers'), ...(await visitor.parts.getByRole('slider').all())])
    await expect(shown).toBeInViewport({ ratio: 0.99 });
});
