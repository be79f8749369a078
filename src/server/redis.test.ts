import { once } from 'node:events';
import { connect as connectTcp, createServer } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { describe, expect, it } from 'vitest';
import { later, startRedis } from './fixtures/processes.ts';
import { eventually, pair, serve, SKIPS_REDIS } from './fixtures/servers.ts';
import { connect, editOf, hosting } from './fixtures/wire.ts';

const healthOf = async ({ url }) => (await fetch(`${url}health`)).status;

/** Stands for a host name that a failover points at another machine. Open connections stay with the old one. */
async function endpointOf(redis) {
  const endpoint = { target: redis };
  const server = createServer((client) => {
    const upstream = connectTcp(endpoint.target.port, '127.0.0.1');
    client.pipe(upstream).pipe(client);
    for (const end of [client, upstream])
      end.on('error', () => {}).on('close', () => (client.destroy(), upstream.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  later(() => server.close());
  return Object.assign(endpoint, { url: `redis://127.0.0.1:${server.address().port}` });
}

it.concurrent('names the host to a Redis behind TLS', async () => {
  const names = [];
  const tls = createTlsServer({ SNICallback: (name, done) => (names.push(name), done(new Error('No certificate'))) });
  await once(tls.listen(0, 'localhost'), 'listening');
  later(() => tls.close());
  await expect(serve({ redis: `rediss://localhost:${tls.address().port}` })).rejects.toThrow('cannot be used');
  expect(names).toContain('localhost');
});

describe.concurrent.skipIf(SKIPS_REDIS)('a server on Redis', () => {
  it('is unhealthy while Redis is a replica, and follows a failover', async () => {
    const settings = { 'repl-diskless-sync-delay': '0' };
    const [first, second] = await Promise.all([startRedis(settings), startRedis(settings)]);
    await second.call('REPLICAOF', '127.0.0.1', first.port);
    await eventually(async () => expect(await second.call('INFO', 'replication')).toContain('master_link_status:up'));
    const endpoint = await endpointOf(first);
    const [near, far] = [await serve({ redis: endpoint.url }), await serve({ redis: endpoint.url })];
    const { id, owner, guest } = await pair(near.url, far.url);
    await eventually(async () => expect(await second.call('EXISTS', `coachwork:room:${id}`)).toBe(1));

    await second.call('REPLICAOF', 'NO', 'ONE');
    await first.call('REPLICAOF', '127.0.0.1', second.port);
    owner.car.empty('wing');
    await expect(owner.room.flush()).rejects.toMatchObject({ code: 'unavailable' });
    expect([await healthOf(near), await healthOf(far)]).toEqual([503, 503]);

    endpoint.target = second;
    await eventually(async () => {
      expect([await healthOf(near), await healthOf(far)]).toEqual([200, 200]);
      expect(guest.car.config).toEqual({ wing: false });
      // The subscribers have moved too, so the old primary can be shut down.
      expect(await first.call('PUBSUB', 'NUMPAT')).toBe(0);
    });
  });

  it('refuses to start without its channels, and works with the rules that it names', async () => {
    const redis = await startRedis();
    const url = `redis://shop:hunter2@127.0.0.1:${redis.port}`;
    await redis.call('ACL', 'SETUSER', 'shop', 'on', '>hunter2', 'resetchannels', '~coachwork:*', '+@all');
    const { message } = await serve({ redis: url }).catch((error) => error);
    expect(message).toMatch(/lacks a permission.*channel/);
    expect(message).not.toContain('hunter2');

    const rules = /"(.*?)"/.exec(message)[1].split(' ');
    await redis.call('ACL', 'SETUSER', 'shop', 'reset', 'on', '>hunter2', ...rules);
    const [near, far] = [await serve({ redis: url }), await serve({ redis: url })];
    const { owner, guest } = await pair(near.url, far.url);
    guest.room.suggestChanges({ wing: false });
    await eventually(() => expect(owner.room.state.suggestions).toHaveLength(1));

    await redis.call('ACL', 'SETUSER', 'shop', 'resetchannels');
    expect(await healthOf(near)).toBe(503);
    await redis.call('ACL', 'SETUSER', 'shop', 'allchannels', 'resetkeys');
    await expect(serve({ redis: url })).rejects.toThrow(/lacks a permission.*keys/);
  });

  it('is unhealthy while Redis is out of memory, and logs why', async () => {
    const [redis, lines] = [await startRedis(), []];
    const server = await serve({ redis: redis.url, log: (line) => lines.push(line) });
    const owner = await hosting(server.url);
    await redis.call('CONFIG', 'SET', 'maxmemory', 1);
    expect(await healthOf(server)).toBe(503);
    expect(lines.join()).toContain('maxmemory');
    expect(await owner.ask('write', { revision: 1, ...editOf() })).toMatchObject({ code: 'unavailable' });
    await redis.call('CONFIG', 'SET', 'maxmemory', 0);
    expect(await healthOf(server)).toBe(200);
  });

  it.each([
    ['is flushed', (redis) => redis.call('FLUSHALL')],
    ['restarts empty', (redis) => redis.kill().then(redis.restart)],
  ])('tells everyone that the room was lost when Redis %s', async (_name, lose) => {
    const redis = await startRedis({ appendonly: 'no' });
    const options = { redis: redis.url, limits: { heartbeatSeconds: 0.3 } };
    const { owner, guest } = await pair((await serve(options)).url, (await serve(options)).url);
    await lose(redis);
    await eventually(() => expect([owner, guest].map(({ room }) => room.state.endReason)).toEqual(['lost', 'lost']));
  });

  it('does not call a room lost that was ended on another server', async () => {
    const { url } = await startRedis();
    const [near, far] = [await serve({ redis: url }), await serve({ redis: url })];
    const { id, owner } = await pair(near.url, far.url);
    await owner.room.end();
    const wire = await connect(far.url);
    expect(await wire.ask('join', wire.joining(id))).toMatchObject({ code: 'not-found' });
  });
});
