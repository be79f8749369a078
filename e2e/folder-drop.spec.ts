import { writeFolder } from '../src/catalog/fixtures/files.ts';
import { expect, test } from './support/fixtures.ts';
import { colourAt, drop } from './support/own-files.ts';
import { CRATE_FACES, texturedMod } from './support/textured-mod.ts';

/** Chromium lists a dropped folder a hundred entries at a time. */
const SACKS = 130;

test('a whole mod is dragged in as a folder, and is drawn with its textures, also after a reload', async ({
  visit,
}, info) => {
  const sacks = Array.from({ length: SACKS }, (_, at) => [
    `vehicles/barrow/sacks/${at}.jbeam`,
    { [`sack_${at}`]: { information: { name: `Sack ${at}` }, slotType: 'load' } },
  ]);
  const folder = writeFolder(info.outputPath('Schubkarre für alle'), {
    ...(await texturedMod()),
    ...Object.fromEntries(sacks),
  });
  const visitor = await visit({ webgl: true, viewport: { width: 900, height: 480 } });
  const { page } = visitor;
  const expectTextures = async () => {
    await expect(visitor.row('Load')).toContainText('Crates');
    for (const { name, point, colour } of CRATE_FACES)
      await expect.poll(() => colourAt(visitor, point), name).toBe(colour);
  };

  await drop(visitor, folder);
  await expectTextures();
  const maps = await page.evaluate(() => {
    const found = [];
    window.scene.traverse(
      ({ material }) => material?.normalMap && material.roughnessMap && found.push(material.map.image.width),
    );
    return found.toSorted((first, second) => first - second);
  });
  expect(maps, 'the widths of the colour maps of materials with all three maps').toEqual([4, 4, 4, 64, 64, 2048]);

  await page.reload();
  await expectTextures();
  await visitor.row('Load').click();
  // The others are the bricks, the crates and no load.
  await expect(visitor.parts).toContainText(`Fits · ${SACKS + 3}`);
});
