import { extractText } from 'unpdf';
import { CARGO, hauler } from '../src/buying/fixtures/hauler.ts';
import { carWith, changing, STAGGERED, wheelShop } from '../src/buying/fixtures/wheel-shop.ts';
import { shop as cartShop } from '../src/catalog/fixtures/files.ts';
import { createQuote, decodeLink, encodeLink, encodeQuoteLink } from '../src/index.ts';
import { violationsOn } from './support/axe.ts';
import { Owner } from './support/editor-visitor.ts';
import { expect } from './support/fixtures.ts';
import { test } from './support/shops.ts';
import { Visitor } from './support/visitor.ts';

const STOCK = { 40001: 9, 40002: 9, 50001: 9, 60001: 9, 70001: 9, 99: 1 };
const WHOLE_SET = 'Cart: 2 of 40001, 4 of 50001, 2 of 40002, 1 of 60001, 1 of 70001';
const { build: BUILD } = carWith({ ...STAGGERED, wing: 'Wing' });
const PHONE = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };

const addToCart = ({ parts }) => parts.getByText('Add to cart');
const mailIn = async (link) => new URL(await link.getAttribute('href'));

async function cartOpenedBy(page, link) {
  const [cart] = await Promise.all([page.context().waitForEvent('page'), link.click()]);
  return cart.locator('body');
}

test('a staggered set goes to Shopify with its tyres, spacers and rings, and the rest is named', async ({
  visit,
  site,
  host,
  standIn,
}) => {
  const shop = await standIn('shopify', STOCK);
  const json = wheelShop({ platform: 'shopify', url: shop.url, email: 'sales@shop.example' });
  const home = await host({ 'catalog.json': changing('Grip', { name: '<img src=x> & "Grip"' }, json) });
  const visitor = await visit({ url: `${site}?catalog=${home}${encodeLink(BUILD)}`, origins: [home, shop.url] });
  const { page, parts } = visitor;
  await expect(visitor.figure('Price')).toContainText('€1,738.55');
  await visitor.button('Buy').click();
  await expect(visitor.card('1 × Wing')).toContainText('Not sold here');
  await expect(visitor.card('4 × <img src=x> & "Grip"')).toContainText('SKU 0042');
  expect(await violationsOn(page)).toEqual([]);

  const request = await mailIn(parts.getByRole('link', { name: 'Ask for a quote' }));
  expect(request.pathname).toBe('sales@shop.example');
  expect(request.searchParams.get('body')).toContain('2 x Arc 19×9.5 [SKU ARC-95; Rear wheels]: €539.80');
  expect(decodeLink(request.searchParams.get('body'))).toEqual(BUILD);

  await expect(await cartOpenedBy(page, addToCart(visitor))).toHaveText(WHOLE_SET);
  expect(decodeLink(shop.build)).toEqual(BUILD);
  await expect(page.getByRole('alert')).toContainText('1 × Wing: Not sold here');

  await parts.getByRole('checkbox', { name: /^Owned: <img/ }).check();
  await parts.getByRole('combobox', { name: /^How many are owned/ }).selectOption('2');
  await expect(await cartOpenedBy(page, addToCart(visitor))).toContainText('2 of 50001');
});

