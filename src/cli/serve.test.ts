import { expect, it } from 'vitest';
import { freePort, serveProcess, temporaryFolder } from '../server/fixtures/processes.ts';
import { eventually, pair, serve } from '../server/fixtures/servers.ts';
import { serveCommand } from './serve.ts';

it.concurrent('listens on loopback, prints its address, and shuts down cleanly under its guests', async () => {
  const server = await serveProcess();
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d+\/$/);
  expect(await (await fetch(server.url)).text()).toContain('<title>Coachwork');
  const { guest } = await pair(server.url);
  expect(await server.stop('SIGINT')).toBe(0);
  await eventually(() => expect(guest.room.state.status).toBe('reconnecting'));
});

it.concurrent('exits with one line when the port is taken', async () => {
  const { port } = new URL((await serve()).url);
  await expect(serveProcess('--port', port)).rejects.toThrow(
    /^Exit code 1: error: Port \d+ is in use\. Give another with --port\.\n$/,
  );
});

it.concurrent('exits when Redis is not there, without showing its password', async () => {
  const starting = serveProcess('--redis', `redis://:hunter2@127.0.0.1:${await freePort()}`);
  const { message } = await starting.catch((error) => error);
  expect(message).toMatch(/^Exit code 1: error: Redis at 127\.0\.0\.1:\d+ cannot be used: .*ECONNREFUSED/);
  expect(message).not.toContain('hunter2');
});

it.concurrent.each([
  [['--port', '80000'], /from 0 to 65535/],
  [['--limit', 'room=5'], /The limits are: messageBytes/],
  [['--limit', 'rooms=many'], /Give rooms a number above 0/],
  [[], /no built app in .*npm run build/],
])('refuses the flags %j', async (flags, message) => {
  const command = serveCommand()
    .exitOverride()
    .configureOutput({ writeErr: () => {} });
  await expect(command.parseAsync(['--site', temporaryFolder(), ...flags], { from: 'user' })).rejects.toThrow(message);
});
