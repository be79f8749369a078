import { cpSync, readFileSync, rmSync } from 'node:fs';
import { writeReleasedSite, WORKER_PROBE } from './released/site.ts';
import { restoreStorage } from './released/storage.ts';
import { Deployment } from './support/deployment.ts';
import { test as base, expect, SITE } from './support/fixtures.ts';

const STORED = readFileSync('e2e/released/fixtures/storage.json', 'utf8');
const DOWNLOAD = { timeout: 90_000 };

const test = base.extend({
  /** A static host that has release 796503b. */
  deployment: async ({ browserName: _browserName }, provide) => {
    const deployment = new Deployment();
    rmSync(deployment.folder, { recursive: true });
    await writeReleasedSite(deployment.folder);
    await deployment.host();
    await provide(deployment);
    await deployment.remove();
  },
});

const isServed = ({ page }, url) =>
  page.evaluate(
    (at) =>
      fetch(at).then(
        ({ ok }) => ok,
        () => false,
      ),
    url,
  );
const releaseOf = ({ page }) => page.locator('meta[name=coachwork-release]').getAttribute('content');
const listedRelease = (deployment) => JSON.parse(deployment.read('release.json')).release;

/** A page asks the worker for news when the connection comes back. */
const reconnect = ({ page }) => page.evaluate(() => dispatchEvent(new Event('online')));

function cachedUrls({ page }) {
  return page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => url);
  });
}

/** Stops the server and empties the browser's own cache, so that only a worker can answer. */
async function disconnect({ page }, deployment) {
  await deployment.stop();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

async function waitUntilKept(visitor) {
  await visitor.button('Settings').click();
  await expect(visitor.page.getByRole('dialog', { name: 'Settings' })).toContainText(
    'work without a connection',
    DOWNLOAD,
  );
  await visitor.page.keyboard.press('Escape');
}

async function openStored(visitor, name) {
  await visitor.button('Catalogs').click();
  await visitor.page.getByRole('region', { name: 'In this browser' }).getByRole('link', { name }).click();
}

test('an installed copy of release 796503b updates to this build, which opens all that it stored @slow', async ({
  visit,
  deployment,
}) => {
  const url = deployment.url;
  const prepare = async (page) => {
    await page.goto(`${url}release.json`);
    await page.evaluate(restoreStorage, STORED);
  };
  const visitor = await visit({ url, serviceWorkers: 'allow', waits: false, prepare });
  const { page } = visitor;
  const oldScript = await page.locator('script[type=module]').evaluate(({ src }) => src);

  await test.step('the release installs, and opens without its server', async () => {
    await expect.poll(() => cachedUrls(visitor), DOWNLOAD).toContain(`${url}.notes/whole`);
    await expect.poll(() => isServed(visitor, WORKER_PROBE)).toBe(true);
    await disconnect(visitor, deployment);
    await page.reload();
    expect(await releaseOf(visitor)).toBe(listedRelease(deployment));
    await deployment.host();
  });
  const oldTab = await visitor.newTab(url);
  await oldTab.page.waitForLoadState('networkidle');

  await test.step('the open page hears of the upload, and a reload brings the new page and worker', async () => {
    rmSync(deployment.folder, { recursive: true });
    cpSync(SITE, deployment.folder, { recursive: true });
    await reconnect(visitor);
    await visitor.button('Reload').click();
    await expect.poll(() => releaseOf(visitor)).toBe(listedRelease(deployment));
    await expect.poll(() => isServed(visitor, WORKER_PROBE), DOWNLOAD).toBe(false);
    await waitUntilKept(visitor);
  });

  await test.step('a tab of the release keeps its scripts under the new worker, and they go once it is closed', async () => {
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    expect(await isServed(oldTab, oldScript)).toBe(true);
    await reconnect(oldTab);
    await expect(oldTab.button('Reload')).toBeVisible();
    await oldTab.page.close();
    await reconnect(visitor);
    await expect.poll(() => cachedUrls(visitor), DOWNLOAD).not.toContain(oldScript);
  });

  await disconnect(visitor, deployment);
  await page.goto(url);
  expect(await releaseOf(visitor)).toBe(listedRelease(deployment));

  await test.step('the preferences, the draft and the saved build open', async () => {
    await expect(visitor.figure('Weight')).toContainText('lb');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await expect(visitor.row('Rear wing')).toContainText('Ducktail');
    await visitor.button('Builds').click();
    await visitor.button('Open Sunday').click();
    await expect(visitor.row('Rear wing')).toContainText('None');
    await expect(visitor.row('Hood')).toContainText('Vented');
  });

  await test.step('the catalog and the mod open, each with its draft', async () => {
    await openStored(visitor, 'Cart shop');
    await expect(visitor.row('left wheel')).toContainText('Alloy');
    await openStored(visitor, 'Barrow');
    await expect(visitor.row('Tub')).toContainText('Wooden tub');
    await expect(visitor.button('Export .pc')).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});
