import { readFileSync } from 'node:fs';
import { FROZEN_LINK } from '../src/sharing/fixtures/format-1.ts';
import { decodeLink, encodeLink } from '../src/sharing/link.ts';
import { violationsOn } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { downloaded, dropFile } from './support/transfers.ts';

const FROZEN_BUILDS_FILE = readFileSync('src/sharing/fixtures/format-1.coachwork-builds.json', 'utf8');

const namesOn = ({ page }) => page.getByRole('list', { name: 'Saved builds' }).locator('.exhibit b');
const noteOn = ({ page }) => page.getByRole('dialog').getByRole('status');
const rowsOn = ({ page }) => page.getByRole('table', { name: 'Differences' }).getByRole('row');

async function save(visitor, name) {
  await visitor.button('Builds').click();
  await visitor.page.getByLabel('Save this build as').fill(name);
  await visitor.page.keyboard.press('Enter');
  await expect(visitor.button(`Open ${name}`)).toBeVisible();
  await visitor.button('Close').click();
}

test('builds are saved, renamed, duplicated, deleted, brought back and opened by keyboard', async ({ visit }) => {
  const visitor = await visit();
  const { page } = visitor;
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (name) => {
    await expect(visitor.button(name)).toBeVisible();
    for (let tries = 0; tries < 20 && !(await visitor.button(name).evaluate((at) => at.matches(':focus'))); tries++)
      await press('Tab');
    await expect(visitor.button(name)).toBeFocused();
  };
  await visitor.fit('Hood', 'Vented');
  await visitor.button('Builds').press('Enter');
  await tabTo('Save');
  await press('Shift+Tab');
  await page.keyboard.type('<b>Track');
  await press('Enter');
  await tabTo('Rename <b>Track');
  await press('Enter', 'Escape');
  await expect(visitor.button('Rename <b>Track')).toBeFocused();
  await press('Enter');
  await page.keyboard.type('Sunday');
  await press('Enter');
  await tabTo('Duplicate Sunday');
  await press('Enter');
  await expect(namesOn(visitor)).toHaveText(['Sunday (2)', 'Sunday']);
  await press('Tab', 'Enter');
  await expect(visitor.button('Undo deleting Sunday')).toBeFocused();
  await expect(page.getByRole('dialog').locator('[aria-live]')).toHaveText('Deleted Sunday.');
  await press('Enter');
  await expect(visitor.button('Delete Sunday')).toBeFocused();
  await visitor.button('Delete Sunday (2)').press('Enter');
  await expect(visitor.button('Undo deleting Sunday (2)')).toBeVisible();
  await press('Control+z', 'Escape');
  await expect(visitor.button('Builds')).toBeFocused();
  await expect(visitor.row('Hood')).toContainText('Vented');

  await visitor.button('Reset to stock').click();
  await page.reload();
  await visitor.button('Builds').click();
  await expect(namesOn(visitor)).toHaveText(['Sunday']);
  await expect(visitor.button('Open Sunday')).toContainText('Stock picture');
  await visitor.button('Open Sunday').press('Enter');
  await expect(visitor.row('Hood')).toContainText('Vented');
});

test('two tabs that update one saved build both keep their work', async ({ visit, site }) => {
  const first = await visit();
  await save(first, 'Ours');
  const second = new first.constructor(await first.page.context().newPage());
  await second.page.goto(site);
  await second.button('Builds').click();
  await second.button('Open Ours').click();
  await second.fit('Rear wing', 'Ducktail');
  await first.fit('Hood', 'Vented');
  for (const tab of [second, first]) {
    await tab.button('Builds').click();
    await tab.button('Update “Ours”').click();
    await expect(noteOn(tab)).toContainText(tab === second ? 'is updated' : 'changed in another tab');
  }
  await expect(namesOn(second)).toHaveText(['Ours (2)', 'Ours']);
  await second.button('Compare Ours (2)').click();
  await expect(rowsOn(second).filter({ hasText: /^(Hood|Rear wing)/ })).toHaveText([
    /Standard.*Vented/,
    /Ducktail.*None/,
  ]);
});

test('an update of a saved build can be undone', async ({ visit }) => {
  const visitor = await visit();
  await save(visitor, 'Mine');
  await visitor.fit('Hood', 'Vented');
  await visitor.button('Builds').click();
  await visitor.button('Update “Mine”').click();
  await visitor.page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  await expect(visitor.button('Update “Mine”')).toBeVisible();
  await visitor.button('Open Mine').click();
  await expect(visitor.row('Hood')).not.toContainText('Vented');
});

