import { mkdirSync, writeFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { strFromU8, unzipSync } from 'fflate';
import { CAR, carGlb, HUBS, joinedCarGlb, looseWheelGlb, Z_UP_IN_CM } from '../app/features/editor/fixtures/car.ts';
import { shop } from '../src/catalog/fixtures/files.ts';
import { fileOf, Owner } from './support/editor-visitor.ts';
import { expect } from './support/fixtures.ts';
import { test } from './support/hosts.ts';

const SMALL = { viewport: { width: 900, height: 480 } };

function near(values, digits = 2) {
  return values.map((value) => expect.closeTo(value, digits));
}

/** Blocks the garage's models, which are slow to draw and which these tests do not need. */
function withoutGarage(page) {
  return page.route('**/garage/**/*.glb', (route) => route.abort());
}

async function expectWheels(visitor, material) {
  await expect(async () => {
    const drawn = await visitor.drawn();
    for (const [corner, hub] of Object.entries(HUBS)) {
      expect(drawn[`wheel_${corner}`].position).toEqual(near(hub));
      expect(drawn[`wheel_${corner}`].materials.toSorted()).toEqual([material, 'Rubber'].toSorted());
    }
  }).toPass();
}

test('a car is imported, gets four wheel slots and a second wheel, and is exported, hosted and opened again', async ({
  visit,
  host,
}, info) => {
  const visitor = await visit({ ...SMALL, webgl: true, prepare: withoutGarage });
  const owner = new Owner(visitor);
  await owner.edit(fileOf('Mein Coupé.GLB', await carGlb(Z_UP_IN_CM)), 'Make its parts swappable');
  await owner.press('That seems wrong. Read it as centimetres');
  await owner.panel.getByRole('radiogroup', { name: 'Up' }).getByRole('radio', { name: '+Z' }).click();
  await expect(owner.panel).toContainText('Length 4.20 m');

  await owner.press('Next: Wheels');
  await expect(
    owner.panel.getByRole('checkbox', { name: 'Front right wheel 640 × 240 mm · 2 pieces · steered 20°' }),
  ).toBeChecked();
  await owner.press('Make 4 wheel slots');
  await expectWheels(visitor, 'Steel');

  mkdirSync(info.outputDir, { recursive: true });
  writeFileSync(info.outputPath('gold_star.glb'), await looseWheelGlb());
  await owner.drop(info.outputPath('gold_star.glb'), owner.row('Rear left wheel'));
  await expect(owner.field('Size Y (mm)')).toHaveValue('640');
  await owner.type('Price (USD)', '249,50');
  await owner.type('SKU', 'GS-18');
  await owner.type('Product link', 'shop.example/gold');
  await expectWheels(visitor, 'Gold');

  await owner.press('Done');
  await visitor.fit('Front wheels', 'Original wheel');
  await expect.poll(async () => (await visitor.drawn()).wheel_fr.materials).toContain('Steel');
  await owner.press('Edit catalog');
  const zip = await owner.export('Export the configurator');
  await expect(owner.panel).toContainText('No problems were found');
  await visitor.page.close();

  const unpacked = Object.entries(unzipSync(zip)).map(([path, bytes]) => [`my shop/${path}`, bytes]);
  const url = `${await host(Object.fromEntries(unpacked), {})}my shop/index.html`;
  const customer = await visit({ ...SMALL, webgl: 'unfilled', url });
  await expectWheels(customer, 'Steel');
  await expect(customer.page).toHaveTitle('Mein Coupé');
  await expect(customer.page.getByRole('banner')).not.toContainText(/Coachwork|Catalogs|Edit/);
  await customer.fit('Front wheels', 'Gold star');
  await customer.fit('Rear wheels', 'Gold star');
  await expectWheels(customer, 'Gold');
  await expect(customer.figure('Price')).toContainText('$998');
  await expect(customer.card('Gold star').getByRole('link')).toHaveAttribute('href', 'https://shop.example/gold');
  await expect(customer.card('Gold star').locator('img')).toHaveJSProperty('complete', true);
  await expect(customer.card('Gold star').locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  await customer.page.close();

  const again = new Owner(await visit());
  await again.edit(fileOf('shop.zip', zip));
  await expect(again.row('Rear right wheel')).toContainText('Original wheel');
  expect((await again.export('Export the configurator')).equals(zip)).toBe(true);
});

test('a click on the model makes a slot, and the gizmo moves both sides of a pair in one step', async ({ visit }) => {
  const visitor = await visit({ ...SMALL, webgl: 'unfilled', prepare: withoutGarage });
  const [owner, { mouse }] = [new Owner(visitor), visitor.page];
  const clickOn = async (point) => {
    await visitor.settled();
    const { x, y } = await visitor.pointOn('', point);
    await mouse.click(x, y);
  };
  await owner.edit(fileOf('car.glb', await carGlb()));
  await expect(owner.panel).toContainText('Length');
  await clickOn([0.75, 0.95, 0.74]);
  await expect(owner.field('Name of the new slot')).toHaveValue('Mirror left');
  await owner.press('Make it a slot');
  await owner.press('Mirror it to the other side');
  const places = async () =>
    ['mirror_left', 'mirror_right'].map(
      (
        (drawn) => (name) =>
          drawn[name]?.position
      )(await visitor.drawn()),
    );
  await expect.poll(places).toEqual([near([0.7, 0.95, 0.7]), near([-0.7, 0.95, 0.7])]);

  await visitor.settled();
  const { x, y } = await visitor.pointOn('mirror_left');
  await mouse.move(x, y - 30);
  await mouse.down();
  await mouse.move(x, y - 70, { steps: 4 });
  await mouse.up();
  await expect(owner.field('Position Y (mm)')).not.toHaveValue('950');
  const height = Number(await owner.field('Position Y (mm)').inputValue()) / 1000;
  expect(height).toBeGreaterThan(1);
  await expect.poll(places).toEqual([near([0.7, height, 0.7]), near([-0.7, height, 0.7])]);
  await owner.press('Undo');
  await expect.poll(places).toEqual([near([0.7, 0.95, 0.7]), near([-0.7, 0.95, 0.7])]);

  await owner.row('Other slots').click();
  await owner.press('Add an empty slot, as for a roof rack');
  await clickOn([0.65, 0.5, 0]);
  await expect(owner.row('New slot')).toContainText('Empty');
  await expect(owner.field('Position X (mm)')).toHaveValue('650');
});

test('rules show their effect at once, and bind the customer', async ({ visit }) => {
  const visitor = await visit();
  const owner = new Owner(visitor);
  await owner.edit(fileOf('car.glb', await carGlb()));
  await owner.makeWheels();
  await owner.field('Open files').setInputFiles(fileOf('gold.glb', await looseWheelGlb()));
  await owner.press('Add a spec');
  await owner.type('Name of the new spec', 'Load kg');
  await owner.type('loadKg', '450');

  await owner.row('Rules').click();
  const bolts = owner.panel.getByRole('listitem', { name: 'Bolt pattern' });
  await bolts.getByRole('checkbox').click();
  await expect(bolts).toContainText('6 to fill in');
  for (const [name, count] of Object.entries({ Car: '5', 'Original wheel': '5', Gold: '4' })) {
    await owner.type('Bolts', count, bolts.getByRole('group', { name }));
    await owner.type('Bolt circle (mm)', '112', bolts.getByRole('group', { name }));
  }
  await expect(bolts.getByRole('listitem')).toHaveText([
    'Original wheel: Fits',
    'Gold: Drilled 4×112; this hub is 5×112',
  ]);

  await owner.field('The spec').selectOption('loadKg');
  await owner.field('Must be').selectOption('at least');
  await owner.type("A value, or a vehicle's spec", '500');
  const load = owner.panel.getByRole('listitem', { name: 'Load kg' });
  await expect(load).toContainText('Gold: Load kg is 450; it must be at least 500');
  await owner.type('Requires', 'part.laodKg > 400');
  await expect(load.getByRole('alert')).toContainText('No part has a spec named "laodKg"');
  await owner.type('Requires', 'part.loadKg > 400');
  await expect(load).toContainText('Gold: Fits');

  await owner.press('Done');
  await visitor.fit('Front wheels', 'Original wheel');
  await expect(visitor.card('Gold')).toContainText('Drilled 4×112; this hub is 5×112');
  await expect(visitor.choice('Gold')).toBeDisabled();
});

test('edits are undone, redone and kept, and bad input loses nothing', async ({ visit }) => {
  const visitor = await visit();
  const [owner, { page }] = [new Owner(visitor), visitor];
  await owner.edit(fileOf('joined.glb', await joinedCarGlb()));
  await owner.row('Wheels').click();
  await owner.press('Find and separate the wheels');
  await owner.press('Make 4 wheel slots');
  await owner.field('Open files').setInputFiles(fileOf('broken.glb', 'not a model'));
  await expect(page.getByRole('alert')).toContainText('broken.glb is not a glTF 2.0 model');
  await owner
    .field('Open files')
    .setInputFiles([
      fileOf('gold.glb', await looseWheelGlb()),
      fileOf('license.txt', 'CC BY'),
      fileOf('margins.txt', '40%'),
    ]);
  await owner.type('Size Y (mm)', '800');
  await expect(owner.field('Size X (mm)')).toHaveValue('240');
  await owner.type('Product link', 'javascript:alert(1)');
  await expect(owner.panel.getByRole('alert')).toContainText('Give a web address');
  await expect(owner.field('Product link')).toHaveValue('javascript:alert(1)');

  await owner.press('Undo');
  await page.keyboard.press('Control+z');
  await expect(owner.row('Gold')).toHaveCount(0);
  await expect(owner.row('Front left wheel')).toContainText('Original wheel');
  await owner.press('Redo');
  await owner.row('Front left wheel').click();
  await owner.field('Default part').selectOption('Gold');
  await owner.row('Paint').click();
  await owner.panel.getByRole('checkbox', { name: 'Paint' }).check();
  await owner.field('Default colour').selectOption('Blue');
  await owner.row('Names and prices').click();
  await owner.field('Currency').selectOption('EUR');
  await owner.type('Gold', '100');
  await owner.type('Name', '<b>Van</b>');
  await owner.saved();

  await page.reload();
  await expect(owner.row('Front right wheel')).toContainText('Gold');
  await expect(visitor.figure('Price')).toContainText('€200');
  await expect(visitor.button('Vehicle: <b>Van</b>')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  const files = unzipSync(await owner.export('Export the catalog alone'));
  expect(Object.keys(files)).toEqual(['catalog.json', 'joined-2.glb', 'parts/gold/LICENSE.txt', 'parts/gold/gold.glb']);
  await expect(owner.panel.getByRole('list', { name: 'Published files' }).getByRole('listitem')).toContainText(
    Object.keys(files),
  );
  const [vehicle] = JSON.parse(strFromU8(files['catalog.json'])).parts;
  expect(vehicle.paints).toMatchObject([{ materials: ['Paint'], default: { colour: '#17479e' } }]);
  expect(vehicle.slots[2].mount.position).toEqual(near([CAR.track, CAR.radius, CAR.rear]));
});

test('a hosted catalog is edited as a copy that has its saved builds, and a second tab does not write over the first', async ({
  visit,
  host,
  site,
}) => {
  const url = await host(shop());
  const visitor = await visit({ url: `${site}?catalog=${url}catalog.json`, origins: [url] });
  const first = new Owner(visitor);
  await expect(visitor.button('Edit catalog')).toHaveCount(0);
  await visitor.fit('left wheel', 'Alloy');
  await first.press('Builds');
  await visitor.page.getByRole('dialog').getByRole('textbox').fill('Sunday');
  await visitor.page.keyboard.press('Enter');
  await expect(visitor.page.locator('.saved').filter({ hasText: 'Sunday' })).toBeVisible();
  await visitor.page.keyboard.press('Escape');

  await visitor.page.route('**/steel.glb', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await first.press('Catalogs');
  await first.press('Edit a copy of this catalog');
  await expect(visitor.page.getByRole('alert')).toContainText(/1 file did not download.*wheels.steel.glb/);
  await first.press('Try again');
  await first.saved();
  await first.press('Builds');
  await expect(visitor.page.locator('.saved').filter({ hasText: 'Sunday' })).toBeVisible();
  await visitor.page.keyboard.press('Escape');
  await first.row('Alloy').click();

  const second = new Owner(new visitor.constructor(await visitor.page.context().newPage()));
  await second.page.goto(visitor.page.url());
  await second.press('Edit catalog');
  await second.row('Alloy').click();
  await first.type('SKU', 'first');
  await first.saved();
  await second.type('SKU', 'second');
  await expect(second.page.getByRole('alert')).toContainText('changed in another tab');
  await first.page.reload();
  await first.row('Alloy').click();
  await expect(first.field('SKU')).toHaveValue('first');
});

test('every panel of the editor passes the accessibility checks', async ({ visit }) => {
  const owner = new Owner(await visit());
  await owner.edit(fileOf('car.glb', await carGlb()));
  await owner.makeWheels();
  for (const row of ['Size', 'Wheels', 'Other slots', 'Paint', 'Rules', 'Names', 'Check', 'Front left', 'Original']) {
    await owner.row(row).click();
    const { violations } = await new AxeBuilder({ page: owner.page }).include('.outline').include('.editor').analyze();
    expect(violations.map(({ id, nodes }) => `${row}: ${id} ${nodes[0].html}`)).toEqual([]);
  }
});
