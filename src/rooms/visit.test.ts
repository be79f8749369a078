/** Lost connections, through a proxy that serves the site under a path. */
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stepsOf } from '../assembly/fixtures/catalogs.ts';
import { eventually, memoryStorage, pair, person, proxyTo, serve } from '../server/fixtures/servers.ts';

async function room(limits = {}) {
  const { url } = await serve({ limits });
  const [ownerProxy, guestProxy] = [await proxyTo(url), await proxyTo(url)];
  return { url, ownerProxy, guestProxy, ...(await pair(ownerProxy.url, guestProxy.url)) };
}

it.concurrent('lists what is not yet sent, and sends it when the connection is back', async () => {
  const { ownerProxy, owner, guest } = await room();
  ownerProxy.cut();
  await eventually(() => expect(guest.room.state.takeOverAt).toBeGreaterThan(Date.now() + 50_000));
  owner.car.empty('wing');
  owner.car.fill('roof', 'Rack');
  await eventually(() =>
    expect(owner.room.state).toMatchObject({ status: 'reconnecting', unsent: ['wing: None', 'roof: Rack'] }),
  );

  ownerProxy.mend();
  await eventually(() => {
    expect(guest.car.config).toEqual({ wing: false, roof: 'Rack' });
    expect(owner.room.state).toMatchObject({ status: 'live', unsent: [], problem: undefined });
  });
  expect([stepsOf(owner.car), guest.room.state.takeOverAt]).toEqual([2, undefined]);
});

it.concurrent('knows its own write when only the reply was lost', async () => {
  const { ownerProxy, owner, guest } = await room();
  ownerProxy.deafen();
  owner.car.empty('wing');
  await eventually(() => expect(guest.car.config).toEqual({ wing: false }));
  owner.car.undo();
  ownerProxy.cut();
  ownerProxy.mend();
  await eventually(() => expect(guest.car.config).toEqual({}));
  owner.car.redo();
  expect([owner.car.config, owner.room.state.lost]).toEqual([{ wing: false }, undefined]);
});

it.concurrent('catches a guest up, and delivers what they asked meanwhile', async () => {
  const { guestProxy, owner, guest } = await room();
  guestProxy.cut();
  await eventually(() => expect([owner.room.state.peers.length, guest.room.state.status]).toEqual([1, 'reconnecting']));
  expect(() => guest.car.empty('wing')).toThrow(/owns this build/);
  owner.car.empty('engine');
  guest.room.suggestChanges({ roof: 'Rack' }, 'Rack');
  guest.room.askForControl();
  guestProxy.mend();
  await eventually(() => {
    expect(guest.car.config).toEqual({ engine: false });
    expect(owner.room.state.suggestions).toMatchObject([{ step: 'Rack', name: 'Gus' }]);
    expect(owner.room.state.peers).toContainEqual(expect.objectContaining({ name: 'Gus', wantsControl: true }));
  });
});

it.concurrent('tells a guest who was away that the room has ended', async () => {
  const { guestProxy, owner, guest } = await room();
  guestProxy.cut();
  await owner.room.end();
  guestProxy.mend();
  await eventually(() => expect(guest.room.state).toMatchObject({ status: 'ended', isGuest: false }));
});

it.concurrent('keeps the owner who reloads the owner, with the open suggestions', async () => {
  const { url, id, ownerProxy, owner, guest } = await room();
  owner.car.empty('wing');
  guest.room.suggestChanges({ roof: 'Rack' }, 'Rack');
  await eventually(() => expect(owner.room.state).toMatchObject({ unsent: [], suggestions: [{}] }));
  ownerProxy.cut();

  const storage = memoryStorage();
  storage.setItem(`coachwork:room-secret:1:${url}`, [...owner.storage.items.values()][0]);
  const reloaded = person(url, 'Olga', storage);
  await reloaded.room.join(id);
  expect(reloaded.room.state).toMatchObject({ isGuest: false, me: owner.room.state.me });
  reloaded.car.empty('engine');
  await eventually(() => {
    expect(guest.car.config).toEqual({ wing: false, engine: false });
    expect(reloaded.room.state.suggestions).toMatchObject([{ step: 'Rack' }]);
  });
});

it.concurrent('lets a guest take over, and gives the returning owner their unsent edits as a copy', async () => {
  const { ownerProxy, owner, guest } = await room({ takeOverSeconds: 0.2 });
  ownerProxy.cut();
  owner.car.empty('wing');
  await eventually(() => expect(guest.room.state.canTakeOver).toBe(true));
  await guest.room.takeOver();
  guest.car.fill('roof', 'Rack');
  await guest.room.flush();

  ownerProxy.mend();
  await eventually(() => expect(owner.room.state).toMatchObject({ status: 'live', isGuest: true }));
  expect(owner.room.state).toMatchObject({
    unsent: [],
    lost: { steps: ['wing: None'], build: { config: { wing: false } } },
  });
  expect([owner.car.config, guest.car.config]).toEqual([{ roof: 'Rack' }, { roof: 'Rack' }]);
});

it.concurrent("converges when two tabs of the owner's edit at once", async () => {
  const { id, ownerProxy, owner, guest } = await room();
  const twin = person(ownerProxy.url, 'Olga', owner.storage);
  await twin.room.join(id);
  owner.car.empty('wing');
  twin.car.empty('engine');
  await Promise.all([owner.room.flush(), twin.room.flush()]);
  await eventually(() => expect([twin.car.config, guest.car.config]).toEqual([owner.car.config, owner.car.config]));
  expect([owner, twin].filter(({ room }) => room.state.lost)).toHaveLength(1);
  expect(guest.room.state.peers).toHaveLength(2);
});

