import { cleanUp } from '../src/server/fixtures/processes.ts';
import { testLaunchOptions } from './support/browser.ts';
import { test } from './support/deployment.ts';
import { expect } from './support/fixtures.ts';
import { SKIPS_NGINX, startNginx } from './support/nginx.ts';

const PREFIX = '/garage/live/';

test.afterEach(cleanUp);

// A context's `ignoreHTTPSErrors` does not reach service workers. Browsers trust plain http on 127.0.0.1, but not under
// the name shop.test, which leads there too.
const options = testLaunchOptions();
const args = options.args.map((flag) => flag.replace('MAP *', 'MAP shop.test 127.0.0.1, MAP *'));
test.use({ launchOptions: { ...options, args: [...args, '--ignore-certificate-errors'] } });

test('behind nginx with TLS under a sub-path, links, rooms and the offline copy work @slow', async ({
  visit,
  deployment,
}) => {
  test.skip(SKIPS_NGINX, 'nginx is not installed.');
  const nginx = await startNginx(await deployment.serve());
  const url = nginx.origin + PREFIX;
  // The server starts again on its port, now that its public URL is known.
  await deployment.stop();
  await deployment.serve({ trustProxy: true, publicUrl: url });
  const sockets = [];
  const prepare = (page) =>
    page.on('websocket', (socket) => socket.on('framereceived', () => sockets.push(socket.url())));
  const owner = await visit({ url: url.slice(0, -1), serviceWorkers: 'allow', prepare });
  await owner.fit('Hood', 'Vented');
  expect(await owner.link()).toMatch(new RegExp(`^https://127\\.0\\.0\\.1:\\d+${PREFIX}#`));

  await owner.button('Go live').click();
  const guest = await visit({ url: await owner.page.getByRole('textbox', { name: 'Room link' }).inputValue() });
  await owner.page.keyboard.press('Escape');
  await owner.fit('Rear wing', 'Ducktail');
  await expect(guest.row('Hood')).toContainText('Vented');
  await expect(guest.row('Rear wing')).toContainText('Ducktail');
  await expect.poll(() => sockets[0]).toContain(url.replace('https:', 'wss:'));

  const range = await owner.page.request.get(`${url}garage/catalog.json`, {
    headers: { range: 'bytes=0-0' },
    ignoreHTTPSErrors: true,
  });
  expect([range.status(), await range.text()]).toEqual([206, '{']);

  await owner.button('Settings').click();
  await expect(owner.page.getByRole('dialog', { name: 'Settings' })).toContainText('work without a connection', {
    timeout: 90_000,
  });
  expect(await owner.page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(url);

  await owner.page.keyboard.press('Escape');
  await owner.button('Share').click();
  await owner.button('Make a short link').click();
  const field = owner.page.getByRole('textbox', { name: 'Link' });
  await expect(field).toHaveValue(new RegExp(`^${url}s-\\w+$`));
  const short = await field.inputValue();
  // This tab has the service worker, which must neither answer with the app's own page nor keep the link's.
  const { page } = await owner.newTab(short);
  await expect(page.getByRole('region', { name: 'Changes from stock' })).toContainText('Ducktail');
  await expect(page.locator('meta[property="og:url"]')).toHaveAttribute('content', short);
  const large = {
    data: { title: 'Large', build: 0, preview: `data:;base64,${'A'.repeat(13e6)}` },
    ignoreHTTPSErrors: true,
  };
  expect(await (await page.request.post(`${url}short-links`, large)).text(), 'nginx passes it on').toContain(
    'The build',
  );

  await deployment.stop();
  await expect((await owner.newTab(url)).row('Hood')).toContainText('Vented');
  expect(
    nginx.paths().filter((path) => !path.startsWith(PREFIX)),
    'requests outside the sub-path',
  ).toEqual([PREFIX.slice(0, -1)]);
});

test('on plain http, links are copied by hand, and the owner removes a guest', async ({ visit, deployment }) => {
  const url = (await deployment.serve()).replace('127.0.0.1', 'shop.test');
  const owner = await visit({ url });
  const { page } = owner;
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  const copyFrom = async (sheet) => {
    await owner.button(sheet).click();
    await owner.button('Copy').click();
    await expect(page.getByRole('alert')).toContainText('the link is selected');
    await page.keyboard.press('ControlOrMeta+C');
    await page.keyboard.press('Escape');
    const search = page.getByRole('searchbox').first();
    await search.press('ControlOrMeta+V');
    const pasted = await search.inputValue();
    await search.clear();
    return pasted;
  };
  await owner.fit('Hood', 'Vented');
  expect(await copyFrom('Share')).toBe(await owner.link());

  const guest = await visit({ url: await copyFrom('Go live') });
  await expect(guest.row('Hood')).toContainText('Vented');
  await owner.button('Room').click();
  await page.getByRole('button', { name: /^Remove Visitor/ }).click();
  await expect(guest.page.getByText('The owner has removed you')).toBeVisible();
  const people = page.getByRole('list', { name: 'In the room' });
  await expect(people.getByRole('listitem')).toHaveCount(1);
  await expect(people).toBeFocused();
});
