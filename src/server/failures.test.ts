import { describe, expect, it } from 'vitest';
import { later, serveProcess, startRedis } from './fixtures/processes.ts';
import { eventually, pair, serve, SKIPS_REDIS, storeOptions, STORES } from './fixtures/servers.ts';
import { editOf, hosting, joined } from './fixtures/wire.ts';
import { RedisStore } from './storage/redis-store.ts';
import { connectRedis } from './redis.ts';

for (const { kind, skip } of STORES) {
  it.concurrent.skipIf(skip)(`keeps every acknowledged write through kill -9, on the ${kind} store`, async () => {
    const [[option, value]] = Object.entries(await storeOptions(kind));
    const flags = [`--${option}`, value, '--limit', 'messagesPerSecond=100000'];
    const server = await serveProcess(...flags);
    const { owner, guest } = await pair(server.url);
    const writers = await Promise.all([1, 2, 3, 4].map(() => hosting(server.url)));

    // The first to get thirty writes through kills the server, in the middle of the others' writes.
    const acknowledged = await Promise.all(
      writers.map(async (writer) => {
        for (let revision = 1; ; revision++) {
          if (revision > 30) await server.stop('SIGKILL');
          const write = { revision, ...editOf({ wing: `wing ${revision + 1}` }) };
          if (!writer.socket.connected || !(await writer.ask('write', write).catch(() => {}))?.ok) return revision;
        }
      }),
    );
    expect(Math.max(...acknowledged)).toBeGreaterThan(30);
    owner.car.fill('roof', 'Rack');

    const { url } = await serveProcess(...flags, '--port', server.port);
    for (const [index, { id, secret }] of writers.entries()) {
      const { me, room } = (await joined(url, id, secret)).welcome;
      expect(room.owner).toBe(me);
      expect(room.revision - acknowledged[index]).toBeOneOf([0, 1]);
      expect(room.build.config.wing).toBe(`wing ${room.revision}`);
    }
    await eventually(() => expect(guest.car.config).toEqual({ roof: 'Rack' }));
  });
}

describe.concurrent.skipIf(SKIPS_REDIS)('two servers on one Redis', () => {
  it('fail writes with a message while Redis is down or hangs, and recover', async () => {
    const redis = await startRedis();
    const [near, far] = await Promise.all([1, 2].map(() => serveProcess('--redis', redis.url)));
    const { owner, guest } = await pair(near.url, far.url);
    const health = async () => (await fetch(`${near.url}health`)).status;
    const failure = { code: 'unavailable', message: expect.stringContaining('cannot reach its store') };
    owner.car.fill('wing', 'SwanNeck');
    await owner.room.flush();

    await redis.kill();
    owner.car.fill('roof', 'Rack');
    await expect(owner.room.flush()).rejects.toMatchObject(failure);
    expect(owner.room.state).toMatchObject({ unsent: ['roof: Rack'], problem: failure });
    expect(await health()).toBe(503);

    await redis.restart();
    await eventually(() => {
      expect(guest.car.config).toEqual({ wing: 'SwanNeck', roof: 'Rack' });
      expect(owner.room.state).toMatchObject({ status: 'live', isGuest: false, unsent: [], problem: undefined });
      expect(guest.room.state).toMatchObject({ status: 'live', peers: [{}, {}], takeOverAt: undefined });
    });
    expect(await health()).toBe(200);

    // This write is reported as failed, and is stored all the same once Redis wakes.
    redis.signal('SIGSTOP');
    owner.car.empty('wing');
    await expect(owner.room.flush()).rejects.toMatchObject(failure);
    owner.car.empty('engine');
    redis.signal('SIGCONT');
    await eventually(() => expect(guest.car.config).toEqual({ wing: false, roof: 'Rack', engine: false }));
    expect(owner.room.state.lost).toBeUndefined();

    expect(await near.stop('SIGTERM')).toBe(0);
    await redis.kill();
    expect(await far.stop('SIGTERM')).toBe(0);
  });

  it("do not strand the guests when the owner's server dies", async () => {
    const redis = await startRedis();
    const near = await serveProcess('--redis', redis.url, '--limit', 'heartbeatSeconds=0.3');
    const far = await serve({ redis: redis.url, limits: { heartbeatSeconds: 0.3, takeOverSeconds: 0.1 } });
    const { guest } = await pair(near.url, far.url);
    await near.stop('SIGKILL');
    await eventually(() => expect(guest.room.state).toMatchObject({ canTakeOver: true, peers: [{ name: 'Gus' }] }));
    await guest.room.takeOver();
    expect(guest.room.state.isGuest).toBe(false);
  });

  it('remove a guest even if the broadcast was lost', async () => {
    const redis = await startRedis();
    const { id, guest } = await pair((await serve({ redis: redis.url, limits: { heartbeatSeconds: 0.2 } })).url);
    const store = new RedisStore(await connectRedis(redis.url));
    later(() => store.close());
    const room = await store.read(id);
    await store.replace(id, room, { ...room, removed: [guest.room.state.me], revision: room.revision + 1 });
    await eventually(() => expect(guest.room.state.endReason).toBe('removed'));
  });

  it('deliver a write that was stored and never broadcast', async () => {
    const redis = await startRedis();
    const { id, guest } = await pair((await serve({ redis: redis.url, limits: { heartbeatSeconds: 0.2 } })).url);
    const store = new RedisStore(await connectRedis(redis.url));
    later(() => store.close());
    const room = await store.read(id);
    await store.replace(id, room, { ...room, ...editOf({ wing: false }), revision: room.revision + 1 });
    await eventually(() => expect(guest.car.config).toEqual({ wing: false }));
  });
});
