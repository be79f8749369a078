import { shop, zip } from '../src/catalog/fixtures/files.ts';
import { expect, test } from './support/fixtures.ts';
import { filesFor } from './support/own-files.ts';

/** The screens and safe areas of iPhones, with the app installed. The large one is wide enough for three columns. */
const PHONES = {
  upright: { viewport: { width: 393, height: 852 }, insets: { top: 59, right: 0, bottom: 34, left: 0 } },
  'on its side': { viewport: { width: 852, height: 393 }, insets: { top: 0, right: 59, bottom: 21, left: 59 } },
  'large, on its side': { viewport: { width: 932, height: 430 }, insets: { top: 0, right: 59, bottom: 21, left: 59 } },
};

/** Runs in the page. What can be seen of each control, after its scrolling ancestors have cut it, and its text's size. */
function measureControls() {
  const seenPartOf = (control) => {
    let { top, right, bottom, left } = control.getBoundingClientRect();
    for (let inner = control; inner.parentElement && getComputedStyle(inner).position !== 'fixed';) {
      inner = inner.parentElement;
      if (getComputedStyle(inner).overflow === 'visible') continue;
      const frame = inner.getBoundingClientRect();
      [top, left] = [Math.max(top, frame.top), Math.max(left, frame.left)];
      [bottom, right] = [Math.min(bottom, frame.bottom), Math.min(right, frame.right)];
    }
    return { top, left, bottom: innerHeight - bottom, right: innerWidth - right, isSeen: bottom > top && right > left };
  };
  const TEXTLESS = ['checkbox', 'radio', 'range', 'file', 'color'];
  return [...document.querySelectorAll('button, a, input, select, textarea, summary, [role=treeitem]')].map(
    (control) => ({
      name: control.ariaLabel ?? (control.textContent || control.outerHTML).slice(0, 60),
      margins: seenPartOf(control),
      isField: control.matches('input, select, textarea') && !TEXTLESS.includes(control.type),
      fontSize: parseFloat(getComputedStyle(control).fontSize),
    }),
  );
}

for (const [held, { viewport, insets }] of Object.entries(PHONES)) {
  test(`on a phone ${held}, no control is under the notch and no field makes the page zoom`, async ({ visit }) => {
    const prepare = async (page) => {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
    };
    const visitor = await visit({ viewport, hasTouch: true, isMobile: true, prepare });
    const { page } = visitor;
    const inspect = async (screen, landmark) => {
      await expect(landmark).toBeVisible();
      const controls = await page.evaluate(measureControls);
      const isOutside = ({ margins }) =>
        margins.isSeen && Object.entries(insets).some(([edge, inset]) => margins[edge] < inset - 0.5);
      const fields = controls.filter(({ isField }) => isField);
      expect(fields.length, `fields in ${screen}`).toBeGreaterThan(0);
      expect
        .soft(
          controls.filter(isOutside).map(({ name }) => name),
          `outside the safe area in ${screen}`,
        )
        .toEqual([]);
      expect
        .soft(
          fields.filter(({ fontSize }) => fontSize < 16).map(({ name }) => name),
          `small fields in ${screen}`,
        )
        .toEqual([]);
    };
    const inspectDialog = async (opener, landmark) => {
      await opener.tap();
      await inspect(await opener.getAttribute('aria-label'), landmark);
      await page.keyboard.press('Escape');
    };

    await inspect('the slots', visitor.row('Paint'));
    await inspectDialog(
      page.getByRole('button', { name: /^Vehicle/ }),
      page.getByRole('button', { name: /^Hot hatch/ }),
    );
    await inspectDialog(visitor.button('Share'), page.getByRole('button', { name: /^Build sheet/ }));
    await inspectDialog(visitor.button('Settings'), page.getByRole('dialog', { name: 'Settings' }));
    await inspectDialog(visitor.button('Builds'), page.getByLabel('Save this build as'));
    await visitor.row('Front wheels').tap();
    await inspect('the parts', visitor.card('Forged Mesh'));

    await visitor.button('Catalogs').tap();
    await page.getByLabel('Open files').setInputFiles(filesFor({ 'shop.zip': zip(shop()) }));
    await visitor.button('Edit catalog').tap();
    await expect(visitor.parts.getByRole('heading', { name: 'Other slots' })).toBeVisible();
    // A narrow screen shows one panel at a time.
    if (await visitor.button('Slots').isVisible()) await visitor.button('Slots').tap();
    await page
      .getByRole('navigation', { name: 'Catalog editor' })
      .getByRole('button', { name: 'Names and prices' })
      .tap();
    await inspect('the editor', visitor.parts.getByRole('textbox').first());
  });
}
