import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { cube, CUBE, glb, gltf, shop, writeFolder, zip } from '../src/catalog/fixtures/files.ts';
import { startServer } from '../src/server/server.ts';
import { Owner } from './support/editor-visitor.ts';
import { expect, SITE } from './support/fixtures.ts';
import { test } from './support/hosts.ts';
import { colourAt, drop, filesFor, pick } from './support/own-files.ts';

const SMALL = { viewport: { width: 900, height: 480 } };

test('a dropped folder opens, stays, is shared by asking for its files, and can be removed', async ({
  visit,
}, info) => {
  const owner = await visit();
  await drop(owner, writeFolder(info.outputPath('Mein Lädchen'), shop()));
  await expect(owner.button('Vehicle: Cart')).toBeVisible();
  await owner.fit('left wheel', 'Alloy');
  await expect(owner.card('Alloy')).toContainText('SKU W-2');
  await expect(owner.card('Alloy').getByRole('link')).toHaveAttribute('href', 'https://shop.example/w-2');
  const link = await owner.link();

  const guest = await visit();
  await guest.page.goto(link);
  await expect(guest.page.getByRole('heading')).toHaveText('This link needs the files of Cart shop');
  await guest.page.getByLabel('Open files').setInputFiles(filesFor({ 'other.glb': glb() }));
  await expect(guest.page.getByRole('alert')).toContainText('lacks the vehicle of this link');
  await guest.page.getByLabel('Open files').setInputFiles(filesFor({ 'shop.zip': zip(shop()) }));
  await guest.makeOwn();
  await expect(guest.row('left wheel')).toContainText('Alloy');

  // Other files under the link's id are no dead end, and are not overwritten.
  const namesake = await visit();
  await pick(namesake, { 'catalog.json': { format: 1, id: 'shop', parts: [{ identity: 'Sled', fits: ['main'] }] } });
  await expect(namesake.button('Vehicle: Sled')).toBeVisible();
  const ownUrl = namesake.page.url();
  await namesake.page.goto(link);
  await expect(namesake.page.getByText('lacks the vehicle of this link')).toBeVisible();
  await namesake.page.getByLabel('Open files').setInputFiles(filesFor({ 'shop.zip': zip(shop()) }));
  await namesake.makeOwn();
  await expect(namesake.row('left wheel')).toContainText('Alloy');
  await namesake.page.goto(ownUrl);
  await expect(namesake.button('Vehicle: Sled')).toBeVisible();

  // The same files again make no second entry, and changed ones do not overwrite the first.
  const changed = shop();
  changed['catalog.json'].parts[0].name = 'Wagon';
  await pick(owner, { 'shop.zip': zip(changed) });
  await expect(owner.button('Vehicle: Wagon')).toBeVisible();
  await pick(owner, { 'shop.zip': zip(shop()) });
  await expect(owner.button('Vehicle: Cart')).toBeVisible();
  await owner.button('Catalogs').click();
  const storedCatalogs = owner.page.getByRole('region', { name: 'In this browser' });
  await expect(storedCatalogs.getByRole('link')).toHaveCount(2);

  await owner.button('Remove Cart shop').first().click();
  await owner.button('Remove').click();
  await expect(owner.page).not.toHaveURL(/local=/);
  await owner.button('Catalogs').click();
  await storedCatalogs.getByRole('link').click();
  await expect(owner.button('Vehicle: Wagon')).toBeVisible();
});

test('a faulty catalog is reported by place, and its text stays text', async ({ visit }) => {
  const visitor = await visit();
  const { page } = visitor;
  await pick(visitor, { 'car.zip': 'words' });
  await expect(page.getByRole('alert')).toContainText('car.zip is not a zip');

  const files = shop();
  const [cart, , alloy] = files['catalog.json'].parts;
  alloy.link = 'javascript:alert(1)';
  await pick(visitor, { 'shop.zip': zip(files) });
  await expect(page.getByRole('dialog', { name: 'catalog.json cannot be opened' })).toContainText(
    /starts with http.*part "Alloy", link/,
  );
  await visitor.button('Close').click();

  delete alloy.link;
  Object.assign(cart, { name: '<img src=x onerror=fail()>', prise: 5 });
  await pick(visitor, { 'shop.zip': zip(files) });
  await expect(visitor.button(`Vehicle: ${cart.name}`)).toHaveText(cart.name);
  await visitor.button('Show them').click();
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('did you mean "price"?');
});

