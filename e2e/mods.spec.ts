import { carWith, ddsHeader, tableFan, zipClaiming } from '../src/beamng/fixtures/at-limits.ts';
import { barrow, GARDEN } from '../src/beamng/fixtures/barrow.ts';
import { largeMod } from '../src/beamng/fixtures/large.ts';
import { hashOf } from '../src/catalog/hash.ts';
import { writeFolder, zip } from '../src/catalog/fixtures/files.ts';
import { violationsOn } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { colourAt, drop, filesFor, pick } from './support/own-files.ts';
import { downloaded } from './support/transfers.ts';

/** On the left wall of the barrow's tub. */
const TUB = [0.4, 0.7, 0];

const strip = ({ page }) => page.getByRole('region', { name: 'Mod' });
const open = (visitor, page) =>
  strip(visitor)
    .getByRole('button', { name: new RegExp(`^${page}`) })
    .click();

async function exported(visitor) {
  return JSON.parse((await downloaded(visitor.page, visitor.button('Export .pc'))).buffer);
}

async function add(visitor, files) {
  await open(visitor, 'Files');
  await visitor.parts.getByLabel('Open files').setInputFiles(filesFor(files));
}

test('a mod is drawn with its meshes and paints or as its structure, and an edit rebuilds only what it changes', async ({
  visit,
}) => {
  const first = await visit();
  await pick(first, { 'barrow.zip': zip(barrow()) });
  await expect(strip(first)).toBeVisible();
  const url = first.page.url();

  // Another browser lacks the files, and is asked for them.
  const visitor = await visit({
    webgl: true,
    viewport: { width: 900, height: 520 },
    prepare: async (page) => {
      await page.goto(url);
      await page.getByLabel('Open files').setInputFiles(filesFor({ 'barrow.zip': zip(barrow()) }));
      await page.getByRole('region', { name: 'Mod' }).waitFor();
    },
    url,
  });
  const { page } = visitor;
  // The tub's BC7 palette gives it the second paint.
  expect(await colourAt(visitor, TUB)).toBe('green');
  const before = await visitor.drawn();
  expect(before.roller.materials).toEqual(['tyre', 'tyre', '', '']);

  const { x, y } = await visitor.pointOn('', TUB);
  await page.mouse.click(x, y);
  await expect(visitor.parts.getByRole('heading', { name: 'Tub' })).toBeVisible();
  await visitor.choice('Wooden tub').click();
  await page.mouse.move(2, 2);
  await expect.poll(() => colourAt(visitor, TUB)).toBe('blue');
  expect((await visitor.drawn()).roller.meshes).toEqual(before.roller.meshes);

  await page.getByRole('radio', { name: 'Structure' }).check();
  await expect.poll(async () => (await visitor.drawn()).barrow_tub.materials).toEqual(['node', 'beam', 'paint1']);
  const bare = await visitor.drawn();
  await visitor.row('Tuning').click();
  await page.getByRole('slider', { name: 'Track' }).press('ArrowRight');
  await expect(page.getByRole('slider', { name: 'Track' })).toHaveAttribute('aria-valuetext', '110 mm');
  await expect.poll(async () => (await visitor.drawn()).roller.meshes).not.toEqual(bare.roller.meshes);
  expect((await visitor.drawn()).barrow_tub.meshes).toEqual(bare.barrow_tub.meshes);

  await visitor.button('Side').click();
  await visitor.settled();
  const surface = await visitor.pointOn('', TUB);
  await page.mouse.click(surface.x, surface.y);
  await expect(visitor.parts.getByRole('heading', { name: 'Tub' })).toBeVisible();

  // A texture is read only when it is drawn, and one that is past the limit is refused by its header.
  await add(visitor, { 'skin.zip': zip({ 'vehicles/barrow/blue.color.dds': ddsHeader(16_384, 16_384) }) });
  await expect(strip(visitor)).toContainText('1 warning');
  await open(visitor, 'Problems');
  await expect(visitor.parts).toContainText('it is 16384×16384 pixels');
});