it.concurrent('converges after any run of edits, undos, hand-overs and lost connections', async () => {
  const run = async (moves) => {
    const { url, id, owner, guest, ownerProxy, guestProxy } = await room();
    const [people, proxies] = [
      [owner, guest],
      [ownerProxy, guestProxy],
    ];
    for (const [index, [move, who]] of moves.entries()) {
      const { car, room } = people[who];
      if (move === 'cut' || move === 'deafen') proxies[who][move]();
      if (move === 'cut') proxies[who].mend();
      if (move === 'wait') await new Promise((resolve) => setTimeout(resolve, 80));
      if (room.state.isGuest) continue;
      if (move === 'edit') car.paint('body', { colour: `#${String(index).padStart(6, '0')}`, finish: 'gloss' });
      if (move === 'undo') car.undo();
      if (move === 'pass') room.handOver(people[1 - who].room.state.me).catch(() => {});
      await new Promise(setImmediate);
    }
    // Whoever believes that they are the owner makes a last edit, which has not been sent when the connections drop.
    const editors = people.filter(({ room }) => !room.state.isGuest);
    const lastColourOf = (editor) => (editor === owner ? '#aaaaaa' : '#bbbbbb');
    for (const editor of editors) editor.car.paint('body', { colour: lastColourOf(editor), finish: 'gloss' });
    for (const proxy of proxies) {
      proxy.cut();
      proxy.mend();
    }
    const witness = person(url, 'Wit');
    await witness.room.join(id);
    await eventually(() => {
      for (const { car, room } of people) {
        expect(room.state).toMatchObject({
          status: 'live',
          unsent: [],
          owner: witness.room.state.owner,
          peers: [{}, {}, {}],
        });
        expect(car.build).toEqual(witness.car.build);
      }
    });

    // Each last edit has reached the room, or has been handed back as `lost` because control moved first.
    const colour = witness.car.build.paints.body?.colour;
    for (const editor of editors) {
      const { lost } = editor.room.state;
      expect([colour, lost?.build.paints.body?.colour]).toContain(lastColourOf(editor));
    }
    return editors.map(lastColourOf).includes(colour);
  };
  const move = fc.tuple(
    fc.constantFrom('edit', 'edit', 'edit', 'undo', 'pass', 'pass', 'wait', 'wait', 'wait', 'cut', 'deafen'),
    fc.nat(1),
  );
  const runs = fc.sample(fc.array(move, { minLength: 40, maxLength: 60 }), { numRuns: 12, seed: 5 });
  const delivered = await Promise.all(runs.map(run));
  expect(delivered).toContain(true);
});

describe.concurrent('an owner with unsent edits', () => {
  async function offline() {
    const all = await room();
    all.ownerProxy.cut();
    await eventually(() => expect(all.owner.room.state.status).toBe('reconnecting'));
    all.owner.car.fill('roof', 'Rack');
    return all;
  }

  /** A reloaded page has the tab's storage as it was, and nothing else. */
  async function reload({ owner, ownerProxy }) {
    const storage = memoryStorage();
    for (const [key, value] of owner.storage.items) storage.setItem(key, value);
    await owner.room.leave();
    return person(ownerProxy.url, 'Olga', storage);
  }

  it('reloads while the server is down, waits, and then sends them with any later ones', async () => {
    const all = await offline();
    const owner = await reload(all);
    await owner.room.join(all.id);
    owner.car.empty('wing');
    expect(owner.room.state).toMatchObject({ status: 'reconnecting', unsent: ['roof: Rack', 'wing: None'] });
    all.ownerProxy.mend();
    await eventually(() => expect(all.guest.car.config).toEqual({ roof: 'Rack', wing: false }));
    expect(owner.room.state).toMatchObject({ isGuest: false, lost: undefined });
  });

  it('leaves, rejoins and sends them, and later rejoins like anyone else', async () => {
    const { id, owner, guest, ownerProxy } = await offline();
    await owner.room.leave();
    ownerProxy.mend();
    await owner.room.join(id);
    await eventually(() => expect(guest.car.config).toEqual({ roof: 'Rack' }));

    await owner.room.leave();
    owner.car.empty('wing');
    await owner.room.join(id);
    expect([owner.car.config, owner.room.state.lost]).toEqual([{ roof: 'Rack' }, undefined]);
  });

  it('does not send them over the work of a guest who took over meanwhile', async () => {
    const { url } = await serve({ limits: { takeOverSeconds: 1 } });
    const ownerProxy = await proxyTo(url);
    const { id, owner, guest } = await pair(ownerProxy.url, url);
    ownerProxy.cut();
    owner.car.fill('roof', 'Rack');
    const reloaded = await reload({ owner, ownerProxy });
    await eventually(() => expect(guest.room.state.canTakeOver).toBe(true));
    await guest.room.takeOver();
    guest.car.empty('wing');
    await guest.room.flush();
    ownerProxy.mend();
    await reloaded.room.join(id);
    expect(reloaded.car.config).toEqual({ wing: false });
    expect(reloaded.room.state.lost).toMatchObject({ build: { config: { roof: 'Rack' } }, steps: ['roof: Rack'] });
  });
});