test('a hosted catalog travels in its link, and can be checked there', async ({ visit, site, host }) => {
  const { 'wheels/steel.glb': _steel, ...files } = shop();
  const [open, closed] = [await host(files), await host(files, {})];
  const options = { origins: [open, closed] };
  const visitor = await visit({ ...options, url: `${site}?catalog=${open}` });
  await visitor.fit('left wheel', 'Alloy');
  const guest = await visit({ ...options, url: await visitor.link() });
  await expect(guest.row('left wheel')).toContainText('Alloy');

  await guest.button('Catalogs').click();
  await guest.button('Check the open catalog').click();
  await expect(guest.page.getByRole('list', { name: 'Problems' }).getByRole('listitem')).toHaveText([
    /"wheels\/steel.glb" is missing/,
  ]);

  for (const [url, message] of [
    [closed, 'Access-Control-Allow-Origin'],
    [`${open}gone.json`, 'the server answered 404'],
    ['data:,{}', 'starts with http'],
  ]) {
    await guest.page.goto(`${site}?catalog=${url}`);
    await expect(guest.page.getByRole('alert')).toContainText(message);
  }
});

test('the mech opens from the list, with its weight rule', async ({ visit }) => {
  const visitor = await visit();
  await visitor.button('Catalogs').click();
  await visitor.page.getByRole('link', { name: 'Mech bay' }).click();
  await visitor.row('Left shoulder').click();
  await expect(visitor.card('Missile pod')).toContainText('210 kg too heavy for the Strider legs');
  await visitor.card('Radar dish').getByRole('button').click();
  await expect(visitor.figure('Mass')).toContainText('6,350');
});

test('a model in millimetres is drawn with its finishes, less what it lacks', async ({ visit, site }) => {
  const material = (name, baseColorFactor, more) => ({
    name,
    pbrMetallicRoughness: { baseColorFactor, metallicFactor: 0, ...more },
  });
  const nodes = [
    { name: 'Body', mesh: 0, scale: [2000, 2000, 2000], extensions: { KHR_lights_punctual: { light: 0 } } },
    { name: 'Lost', mesh: 1 },
  ];
  const { accessors, bufferViews } = gltf();
  const model = gltf(nodes, {
    meshes: [
      cube(0, {
        extensions: { KHR_materials_variants: { mappings: [0, 1].map((at) => ({ material: at, variants: [at] })) } },
      }),
      cube(0, { indices: 2 }),
    ],
    materials: [material('red', [1, 0, 0, 1], { baseColorTexture: { index: 0 } }), material('blue', [0, 0, 1, 1])],
    accessors: [...accessors, { ...accessors[1], bufferView: 2 }],
    bufferViews: [...bufferViews, { ...bufferViews[1], buffer: 1 }],
    buffers: ['my%20cube.bin', 'lost.bin'].map((uri) => ({ uri, byteLength: CUBE.length })),
    textures: [{ source: 0 }],
    images: [{ uri: 'https://elsewhere.example/skin.png' }],
    extensionsUsed: ['KHR_materials_variants', 'KHR_lights_punctual'],
    extensions: {
      KHR_materials_variants: { variants: [{ name: 'Ruby' }, { name: 'Navy' }] },
      KHR_lights_punctual: { lights: [{ type: 'point' }] },
    },
  });
  const visitor = await visit({ ...SMALL, webgl: true, url: `${site}?catalog=mech/` });
  const { page } = visitor;
  await pick(visitor, { 'crate.gltf': model, 'my cube.bin': CUBE });
  await expect(page.getByRole('alert')).toContainText('crate.gltf lacks lost.bin');
  await expect(page.getByRole('alert')).toContainText('skin.png');
  await visitor.button('Dismiss').click();
  expect(await colourAt(visitor, [0, 0, 1000])).toBe('red');
  expect((await visitor.drawn())['']).toMatchObject({ materials: ['red'], position: [0, 1000, 0] });
  expect(await page.evaluate(() => window.scene.getObjectsByProperty('isPointLight', true).length)).toBe(0);
  await page.getByRole('radio', { name: 'Navy' }).click();
  await expect.poll(() => colourAt(visitor, [0, 0, 1000])).toBe('blue');
});

