import { createHash } from 'node:crypto';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { stockBuild } from '../src/assembly/build.ts';
import { garage } from '../src/garage/fixtures/garage.ts';
import { encodeLink } from '../src/sharing/link.ts';
import { launchOptions } from './support/browser.ts';
import { test } from './support/deployment.ts';
import { expect } from './support/fixtures.ts';
import { Visitor } from './support/visitor.ts';

const SMALL = { width: 880, height: 420 };
const [CATALOG, HOOD, LIGHT] = ['garage/catalog.json', 'garage/coupe/VentedHood.glb', 'studio.light'];

async function hears(visitor, words) {
  await visitor.button('Settings').click();
  await expect(visitor.page.getByRole('dialog', { name: 'Settings' })).toContainText(words, { timeout: 90_000 });
  await visitor.page.keyboard.press('Escape');
}

async function kept(visitor) {
  await hears(visitor, 'work without a connection');
  await visitor.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Opens the app again with the HTTP cache emptied, so that only the service worker can replace the server. */
async function reopen(visitor, url = visitor.page.url()) {
  const page = await visitor.page.context().newPage();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.goto(url);
  const next = new Visitor(page);
  await next.settled();
  return next;
}

/** Fetches each path from the page, and gives its digest, its error status or the fact that it failed. */
function given({ page }, paths) {
  const digest = async (all) => {
    const one = async (response) =>
      response.ok
        ? btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest('SHA-1', await response.bytes()))))
        : response.status;
    return Promise.all(all.map((path) => fetch(path).then(one, () => 'failed')));
  };
  return page.evaluate(digest, paths);
}

const onServer = (deployment, paths) =>
  paths.map((path) => createHash('sha1').update(deployment.read(path)).digest('base64'));

const cached = ({ page }) =>
  page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url));

function renameAndRemodel(deployment) {
  deployment.write(CATALOG, deployment.read(CATALOG).toString().replaceAll('"Ducktail', '"New ducktail'));
  deployment.write(HOOD, deployment.read('garage/coupe/Coupe.glb'));
  deployment.write(LIGHT, Buffer.concat([deployment.read(LIGHT), Buffer.alloc(1)]));
}

test('the site can be installed as an app', async ({ site }) => {
  // The headless shell installs nothing, and never reports a reason.
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage();
  await page.addInitScript('HTMLCanvasElement.prototype.getContext = () => null');
  await page.goto(site);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  const { manifest } = await devtools.send('Page.getAppManifest');
  await browser.close();
  expect(installabilityErrors.map(({ errorId }) => errorId)).toEqual(['in-incognito']);
  expect(manifest.startUrl).toBe(site);
});

test('with the server stopped, all of an opened vehicle works', async ({ visit, deployment }) => {
  const asked = [];
  deployment.intercept = ({ url }) => void asked.push(url);
  const url = await deployment.host();
  const first = await visit({ url, serviceWorkers: 'allow', webgl: 'unfilled', viewport: SMALL });
  expect(asked.filter((url) => /service-worker|release\.json|VentedHood/.test(url))).toEqual([]);
  await kept(first);
  expect(asked.filter((url) => /(pickup|hatch|mech)\/.*glb/.test(url))).toEqual([]);

  await deployment.stop();
  const visitor = await reopen(first, url);
  await first.page.close();
  await visitor.button('Any colour').click();
  await expect(visitor.parts.getByRole('slider').first()).toBeVisible();
  await visitor.fit('Hood', 'Vented');
  await visitor.rest();
  expect((await visitor.drawn()).hood.materials).toContain('paint');
  await expect(visitor.card('Vented').locator('img')).toHaveJSProperty('complete', true);
  await visitor.row('Front wheels').click();
  await visitor.parts.getByRole('textbox', { name: 'Wheel and tyre size' }).fill('19x9 ET30');
  await visitor.page.keyboard.press('Enter');
  await visitor.rest();
  expect((await visitor.drawn()).wheel_fl.materials).toContain('wheel');
  await expect(visitor.page.getByRole('alert')).toHaveCount(0);

  const all = Object.keys(JSON.parse(deployment.read('release.json')).files).filter(
    (path) => !path.endsWith('.fine.glb'),
  );
  const needed = all.filter((path) => /^(assets|garage\/(coupe|driver|brakes))\/.*\.(?!sha256|light)\w+$/.test(path));
  expect(needed.length).toBeGreaterThan(200);
  expect(await given(visitor, needed)).toEqual(onServer(deployment, needed));
  expect(await given(visitor, ['garage/hatch/Hatch.glb'])).toEqual(['failed']);
});

