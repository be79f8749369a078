import { join } from 'node:path';
import { writeFolder, zip } from '../../src/catalog/fixtures/files.ts';
import { CRATE_FACES, texturedMod } from '../support/textured-mod.ts';
import { button, card, row, TIP } from './driven-visitor.ts';
import { expect, test } from './fixtures.ts';

/** A point on the face of the front left wheel. */
const WHEEL = ['wheel_fl', [0.06, 0.02, 0]];
/** A point on the left wall of the barrow's tub. */
const TUB = [0.4, 0.7, 0];

const expectShare = (visitor, colour) => expect.poll(() => visitor.shareOf(colour), `the ${colour} share of the view`);

/** Runs in the page. Some versions of Firefox give 0 for an event's offsets once it has been dispatched. */
function forgetOffsets() {
  for (const name of ['offsetX', 'offsetY']) {
    const original = Object.getOwnPropertyDescriptor(MouseEvent.prototype, name);
    Object.defineProperty(MouseEvent.prototype, name, {
      get() {
        return this.eventPhase === Event.NONE ? 0 : original.get.call(this);
      },
    });
  }
}

test('the car is drawn, and takes another paint', async ({ visit }) => {
  const visitor = await visit();
  await expectShare(visitor, 'red').toBeGreaterThan(0.05);
  await visitor.click(button('Cobalt'));
  await expectShare(visitor, 'blue').toBeGreaterThan(0.05);
  await expectShare(visitor, 'red').toBeLessThan(0.005);
});

test('the tip of a part stands just above the pointer', async ({ visit }) => {
  const visitor = await visit();
  await visitor.driver.executeScript(forgetOffsets);
  const wheel = await visitor.pointOn(...WHEEL);
  await visitor.moveTo(wheel).perform();
  await visitor.sees(TIP, 'Front wheels Twin-5 20″');
  const { x, y, width, height } = await visitor.boxOf(TIP);
  expect(Math.abs(x + width / 2 - wheel.x)).toBeLessThan(3);
  expect(Math.abs(y + height - wheel.y)).toBeLessThan(20);
});

test('a wheel is clicked in 3D, explained, swapped, undone and opened from its link', async ({ visit }) => {
  const visitor = await visit();
  await visitor
    .moveTo(await visitor.pointOn(...WHEEL))
    .click()
    .perform();
  await visitor.sees('//*[@aria-label="Parts"]//h2', 'Front wheels');
  const stock = await visitor.pixels();

  await visitor.click(`${card('Forged Mesh 20″')}/button`);
  await visitor.sees(row('Front wheels'), 'Forged Mesh 20″');
  await expect.poll(() => visitor.changeSince(stock)).toBeGreaterThan(3000);
  const link = await visitor.linkUnder('Share', 'Link');

  await visitor.click(button('Undo'));
  await visitor.sees(row('Front wheels'), 'Twin-5 20″');
  await expect.poll(() => visitor.changeSince(stock)).toBeLessThan(100);

  await visitor.type('//*[@aria-label="Parts"]//input[@type="search"]', 'beadlock');
  await visitor.sees(card('Beadlock'), 'Drilled 6×139.7; this hub is 5×114.3');

  await visitor.driver.switchTo().newWindow('window');
  await visitor.open(link);
  await visitor.sees('//*[@aria-label="Changes from stock"]', 'Forged Mesh 20″');
  await visitor.click('//*[@aria-label="Shared build"]//button[contains(., "Make it yours")]');
  await visitor.sees(row('Front wheels'), 'Forged Mesh 20″');
  await visitor.sees(row('Rear wheels'), 'Twin-5 20″');
});

test('a saved build survives a reload', async ({ visit }) => {
  const visitor = await visit();
  await visitor.fit('Hood', 'Vented');
  await visitor.click(button('Builds'));
  await visitor.type('//dialog[@open]//form//input', 'Sunday');
  await visitor.click(button('Save'));
  await visitor.sees(button('Open Sunday'), 'GT coupe');
  await visitor.click(`//dialog[@open]${button('Close')}`);
  await visitor.click(button('Reset to stock'));
  await visitor.sees(row('Hood'), 'Standard hood');
  // The URL follows an edit after a moment, and until then a reload would bring the hood back by itself.
  await expect.poll(() => visitor.driver.getCurrentUrl()).toBe(await visitor.linkUnder('Share', 'Link'));

  await visitor.driver.navigate().refresh();
  await visitor.sees(row('Hood'), 'Standard hood');
  await visitor.click(button('Builds'));
  await visitor.click(button('Open Sunday'));
  await visitor.sees(row('Hood'), 'Vented');
});

test('a dropped GLB is drawn with its Draco meshes and its KTX2 and WebP textures', async ({ visit }) => {
  const visitor = await visit();
  await visitor.drop(join(import.meta.dirname, '../models/draco-ktx2-webp.glb'));
  await visitor.sees(button('Vehicle: Draco ktx2 webp'), 'Draco ktx2 webp');
  await expectShare(visitor, 'green').toBeGreaterThan(0.02);
  await expectShare(visitor, 'blue').toBeGreaterThan(0.02);
});

test('a dropped mod is drawn with its textures, and a swap repaints it', async ({ visit }, info) => {
  const visitor = await visit();
  await visitor.drop(join(writeFolder(info.outputPath(), { 'barrow.zip': zip(await texturedMod()) }), 'barrow.zip'));
  await visitor.sees('//*[@aria-label="Mod"]', 'Export .pc');
  await expect
    .poll(() => visitor.coloursAt([TUB, ...CRATE_FACES.map(({ point }) => point)]))
    .toEqual(['green', ...CRATE_FACES.map(({ colour }) => colour)]);
  await visitor.fit('Tub', 'Wooden tub');
  await expect.poll(() => visitor.coloursAt([TUB])).toEqual(['blue']);
});

test('a guest follows a room', async ({ visit }) => {
  const owner = await visit();
  const guest = await visit(await owner.linkUnder('Go live', 'Room link'));
  await guest.sees('//*[@role="status"][@aria-label="Room"]', '2 here');
  await owner.click(button('Cobalt'));
  await guest.sees(row('Paint'), 'Cobalt');
  await expectShare(guest, 'blue').toBeGreaterThan(0.05);
});
