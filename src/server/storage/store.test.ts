import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { randomToken } from '../../rooms/protocol.ts';
import { later, startRedis, temporaryFolder } from '../fixtures/processes.ts';
import { serve, SKIPS_REDIS, STORES } from '../fixtures/servers.ts';
import { connect, editOf, joined, PRESENCE } from '../fixtures/wire.ts';
import { FolderStore } from './folder-store.ts';
import { DEFAULT_LIMITS } from '../requests/limits.ts';
import { RedisStore } from './redis-store.ts';
import { connectRedis } from '../redis.ts';
import { Rooms } from '../rooms.ts';

if (SKIPS_REDIS)
  process.stderr.write('\nSkipped the Redis tests: neither redis-server nor valkey-server is on the PATH.\n');

const [ID, SECRET, OWNER, OTHER] = ['a', 'b', '1', '2'].map((digit) => digit.repeat(32));
const FROZEN = readFileSync(new URL('../fixtures/format-1.room', import.meta.url), 'utf8');

const roomOf = (fields = {}) => ({
  revision: 1,
  owner: OWNER,
  ...editOf(),
  takeOverAt: null,
  expiresAt: Date.now() + 60_000,
  ...fields,
});
const seatOf = (connection) => ({ ...PRESENCE, connection, peer: OWNER });

/** Where a store keeps its rooms, with a way to put and read a record behind its back. */
async function placeFor(kind) {
  const closedLater = (store) => (later(() => store.close()), store);
  if (kind === 'folder') {
    const data = temporaryFolder();
    const file = join(data, 'rooms', `${ID}.room`);
    mkdirSync(join(data, 'rooms'));
    let last;
    return {
      options: { data },
      open: async () => {
        await last?.close();
        return (last = closedLater(await FolderStore.open(data)));
      },
      put: (text) => writeFileSync(file, text),
      text: () => readFileSync(file, 'utf8'),
    };
  }
  const { url } = await startRedis();
  const redis = await connectRedis(url);
  later(() => redis.disconnect());
  return {
    options: { redis: url },
    open: async () => closedLater(new RedisStore(await connectRedis(url))),
    put: (record) => redis.hset(`coachwork:room:${ID}`, { record, revision: 7, owner: JSON.parse(FROZEN).owner }),
    text: () => redis.hget(`coachwork:room:${ID}`, 'record'),
  };
}

