import { extractText } from 'unpdf';
import { FROZEN_LINK } from '../src/sharing/fixtures/format-1.ts';
import { expect, test } from './support/fixtures.ts';

/** A PDF breaks lines and sets ligatures as it likes. */
const squeezed = (text) => text.normalize('NFKC').replaceAll(/\s/g, '');

test('a long build sheet is printed whole, over several pages, with nothing of the app', async ({ visit, site }) => {
  const visitor = await visit({ url: site + FROZEN_LINK, viewport: { width: 1000, height: 420 } });
  const { page } = visitor;
  await visitor.button('Share').click();
  await page.getByRole('button', { name: /^Build sheet/ }).click();
  await expect(visitor.button('Print')).toBeVisible();
  const rows = await page.getByRole('article').getByRole('listitem').allTextContents();
  expect(rows.length).toBeGreaterThan(40);

  const pdf = await page.pdf({ format: 'A5' });
  const { totalPages, text } = await extractText(new Uint8Array(pdf), { mergePages: true });
  expect(totalPages).toBeGreaterThan(1);
  expect(
    rows.filter((row) => !squeezed(text).includes(squeezed(row))),
    'rows that are not on paper',
  ).toEqual([]);
  expect(text).not.toMatch(/Reset to stock|Undo|Print|Build sheet/);
});