test('after an update each page has one version, and the build survives @slow', async ({ visit, deployment }) => {
  const url = await deployment.host();
  const old = await visit({ url, serviceWorkers: 'allow' });
  await old.fit('Rear wing', 'Ducktail');
  await kept(old);
  const files = [CATALOG, HOOD, LIGHT];
  const before = onServer(deployment, files);
  await deployment.update(() => {
    renameAndRemodel(deployment);
    deployment.write('garage/hatch/Hatch.glb', 'another');
  });
  const after = onServer(deployment, files);

  // The open page keeps its own files and scripts. One that it never had is refused.
  expect(await given(old, [...files, 'garage/hatch/Hatch.glb'])).toEqual([...before, 409]);
  await expect(old.page.getByText('This site has been updated')).toBeVisible();
  await old.row('Paint').click();
  await old.button('Any colour').click();
  await expect(old.parts.getByRole('slider').first()).toBeVisible();

  // The new version's download breaks off, so the old one is still what opens without the server.
  deployment.intercept = ({ url }, response) => url.endsWith(HOOD) && response.destroy();
  const halfway = await reopen(old, url);
  await expect(halfway.row('Rear wing')).toContainText('New ducktail');
  expect(await given(old, files)).toEqual(before);
  await hears(halfway, 'Some files have not arrived');
  await deployment.stop();
  const offline = await reopen(old, url);
  expect(await given(offline, files)).toEqual(before);
  await expect(offline.row('Rear wing')).toContainText('Ducktail');
  await Promise.all([halfway.page.close(), offline.page.close()]);

  const downloads = [];
  deployment.intercept = ({ url }) => void downloads.push(url);
  await deployment.host();
  await old.button('Reload').click();
  await expect(old.row('Rear wing')).toContainText('New ducktail');
  await kept(old);
  expect(downloads.filter((url) => url.endsWith('.glb'))).toEqual([`/some/where/${HOOD}`]);
  const keys = await cached(old);
  expect(keys.filter((key) => /(?<!\.next)\.js$/.test(key))).toEqual([]);
  expect(keys.filter((key) => key.includes(HOOD))).toHaveLength(1);

  await deployment.stop();
  const later = await reopen(old, url);
  await expect(later.row('Rear wing')).toContainText('New ducktail');
  expect(await given(later, files)).toEqual(after);
});

test('a server that hangs, fails or is half uploaded gives way to the kept version @slow', async ({
  visit,
  deployment,
}) => {
  const first = await visit({ url: await deployment.host(), serviceWorkers: 'allow' });
  await kept(first);
  const [before, page] = [onServer(deployment, [CATALOG, HOOD]), deployment.read('index.html')];
  await deployment.update(() => renameAndRemodel(deployment));
  deployment.write('index.html', page);
  for (const intercept of [() => false, (_, response) => response.writeHead(502).end(), () => true]) {
    deployment.intercept = intercept;
    const visitor = await reopen(first);
    expect(await given(visitor, [CATALOG, HOOD])).toEqual(before);
    await visitor.page.close();
  }

  // Another site is now served at this URL, so the worker uninstalls itself.
  deployment.intercept = () => false;
  await deployment.stop();
  await deployment.host();
  deployment.write('index.html', '<!doctype html><h1>A bakery</h1>');
  await first.page.reload();
  await expect(first.page.getByRole('heading')).toHaveText('A bakery');
  const workers = () => first.page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
  await expect.poll(workers).toBe(0);
});