test('a frame opens the checkout of WooCommerce, or hands the items to a page that asks for them', async ({
  visit,
  site,
  host,
  standIn,
}) => {
  const shop = await standIn('woocommerce', STOCK);
  const files = { 'catalog.json': wheelShop({ platform: 'woocommerce', url: shop.url }) };
  const home = await host(files);
  const frame = (more) =>
    `<iframe width=900 height=500 sandbox="allow-scripts allow-same-origin allow-popups" src="${site}?embed&catalog=${home}&origin=${home}${more}${encodeLink(BUILD)}"></iframe>`;
  files['shop.html'] =
    `<script>onmessage = ({ data }) => data.type === 'cart' && (window.cart = data)</script>${frame('')}${frame('&cart=page')}`;
  const { page } = await visit({ url: `${home}shop.html`, origins: [site, shop.url], waits: false });
  const [plain, handing] = [0, 1].map((at) => new Visitor(page.frameLocator('iframe').nth(at)));

  await handing.button('Buy').click();
  await addToCart(handing).click();
  const cart = await (await page.waitForFunction(() => window.cart)).jsonValue();
  expect(cart).toMatchObject({ price: 1738.55, currency: 'EUR', leftOut: [{ name: 'Wing', code: 'not-sold' }] });
  expect(cart.lines[0]).toMatchObject({ sku: 'ARC-85', cartId: '40001', quantity: 2 });
  expect([page.context().pages().length, shop.cart.size]).toEqual([1, 0]);

  await plain.button('Buy').click();
  await expect(await cartOpenedBy(page, addToCart(plain))).toHaveText(WHOLE_SET);
});

for (const [platform, taken] of Object.entries({ shopify: 3, woocommerce: 0 })) {
  test(`on its own site, a ${platform} cart keeps what it held, and a shortage is told`, async ({
    visit,
    host,
    standIn,
  }) => {
    const shop = await standIn(platform, { ...STOCK, 50001: 3 });
    shop.add('99', 1);
    const home = await host({ 'catalog.json': wheelShop({ platform, url: shop.url }) });
    const visitor = await visit({ url: `${shop.url}cars/?catalog=${home}${encodeLink(BUILD)}`, origins: [home] });
    await visitor.button('Buy').click();
    await addToCart(visitor).click();
    await expect(visitor.page.getByRole('alert')).toContainText(`Grip 245/35R19: the shop took ${taken} of 4`);
    expect(Object.fromEntries(shop.cart)).toEqual({
      99: 1,
      40001: 2,
      40002: 2,
      60001: 1,
      70001: 1,
      ...(taken && { 50001: taken }),
    });
  });
}

test('the editor gives a catalog a link template, and refuses one that could fill no cart', async ({
  visit,
  site,
  host,
}) => {
  const home = await host(cartShop());
  const visitor = await visit({ url: `${site}?catalog=${home}`, origins: [home] });
  const owner = new Owner(visitor);
  for (const button of ['Catalogs', 'Edit a copy of this catalog']) await owner.press(button);
  await owner.row('Names and prices').click();
  await owner.field('Cart').selectOption('other');
  await owner.type('Link that fills the cart', `${home}add?sku={sku}`);
  await expect(owner.panel.getByRole('alert')).toContainText('It needs {quantity}');
  await owner.type('Link that fills the cart', `${home}add?sku={sku}&n={quantity}`);
  await owner.press('Done');
  await owner.press('Buy');
  const link = owner.panel.getByRole('link', { name: 'Add to cart: Steel' });
  await expect(link).toHaveAttribute('href', `${home}add?sku=W-1&n=2`);
});

