import { rmSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { randomToken } from '../rooms/protocol.ts';
import { temporaryFolder } from './fixtures/processes.ts';
import { eventually, pair, person, serve, storeOptions, STORES } from './fixtures/servers.ts';
import { connect, editOf, hosting, joined, PRESENCE } from './fixtures/wire.ts';

const CAMERA = { position: [1, 2, 3], target: [0, 0, 0] };
const refusal = (code, message) => ({ ok: false, code, message: expect.stringMatching(message) });

for (const { kind, skip } of STORES) {
  describe.concurrent.skipIf(skip)(`rooms on the ${kind} store`, () => {
    /** With Redis, `far` is a second server. */
    async function servers(limits = {}) {
      const options = { ...(await storeOptions(kind)), limits };
      const near = (await serve(options)).url;
      return { near, far: kind === 'redis' ? (await serve(options)).url : near };
    }

    it('drops and then refuses a client that could not read the build whole', async () => {
      const { near, far } = await servers();
      const owner = await connect(near, { buildFormat: 2 });
      const { id } = await owner.get('create', { secret: owner.secret, ...editOf() });
      const { room } = await owner.get('join', owner.joining(id));
      const old = await joined(far, id);
      const { build, ...edit } = editOf();
      const nested = { ...build, carried: { cargo: { ...build, carried: { item: build } } } };
      await owner.get('write', { ...edit, build: nested, revision: room.revision });
      await eventually(() => expect(old.socket.connected).toBe(false));
      const again = await connect(far);
      expect(await again.ask('join', again.joining(id))).toEqual(refusal('protocol', /needs a newer Coachwork/));
      const current = person(far, 'Gus');
      await current.room.join(id);
      expect(current.room.state.status).toBe('live');
    });

    it("refuses a guest everything that is the owner's, with the owner's id", async () => {
      const { near, far } = await servers();
      const owner = await hosting(near);
      const guest = await joined(far, owner.id);
      const requests = {
        write: { revision: 1, ...editOf({ wing: false }) },
        camera: CAMERA,
        answer: { to: guest.me, id: 'control', accepted: true },
        'hand-over': { to: guest.me },
        remove: { peer: owner.me },
        end: {},
      };
      for (const [name, request] of Object.entries(requests)) {
        expect(await guest.ask(name, request), name).toMatchObject({ ok: false, code: 'not-owner', owner: owner.me });
      }
      expect(await guest.ask('take-over')).toMatchObject({ code: 'owner-present', owner: owner.me });
      expect((await joined(near, owner.id)).welcome.room).toEqual(owner.welcome.room);
    });

    it("shows no peer another's secret, and gives nothing for the ids that it does show", async () => {
      const { near, far } = await servers();
      const owner = await hosting(near);
      const guest = await joined(far, owner.id);
      await owner.get('write', { revision: 1, ...editOf({ wing: false }) });
      await owner.get('presence', { ...PRESENCE, name: 'Olga' });
      await eventually(() => expect(guest.heard('seat')).toMatchObject([{ name: 'Olga' }]));

      const seen = JSON.stringify([guest.welcome, guest.events]);
      expect(seen).not.toContain(owner.secret);
      expect(JSON.stringify(owner.events)).not.toContain(guest.secret);
      for (const id of new Set([owner.id, ...seen.match(/[0-9a-f]{32}/g)])) {
        expect((await joined(far, owner.id, id)).me).not.toBe(owner.me);
      }
      expect((await joined(far, owner.id, owner.secret)).me).toBe(owner.me);
    });

    it('keeps rooms apart, and suggestions between their guest and the owner', async () => {
      const { near, far } = await servers();
      const [owner, stranger] = [await hosting(near), await hosting(far)];
      const [guest, other] = [await joined(far, owner.id), await joined(far, owner.id)];
      const { build } = editOf(JSON.parse('{"__proto__":"x"}'));
      await guest.get('suggest', { id: randomToken(), step: 'Wing', base: build, build, from: other.me });
      await eventually(() => expect(owner.heard('suggestion')).toMatchObject([{ from: guest.me }]));
      await owner.get('write', { revision: 1, ...editOf(), build });
      await eventually(() => expect(JSON.stringify(other.heard('room'))).toContain('"__proto__":"x"'));
      expect(other.heard('suggestion')).toEqual([]);
      expect(stranger.events).toEqual([]);
    });

    it('refuses a write from an old revision, and sends the room', async () => {
      const owner = await hosting((await servers()).near);
      await owner.get('write', { revision: 1, ...editOf({ wing: false }) });
      expect(await owner.ask('write', { revision: 1, ...editOf() })).toMatchObject(
        refusal('stale', /revision 2, not 1/),
      );
      expect(owner.heard('room')).toMatchObject([{ revision: 2, build: { config: { wing: false } } }]);
    });

    it('lets one of two racing hand-overs win, every time', async () => {
      const { near, far } = await servers();
      for (let round = 0; round < 10; round++) {
        const owner = await hosting(near);
        const twin = await joined(far, owner.id, owner.secret);
        const guests = [await joined(near, owner.id), await joined(far, owner.id)];
        const replies = await Promise.all([owner, twin].map((tab, at) => tab.ask('hand-over', { to: guests[at].me })));
        const winner = guests[replies.findIndex(({ ok }) => ok)].me;
        expect(replies.filter(({ ok }) => !ok)).toMatchObject([{ code: 'not-owner', owner: winner }]);
        await eventually(() =>
          guests.forEach((guest) => expect(guest.heard('room')).toMatchObject([{ owner: winner }])),
        );
        expect(await owner.ask('write', { revision: 2, ...editOf() })).toMatchObject({ code: 'not-owner' });
      }
    });

    it('hands over only to someone who is there', async () => {
      const owner = await hosting((await servers()).near);
      expect(await owner.ask('hand-over', { to: randomToken() })).toMatchObject({ code: 'no-such-peer' });
    });

    it('makes guests wait for an owner who dropped out, and then lets one of them take over', async () => {
      const { near, far } = await servers({ takeOverSeconds: 2 });
      const owner = await hosting(near);
      const guests = [await joined(near, owner.id), await joined(far, owner.id)];
      owner.socket.disconnect();
      await eventually(() => expect(guests[1].heard('room')).toMatchObject([{ takeOverInMs: expect.any(Number) }]));
      expect(await guests[1].ask('take-over')).toMatchObject(refusal('owner-present', /Take over in [12] s/));
      await new Promise((resolve) => setTimeout(resolve, 2000));
      const replies = await Promise.all(guests.map((guest) => guest.ask('take-over')));
      expect(replies.map(({ code }) => code ?? 'won').sort()).toEqual(['owner-present', 'won']);
    });

    it('limits the peers of a room and the rooms of a store', async () => {
      const { near, far } = await servers({ peersPerRoom: 2, rooms: 1 });
      const owner = await hosting(near);
      const guest = await joined(far, owner.id);
      const late = await connect(near);
      const creation = { secret: late.secret, ...editOf() };
      expect(await late.ask('join', late.joining(owner.id))).toMatchObject(refusal('room-full', /limit of 2 people/));
      expect(await late.ask('create', creation)).toMatchObject(refusal('server-full', /limit of 1 rooms/));
      await guest.get('leave');
      expect(await late.ask('join', late.joining(owner.id))).toMatchObject({ ok: true });
      await owner.get('end');
      expect(await late.ask('create', creation)).toMatchObject({ ok: true });
    });

    it('keeps a room while anyone is in it, and for its lifetime after that', async () => {
      const { near, far } = await servers({ lifetimeSeconds: 2, heartbeatSeconds: 0.2 });
      const owner = await hosting(near);
      const guest = await joined(far, owner.id);
      await sleep(2300);
      expect([...owner.heard('ended'), ...guest.heard('ended')]).toEqual([]);
      await owner.get('write', { revision: 1, ...editOf({ wing: false }) });
      await owner.get('leave');
      await sleep(2300);
      await guest.get('leave');
      await sleep(500);
      await (await joined(near, owner.id)).get('leave');
      await sleep(2100);
      const late = await connect(far);
      expect(await late.ask('join', late.joining(owner.id))).toMatchObject(refusal('not-found', /has ended/));
    });

    it('removes a guest from every tab, sends them nothing more, and does not let them back', async () => {
      const { near, far } = await servers();
      const owner = await hosting(near);
      const [guest, other] = [await joined(far, owner.id), await joined(far, owner.id)];
      const tabs = [guest, await joined(near, owner.id, guest.secret)];
      expect(await owner.ask('remove', { peer: owner.me })).toMatchObject(refusal('no-such-peer', /yourself/));
      await owner.get('remove', { peer: guest.me });
      await eventually(() => expect(other.heard('left')).toHaveLength(2));

      await owner.get('write', { revision: 2, ...editOf({ wing: 'Secret' }) });
      await owner.get('hand-over', { to: other.me });
      await eventually(() => expect(JSON.stringify(other.heard('room'))).toContain('Secret'));
      for (const tab of tabs) {
        expect(await tab.ask('presence', PRESENCE)).toMatchObject({ code: 'not-joined' });
        expect(await tab.ask('join', tab.joining(owner.id))).toMatchObject(refusal('removed', /has removed you/));
        // An older client leaves at this event too, and knows this reason.
        expect(tab.heard('ended')).toEqual([{ reason: 'ended', cause: 'removed' }]);
        expect(JSON.stringify(tab.events)).not.toContain('Secret');
      }
    });

    it("tells a removed guest's client why, and drops their suggestions", async () => {
      const { near, far } = await servers();
      const { id, owner, guest } = await pair(near, far);
      guest.room.suggestChanges({ wing: false });
      await eventually(() => expect(owner.room.state.suggestions).toHaveLength(1));
      await expect(guest.room.remove(owner.room.state.me)).rejects.toMatchObject({ code: 'not-owner' });
      await owner.room.remove(guest.room.state.me);
      await eventually(() => {
        expect(guest.room.state).toMatchObject({ status: 'ended', endReason: 'removed', isGuest: false });
        expect(owner.room.state).toMatchObject({ suggestions: [], peers: [{ name: 'Olga' }] });
      });
      await expect(person(far, 'Gus', guest.storage).room.join(id)).rejects.toMatchObject({ code: 'removed' });
      owner.car.empty('wing');
      await owner.room.flush();
    });
  });
}

it.concurrent('refuses a write that the folder cannot take, and is unhealthy meanwhile', async () => {
  const data = temporaryFolder();
  const { url } = await serve({ data });
  const owner = await hosting(url);
  expect(await (await fetch(`${url}health`)).json()).toEqual({
    service: 'coachwork',
    protocol: 1,
    ok: true,
    store: 'folder',
  });
  rmSync(data, { recursive: true });
  writeFileSync(data, 'A file is in the way.');
  expect(await owner.ask('write', { revision: 1, ...editOf({ wing: false }) })).toMatchObject({ code: 'unavailable' });
  expect((await fetch(`${url}health`)).status).toBe(503);
  expect((await joined(url, owner.id)).welcome.room.revision).toBe(1);
});