test('a dropped folder is explained, edited, undone and exported, and keeps what is not loaded', async ({
  visit,
}, info) => {
  const visitor = await visit();
  const { page, parts } = visitor;
  const audit = async () => expect(await violationsOn(page)).toEqual([]);
  await drop(
    visitor,
    writeFolder(info.outputPath('Mein Mod'), { ...barrow(), 'vehicles/barrow/broken.jbeam': '{\n  "a" 1' }),
  );
  await expect(visitor.row('Horn')).toContainText('Missing');
  expect(await exported(visitor)).toEqual(GARDEN);

  await visitor.row('Load').click();
  await expect(parts).toContainText('user: the configuration names a part');
  await expect(parts.getByRole('group', { name: 'Does not fit' })).toContainText('This slot takes no loose parts');
  await audit();
  await open(visitor, 'Problems');
  await expect(parts.getByRole('list', { name: 'Errors' })).toContainText('broken.jbeam:2:7');
  await expect(parts.getByRole('list', { name: 'Missing' })).toContainText('other_horn_of_the_game');
  await audit();
  await open(visitor, 'Inspector');
  await expect(visitor.card('capacity')).toContainText(/150.*barrow gives 100.*barrow_tub_steel multiplies by 1.5/);
  await audit();

  await visitor.fit('Tub', 'Wooden tub');
  await expect(visitor.card('None')).toHaveCount(0);
  await visitor.choose('Presets', 'Bare');
  await expect(visitor.row('Rollers')).toContainText('None');
  await visitor.button('Undo').click();
  // The URL follows an edit after a moment.
  await expect(page).toHaveURL(await visitor.link());
  await page.reload();
  expect(await exported(visitor)).toEqual({ ...GARDEN, parts: { ...GARDEN.parts, barrow_tub: 'barrow_tub_wood' } });
});

test('a loose .pc and an add-on go on top of the open mod', async ({ visit }) => {
  const visitor = await visit();
  const mine = { ...GARDEN, note: 'mine', parts: { ...GARDEN.parts, load: '' } };
  await pick(visitor, { 'mine.pc': mine });
  await expect(visitor.page.getByText('Open that mod first').first()).toBeVisible();
  await pick(visitor, { 'barrow.zip': zip(barrow()) });
  await add(visitor, { 'bad.pc': '{"format": 2,\n parts' });
  await expect(visitor.page.getByText('bad.pc:2:7').first()).toBeVisible();
  await add(visitor, { 'mine.pc': mine });
  await expect(visitor.row('Load')).toContainText('None');

  const horns = {
    other_horn_of_the_game: {
      information: { name: 'Klaxon' },
      slotType: 'horn',
      slots: [['horn_tone', 'high', 'Tone']],
    },
    ...Object.fromEntries(['high', 'low'].map((name) => [name, { information: { name }, slotType: 'horn_tone' }])),
  };
  await add(visitor, { 'horns.zip': zip({ 'vehicles/common/horns.jbeam': horns }) });
  await expect(visitor.row('Horn')).toContainText('Klaxon');
  await expect(visitor.row('Tone')).toContainText('low');
  expect(await exported(visitor)).toEqual(mine);
});

test('a mended mod replaces its layer, and a layer can be removed', async ({ visit }) => {
  const visitor = await visit();
  const { page, parts } = visitor;
  const layers = parts.getByRole('list', { name: 'Layers' }).getByRole('listitem');
  await pick(visitor, { 'barrow.zip': zip({ ...barrow(), 'vehicles/barrow/broken.jbeam': '{ "a" 1' }) });
  await expect(strip(visitor)).toContainText('1 error');
  await visitor.fit('Tub', 'Wooden tub');
  const horn = { other_horn_of_the_game: { information: { name: 'Klaxon' }, slotType: 'horn' } };
  await add(visitor, { 'horns.zip': zip({ 'vehicles/common/horns.jbeam': horn }) });
  await expect(visitor.row('Horn')).toContainText('Klaxon');

  const mended = { ...GARDEN, note: 'mended' };
  await add(visitor, { 'barrow.zip': zip({ ...barrow(), 'vehicles/barrow/garden.pc': mended }) });
  await expect(strip(visitor)).toContainText('Problems None');
  expect(await exported(visitor)).toEqual({ ...mended, parts: { ...GARDEN.parts, barrow_tub: 'barrow_tub_wood' } });
  await open(visitor, 'Files');
  await expect(layers).toHaveText([/barrow.zip/, /horns.zip/]);

  await visitor.button('Remove barrow.zip').click();
  await visitor.button('Remove').click();
  await expect(page.getByText('barrow.zip holds the vehicle').first()).toBeVisible();
  await visitor.button('Keep').click();
  await visitor.button('Remove horns.zip').click();
  await visitor.button('Remove').click();
  await expect(visitor.row('Horn')).toContainText('Missing');
});

