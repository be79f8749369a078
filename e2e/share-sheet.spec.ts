import { expect, test } from './support/fixtures.ts';

/**
 * Runs in the page. Chromium on Linux has no share sheet, so this one keeps the Web Share API's rules: it needs a
 * user's gesture, and it settles when the person has chosen.
 */
function installShareSheet() {
  navigator.share = (data) =>
    new Promise((resolve, reject) => {
      const fail = (name) => reject(new DOMException('The link was not shared.', name));
      if (!navigator.userActivation.isActive) fail('NotAllowedError');
      else window.sheet = { data, send: resolve, fail };
    });
}

test('the share sheet gets a link that opens the build; closing it is silent, and a failure is told', async ({
  visit,
}) => {
  const prepare = (page) => page.addInitScript(installShareSheet);
  const sender = await visit({ viewport: { width: 390, height: 844 }, hasTouch: true, prepare });
  const { page } = sender;
  const warning = page.getByText('The browser could not send the link').first();
  await sender.fit('Hood', 'Vented');
  await sender.button('Share').tap();

  await sender.button('Send with another app').tap();
  await page.evaluate(() => window.sheet.fail('AbortError'));
  await sender.button('Send with another app').tap();
  const { url } = await page.evaluate(() => (window.sheet.send(), window.sheet.data));
  const receiver = await visit({ url });
  await expect(receiver.row('Hood')).toContainText('Vented');
  await expect(warning).toBeHidden();

  await sender.button('Send with another app').tap();
  await page.evaluate(() => window.sheet.fail('DataError'));
  await expect(warning).toBeVisible();

  await receiver.page.evaluate(() => delete Navigator.prototype.share);
  await receiver.button('Share').click();
  await expect(receiver.page.getByRole('textbox', { name: 'Link' })).toBeVisible();
  await expect(receiver.button('Send with another app')).toBeHidden();
});
