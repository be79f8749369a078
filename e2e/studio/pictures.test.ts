import { expect, it } from 'vitest';
import { checkPictures } from './picture-hashes.ts';

it("the cards' pictures show the models, paints and light as they are; if not, run `npm run bake`", async () => {
  const { stale, unused } = await checkPictures();
  expect([...stale.map(({ picture }) => picture), ...unused]).toEqual([]);
});