test("a mod's long link names its .pc, and asks until it has the right files", async ({ visit }) => {
  const names = Array.from({ length: 220 }, (_, at) => `s${hashOf(`${at}${at}`)}`);
  const parts = Object.fromEntries(names.map((name) => [`${name}_heavy`, { information: {}, slotType: name }]));
  const mod = zip(carWith({ 'parts.jbeam': parts }, `slots:${JSON.stringify(names.map((name) => [name, '', '']))}`));
  const full = { format: 2, parts: Object.fromEntries(names.map((name) => [name, `${name}_heavy`])) };
  const sender = await visit();
  await pick(sender, { 'car.zip': mod });
  await add(sender, { 'full.pc': full });
  await expect(sender.page).toHaveURL(/#build=2\./);
  const link = sender.page.url();
  expect(link.length).toBeLessThan(2000);

  const guest = await visit();
  const { page } = guest;
  const give = (files) => page.getByLabel('Open files').setInputFiles(filesFor(files));
  await page.goto(link);
  await give({ 'barrow.zip': zip(barrow()) });
  await expect(page.getByText('Yard Barrow, which lacks the vehicle of this link').first()).toBeVisible();
  await give({ 'car.zip': mod });
  await expect(page.getByText('This link starts from full.pc')).toBeVisible();
  await give({ 'full.pc': full });
  await guest.makeOwn();
  expect(await exported(guest)).toEqual(full);
});

test('the page refuses what is past the limits of a mod, and stays usable', async ({ visit }, info) => {
  const visitor = await visit();
  const { page, parts } = visitor;
  await pick(visitor, { 'fan.zip': zip(tableFan()) });
  await open(visitor, 'Problems');
  await expect(parts.getByRole('list', { name: 'Errors' })).toContainText('over 500,000 rows');

  await pick(visitor, { 'barrow.zip': zipClaiming(250 * 2 ** 20, { ...barrow(), 'vehicles/barrow/a.dae': '' }) });
  await expect(visitor.row('Tub')).toBeVisible();
  await open(visitor, 'Problems');
  await expect(parts.getByRole('list', { name: 'Errors' })).toContainText('It is 250 MB; the limit is 200 MB');
  await drop(visitor, `${writeFolder(info.outputPath('large'), { 'a.pc': Buffer.alloc(40 * 2 ** 20) })}/a.pc`);
  await expect(page.getByText('a.pc: It is 40 MB; the limit is 32 MB').first()).toBeVisible();
});

test('reading a mod shows its progress and can be cancelled, and none of its code loads before', async ({ visit }) => {
  const visitor = await visit();
  const { page } = visitor;
  const scripts = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .filter((name) => name.endsWith('.js')),
    );
  for (const script of await scripts())
    expect(await (await page.request.get(script)).text()).not.toMatch(/pressureWheels|windows-1252/);

  await pick(visitor, { 'large.zip': zip(largeMod(3000)) });
  await expect(page.getByText(/Reading file \d+ of 3001/).first()).toBeVisible();
  await visitor.button('Cancel').click();
  await expect.poll(() => page.workers().length).toBe(0);
  await visitor.button('Catalogs').click();
  await expect(page.getByRole('link', { name: /Open/ })).toBeVisible();
  await expect(page.getByRole('region', { name: 'In this browser' })).toHaveCount(0);
});
