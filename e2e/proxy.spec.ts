import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { preview } from 'vite';
import { launchOptions } from './support/browser.ts';
import { Deployment } from './support/deployment.ts';
import { test as base, expect } from './support/fixtures.ts';

const PREFIX = '/garage/live/';

function selfSigned(folder) {
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1'.split(' ');
  execFileSync('openssl', [...request, '-keyout', key, '-out', cert], { stdio: 'pipe' });
  return { key: readFileSync(key), cert: readFileSync(cert) };
}

const test = base.extend({
  /** `coachwork serve` behind a proxy that does what the deployment guide asks: TLS, WebSockets, and the prefix stripped. */
  gateway: async ({ browserName: _browserName }, provide) => {
    const deployment = new Deployment();
    const target = await deployment.serve({ trustProxy: true });
    const strays = [];
    const refuseStrays = ({ middlewares }) =>
      void middlewares.use(({ url }, response, next) => {
        if (url.startsWith(PREFIX)) return next();
        strays.push(url);
        response.writeHead(404).end();
      });
    const server = await preview({
      configFile: false,
      logLevel: 'silent',
      plugins: [{ name: 'refuse-strays', configurePreviewServer: refuseStrays }],
      build: { outDir: deployment.root },
      preview: {
        host: '127.0.0.1',
        port: 0,
        https: selfSigned(deployment.root),
        proxy: { [PREFIX]: { target, ws: true, xfwd: true, rewrite: (path) => path.slice(PREFIX.length - 1) } },
      },
    });
    await provide({ url: new URL(PREFIX, server.resolvedUrls.local[0]).href, strays, deployment });
    await Promise.all([server.close(), deployment.remove()]);
  },
});

// A context's `ignoreHTTPSErrors` does not reach service workers.
const options = launchOptions();
test.use({ launchOptions: { ...options, args: [...options.args, '--ignore-certificate-errors'] } });

test('behind a TLS proxy under a sub-path, links, rooms and the offline copy work', async ({ visit, gateway }) => {
  const sockets = [];
  const prepare = (page) =>
    page.on('websocket', (socket) => socket.on('framereceived', () => sockets.push(socket.url())));
  const owner = await visit({ url: gateway.url, serviceWorkers: 'allow', prepare });
  await owner.fit('Hood', 'Vented');
  expect(await owner.link()).toMatch(new RegExp(`^https://127\\.0\\.0\\.1:\\d+${PREFIX}#`));

  await owner.button('Go live').click();
  const guest = await visit({ url: await owner.page.getByRole('textbox', { name: 'Room link' }).inputValue() });
  await owner.page.keyboard.press('Escape');
  await owner.fit('Rear wing', 'Ducktail');
  await expect(guest.row('Hood')).toContainText('Vented');
  await expect(guest.row('Rear wing')).toContainText('Ducktail');
  await expect.poll(() => sockets[0]).toContain(gateway.url.replace('https:', 'wss:'));

  await owner.button('Settings').click();
  await expect(owner.page.getByRole('dialog', { name: 'Settings' })).toContainText('work without a connection', {
    timeout: 90_000,
  });
  expect(await owner.page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(gateway.url);
  await gateway.deployment.stop();
  await expect((await owner.newTab(gateway.url)).row('Hood')).toContainText('Vented');
  expect(gateway.strays, 'requests outside the sub-path').toEqual([]);
});