test('all builds are exported and imported, once each, and a bad file loses nothing', async ({ visit }) => {
  const author = await visit();
  await save(author, 'Mine');
  await dropFile(author.page, 'Old.JSON', `\uFEFF${FROZEN_BUILDS_FILE}`);
  await expect(author.page.getByText('Imported 2 builds.')).toBeVisible();
  await author.button('Builds').click();
  const { name, buffer } = await downloaded(author.page, author.button('Export all'));

  const visitor = await visit();
  await visitor.button('Builds').click();
  const pick = (bytes) =>
    visitor.page.getByLabel('Open or import a file').setInputFiles({ name, mimeType: 'text/plain', buffer: bytes });
  await pick(buffer);
  await expect(noteOn(visitor)).toHaveText('Imported 3 builds.');
  await pick(buffer);
  await expect(noteOn(visitor)).toContainText('Already there: 3.');
  await pick(buffer.subarray(0, -30));
  await expect(visitor.page.getByRole('alert')).toContainText(`${name} is not valid JSON`);
  await expect(namesOn(visitor)).toHaveText(['Mine', 'Sunday coupé', 'Tow car']);
  await visitor.button('Open Tow car').click();
  await expect(visitor.page).toHaveURL(
    (url) => decodeLink(url.href).carried['hitch/trailer/cargo']?.vars.plate === 'TÖW 1',
  );
});

test('a stored build of format 1 opens; damaged and newer ones are reported', async ({ visit }) => {
  const visitor = await visit();
  await visitor.page.evaluate(async () => {
    const request = indexedDB.open('coachwork-builds');
    request.onupgradeneeded = () => {
      const builds = request.result.createObjectStore('builds');
      const build = { catalog: 'garage', vehicle: 'gt2c', config: { wheel_fl: '0f6e', wheel_fr: '0f6e' } };
      builds.put({ format: 1, name: 'Old', savedAt: '2026-03-14T09:30:00.000Z', build }, '1');
      builds.put(
        { format: 1, name: 'Other', savedAt: '2026-03-14T09:30:00.000Z', build: { ...build, catalog: 'x' } },
        '2',
      );
      builds.put({ format: 3 }, '3');
      builds.put('?', '4');
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
  });
  await visitor.button('Builds').click();
  await expect(visitor.page.getByRole('dialog')).toContainText(
    /newer Coachwork.*is damaged.*Other catalogs have 1 build/,
  );
  await visitor.button('Open Old').click();
  await expect(visitor.row('Front wheels')).toContainText('Forged Mesh 20″');
});

test('a browser that stores nothing says so', async ({ visit }) => {
  const refuse = () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  };
  const visitor = await visit({ prepare: (page) => page.addInitScript(refuse) });
  await visitor.button('Builds').click();
  await visitor.page.getByLabel('Save this build as').fill('Mine');
  await visitor.button('Save').click();
  await expect(visitor.page.getByRole('alert')).toContainText('storage is full, so nothing was saved');
  await expect(visitor.page.getByLabel('Save this build as')).toHaveValue('Mine');
});

test('a build is compared with a pasted link, down to what both carry', async ({ visit, site }) => {
  const visitor = await visit({ url: site + FROZEN_LINK });
  const { page } = visitor;
  const build = decodeLink(FROZEN_LINK);
  const [[path, cargo]] = Object.entries(build.carried);
  const { wheel_fl: _left, wheel_fr: _right, ...config } = cargo.config;
  const link = site + encodeLink({ ...build, vars: { plate: 'B 2' }, carried: { [path]: { ...cargo, config } } });
  await visitor.button('Builds').click();
  await visitor.button('Compare').click();
  const field = page.getByLabel('Link to the second build');
  await expect(field).toBeFocused();
  const bad = {
    'cut off': link.slice(0, -9),
    'not a link': 'hello',
    'does not have': encodeLink({ ...build, catalog: 'x' }),
  };
  for (const [words, text] of Object.entries(bad)) {
    await field.fill(text);
    await expect(page.getByRole('dialog')).toContainText(words);
  }
  await field.fill(site + FROZEN_LINK);
  await expect(page.getByRole('dialog')).toContainText('These two builds are the same.');
  await field.fill(link);
  const cellsOf = (label) => rowsOn(visitor).filter({ hasText: label }).getByRole('cell');
  await expect(cellsOf(/^Front wheels/)).toHaveText(['Forged Mesh 20″', /^(?!Forged Mesh 20″)./]);
  await expect(cellsOf(/^Plate/)).toHaveText(['TÖW 1', 'B 2']);
  const [before, after, change] = (await cellsOf(/^Price/).allTextContents())
    .join(' ')
    .replaceAll(/[$,]/g, '')
    .replace('−', '-')
    .split(/\s+/)
    .map(Number);
  expect(change).toBe(after - before);
  expect(change).toBeLessThan(0);
  expect(decodeLink(page.url())).toEqual(build);
});

