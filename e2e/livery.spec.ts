import { NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { validateBytes } from 'gltf-validator';
import sharp from 'sharp';
import { stockBuild } from '../src/assembly/build.ts';
import { readBuildFile, readFilePictures, writeBuildFile } from '../src/sharing/build-file.ts';
import { FROZEN_BUILD } from '../src/sharing/fixtures/format-1.ts';
import { imageBytes } from '../src/sharing/fixtures/pictures.ts';
import { decodeLink, encodeLink } from '../src/sharing/link.ts';
import { violationsOn } from './support/axe.ts';
import { test } from './support/deployment.ts';
import { expect } from './support/fixtures.ts';
import { fullLivery, openBuildFile, openLivery } from './support/liveries.ts';
import { colourAt, filesFor } from './support/own-files.ts';
import { probeGpu } from './support/swaps.ts';
import { downloaded } from './support/transfers.ts';

const COUPE = stockBuild('garage', 'gt2c');
const CARGO = 'hitch/trailer/cargo';
const PLAIN = { turn: 0, finish: 'matte' };
/** A green patch on the left door and its window, and a blue one on the hood. */
const PATCHES = {
  layers: [
    {
      id: 'a',
      kind: 'shape',
      style: 'rectangle',
      side: 'left',
      x: 0,
      y: 900,
      width: 700,
      height: 1000,
      colour: '#00c000',
    },
    {
      id: 'b',
      kind: 'shape',
      style: 'rectangle',
      side: 'top',
      x: 0,
      y: -1400,
      width: 1500,
      height: 900,
      colour: '#0000f0',
    },
  ].map((layer) => ({ ...layer, ...PLAIN })),
};
const TOWED = { ...FROZEN_BUILD, carried: { [CARGO]: { ...COUPE, livery: PATCHES } } };

const liveryOf = async (visitor) => decodeLink(await visitor.link()).livery;
const layersOn = ({ page }) => page.getByRole('list', { name: 'Layers' }).getByRole('listitem');
const sliderOf = ({ page }, name) => page.getByRole('slider', { name });

async function take(visitor, label) {
  await visitor.button('Share').click();
  const { buffer } = await downloaded(
    visitor.page,
    visitor.page.getByRole('button', { name: new RegExp(`^${label}`) }),
  );
  await visitor.page.keyboard.press('Escape');
  return buffer;
}

/** The selected layer's place, size and turn, as its sliders give them. */
async function placeOn(visitor) {
  const names = ['Across', 'Up', 'Size', 'Turn'];
  const [x, y, size, turn] = await Promise.all(names.map((name) => sliderOf(visitor, name).inputValue().then(Number)));
  return { x, y, size, turn };
}

/** Makes a gesture, gives the place that it leads to, and checks that one Undo takes all of it back. */
async function tryGesture(visitor, gesture) {
  const before = await placeOn(visitor);
  await gesture();
  await expect.poll(() => placeOn(visitor)).not.toEqual(before);
  const after = await placeOn(visitor);
  await visitor.button('Undo').click();
  await expect.poll(() => placeOn(visitor)).toEqual(before);
  return { right: after.x - before.x, up: after.y - before.y, scale: after.size / before.size, turn: after.turn };
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The share of an image's pixels in which one channel is far above the others. */
async function shareOf(channel, image) {
  const data = await sharp(image).removeAlpha().raw().toBuffer();
  const leads = (level, at) =>
    at % 3 === channel && [1, 2].every((other) => level > data[at - channel + ((channel + other) % 3)] + 70);
  return (data.filter(leads).length * 3) / data.length;
}

test('a ready-made livery is recoloured, saved, compared and seen in a room', async ({ visit, deployment }) => {
  const owner = await visit({ url: await deployment.serve() });
  const stock = await owner.link();
  await owner.button('Go live').click();
  const guest = await visit({ url: await owner.page.getByRole('textbox', { name: 'Room link' }).inputValue() });
  await owner.page.keyboard.press('Escape');
  await openLivery(owner);
  await owner.button('Heritage').click();
  await owner.button('Second').click();
  await owner.button('Lime').click();
  await owner.page.getByRole('textbox', { name: 'Number' }).fill('99');
  expect(await violationsOn(owner.page)).toEqual([]);
  await openLivery(guest);
  await expect(guest.page.getByRole('textbox', { name: 'Number' })).toHaveValue('99');
  await guest.button('Second').click();
  await expect(guest.button('Lime')).toHaveAttribute('aria-pressed', 'true');

  await owner.button('Builds').click();
  await owner.button('Save').click();
  await owner.button('Compare').click();
  await owner.page.getByLabel('Link to the second build').fill(stock);
  await expect(owner.page.getByRole('row', { name: /^Livery/ }).getByRole('cell')).toHaveText(['Heritage', 'None']);
  const later = await owner.newTab(stock);
  await later.makeOwn();
  await later.button('Builds').click();
  await later.page.locator('.saved').getByRole('button', { name: /^Open/ }).first().click();
  expect(await liveryOf(later)).toEqual({ design: 'heritage(,b8f014,99)' });
});

test('layers are placed, copied, ordered and hidden by keyboard, and a held key is one undo step', async ({
  visit,
}) => {
  const visitor = await visit();
  const { keyboard } = visitor.page;
  await openLivery(visitor, 'Your layers');
  await visitor.button('Text').press('Enter');
  await visitor.page.getByRole('textbox', { name: 'Wording' }).fill('<b>GO');
  const row = layersOn(visitor).first().getByRole('button').first();
  const hold = (key) => async () => {
    await row.focus();
    for (let repeat = 0; repeat < 4; repeat++) await keyboard.down(key);
    await keyboard.up(key);
  };
  expect(await tryGesture(visitor, hold('ArrowRight'))).toMatchObject({ right: 40, up: 0 });
  expect((await tryGesture(visitor, hold('+'))).scale).toBeCloseTo(1.2, 1);
  expect((await tryGesture(visitor, hold(','))).turn).toBe(20);

  for (const key of ['Shift+ArrowRight', ',']) await row.press(key);
  await visitor.button('Other side').press('Enter');
  await visitor.button('Lower').press('Enter');
  await visitor.button('Duplicate').press('Enter');
  await visitor.button('Hide “<b>GO”').first().press('Enter');
  await expect(layersOn(visitor)).toHaveText([/<b>GO.*Left/, /Right/, /Right/]);
  expect(await violationsOn(visitor.page)).toEqual([]);
  const [copy, , original] = (await liveryOf(visitor)).layers;
  expect(original).toMatchObject({ side: 'left', x: 100, turn: 5, isHidden: true });
  expect(copy).toEqual({ ...original, id: copy.id, side: 'right', x: -100, turn: -5, isHidden: undefined });
});

test('a mouse and fingers move, scale and turn a layer, each as one undo step and with no new shader', async ({
  visit,
}) => {
  const prepare = (page) => page.addInitScript(probeGpu);
  const visitor = await visit({ webgl: 'unfilled', hasTouch: true, viewport: { width: 1100, height: 480 }, prepare });
  const { page } = visitor;
  await visitor.button('Side').click();
  await openLivery(visitor, 'Your layers');
  await visitor.button('Number').click();
  await visitor.rest();
  const compiled = await page.evaluate(() => window.gpu.compiled);
  const corners = page.locator('[data-handle=scale]');
  const [low, high] = [await centreOf(corners.nth(0)), await centreOf(corners.nth(2))];
  const centre = { x: (low.x + high.x) / 2, y: (low.y + high.y) / 2 };
  const by = ({ x, y }, right, down) => ({ x: x + right, y: y + down });
  const drag = (from, to) => async () => {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.keyboard.press('Shift');
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  };
  const devtools = await page.context().newCDPSession(page);
  const touch =
    (...moments) =>
    async () => {
      for (const [at, points] of moments.entries()) {
        const type = points.length > (moments[at - 1]?.length ?? 0) ? 'touchStart' : 'touchMove';
        await devtools.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: points.map((point, id) => ({ ...point, id })),
        });
      }
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
  const across = high.x - low.x;
  const { size } = await placeOn(visitor);

  // The press comes before the field's blur, and a key is released on the way. Neither may end the step.
  const digits = page.getByRole('textbox', { name: 'Race number' });
  await digits.fill('42');
  const moved = await tryGesture(visitor, drag(centre, by(centre, across, 0)));
  await expect(digits).toHaveValue('42');
  expect(moved.right / size).toBeCloseTo(1, 0.7);
  expect((await tryGesture(visitor, drag(high, by(high, high.x - centre.x, high.y - centre.y)))).scale).toBeCloseTo(
    2,
    0.7,
  );
  const knob = await centreOf(page.locator('[data-handle=turn]'));
  expect((await tryGesture(visitor, drag(knob, by(centre, -60, 0)))).turn).toBe(90);

  const swiped = await tryGesture(visitor, touch([centre], [by(centre, across / 2, 0)], [by(centre, across, 0)]));
  expect(swiped.right / size).toBeCloseTo(1, 0.7);
  const fingers = [by(centre, 50, 0), by(centre, 60, -60), by(centre, 0, -100)].map((second) => [centre, second]);
  expect(await tryGesture(visitor, touch([centre], ...fingers))).toMatchObject({
    scale: expect.closeTo(2, 1),
    turn: 90,
  });
  expect(await page.evaluate(() => window.gpu.compiled)).toBe(compiled);
});

test('pictures are scaled down, an SVG is only drawn, and bad files and the limits are explained', async ({
  visit,
}) => {
  const visitor = await visit();
  const { page } = visitor;
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const upload = (files) => page.getByLabel('Picture', { exact: true }).setInputFiles(filesFor(files));
  const active = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10" onload="localStorage.ran = 1">
    <script>localStorage.ran = 1</script><image href="${new URL('beacon.png', page.url())}"/>
    <rect width="20" height="10" fill="#0c0"/></svg>`;
  await openLivery(visitor, 'Your layers');
  await upload({
    'logo.svg': active,
    'large.png': await imageBytes('png', 3000, 1500),
    'photo.jpg': await imageBytes('jpeg', 40, 30),
    'small.webp': await imageBytes('webp', 20, 30),
  });
  await expect(layersOn(visitor)).toHaveCount(4);
  const text = (await take(visitor, 'Build file')).toString();
  const { pictures } = readFilePictures(text, [readBuildFile(text)]);
  const headers = await Promise.all(pictures.map(({ bytes }) => sharp(bytes).metadata()));
  expect(headers.map(({ format, width, height }) => `${format} ${width}×${height}`)).toEqual([
    'png 1024×512',
    'png 1024×512',
    'png 40×30',
    'png 20×30',
  ]);
  expect(await shareOf(1, pictures[0].bytes)).toBe(1);
  expect(await page.evaluate(() => localStorage.ran)).toBeUndefined();
  expect(requests.filter((url) => url.includes('beacon'))).toEqual([]);

  const refused = {
    'page.png is not a picture': { 'page.png': '<html>' },
    'cannot draw cut.svg': { 'cut.svg': active.slice(0, 70) },
    'Nothing shows in empty.svg': { 'empty.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>' },
  };
  for (const [words, files] of Object.entries(refused)) {
    await upload(files);
    await expect(page.getByRole('alert')).toContainText(words);
  }

  const full = await fullLivery();
  await openBuildFile(visitor, writeBuildFile({ ...COUPE, livery: full.livery }, { pictures: full.pictures }));
  await openLivery(visitor, 'Your layers');
  await visitor.button('Stripe').first().click();
  await expect(page.getByText('at most 200 layers').first()).toBeVisible();
  await layersOn(visitor).first().getByRole('button').first().click();
  await page.keyboard.press('Delete');
  await upload({ 'ninth.png': await imageBytes('png') });
  await expect(page.getByText('at most 8 different pictures').first()).toBeVisible();
  await expect(layersOn(visitor)).toHaveCount(199);
});

test('the GLB is valid, and has a carried car’s livery on its paint, where the layers lie', async ({ visit, site }) => {
  const buffer = await take(await visit({ url: site + encodeLink(TOWED) }), '3D model');
  const { issues } = await validateBytes(new Uint8Array(buffer));
  expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([]);
  const root = (await new NodeIO().registerExtensions(ALL_EXTENSIONS).readBinary(buffer)).getRoot();
  const isLiveried = (material) => material.getName().endsWith('with livery');
  const materials = root.listMaterials().filter(isLiveried);
  expect(
    materials.map((material) => [material.getName(), Boolean(material.getExtension('KHR_materials_clearcoat'))]),
  ).toEqual([
    ['paint with livery', true],
    ['stripe with livery', true],
  ]);

  const { data, info } = await sharp(materials[0].getBaseColorTexture().getImage())
    .raw()
    .toBuffer({ resolveWithObject: true });
  const patchesAt = (path) => {
    const meshes = root
      .listNodes()
      .find((node) => node.getExtras().path === path)
      .listChildren();
    const primitives = meshes.flatMap((node) => node.getMesh()?.listPrimitives() ?? []);
    const colours = primitives
      .filter((primitive) => isLiveried(primitive.getMaterial()))
      .map((primitive) => primitive.getAttribute('TEXCOORD_0'))
      .flatMap((uvs) => Array.from({ length: uvs.getCount() }, (_, at) => uvs.getElement(at, [])))
      .map(([u, v]) => (Math.floor(v * info.height) * info.width + Math.floor(u * info.width)) * info.channels)
      .map((at) => `#${data.toString('hex', at, at + 3)}`);
    return PATCHES.layers.filter(({ colour }) => colours.includes(colour)).map(({ side }) => side);
  };
  expect([`${CARGO}/door_l`, `${CARGO}/door_r`, `${CARGO}/hood`, ''].map(patchesAt)).toEqual([
    ['left'],
    [],
    ['top'],
    [],
  ]);
});

