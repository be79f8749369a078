import { expect, test } from './support/fixtures.ts';

test('a new visitor asks whether a size fits their own car, corrects a gap, and sends the link', async ({ visit }) => {
  const visitor = await visit();
  const { page } = visitor;
  const form = page.getByRole('dialog', { name: 'My car' });
  const field = (name) => form.getByRole('textbox', { name });
  const againstStock = (of) => of.parts.getByRole('table', { name: 'Against stock' });

  await visitor.choose('Vehicle', 'My car');
  await field('Stock tyre').fill('225/45R17 91W');
  await field('Stock wheel').fill('17x7.5');
  await field('Bolt pattern').fill('5x100');
  await field('Size to try').fill('18x9.5 ET38 with 265/35');
  await page.keyboard.press('Enter');
  await expect(field('Stock wheel')).toBeFocused();
  await expect(field('Stock wheel')).toHaveAccessibleDescription(/Add the offset/);
  await field('Stock wheel').fill('17x7.5 ET45');
  await page.keyboard.press('Enter');

  await expect(againstStock(visitor)).toContainText('32.4 mm further out');
  await expect(againstStock(visitor)).toContainText('Shows 100 when you do 101.3');
  await expect(visitor.figure('Checks')).toContainText('not checked');
  await expect(page.getByRole('region', { name: 'Figures' })).not.toContainText(/Mass|0–100/);

  await visitor.button('Edit my car').click();
  await form.getByText('Measured gaps').click();
  await expect(form.getByRole('img', { name: /plumb line/ })).toBeVisible();
  await field('Fender, front').fill('1/2"');
  await visitor.button('Use my car').click();
  const sticksOut = /sticks out \d+(\.\d)? mm past the fender/i;
  await expect(visitor.parts).toContainText(sticksOut);
  await expect(againstStock(visitor)).toContainText(/Fender gap−\d+(\.\d)? mm, was 12.7/);
  await visitor.button('Undo').click();
  await expect(visitor.parts).not.toContainText(sticksOut);
  await expect(againstStock(visitor)).toContainText('32.4 mm further out');
  await visitor.button('Redo').click();

  const friend = await visit({ url: await visitor.link() });
  await expect(friend.page.getByRole('region', { name: 'My car' })).toContainText('17×7.5 ET45 225/45R17 91W · 5×100');
  await expect(friend.row('Rear wheels')).toContainText('18×9.5 ET38');

  await visitor.choose('Vehicle', 'GT coupe');
  await page.reload();
  await visitor.choose('Vehicle', 'My car');
  await expect(visitor.row('Front wheels')).toContainText('18×9.5 ET38');
  await visitor.button('Edit my car').click();
  await expect(field('Fender, front')).toHaveValue('12.7 mm');
});
