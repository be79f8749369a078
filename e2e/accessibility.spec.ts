import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './fixtures.ts';

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds no violation in the ${colorScheme} theme`, async ({ visit }) => {
    const visitor = await visit({ colorScheme, webgl: true, viewport: { width: 880, height: 560 } });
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
      const { violations } = await new AxeBuilder({ page: visitor.page }).analyze();
      expect
        .soft(
          violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`)),
          screen,
        )
        .toEqual([]);
    }
  });
}