test('`coachwork serve`: rooms, a second catalog, a frame and a replaced garage @slow', async ({
  visit,
  deployment,
}) => {
  const url = await deployment.serve();
  const owner = await visit({ url, serviceWorkers: 'allow' });
  await owner.choose('Vehicle', 'Hot hatch');
  await owner.choose('Vehicle', 'GT coupe');
  await kept(owner);
  await owner.page.reload();
  await owner.button('Go live').click();
  const guest = await visit({ url: await owner.page.getByRole('textbox', { name: 'Room link' }).inputValue() });
  await owner.page.keyboard.press('Escape');
  await owner.fit('Rear wing', 'Ducktail');
  await expect(guest.row('Rear wing')).toContainText('Ducktail');
  await guest.page.close();

  const mech = await reopen(owner, `${url}?catalog=mech/catalog.json`);
  await kept(mech);
  await deployment.stop();
  const response = await mech.page.reload();
  expect(response.headers()['content-security-policy']).toContain("default-src 'self'");
  const { parts } = JSON.parse(deployment.read('mech/catalog.json'));
  const models = [...new Set(parts.flatMap(({ model }) => model ?? []))];
  const paths = [...models.map((model) => `mech/${model}`), HOOD, 'garage/hatch/Hatch.glb'];
  expect(await given(mech, paths)).toEqual(onServer(deployment, paths));
  await expect((await reopen(owner, `${url}?embed`)).row('Hood')).toBeVisible();

  const shop = join(deployment.root, 'shop');
  cpSync(join(deployment.folder, 'mech'), shop, { recursive: true });
  await deployment.serve({ catalog: shop });
  const customer = await reopen(owner, url);
  await expect(customer.button(`Vehicle: ${parts.find(({ fits }) => fits.includes('main')).name}`)).toBeVisible();
  await kept(customer);
  await deployment.stop();
  const inShop = models.map((model) => `garage/${model}`);
  expect(await given(await reopen(owner, url), inShop)).toEqual(onServer(deployment, paths.slice(0, -2)));
});

test('a download resumes, its status is true, and it gives way to saved work @slow', async ({ visit, deployment }) => {
  // This catalog is small, and its model has its geometry in a second file.
  const parts = [{ identity: 'Car', fits: ['main'], model: 'car.gltf' }];
  deployment.write(CATALOG, JSON.stringify({ format: 1, id: 'small', parts }));
  deployment.write('garage/car.gltf', JSON.stringify({ asset: { version: '2.0' }, buffers: [{ uri: 'car.bin' }] }));
  deployment.write('garage/car.bin', 'x'.repeat(2e6));
  let [requests, refusals] = [0, 2];
  deployment.intercept = ({ url, headers }, response) => {
    if (!headers.referer?.endsWith('service-worker.js')) return false;
    const fails = url.endsWith('car.bin') ? refusals-- > 0 : url.includes('/assets/') && ++requests % 20 === 0;
    return fails && response.writeHead(503).end();
  };
  const visitor = await visit({ url: await deployment.host(), serviceWorkers: 'allow' });
  const { page } = visitor;
  const hasGeometry = async () => (await cached(visitor)).some((key) => key.includes('car.bin'));
  await kept(visitor);
  expect([requests > 20, await hasGeometry()]).toEqual([true, true]);

  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await kept(visitor);
  expect(await hasGeometry()).toBe(true);

  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  const { usage } = await devtools.send('Storage.getUsageAndQuota', { origin });
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: usage - 1e6 });
  await visitor.button('Builds').click();
  await page.getByLabel('Save this build as').fill('Mine');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('listitem').filter({ hasText: 'Mine' })).toBeVisible();
  await page.keyboard.press('Escape');
  await hears(visitor, 'too little storage');
});

test('a link that was escaped on its way opens its build', async ({ visit, deployment }) => {
  const build = { ...stockBuild(garage.id, garage.find('vehicles.Coupe').guid), config: { wing: 'coupe.Ducktail' } };
  const escaped = encodeURIComponent(encodeLink(build));
  const visitor = await visit({ url: (await deployment.serve()) + escaped });
  await expect(visitor.row('Rear wing')).toContainText('Ducktail');
  await deployment.stop();

  deployment.intercept = ({ url }, response) =>
    url.endsWith(escaped) && !url.includes('?') && response.writeHead(404).end(deployment.read('404.html'));
  const url = await deployment.host();
  for (const ending of [escaped, `?embed${escaped}`]) {
    await visitor.page.goto(url + ending);
    if (ending === escaped) await visitor.makeOwn();
    await expect(visitor.row('Rear wing')).toContainText('Ducktail');
  }
});
