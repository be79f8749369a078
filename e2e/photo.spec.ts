import sharp from 'sharp';
import { handleAt, reachOf } from '../app/features/photo/ellipse.ts';
import { atCorners, coupe } from '../src/garage/fixtures/garage.ts';
import { encodeLink } from '../src/sharing/link.ts';
import { coupePhotos, PHOTO } from './support/coupe-photos.ts';
import { expect, test } from './support/fixtures.ts';

const HANDLES = { top: 'Top of', bottom: 'Bottom of', left: 'Left edge of', right: 'Right edge of' };
const file = (name, buffer) => ({ name, buffer, mimeType: 'image/jpeg' });
const pixelsOf = (picture) => picture.clone().removeAlpha().raw().toBuffer();

/** Where a pixel of the photo is on the page. */
async function onPage(frame, { x, y }) {
  const box = await frame.boundingBox();
  return { x: box.x + (x * box.width) / PHOTO.width, y: box.y + (y * box.height) / PHOTO.height };
}

function mouseOf({ mouse }) {
  return {
    tap: ({ x, y }) => mouse.click(x, y),
    async drag(from, to) {
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y);
      await mouse.up();
    },
  };
}

async function fingerOf(page) {
  const client = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => client.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    tap: ({ x, y }) => page.touchscreen.tap(x, y),
    async drag(from, to) {
      await touch('touchStart', from);
      // A browser ignores a finger's first few pixels.
      await touch('touchMove', { x: from.x + 20, y: from.y });
      await touch('touchMove', to);
      // A finger that lifts while it moves starts a fling, and the next tap only stops that.
      await page.waitForTimeout(120);
      await touch('touchEnd');
    },
  };
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Points at a wheel, knocks the suggested ellipse aside with the keyboard, and drags each handle to its true place. */
async function markRim(page, pointer, rim) {
  await pointer.tap(await onPage(page.locator('.picking'), rim.centre));
  const [sheet, middle] = [page.locator('.photo-close-up'), page.getByRole('button', { name: 'Middle of the rim' })];
  await expect(middle).toBeFocused();
  const suggested = await middleOf(middle);
  await page.keyboard.press('Shift+ArrowRight');
  expect((await middleOf(middle)).x).toBeGreaterThan(suggested.x + 4);
  for (const [handle, name] of Object.entries(HANDLES))
    await pointer.drag(await middleOf(page.getByRole('button', { name })), await onPage(sheet, handleAt(rim, handle)));
}

/** The pixels of a green wheel near a rim, with the box that they fill. */
function greenNear(pixels, rim) {
  const [reach, found] = [Math.round(reachOf(rim) * 1.3), []];
  for (let y = Math.round(rim.centre.y) - reach; y < rim.centre.y + reach; y++)
    for (let x = Math.round(rim.centre.x) - reach; x < rim.centre.x + reach; x++) {
      const [red, green, blue] = pixels.subarray(3 * (y * PHOTO.width + x));
      if (green > 1.5 * Math.max(red, blue) && green > 45) found.push({ x, y, green });
    }
  const edges = ['x', 'y'].flatMap((axis) => [Math.min, Math.max].map((most) => most(...found.map((at) => at[axis]))));
  return { found, edges, keys: new Set(found.map(({ x, y }) => `${x},${y}`)) };
}

async function expectTrueWheels(visitor, { before, truth, rims }) {
  const { page } = visitor;
  await expect(page.getByRole('region', { name: 'On your photo' })).toHaveAttribute('aria-busy', 'false');
  const [download] = await Promise.all([page.waitForEvent('download'), visitor.button('Download').click()]);
  const result = sharp(await download.path());
  expect(await result.metadata()).toMatchObject(PHOTO);
  const [drawn, wanted, original] = await Promise.all([result, truth, before].map(pixelsOf));
  for (const rim of rims) {
    const [ours, real] = [greenNear(drawn, rim), greenNear(wanted, rim)];
    const miss = Math.max(...ours.edges.map((edge, at) => Math.abs(edge - real.edges[at]))) / (2 * reachOf(rim));
    const shared = [...ours.keys].filter((key) => real.keys.has(key)).length;
    const overlap = shared / (ours.keys.size + real.keys.size - shared);
    // The render of the whole coupe has no shadow from its arches, so it shows what the shadow takes away.
    const lightOf = (isWanted) => {
      const both = ours.found.filter(({ x, y }) => isWanted(y - rim.centre.y) && real.keys.has(`${x},${y}`));
      const total = (pixels) => both.reduce((sum, { x, y }) => sum + pixels[3 * (y * PHOTO.width + x) + 1], 0);
      return total(drawn) / total(wanted);
    };
    const shade = lightOf((down) => down < -0.7 * reachOf(rim)) / lightOf((down) => down > 0);
    expect(miss).toBeLessThan(0.03);
    expect(overlap).toBeGreaterThan(0.6);
    // The rear wheel sticks out, and so stands in the light.
    if (rim === rims[0]) expect(shade).toBeLessThan(0.95);
  }
  // The fender over the front wheel is as it was.
  const above =
    3 * (Math.round(rims[0].centre.y - 1.65 * reachOf(rims[0])) * PHOTO.width + Math.round(rims[0].centre.x));
  expect(Math.abs(drawn[above] - original[above])).toBeLessThan(12);
}

