import fc from 'fast-check';
import { expect, it } from 'vitest';
import { REQUESTS } from '../../rooms/protocol.ts';
import { serveProcess } from '../fixtures/processes.ts';
import { eventually, serve } from '../fixtures/servers.ts';
import { connect, editOf, hosting, joined, PRESENCE } from '../fixtures/wire.ts';

it('says where a message is malformed', async () => {
  const owner = await hosting((await serve()).url);
  const said = async (name, request) => {
    const { code, message } = await owner.ask(name, request);
    return `${code}: ${message}`;
  };
  expect(await said('write', { revision: 1, ...editOf({ wing: 7 }) })).toMatch(/^invalid.*at build\..*config\.wing/);
  expect(await said('presence', { ...PRESENCE, name: 'x'.repeat(41) })).toMatch(/^invalid.*at name/);
  expect(await said('camera', { position: [0, 0, null], target: [0, 0, 0] })).toMatch(/^invalid.*position\.2/);
  expect(await said('join', owner.joining('../../secrets'))).toMatch(/^invalid.*at room/);
  expect(await said('constructor', {})).toMatch(/^invalid.*The requests are: create, join/);
});

it('refuses a request from outside a room, and a client of another protocol', async () => {
  const { url } = await serve();
  expect(await (await connect(url)).ask('write', { revision: 1, ...editOf() })).toMatchObject({ code: 'not-joined' });
  await expect(connect(url, { protocol: 2 })).rejects.toMatchObject({
    data: { code: 'protocol', message: expect.stringContaining('protocol 2, and the server 1') },
  });
});

it('refuses a large message with its size and the limit, and cuts off a huge one', async () => {
  const owner = await hosting((await serve({ limits: { messageBytes: 1000 } })).url);
  const write = (length) => ({ revision: 1, ...editOf({ wing: 'ü'.repeat(length) }) });
  const bytes = Buffer.byteLength(JSON.stringify(write(500)));
  expect(await owner.ask('write', write(500))).toMatchObject({
    code: 'too-large',
    message: expect.stringContaining(`${bytes} bytes, and the server takes 1000`),
  });
  expect(await owner.ask('write', write(300))).toMatchObject({ ok: true });
  await expect(owner.ask('write', write(5000))).rejects.toThrow(/disconnected/);
});

it("limits each connection's rate, and cuts off one that ignores it", async () => {
  const { url } = await serve({ limits: { messagesPerSecond: 5 } });
  const owner = await hosting(url);
  const guest = await joined(url, owner.id);
  const replies = await Promise.all(Array.from({ length: 12 }, () => guest.ask('presence', PRESENCE)));
  expect(replies.filter(({ ok }) => ok)).toHaveLength(4);
  expect(replies.at(-1)).toMatchObject({
    code: 'rate-limited',
    message: expect.stringContaining('5 messages a second'),
  });
  expect(await owner.ask('presence', PRESENCE)).toMatchObject({ ok: true });
  await new Promise((resolve) => setTimeout(resolve, 1000));
  expect(await guest.ask('presence', PRESENCE)).toMatchObject({ ok: true });

  for (let count = 0; count < 100; count++) guest.socket.emit('nonsense');
  await eventually(() => expect(guest.socket.connected).toBe(false));
});

it.each([
  [false, ['made', 'rate-limited', 'rate-limited']],
  [true, ['made', 'made', 'rate-limited']],
])('limits the rooms that an address starts, where trust in a proxy is %s', async (trustProxy, expected) => {
  const { url } = await serve({ trustProxy, limits: { roomsPerHour: 1 } });
  const outcomes = [];
  for (const forwarded of ['first', 'second', 'made-up, second']) {
    const wire = await connect(url, { headers: { 'x-forwarded-for': forwarded } });
    outcomes.push((await wire.ask('create', { secret: wire.secret, ...editOf() })).code ?? 'made');
  }
  expect(outcomes).toEqual(expected);
});

it('limits connections, and hangs up on one that joins no room', async () => {
  const { url } = await serve({ limits: { connections: 2, heartbeatSeconds: 0.25 } });
  const owner = await hosting(url);
  const idler = await connect(url);
  await expect(connect(url)).rejects.toMatchObject({ data: { code: 'server-full' } });
  await eventually(() => expect(idler.socket.connected).toBe(false));
  expect(owner.socket.connected).toBe(true);
  expect((await joined(url, owner.id)).welcome.seats).toHaveLength(2);
});

it('survives any message, as a process', async () => {
  const server = await serveProcess('--limit', 'messagesPerSecond=100000');
  const owner = await hosting(server.url);
  const guest = await joined(server.url, owner.id);

  const names = [...Object.keys(REQUESTS).filter((name) => name !== 'leave'), 'error', '__proto__', 'toString', 7];
  const valid = { ...editOf(), ...guest.joining(owner.id), ...PRESENCE, revision: 1, id: owner.id, to: guest.me };
  const anything = fc.oneof(fc.jsonValue(), fc.uint8Array());
  const spoilt = fc
    .tuple(fc.constantFrom(...Object.keys(valid)), anything)
    .map(([key, value]) => ({ ...valid, [key]: value }));
  const spoiltBuild = fc
    .tuple(fc.constantFrom(...Object.keys(valid.build)), anything)
    .map(([key, value]) => ({ ...valid, build: { ...valid.build, [key]: value } }));
  const messages = fc.tuple(fc.constantFrom(...names), fc.oneof(anything, spoilt, spoiltBuild));
  for (const [name, message] of fc.sample(messages, { numRuns: 300, seed: 5 })) {
    guest.socket.emit(name);
    guest.socket.emit(name, message, message);
    const reply = await guest.ask(name, message);
    expect(reply.ok || typeof reply.message === 'string').toBe(true);
  }

  const deep = '['.repeat(50_000) + ']'.repeat(50_000);
  const placeholder = (num) => `51-["write",{"_placeholder":true,"num":${num}}]`;
  const frames = [
    '',
    '9',
    '2',
    '2{}',
    '2[]',
    '2[{"toString":1}]',
    '2["disconnect"]',
    '21["write"',
    '399[]',
    '4{}',
    '0',
    '0/other,',
    '0{"protocol":{}}',
    '59999999-[]',
    `21["write",${deep}]`,
    `51-["write",${deep}]`,
    placeholder('"x"'),
    placeholder(0),
  ];
  for (const frame of frames) {
    const { socket, ask } = await connect(server.url);
    socket.io.engine.write(frame);
    socket.io.engine.write(new Uint8Array([255, 0]));
    await ask('leave').catch(() => {});
  }

  expect(await owner.get('write', { revision: 1, ...editOf({ wing: false }) })).toEqual({ revision: 2 });
  expect(server.output()).not.toMatch(/failed|Error/);
  expect(await server.stop('SIGTERM')).toBe(0);
});
