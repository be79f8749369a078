import { createServer } from 'vite';
import { expect, it } from 'vitest';
import { freePort, later, temporarySite } from './fixtures/processes.ts';
import { eventually, pair } from './fixtures/servers.ts';
import { rooms } from './vite-plugin.ts';

it('gives the development server rooms', async () => {
  const server = { host: '127.0.0.1', port: await freePort() };
  const vite = await createServer({
    configFile: false,
    root: temporarySite(),
    plugins: [rooms()],
    server,
    logLevel: 'error',
  });
  later(() => vite.close());
  const [url] = (await vite.listen()).resolvedUrls.local;
  const { owner, guest } = await pair(url);
  owner.car.empty('wing');
  await eventually(() => expect(guest.car.config).toEqual({ wing: false }));
  expect(await (await fetch(url)).text()).toContain('/@vite/client');
});
