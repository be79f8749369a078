import { once } from 'node:events';
import { linkSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import timers from 'node:timers';
import { afterEach, expect, it, vi } from 'vitest';
import { randomToken, SOCKET_PATH } from '../../rooms/protocol.ts';
import { serveProcess, temporaryFolder } from '../fixtures/processes.ts';
import { serve } from '../fixtures/servers.ts';
import { connect, editOf, hosting, joined, PRESENCE } from '../fixtures/wire.ts';
import { DEFAULT_LIMITS } from './limits.ts';
import { encodeRoom } from '../storage/store.ts';

afterEach(() => vi.useRealTimers().restoreAllMocks());

const outcomeOf = ({ code }) => code ?? 'ok';
const many = (count, make) => Promise.all(Array.from({ length: count }, make));
/** Stops the clock, but not the timers. `vi.setSystemTime` moves it, after which a client must connect anew. */
const stopClock = () => (vi.useFakeTimers({ toFake: ['Date'] }), Date.now());

/** A write of exactly this many bytes. */
function writeOf(bytes, revision = 1) {
  const padded = (length) => ({ revision, ...editOf(), padding: 'x'.repeat(length) });
  return padded(bytes - JSON.stringify(padded(0)).length);
}

it('has the defaults that the docs state', () => {
  const page = readFileSync(new URL('../../../docs/reference/rooms.md', import.meta.url), 'utf8');
  const rows = [...page.matchAll(/^\| `(\w+)` +\| (\d+) /gm)].map(([, name, value]) => [name, Number(value)]);
  expect(Object.fromEntries(rows)).toEqual(DEFAULT_LIMITS);
});

it('takes 131,072 bytes, refuses one more, and cuts off eight times that, in a process with 512 MB', async () => {
  const { url } = await serveProcess();
  const owner = await hosting(url);
  expect(outcomeOf(await owner.ask('write', writeOf(131_072)))).toBe('ok');
  expect(outcomeOf(await owner.ask('write', writeOf(131_073, 2)))).toBe('too-large');
  expect(outcomeOf(await owner.ask('write', writeOf(8 * 131_072 - 100, 2)))).toBe('too-large');
  await expect(owner.ask('write', writeOf(8 * 131_072 + 1, 2))).rejects.toThrow(/disconnected/);
  expect((await joined(url, owner.id)).welcome.room.revision).toBeGreaterThan(1);
});

it('takes 5,000 connections and refuses one more, in a process with 512 MB', async () => {
  const { url } = await serveProcess('--limit', 'heartbeatSeconds=600');
  for (let open = 0; open < DEFAULT_LIMITS.connections; open += 250) await many(250, () => connect(url));
  await expect(connect(url)).rejects.toMatchObject({ data: { code: 'server-full' } });
});

it.each([
  ['name', 40, (text) => ['presence', { ...PRESENCE, name: text }]],
  ['selected', 1000, (text) => ['presence', { ...PRESENCE, selected: text }]],
  ['step', 200, (text) => ['write', { revision: 1, ...editOf(), step: text }]],
])('takes a %s of %i characters, and no more', async (field, length, requestOf) => {
  const owner = await hosting((await serve()).url);
  expect((await owner.ask(...requestOf('x'.repeat(length + 1)))).message).toContain(`malformed at ${field}`);
  expect(outcomeOf(await owner.ask(...requestOf('x'.repeat(length))))).toBe('ok');
});

it('takes 60 messages a second, refuses the next, and cuts off after 480', async () => {
  const wire = await connect((await serve()).url);
  // The limiter also forgets a second by a timer.
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  const outcomes = (await many(480, () => wire.ask('leave'))).map(outcomeOf);
  expect(outcomes).toEqual([...Array(60).fill('ok'), ...Array(420).fill('rate-limited')]);
  await expect(wire.ask('leave')).rejects.toThrow(/disconnected/);
});

it('seats 128 people in a room, and no more', async () => {
  const { url } = await serve();
  const owner = await hosting(url);
  await many(127, () => joined(url, owner.id));
  await expect(joined(url, owner.id)).rejects.toThrow(/room-full.*128 people/);
});

it('lets an address start 60 rooms, and more after an hour', async () => {
  const start = stopClock();
  const { url } = await serve();
  const create = async () =>
    outcomeOf(await (await connect(url)).ask('create', { secret: randomToken(), ...editOf() }));
  for (let count = 0; count < 60; count++) expect(await create()).toBe('ok');
  vi.setSystemTime(start + 3_599_000);
  expect(await create()).toBe('rate-limited');
  vi.setSystemTime(start + 3_601_000);
  expect(await create()).toBe('ok');
});

it('holds 2,000 rooms of nearly the largest size in a heap of 512 MB, and refuses one more', async () => {
  const data = temporaryFolder();
  const config = Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`slot${at}`, 'p'.repeat(420)]));
  const room = {
    revision: 1,
    owner: randomToken(),
    ...editOf(config),
    takeOverAt: null,
    expiresAt: Date.now() + 600_000,
  };
  const fileOf = (id) => join(data, 'rooms', `${id}.room`);
  const id = randomToken();
  mkdirSync(join(data, 'rooms'));
  writeFileSync(fileOf(id), `${encodeRoom(room)}\n`);
  for (let count = 1; count < 1999; count++) linkSync(fileOf(id), fileOf(randomToken()));

  const { url } = await serveProcess('--data', data);
  await hosting(url, config);
  await expect(hosting(url)).rejects.toThrow(/server-full.*2000 rooms/);
  expect((await joined(url, id)).welcome.room.build.config).toEqual(config);
});

