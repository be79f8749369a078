import { decodeLink } from '../src/sharing/link.ts';
import { violationsOn } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds no violation in the ${colorScheme} theme`, async ({ visit }) => {
    const visitor = await visit({ colorScheme, webgl: 'unfilled', viewport: { width: 880, height: 560 } });
    // Only the colours differ between the themes.
    const rules = colorScheme === 'dark' ? ['color-contrast', 'link-in-text-block'] : undefined;
    const screens = {
      paint: () => visitor.button('Any colour').click(),
      presets: () => visitor.button('Presets').click(),
      wheels: async () => {
        await visitor.page.getByRole('button', { name: /^Street machine/ }).click();
        await visitor.row('Front wheels').click();
      },
      size: async () => {
        await visitor.button('Size and fit').click();
        await expect(visitor.parts.getByRole('region', { name: /^What fits/ })).toHaveAttribute('aria-busy', 'false');
      },
      figure: () => visitor.figure('Power').click(),
      checks: () => visitor.figure('Checks').click(),
      share: () => visitor.button('Share').click(),
      builds: () => visitor.button('Builds').click(),
    };
    for (const [screen, open] of Object.entries(screens)) {
      await open();
      expect.soft(await violationsOn(visitor.page, rules), screen).toEqual([]);
    }
  });
}

test('the main job is done by keyboard alone, and is announced', async ({ visit }) => {
  const visitor = await visit();
  const { page } = visitor;
  const said = page.locator('[aria-live=polite].unseen');
  const reach = async (target, key = 'Tab') => {
    for (let presses = 0; presses < 60; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) break;
      await page.keyboard.press(key);
    }
    await expect(target).toBeFocused();
    await page.keyboard.press('Enter');
  };

  await reach(visitor.row('Paint'));
  await reach(visitor.row('Engine'), 'e');
  await reach(visitor.choice('6.0 V12'));
  await expect(said).toContainText('6.0 V12 does not fit as it is');
  await reach(visitor.card('6.0 V12').getByRole('button', { name: /^Fit it with/ }));
  await expect(said).toContainText('Engine: 6.0 V12');
  await expect(visitor.choice('6.0 V12')).toBeFocused();
  await page.keyboard.press('Control+z');
  await expect(said).toContainText('Undone');
  await reach(visitor.button('Redo'), 'Shift+Tab');
  await reach(visitor.button('Share'));
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(Object.keys(decodeLink(link).config).toSorted()).toEqual(['engine', 'gearbox', 'hood']);
});
