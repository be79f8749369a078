import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, SITE, test } from './support/fixtures.ts';
import { drop } from './support/own-files.ts';

const DECODER_FILE = /assets\/(draco|basis)_.*/;

test('the site holds no decoder file but those that a compressed model loads', async ({ visit }) => {
  const loaded = new Set();
  const prepare = (page) => page.on('request', (request) => loaded.add(DECODER_FILE.exec(request.url())?.[0]));
  const visitor = await visit({ webgl: 'unfilled', viewport: { width: 880, height: 420 }, prepare });
  await drop(visitor, join(import.meta.dirname, 'models/draco-ktx2-webp.glb'));
  await expect(visitor.button('Vehicle: Draco ktx2 webp')).toBeVisible();
  await visitor.settled();

  const { files } = JSON.parse(readFileSync(join(SITE, 'release.json'), 'utf8'));
  const listed = Object.keys(files).filter((path) => DECODER_FILE.test(path));
  expect(listed).toEqual([...loaded].filter(Boolean).toSorted());
  expect(listed).toHaveLength(4);
});