test('wheels on a photo of the coupe lie where they do on the coupe itself @slow', async ({ visit, site }) => {
  const changed = coupe();
  changed.load({
    config: {
      ...atCorners('wheel', 'parts.Race6_18', ['fl', 'fr']),
      ...atCorners('wheel', 'parts.DeepDish_19', ['rl', 'rr']),
    },
    paints: { wheels: { colour: '#00e000', finish: 'matte' } },
  });
  const { side, quarter } = await coupePhotos(coupe().snapshot, changed.snapshot);
  const visitor = await visit({ url: site + encodeLink(changed.build), webgl: true, hasTouch: true });
  const { page } = visitor;
  const sent = [];
  page.on('request', (request) => request.method() !== 'GET' && sent.push(request.url()));
  await visitor.row('Front wheels').click();
  await visitor.button('Size and fit').click();
  await visitor.button('On a photo').click();
  const dialog = page.getByRole('dialog', { name: 'On a photo of your car' });
  const input = dialog.locator('[type=file]');
  const markBoth = async (pointer, { rims }) => {
    await markRim(page, pointer, rims[0]);
    await visitor.button('Next: the rear wheel').click();
    await markRim(page, pointer, rims[1]);
    await visitor.button('Show the new wheels').click();
  };
  const jpeg = await side.before.clone().jpeg({ quality: 95 }).toBuffer();

  await test.step('files that are no usable photo get a message', async () => {
    await input.setInputFiles(file('notes.jpg', Buffer.from('Not a picture')));
    await expect(dialog).toContainText('notes.jpg is not a photo that can be read here');
    const header = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
    await input.setInputFiles(file('cut.jpg', jpeg.subarray(0, header + 20)));
    await expect(dialog).toContainText('This browser cannot decode cut.jpg');
    await input.setInputFiles(file('huge.jpg', Buffer.from(jpeg).fill(0xf0, header + 5, header + 9)));
    await expect(dialog).toContainText('huge.jpg has 61680 × 61680 pixels');
  });

  await test.step('from the side, with a mouse', async () => {
    await input.setInputFiles(file('side.jpg', jpeg));
    await markBoth(mouseOf(page), side);
    await expectTrueWheels(visitor, side);
  });

  await test.step('from three quarters, by touch, in a file that is stored on its side', async () => {
    await visitor.button('Adjust').click();
    const turned = await sharp(await quarter.before.clone().png().toBuffer())
      .rotate(-90)
      .withMetadata({ orientation: 6 })
      .jpeg({ quality: 95 })
      .toBuffer();
    await input.setInputFiles(file('quarter.jpg', turned));
    await markBoth(await fingerOf(page), quarter);
    await expectTrueWheels(visitor, quarter);
  });

  await test.step('the slider uncovers the photo as it was', async () => {
    const [frame, slider] = [page.locator('.photo-frame'), page.getByRole('slider', { name: 'Before and after' })];
    const greenOnScreen = async () =>
      greenNear(await pixelsOf(sharp(await frame.screenshot()).resize({ ...PHOTO, fit: 'fill' })), quarter.rims[0])
        .found;
    expect((await greenOnScreen()).length).toBeGreaterThan(500);
    await visitor.drag(frame, 0.1, 0.9);
    await expect(slider).toHaveValue('90');
    expect(await greenOnScreen()).toEqual([]);
    await slider.press('ArrowLeft');
    await expect(slider).toHaveValue('89');
  });
  expect(sent).toEqual([]);
});