for (const [colorScheme, viewport] of Object.entries({
  light: { width: 1100, height: 620 },
  dark: { width: 390, height: 844 },
})) {
  test(`the saved builds, the comparison and the sheet pass axe, ${colorScheme} at ${viewport.width} px`, async ({
    visit,
  }) => {
    const visitor = await visit({ colorScheme, viewport });
    const { page } = visitor;
    const check = async (screen) => {
      expect.soft(await violationsOn(page), screen).toEqual([]);
      const overflow = await page
        .locator('.modal-body:visible')
        .evaluate((body) => body.scrollWidth - body.clientWidth);
      expect.soft(overflow, screen).toBe(0);
    };
    await visitor.choose('Presets', 'Street machine');
    await dropFile(page, 'all.json', FROZEN_BUILDS_FILE);
    await visitor.button('Builds').click();
    await visitor.button('Save').click();
    await visitor.button('Delete Tow car').click();
    await visitor.button('Rename Sunday coupé').click();
    await check('saved builds');
    await visitor.button('Compare').click();
    await expect(rowsOn(visitor).first()).toBeAttached();
    await check('comparison');
    await visitor.button('Close').click();
    await visitor.button('Share').click();
    await expect(page.getByRole('heading', { name: 'Take away' })).toBeVisible();
    expect.soft(await violationsOn(page), 'share').toEqual([]);
    await page.getByRole('button', { name: /^Build sheet/ }).click();
    await expect(visitor.button('Print')).toBeVisible();
    await check('sheet');
  });
}

test('Update lasts through a reload, names stay apart, and a browser that may clear them offers a backup', async ({
  visit,
}) => {
  const refuse = () => (navigator.storage.persist = async () => false);
  const visitor = await visit({ prepare: (page) => page.addInitScript(refuse) });
  const { page } = visitor;
  await save(visitor, 'Stock');
  await visitor.fit('Hood', 'Vented');
  await save(visitor, 'Mine');
  await visitor.fit('Roof', 'Glass');
  await page.reload();
  await visitor.button('Builds').click();
  await expect(visitor.button('Update “Mine”')).toBeVisible();
  await expect(page.getByText('Export all gives you a backup')).toBeVisible();
  await visitor.button('Rename Mine').click();
  await page.getByRole('textbox', { name: 'New name' }).fill('Stock');
  await page.keyboard.press('Enter');
  await expect(namesOn(visitor)).toHaveText(['Stock (2)', 'Stock']);

  await visitor.button('Close').click();
  await visitor.choose('Presets', 'Widebody');
  await visitor.button('Builds').click();
  await expect(namesOn(visitor)).toHaveCount(2);
  await expect(page.getByRole('button', { name: /^Update/ })).toHaveCount(0);
});

test('thousands of saved builds and drafts are listed a page at a time', async ({ visit }) => {
  const builds = Array.from({ length: 2000 }, (_, at) => ({
    name: `Build ${at}`,
    savedAt: new Date(1e12 + at).toISOString(),
    build: { catalog: 'garage', vehicle: 'gt2c', vars: { plate: `B ${at}` } },
  }));
  const storeDrafts = (all) =>
    all.forEach(
      ({ build }, at) => (localStorage[`coachwork.draft.${at}`] = JSON.stringify({ format: 1, savedAt: at, build })),
    );
  const visitor = await visit({ prepare: (page) => page.addInitScript(storeDrafts, builds) });
  const { page } = visitor;
  await visitor.button('Builds').click();
  const buffer = Buffer.from(JSON.stringify({ coachwork: 'builds', format: 1, builds }));
  await page
    .getByLabel('Open or import a file')
    .setInputFiles({ name: 'all.json', mimeType: 'application/json', buffer });
  await expect(namesOn(visitor)).toHaveCount(24);
  await expect(page.getByRole('list', { name: 'Drafts' }).getByRole('listitem')).toHaveCount(24);
  await visitor.button('Close').click();

  await visitor.choose('Vehicle', '4×4 pickup');
  await visitor.choose('Presets', 'Race hauler');
  await page.getByLabel('Search slots and parts').fill('GT coupe');
  await page.getByRole('treeitem').last().click();
  const cargo = page.getByRole('group', { name: 'Your builds' });
  await expect(cargo).toContainText('Your builds · 2000');
  await expect(cargo.getByRole('listitem')).toHaveCount(8);
  await cargo.getByRole('searchbox').fill('Build 1234');
  await expect(cargo.getByRole('listitem')).toHaveText([/^Build 1234/]);
});