test('a livery stays off glass, and is on a new hood, an open door, a picture and a trailer @budget', async ({
  visit,
  site,
}) => {
  const viewport = { width: 1100, height: 480 };
  const visitor = await visit({ url: site + encodeLink({ ...COUPE, livery: PATCHES }), webgl: true, viewport });
  await visitor.fit('Hood', 'Vented');
  await visitor.button('Top').click();
  await visitor.rest();
  expect(await colourAt(visitor, [0, 0.8, 1.7])).toBe('blue');
  await visitor.button('Side').click();
  await visitor.rest();
  const [door, glass, behind] = [
    [0.92, 0.6, 0],
    [0.7, 1.08, -0.25],
    [0.92, 0.6, -0.6],
  ];
  expect([await colourAt(visitor, door), await colourAt(visitor, behind)]).toEqual(['green', 'red']);
  expect(await colourAt(visitor, glass)).not.toBe('green');

  const onDoor = await visitor.page.evaluate(
    (point) => {
      const slot = window.scene.getObjectByName('door_l');
      return slot
        .worldToLocal(window.scene.getObjectByName('').localToWorld(slot.position.clone().set(...point)))
        .toArray();
    },
    [0.92, 0.6, -0.27],
  );
  await visitor.button('Open doors and hood').click();
  await visitor.button('Front').click();
  await visitor.rest();
  expect(await colourAt(visitor, onDoor, 'door_l')).toBe('green');

  await visitor.button('Builds').click();
  await visitor.button('Save').click();
  const picture = await visitor.page.locator('.saved img[src^="data:"]').getAttribute('src', { timeout: 90_000 });
  expect(await shareOf(1, Buffer.from(picture.split(',')[1], 'base64'))).toBeGreaterThan(0.003);

  await visitor.follow(site + encodeLink(TOWED));
  await visitor.button('Side').click();
  await visitor.rest();
  expect(await colourAt(visitor, door, CARGO)).toBe('green');
  expect(await colourAt(visitor, [0.95, 0.9, 0])).not.toBe('green');
});
