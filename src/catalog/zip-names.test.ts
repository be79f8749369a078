import { expect, it } from 'vitest';
import { contentsOf } from './contents.ts';
import { bundleOf, glb, zip } from './fixtures/files.ts';

const KUZOV_IN_CP866 = '\xaa\xe3\xa7\xae\xa2';

/** Opens a zip in which "#####" in a name stands for five bytes of a code page. */
async function open(bytes, model, files) {
  const catalog = { format: 1, id: 'a', parts: [{ identity: 'Cart', fits: ['main'], model }] };
  const packed = zip({ 'catalog.json': catalog, ...files }).toString('latin1');
  return contentsOf(await bundleOf({ 'a.zip': Buffer.from(packed.replaceAll('#####', bytes), 'latin1') }), 'a');
}

it('says that the names of a zip are not UTF-8, where that hides a model or a texture', async () => {
  const words = /"кузов\.\w+" cannot be found. The names in this zip are not UTF-8.*zip it again/;
  await expect(open(KUZOV_IN_CP866, 'кузов.glb', { '#####.glb': glb() })).rejects.toThrow(words);
  const textured = { 'a.glb': glb(undefined, { images: [{ uri: encodeURI('кузов.png') }] }), '#####.png': '' };
  await expect(open(KUZOV_IN_CP866, 'a.glb', textured)).rejects.toThrow(words);
});

it("opens a zip whose names are in the format's own code page, or do not matter", async () => {
  expect((await open('gr\x94\xe1e', 'größe.glb', { '#####.glb': glb() })).bundle.paths).toContain('größe.glb');
  expect((await open(KUZOV_IN_CP866, 'a.glb', { 'a.glb': glb(), '#####.txt': '' })).file).toBe('catalog.json');
});