for (const { kind, skip } of STORES) {
  describe.concurrent.skipIf(skip)(`the ${kind} store`, () => {
    const open = async () => (await placeFor(kind)).open();

    it('gives a room back as it was, after it is opened again', async () => {
      const place = await placeFor(kind);
      const room = roomOf(editOf(JSON.parse('{"__proto__":"x","räder/\\ud800":false}')));
      await (await place.open()).create(ID, room, 10);
      const store = await place.open();
      expect(JSON.stringify(await store.read(ID))).toBe(JSON.stringify(room));
      expect(await store.read(OTHER)).toBeUndefined();
    });

    it('replaces and removes only for the owner at the latest revision', async () => {
      const store = await open();
      const [first, second] = [roomOf(), roomOf({ revision: 2 })];
      await store.create(ID, first, 10);
      for (const next of [second, undefined]) {
        expect(await store.replace(ID, { owner: OTHER, revision: 1 }, next)).toBe(false);
        expect(await store.replace(ID, { owner: OWNER, revision: 2 }, next)).toBe(false);
      }
      expect(await store.read(ID)).toEqual(first);
      expect(await store.replace(ID, first, second)).toBe(true);
      expect(await store.replace(ID, second, undefined)).toBe(true);
      expect(await store.replace(ID, second, first)).toBe(false);
      expect(await store.read(ID)).toBeUndefined();
    });

    it('lets one of twenty racing writes win', async () => {
      const store = await open();
      await store.create(ID, roomOf(), 10);
      const rivals = Array.from({ length: 20 }, () => roomOf({ revision: 2, owner: randomToken() }));
      const results = await Promise.all(rivals.map((next) => store.replace(ID, roomOf(), next)));
      expect(results.filter(Boolean)).toHaveLength(1);
      expect(await store.read(ID)).toEqual(rivals[results.indexOf(true)]);
    });

    it('holds the limit on rooms in a race, and frees the place of one that ends or expires', async () => {
      const store = await open();
      await store.create(ID, roomOf(), 3);
      await store.create(OTHER, roomOf({ expiresAt: Date.now() + 1500 }), 3);
      const race = async () =>
        (await Promise.all([1, 2, 3].map(() => store.create(randomToken(), roomOf(), 3)))).filter(Boolean);
      expect(await race()).toHaveLength(1);
      await store.replace(ID, roomOf(), undefined);
      await sleep(1510);
      expect(await store.read(OTHER)).toBeUndefined();
      expect(await store.replace(OTHER, roomOf(), roomOf({ revision: 2 }))).toBe(false);
      expect(await race()).toHaveLength(2);
    });

    it('holds the limit on seats, and drops one that is not renewed', async () => {
      const store = await open();
      await store.sit(ID, seatOf('lasting'), 60_000, 2);
      await store.sit(ID, seatOf('brief'), 1500, 2);
      expect(await store.sit(ID, seatOf('late'), 60_000, 2)).toBe(false);
      expect(await store.sit(ID, { ...seatOf('lasting'), name: 'Eve' }, 60_000, 2)).toBe(true);
      await sleep(1510);
      expect(await store.sit(ID, seatOf('late'), 60_000, 2)).toBe(true);
      await store.stand(ID, 'late');
      expect(await store.seats(ID)).toEqual([{ ...seatOf('lasting'), name: 'Eve' }]);
    });

    it('opens the frozen room of format 1, whose owner still owns it', async () => {
      const place = await placeFor(kind);
      await place.put(FROZEN);
      const owner = await joined((await serve(place.options)).url, ID, SECRET);
      expect(owner.welcome.room).toMatchObject({ revision: 7, owner: owner.me, build: JSON.parse(FROZEN).build });
      expect(await owner.get('write', { revision: 7, ...editOf() })).toEqual({ revision: 8 });
      expect(await place.text()).not.toContain(SECRET);
    });

    it('writes format 1, unless an older server would let a removed guest back in', async () => {
      const place = await placeFor(kind);
      await place.put(FROZEN);
      const owner = await joined((await serve(place.options)).url, ID, SECRET);
      const stored = async () => JSON.parse((await place.text()).trim().split('\n').at(-1));
      await owner.get('write', { revision: 7, ...editOf() });
      expect(Object.keys(await stored()).sort()).toEqual(Object.keys(JSON.parse(FROZEN)).sort());
      expect(await stored()).toMatchObject({ format: 1 });
      await owner.get('remove', { peer: OTHER });
      expect(await stored()).toMatchObject({ format: 2, removed: [OTHER] });
    });

    it('remembers the last 200 guests who were removed', async () => {
      const store = await open();
      const removed = Array.from({ length: 199 }, randomToken);
      await store.create(ID, roomOf({ removed }), 10);
      const rooms = new Rooms(store, DEFAULT_LIMITS, () => {});
      await rooms.remove(ID, OWNER, OTHER);
      await expect(rooms.readFor(ID, removed[0])).rejects.toMatchObject({ code: 'removed' });
      await rooms.remove(ID, OWNER, SECRET);
      expect((await rooms.readFor(ID, removed[0])).removed).toEqual([...removed.slice(1), OTHER, SECRET]);
    });

    it.each([
      ['newer', '{"format":3,"expiresAt":1}', /newer Coachwork \(format 3/],
      ['damaged', FROZEN.slice(0, 90), /damaged/],
    ])('refuses a %s room, and leaves it untouched', async (_name, text, message) => {
      const place = await placeFor(kind);
      await place.put(text);
      const wire = await connect((await serve(place.options)).url);
      expect(await wire.ask('join', wire.joining(ID))).toMatchObject({
        code: 'unreadable',
        message: expect.stringMatching(message),
      });
      expect(await place.text()).toBe(text);
    });
  });
}

it.concurrent('clears a folder of expired rooms and half-written files, and of nothing else', async () => {
  const place = await placeFor('folder');
  const folder = join(place.options.data, 'rooms');
  place.put(FROZEN.replace('32503680000000', '1'));
  writeFileSync(join(folder, `${OTHER}.room.next`), '{"for');
  writeFileSync(join(folder, 'notes.txt'), 'mine');
  await (await place.open()).close();
  expect(readdirSync(folder).sort()).toEqual(['.gitignore', 'notes.txt']);
});

it.concurrent("keeps a room's file short, and goes on from its last whole line", async () => {
  const place = await placeFor('folder');
  const at = (revision) => roomOf({ revision, ...editOf({ wing: 'x'.repeat(10_000) }) });
  const store = await place.open();
  await store.create(ID, at(1), 10);
  for (let revision = 1; revision < 60; revision++) await store.replace(ID, at(revision), at(revision + 1));
  expect(place.text().length).toBeLessThan(262_144);

  place.put(place.text().slice(0, -5));
  expect(await (await place.open()).replace(ID, at(59), roomOf({ revision: 60 }))).toBe(true);
  expect(await (await place.open()).read(ID)).toMatchObject({ revision: 60, ...editOf() });
});