it('lets a guest take over after 60 s, and not before', async () => {
  const { url } = await serve();
  const owner = await hosting(url);
  const guest = await joined(url, owner.id);
  const start = stopClock();
  const told = once(guest.socket, 'room');
  owner.socket.disconnect();
  await told;
  const takeOverAt = async (ms) => {
    vi.setSystemTime(start + ms);
    return outcomeOf(await (await joined(url, owner.id)).ask('take-over'));
  };
  expect([await takeOverAt(59_999), await takeOverAt(60_000)]).toEqual(['owner-present', 'ok']);
});

it('keeps an empty room for 24 hours after each visit, and no longer', async () => {
  const [start, DAY] = [stopClock(), 86_400_000];
  const { url } = await serve();
  const owner = await hosting(url);
  await owner.get('leave');
  for (const time of [DAY - 1, 2 * DAY - 2]) {
    vi.setSystemTime(start + time);
    await (await joined(url, owner.id)).get('leave');
  }
  vi.setSystemTime(start + 3 * DAY - 2);
  await expect(joined(url, owner.id)).rejects.toThrow('not-found');
});

it('closes a connection that is in no room at the seventh heartbeat', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const wire = await connect((await serve({ limits: { heartbeatSeconds: 1 } })).url);
  await vi.advanceTimersByTimeAsync(6999);
  expect(outcomeOf(await wire.ask('leave'))).toBe('ok');
  const closed = once(wire.socket, 'disconnect');
  await vi.advanceTimersByTimeAsync(1);
  await closed;
});

it('drops a silent connection after 30 s', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  // Engine.IO takes its timers from this module.
  for (const name of ['setTimeout', 'clearTimeout']) vi.spyOn(timers, name).mockImplementation(globalThis[name]);
  const { url } = await serve({ limits: { heartbeatSeconds: 100 } });
  // A real client would answer the server's pings, so this one writes its own WebSocket frames.
  const headers = {
    connection: 'upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': 13,
    'sec-websocket-key': btoa('0123456789abcdef'),
  };
  const [, socket] = await once(
    request(`${url}${SOCKET_PATH}?EIO=4&transport=websocket`, { headers }).end(),
    'upgrade',
  );
  let heard = '';
  socket.on('data', (bytes) => (heard += bytes.toString('latin1')));
  const [TEXT, CLOSE, PING, PONG] = [0x81, 0x88, 0x89, 0x8a];
  const exchange = async (kind, text, answer) => {
    socket.write(Buffer.concat([Buffer.of(kind, 0x80 + text.length, 0, 0, 0, 0), Buffer.from(text)]));
    while (!heard.includes(answer)) await once(socket, 'data');
  };
  await exchange(TEXT, '40{"protocol":1}', '40{"sid"');
  await vi.advanceTimersByTimeAsync(29_999);
  // A ping of the WebSocket itself does not break the silence.
  await exchange(PING, '', String.fromCharCode(PONG));
  vi.advanceTimersByTime(1);
  expect((await once(socket, 'data'))[0][0]).toBe(CLOSE);
  socket.destroy();
});