test('a shop quotes a hitch and a trailer for vehicles that are owned, and the customer reads it on a phone', async ({
  visit,
  site,
}) => {
  const shop = await visit({ url: site + encodeLink(hauler().build) });
  const { page, parts } = shop;
  await shop.figure('Price').click();
  await shop.button('Mark what you own, or write a quote').click();
  for (const vehicle of [0, 1])
    await parts
      .getByRole('checkbox', { name: /^I already own/ })
      .nth(vehicle)
      .check();
  await expect(shop.figure('Changes')).toContainText('$7,160');
  await shop.button('Undo').click();
  await expect(shop.figure('Changes')).not.toContainText('$7,160');
  await shop.button('Redo').click();
  expect(decodeLink(page.url()).carried[CARGO].owned).toBeDefined();

  await shop.button('Write a quote').click();
  await page.getByLabel('Name of option 1').fill('Plain');
  await shop.button('Build another').click();
  await shop.fit('Ramps', 'Loading ramps');
  await page.reload();
  await shop.figure('Changes').click();
  await shop.button('Write a quote').click();
  await shop.button('Add: Labour').click();
  await page.keyboard.type('1,200');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Labour: 1,200 could mean 1200 or 1.20');
  await page.getByLabel('Amount').fill('95');
  await page.getByLabel('Quantity').fill('2.5');
  await shop.button('Add: Discount').click();
  await page.keyboard.type('10%');
  await page.getByLabel('Applies to').last().selectOption('Only in option 2');
  await page.getByLabel('Tax (%)').fill('8.25');
  await page.getByRole('textbox', { name: 'For', exact: true }).fill('Fleet <fleet@customer.example>');
  await page.getByRole('textbox', { name: 'Note' }).fill('<b>Ready</b> in a week');
  expect(await violationsOn(page)).toEqual([]);
  const link = await page.getByLabel('Link to the quote').inputValue();
  const mail = await mailIn(page.getByRole('link', { name: 'Email' }));
  expect([mail.pathname, mail.searchParams.get('body')]).toEqual([
    'fleet@customer.example',
    expect.stringContaining(link),
  ]);

  const customer = await visit(PHONE);
  await customer.fit('Hood', 'Vented');
  const stored = () => customer.page.evaluate(() => JSON.stringify(localStorage));
  await customer.page.reload();
  const own = await stored();
  await customer.page.goto('about:blank');
  await customer.page.goto(link);
  const quote = customer.page.getByRole('article');
  await expect(quote.getByRole('navigation').getByRole('button')).toHaveText([/Plain\$8,007\.79$/, /\$7,700\.36$/]);
  await expect(quote).toContainText('<b>Ready</b> in a week');
  await expect(quote.getByRole('alert')).toHaveCount(0);
  expect(await quote.evaluate(({ parentElement: body }) => body.scrollWidth - body.clientWidth)).toBe(0);
  expect(await violationsOn(customer.page)).toEqual([]);

  const { text } = await extractText(new Uint8Array(await customer.page.pdf({ format: 'A4' })), { mergePages: true });
  for (const printed of ['SKU CW-73DE', 'Subtotal for', '$7,700.36', 'See this build']) expect(text).toContain(printed);
  expect(text).not.toMatch(/Print|See in 3D|Reset to stock/);

  await customer.button('See in 3D').last().click();
  await expect(customer.figure('Changes')).toContainText('$7,640');
  await customer.button('Back to the quote').click();
  await expect(quote).toBeVisible();
  expect([customer.page.url(), await stored()]).toEqual([link, own]);
});

test('a quote keeps its figures, and says that it has expired and that a price has changed', async ({
  visit,
  site,
  host,
}) => {
  const terms = { date: '2020-01-02', expires: '2020-02-01' };
  const link = encodeQuoteLink(createQuote([{ snapshot: carWith(STAGGERED).snapshot }], terms));
  const home = await host({ 'catalog.json': changing('Wide', { price: 299 }) });
  const { page } = await visit({ url: `${site}?catalog=${home}${link}`, origins: [home], waits: false });
  const total = page.getByRole('row', { name: /^Total/ });
  await expect(total).toContainText('€1,738.55');
  await expect(page.getByRole('article').getByRole('alert')).toContainText(
    /expired on February 1, 2020.*Arc 19×9\.5: quoted €269\.90, today €299\.00$/,
  );
  await page.getByRole('button', { name: 'See in 3D' }).click();
  await expect(page.getByRole('status').filter({ hasText: 'quoted at €1,738.55' })).toContainText('today’s prices');
  await page.goBack();
  await page.getByRole('button', { name: 'Start a new quote from this one' }).click();
  await expect(total).toContainText('€1,796.75');

  await page.goto(`${site}?catalog=${home}${link.slice(0, -20)}`);
  await expect(page.getByRole('dialog')).toContainText('This link is cut off');
});
