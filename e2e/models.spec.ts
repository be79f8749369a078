import { NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { validateBytes } from 'gltf-validator';
import sharp from 'sharp';
import { writeFolder } from '../src/catalog/fixtures/files.ts';
import { startServer } from '../src/server/server.ts';
import { expect, SITE, test } from './support/fixtures.ts';
import { colourAt } from './support/own-files.ts';
import { PLACES, quirkyGlb, TINT } from './support/quirky-model.ts';
import { downloaded } from './support/transfers.ts';

test('a model with many extensions is drawn under the server’s policy, exported as drawn, and restarted', async ({
  visit,
}, info) => {
  const catalog = writeFolder(info.outputPath('catalog'), {
    'catalog.json': { format: 1, id: 'quirks', parts: [{ identity: 'Quirks', fits: ['main'], model: 'quirks.glb' }] },
    'quirks.glb': await quirkyGlb(),
  });
  const server = await startServer({ site: SITE, catalog, data: info.outputPath('data'), host: '127.0.0.1', port: 0 });
  try {
    const visitor = await visit({ url: server.url, webgl: true, viewport: { width: 1100, height: 480 } });
    const { page } = visitor;
    await expect(page.getByText('quirks.glb uses the extension KHR_lights_punctual')).toBeVisible();
    await visitor.button('Dismiss').click();
    await visitor.button('Side').click();
    const colours = async () => {
      const found = [];
      for (const place of [PLACES.glossy, PLACES.unlit, ...PLACES.instances])
        found.push(await colourAt(visitor, place));
      return found;
    };
    expect(await colours()).toEqual(['red', 'green', 'blue', 'blue']);

    await visitor.button('Share').click();
    const { buffer } = await downloaded(page, page.getByRole('button', { name: /^3D model/ }));
    await page.keyboard.press('Escape');
    expect((await validateBytes(new Uint8Array(buffer))).issues.numErrors).toBe(0);
    const root = (await new NodeIO().registerExtensions(ALL_EXTENSIONS).readBinary(buffer)).getRoot();
    const material = (name) => root.listMaterials().find((each) => each.getName() === name);
    const primitives = root.listNodes().flatMap((node) => node.getMesh()?.listPrimitives() ?? []);
    expect(primitives.map((primitive) => primitive.getMode()).toSorted((a, b) => a - b)).toEqual([1, 4, 4, 4, 4, 4, 4]);
    const tint = await sharp(material('Tinted').getBaseColorTexture().getImage()).raw().toBuffer();
    expect([...tint.subarray(0, 4)]).toEqual(TINT.map((level) => expect.closeTo(level, -1)));
    expect(material('Tinted').getBaseColorTextureInfo().getExtension('KHR_texture_transform').getScale()).toEqual([
      2, 2,
    ]);
    expect(['Glossy', 'Unlit'].map((name) => material(name).getBaseColorTexture().getMimeType())).toEqual([
      'image/jpeg',
      'image/png',
    ]);

    await page.evaluate(() => {
      window.renderer.forceContextLoss();
      // The restart announces a new renderer and a new scene.
      window.renderer = window.scene = undefined;
    });
    await visitor.button('Restart the 3D view').click();
    await expect(visitor.view).toHaveAttribute('data-status', 'ready');
    expect(await colours()).toEqual(['red', 'green', 'blue', 'blue']);

    await visitor.button('Night').click();
    await visitor.rest();
    const { x, y } = await visitor.pointOn('', PLACES.glass);
    const brightnessOfGlass = async () => {
      const pixel = sharp(await page.screenshot({ clip: { x, y, width: 1, height: 1 } }));
      return Math.max(...(await pixel.raw().toBuffer()).subarray(0, 3));
    };
    await expect.poll(brightnessOfGlass).toBeLessThan(90);
  } finally {
    await server.close();
  }
});
