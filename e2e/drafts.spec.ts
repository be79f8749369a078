import { readFileSync } from 'node:fs';
import { FROZEN_LINK } from '../src/sharing/fixtures/format-1.ts';
import { decodeLink, encodeLink } from '../src/sharing/link.ts';
import { expect, test } from './support/fixtures.ts';

const stored = (page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));

test('the URL holds the build, which survives a reload and a later visit', async ({ visit, site }) => {
  const visitor = await visit();
  await visitor.fit('Rear wing', 'Ducktail');
  await expect(visitor.page).toHaveURL(await visitor.link());
  await visitor.page.reload();
  await expect(visitor.row('Rear wing')).toContainText('Ducktail');
  await visitor.page.goto(site);
  await expect(visitor.row('Rear wing')).toContainText('Ducktail');
});

test('a link pasted into an open tab opens, and never destroys the own build', async ({ visit, site }) => {
  const author = await visit();
  await author.choose('Presets', 'Widebody');
  const visitor = await visit();
  const { page } = visitor;
  await visitor.fit('Hood', 'Vented');
  const own = await stored(page);

  await page.goto(await author.link());
  await expect(page.getByRole('region', { name: 'Changes from stock' })).toContainText('Ducktail');
  await expect(page.getByText('Your own build is safe.')).toBeVisible();
  expect(await stored(page)).toEqual(own);
  await visitor.makeOwn();
  await expect(page.getByText('Your earlier build is kept')).toBeVisible();

  // Undo leads back to the own build, and redo must not carry the other one onto its draft.
  await visitor.button('Undo').click();
  await visitor.button('Redo').click();
  await visitor.fit('Roof', 'Glass');
  await page.goto(site);
  await expect(visitor.row('Roof')).toContainText('Glass');
  await visitor.button('Builds').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^GT coupe/ })
    .last()
    .click();
  await expect(visitor.row('Hood')).toContainText('Vented');
  await expect(visitor.row('Rear wing')).toContainText('None');
});

test("two tabs keep each other's work", async ({ visit, site }) => {
  const first = await visit();
  await first.fit('Hood', 'Vented');
  const second = await first.newTab(site);
  await second.fit('Rear wing', 'Ducktail');
  await first.fit('Roof', 'Glass');
  const configs = Object.values(await stored(first.page)).map((text) =>
    Object.keys(JSON.parse(text).build.config).join(),
  );
  expect(configs.toSorted((a, b) => a.localeCompare(b))).toEqual(['hood,roof', 'hood,wing']);
});

test("presets keep the visitor's own draft, and a vehicle comes back as this tab left it", async ({ visit, site }) => {
  const visitor = await visit();
  await visitor.fit('Hood', 'Vented');
  const other = await visitor.newTab(site);
  await other.choose('Presets', 'Widebody');
  await other.choose('Presets', 'Track day');
  const drafts = Object.values(await stored(other.page)).map((text) => Object.keys(JSON.parse(text).build.config));
  expect(drafts).toHaveLength(2);
  expect(drafts).toContainEqual(['hood']);

  await visitor.choose('Vehicle', 'Hot hatch');
  await visitor.choose('Vehicle', 'GT coupe');
  expect(Object.keys(decodeLink(await visitor.link()).config)).toEqual(['hood']);
});

test('a bad link says what is wrong with it, and is left in the URL', async ({ visit, site }) => {
  const visitor = await visit();
  await visitor.fit('Hood', 'Vented');
  const bad = {
    'cut off': FROZEN_LINK.slice(0, -20),
    damaged: FROZEN_LINK.replace(/(?<=1\.)./, '!'),
    'newer Coachwork': '#build=3.x',
  };
  for (const [words, fragment] of Object.entries(bad)) {
    await visitor.page.goto('about:blank');
    await visitor.page.goto(site + fragment);
    await expect(visitor.page.getByRole('alert')).toContainText(words);
    await expect(visitor.row('Hood')).toContainText('Vented');
    expect(visitor.page.url()).toBe(site + fragment);
  }
});

test('a link with unknown parts keeps the rest, and lists what it could not use', async ({ visit, site }) => {
  const build = decodeLink(FROZEN_LINK).carried['hitch/trailer/cargo'];
  const config = { ...build.config, hood: 'gone', '<b>fin</b>': 'gone' };
  const visitor = await visit({ url: site + encodeLink({ ...build, config }) });
  await expect(visitor.page.getByRole('alert').getByRole('listitem')).toHaveText([
    'Hood: The chosen part is not in this catalog',
    '<b>fin</b>: GT coupe has no such slot',
  ]);
  await expect(visitor.row('Front wheels')).toContainText('Forged Mesh 20″');
  expect(decodeLink(await visitor.link()).config).toEqual(config);
});

