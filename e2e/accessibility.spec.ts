import { violationsOn } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds no violation in the ${colorScheme} theme`, async ({ visit }) => {
    const visitor = await visit({ colorScheme, webgl: 'unfilled', viewport: { width: 880, height: 560 } });
    const screens = {
      paint: () => visitor.button('Any colour').click(),
      presets: () => visitor.button('Presets').click(),
      wheels: async () => {
        await visitor.page.getByRole('button', { name: /^Street machine/ }).click();
        await visitor.row('Front wheels').click();
      },
      figure: () => visitor.figure('Power').click(),
      checks: () => visitor.figure('Checks').click(),
      share: () => visitor.button('Share').click(),
      builds: () => visitor.button('Builds').click(),
    };
    for (const [screen, open] of Object.entries(screens)) {
      await open();
      expect.soft(await violationsOn(visitor.page), screen).toEqual([]);
    }
  });
}
