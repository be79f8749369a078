import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { shop, zip } from '../src/catalog/fixtures/files.ts';
import { fileOf, Owner } from './support/editor-visitor.ts';
import { expect } from './support/fixtures.ts';
import { test } from './support/hosts.ts';
import { openShopPage, TAG } from './support/shop-page.ts';

const FONT = 'node_modules/@fontsource-variable/inter/files/inter-latin-wght-italic.woff2';

test('a look that is set in the editor lasts, and is that of the exported site and of its element', async ({
  visit,
  host,
}) => {
  const owner = new Owner(await visit());
  const { page } = owner;
  await owner.edit(fileOf('shop.zip', zip(shop())));
  await owner.row('Names and prices').click();
  await page.getByText("Your shop's look").click();
  await owner.type('Name in the top bar', 'Rim <b> & Co');
  await owner.type('Accent colour', 'crimson');
  await owner.field('Choose the favicon').setInputFiles(fileOf('icon.png', 'not a picture'));
  await expect(page.getByRole('alert')).toHaveText([/icon.png is damaged/, /Type the colour as in #c8102e/]);
  await owner.type('Accent colour', 'C8102E');
  await owner.field('Choose the logo').setInputFiles(fileOf('logo.svg', readFileSync('public/icon.svg')));
  await owner.field('Choose the font file').setInputFiles(FONT);
  await expect(owner.field('Replace the font file')).toBeAttached();
  await owner.saved();
  await page.reload();

  async function expectLook(screen) {
    const heading = screen.getByRole('heading', { name: 'Rim <b> & Co' });
    await expect.poll(() => heading.locator('img').evaluate(({ naturalWidth }) => naturalWidth)).toBeGreaterThan(0);
    const hasFont = (element) =>
      [...document.fonts].some(
        ({ family }) => /brand/.test(family) && getComputedStyle(element).fontFamily.includes(family),
      );
    await expect.poll(() => heading.evaluate(hasFont)).toBe(true);
    await expect(heading).toHaveCSS('accent-color', 'rgb(200, 16, 46)');
  }
  await expectLook(page);
  await expect(page).toHaveTitle('Rim <b> & Co');

  const exported = await owner.export('Export the configurator');
  const site = await host(unzipSync(exported));
  const customer = await visit({ url: `${site}index.html` });
  await expectLook(customer.page);
  await expect(customer.page.locator('link[rel=icon]')).toHaveAttribute('href', /garage\/brand\/\w+\.svg$/);
  await expectLook((await openShopPage({ visit, site, host }, `<${TAG}></${TAG}>`)).element);

  const elsewhere = new Owner(await visit());
  await elsewhere.open(fileOf('site.zip', exported));
  await expectLook(elsewhere.page);
});
