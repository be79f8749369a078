/** Brings files to the app, and looks at what it draws of them. */
import sharp from 'sharp';
import { bytesOf } from '../../src/catalog/fixtures/files.ts';

export function filesFor(files) {
  return Object.entries(files).map(([name, content]) => ({ name, mimeType: '', buffer: bytesOf(content) }));
}

export async function pick(visitor, files) {
  await visitor.button('Catalogs').click();
  await visitor.page.getByLabel('Open files').setInputFiles(filesFor(files));
}

/** Drags files or folders in from the disk. */
export async function drop({ page }, ...files) {
  // The splash leaves two frames after the first picture, and a drop on an element that has just left is lost.
  await page.locator('.app > .splash').waitFor({ state: 'detached' });
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 450, y: 200, data });
}

/** The colour that is drawn at a point of the vehicle or of a slot, by its strongest channel. */
export async function colourAt(visitor, point, slotPath = '') {
  await visitor.settled();
  const { x, y } = await visitor.pointOn(slotPath, point);
  const pixel = await sharp(await visitor.page.screenshot({ clip: { x, y, width: 1, height: 1 } }))
    .raw()
    .toBuffer();
  const [first, second] = ['red', 'green', 'blue']
    .map((name, at) => ({ name, level: pixel[at] }))
    .toSorted((a, b) => b.level - a.level);
  return first.level > second.level + 40 ? first.name : 'grey';
}