test('a draft of format 1 opens; damaged and newer ones are reported and left alone', async ({ visit }) => {
  const entries = {
    'coachwork.draft.1':
      '{"format":1,"savedAt":1798230000000,"build":{"catalog":"garage","vehicle":"gt2c","config":{"wheel_fl":"0f6e","wheel_fr":"0f6e"}}}',
    'coachwork.draft.2': '{"format":1,"savedAt":17982',
    'coachwork.draft.3': '{"format":3}',
    'coachwork.preferences.1': '{"units":"us","theme":"dark"}',
  };
  const visitor = await visit({
    prepare: (page) => page.addInitScript((all) => Object.assign(localStorage, all), entries),
  });
  await expect(visitor.row('Front wheels')).toContainText('Forged Mesh 20″');
  await expect(visitor.figure('Power')).toContainText('hp');
  await expect(visitor.page.getByRole('alert')).toContainText('is damaged');
  await expect(visitor.page.getByRole('alert')).toContainText('newer Coachwork');
  await visitor.fit('Hood', 'Vented');
  expect(await stored(visitor.page)).toEqual({ ...entries, 'coachwork.draft.1': expect.stringContaining('"hood"') });
});

test('full storage gets a message, and the app goes on', async ({ visit }) => {
  const visitor = await visit();
  await visitor.page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await visitor.fit('Rear wing', 'Ducktail');
  await expect(visitor.page.getByRole('alert')).toContainText('storage is full');
  await expect(visitor.page).toHaveURL(await visitor.link());
});

test('a build file is downloaded and opened elsewhere', async ({ visit, site }) => {
  const author = await visit({ url: site + FROZEN_LINK });
  await author.button('Share').click();
  const [download] = await Promise.all([
    author.page.waitForEvent('download'),
    author.page.getByRole('button', { name: /^Build file/ }).click(),
  ]);
  const visitor = await visit();
  await visitor.button('Builds').click();
  const file = {
    name: download.suggestedFilename(),
    mimeType: 'application/json',
    buffer: readFileSync(await download.path()),
  };
  await visitor.page.getByLabel('Open or import a file').setInputFiles(file);
  await expect(visitor.page).toHaveURL(
    (url) => JSON.stringify(decodeLink(url.href)) === JSON.stringify(decodeLink(FROZEN_LINK)),
  );
});

test('a preset keeps the work on a carried car, and a double click removes one draft', async ({ visit }) => {
  const visitor = await visit();
  const { page } = visitor;
  await visitor.choose('Vehicle', '4×4 pickup');
  await visitor.choose('Presets', 'Race hauler');
  await page.getByLabel('Search slots and parts').fill('GT coupe');
  await page.getByRole('treeitem').last().click();
  await page.getByLabel('Search slots and parts').fill('');
  await visitor.button('Configure this GT coupe').click();
  await expect(visitor.button('Vehicle: GT coupe, on the 4×4 pickup')).toBeVisible();
  await visitor.fit('Roof', 'Glass');
  await visitor.choose('Presets', 'Widebody');
  await expect(page.getByText('kept under Builds')).toBeVisible();

  await page.reload();
  await visitor.choose('Vehicle', 'GT coupe');
  await expect(visitor.row('Roof')).toContainText('Glass');
  await visitor.button('Builds').click();
  const drafts = page.getByRole('list', { name: 'Drafts' }).getByRole('listitem');
  await expect(drafts).toHaveCount(2);
  await drafts.first().getByRole('button', { name: 'Remove this draft' }).dblclick();
  await expect(drafts).toHaveCount(1);
  await visitor.button('Restore it').click();
  await expect(drafts).toHaveCount(2);
});

test('an embed stores nothing', async ({ visit, site }) => {
  const visitor = await visit({ url: `${site}?embed` });
  await visitor.choose('Presets', 'Widebody');
  await expect(visitor.row('Rear wing')).toContainText('Ducktail');
  await visitor.page.reload();
  await expect(visitor.row('Rear wing')).toContainText('None');
  expect(await stored(visitor.page)).toEqual({});
});