test("Draco, KTX2 and WebP load on need, under the server's policy", async ({ visit }, info) => {
  const catalog = writeFolder(info.outputPath('shop'), shop());
  const server = await startServer({ site: SITE, catalog, host: '127.0.0.1', port: 0, data: info.outputPath('rooms') });
  try {
    const decoders = new Set();
    const prepare = (page) =>
      page.on('request', (request) => decoders.add(/(draco|basis)_\w+/.exec(request.url())?.[1]));
    const visitor = await visit({ ...SMALL, webgl: true, url: server.url, prepare });
    expect(Object.keys(await visitor.drawn())).toEqual(['', 'left', 'right']);
    expect([...decoders].filter(Boolean)).toEqual([]);

    // Two cubes under Draco: one with a green KTX2 texture, and above it one with a blue WebP.
    await drop(visitor, join(import.meta.dirname, 'models/draco-ktx2-webp.glb'));
    await expect(visitor.button('Vehicle: Draco ktx2 webp')).toBeVisible();
    expect([await colourAt(visitor, [0, 0.5, 0.5]), await colourAt(visitor, [0, 1.5, 0.5])]).toEqual(['green', 'blue']);
    expect([...decoders].filter(Boolean)).toEqual(['draco', 'basis']);
  } finally {
    await server.close();
  }
});

// The record is a copy of what users' browsers have stored. Never edit it to suit the code.
test('a stored catalog of format 1 opens and is edited, and a newer one is left alone', async ({ visit, site }) => {
  const visitor = await visit();
  const { page } = visitor;
  await page.goto(`${site}?local=old`);
  await expect(page.getByRole('heading')).toContainText('needs the files');
  await page.evaluate(async () => {
    const catalog = '{"format":1,"id":"old","parts":[{"identity":"Barrow","fits":["main"]}]}';
    const entry = {
      format: 1,
      id: 'old',
      name: 'Old',
      kind: 'catalog',
      files: new Map([
        ['catalog.json', new Blob([catalog])],
        ['LICENSE', { bytes: Uint8Array.of(67, 67).buffer, type: '' }],
        ['CREDITS', new Blob(['Ada'])],
      ]),
    };
    const database = await new Promise(
      (resolve) => (indexedDB.open('coachwork').onsuccess = ({ target }) => resolve(target.result)),
    );
    const store = database.transaction('shelf', 'readwrite').objectStore('shelf');
    store.put(entry, 'old');
    store.put({ ...entry, format: 3, id: 'new' }, 'new');
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  });
  await page.goto(`${site}?local=new`);
  await expect(page.getByRole('alert')).toContainText('stored by a newer Coachwork');
  await page.goto(`${site}?local=old`);
  await expect(visitor.button('Vehicle: Barrow')).toBeVisible();

  const owner = new Owner(visitor);
  await owner.press('Edit catalog');
  await owner.row('Names and prices').click();
  await owner.type('Name', 'Cart');
  await owner.saved();
  // From now on an edit writes the catalog's file and its record, and no other file.
  await page.evaluate(() => {
    const { value: put } = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'put');
    window.written = [];
    IDBObjectStore.prototype.put = function (value, key) {
      window.written.push([key, ...(value.files?.keys() ?? [])].join());
      return put.call(this, value, key);
    };
  });
  await owner.type('Price (USD)', '$1,299.50');
  await expect.poll(() => page.evaluate(() => window.written)).toEqual(['old,catalog.json', 'old']);
  await owner.saved();
  await owner.press('Done');
  await expect(visitor.button('Edit catalog')).toBeVisible();
  await expect(visitor.button('Make its parts swappable')).toHaveCount(0);
  await page.reload();
  await owner.press('Edit catalog');
  const files = unzipSync(await owner.export('Export the catalog alone'));
  expect([strFromU8(files.LICENSE), strFromU8(files.CREDITS)]).toEqual(['CC', 'Ada']);
  expect(JSON.parse(strFromU8(files['catalog.json'])).parts).toMatchObject([{ name: 'Cart', price: 1299.5 }]);
});
