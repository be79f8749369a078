import { describe, expect, it } from 'vitest';
import { Assembly } from '../assembly/assembly.ts';
import { catalogOf, part, stepsOf } from '../assembly/fixtures/catalogs.ts';
import { eventually, listen, memoryStorage, pair, person, serve } from '../server/fixtures/servers.ts';

const room = async (limits = {}) => {
  const { url } = await serve({ limits });
  return { url, ...(await pair(url)) };
};

function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error('It was not refused.');
}

describe.concurrent('a guest', () => {
  it('sees each change, with only its slot rebuilt and no undo step', async () => {
    const { owner, guest } = await room();
    const [engine, wing] = ['engine', 'wing'].map((path) => guest.car.slot(path).fill);
    const heard = [];
    guest.car.store.subscribe(({ step, origin }) => heard.push([step, origin === 'remote']));

    owner.car.fill('wing', 'SwanNeck');
    await eventually(() => expect(guest.car.slot('wing').part).toBe('SwanNeck'));
    expect(guest.car.slot('engine').fill).toBe(engine);
    expect(guest.car.slot('wing').fill).not.toBe(wing);
    owner.car.undo();
    await eventually(() => expect(guest.car.config).toEqual({}));
    expect(heard).toEqual([
      ['wing: SwanNeck', true],
      ['Undo: wing: SwanNeck', true],
    ]);
    expect(stepsOf(guest.car)).toBe(0);
  });

  it('sees what is marked as already owned, and when the mark is undone', async () => {
    const { owner, guest } = await room();
    owner.car.own('');
    await eventually(() => expect(guest.car.build.owned).toEqual({ '': owner.car.build.vehicle }));
    expect(thrownBy(() => guest.car.own('', false)).code).toBe('not-owner');
    owner.car.undo();
    await eventually(() => expect(guest.car.build).toStrictEqual(owner.car.build));
  });

  it("is refused every edit, undo and redo, with the owner's id", async () => {
    const { owner, guest } = await room();
    const { car } = guest;
    const { build } = car;
    const edits = [
      () => car.fill('roof', 'Rack'),
      () => car.at('engine').fill('turbo', 'Turbo'),
      () => car.empty('wing'),
      () => car.configure({ wing: false }),
      () => car.paint('body', { colour: '#000000', finish: 'gloss' }),
      () => car.load({ config: { wing: false } }),
      () => car.store.setState({ build: { ...build } }),
      () => car.undo(),
      () => car.redo(),
      () => car.store.temporal.getState().undo(),
      () => car.store.temporal.getState().redo(),
    ];
    for (const edit of edits) expect(thrownBy(edit)).toMatchObject({ code: 'not-owner', owner: owner.room.state.me });
    car.refresh();
    expect(car.build).toBe(build);
    await expect(guest.room.end()).rejects.toMatchObject({ code: 'not-owner', owner: owner.room.state.me });
  });

  it("sees who is there, their selections, and the owner's camera", async () => {
    const { url, id, owner, guest } = await room();
    const camera = { position: [4, 1, 3], target: [0, 0.5, 0] };
    const peers = ({ room }) => room.state.peers.map(({ name, selected }) => `${name} ${selected}`).sort();
    owner.room.moveCamera(camera);
    guest.room.moveCamera({ ...camera, position: [9, 9, 9] });
    guest.room.select('engine/turbo');
    guest.room.rename('Gustav');
    await eventually(() => expect(guest.room.state.camera).toEqual(camera));

    const late = person(url, 'Lea');
    await late.room.join(id);
    await eventually(() => {
      expect(late.room.state.camera).toEqual(camera);
      for (const one of [owner, guest, late])
        expect(peers(one)).toEqual(['Gustav engine/turbo', 'Lea null', 'Olga null']);
    });
    await guest.room.leave();
    await eventually(() => expect(peers(owner)).toEqual(['Lea null', 'Olga null']));
  });

  it('keeps their own build aside, and may edit a copy after leaving', async () => {
    const { url, id, owner } = await room();
    const visitor = person(url, 'Vi');
    visitor.car.fill('roof', 'Rack');
    await visitor.room.join(id);
    expect(visitor.car.config).toEqual({});
    expect(visitor.room.state).toMatchObject({ ownBuild: { config: { roof: 'Rack' } }, lost: undefined });

    const leaving = visitor.room.leave();
    visitor.car.empty('wing');
    await leaving;
    owner.car.empty('engine');
    await owner.room.flush();
    expect([visitor.car.config, owner.car.config]).toEqual([{ wing: false }, { engine: false }]);
  });

  it('keeps the last build when the owner ends the room', async () => {
    const { url, id, owner, guest } = await room();
    owner.car.empty('wing');
    await owner.room.end();
    await eventually(() =>
      expect(guest.room.state).toMatchObject({ status: 'ended', endReason: 'ended', isGuest: false }),
    );
    guest.car.fill('roof', 'Rack');
    expect(guest.car.config).toEqual({ wing: false, roof: 'Rack' });
    await expect(person(url, 'Late').room.join(id)).rejects.toMatchObject({ code: 'not-found' });
  });

  it('is told what their catalog lacks', async () => {
    const { url, id, owner, guest } = await room();
    owner.car.load({ config: { wing: 'FromAMod' } });
    await eventually(() => expect(guest.room.state.unused).toMatchObject([{ kind: 'part', path: 'wing' }]));

    const boat = new Assembly(catalogOf([part('boat', 'main')], { id: 'marina' }), 'boat');
    const sailor = person(url, 'Sam', memoryStorage(), boat);
    await expect(sailor.room.join(id)).rejects.toMatchObject({ code: 'other-catalog' });
    expect(sailor.room.state.status).toBe('idle');
  });
});

describe.concurrent('a suggestion', () => {
  const suggest = ({ room }, edit) => room.suggest(thrownBy(edit).attempt);
  const arrived = (owner, count = 1) => eventually(() => expect(owner.room.state.suggestions).toHaveLength(count));

  it("is previewed, and accepted as one undo step on top of the owner's later work", async () => {
    const { owner, guest } = await room();
    const id = suggest(guest, () => guest.car.apply({ left: 'Alloy', right: 'Alloy' }));
    owner.car.empty('wing');
    await arrived(owner);
    expect(owner.room.state.suggestions).toMatchObject([{ id, name: 'Gus', step: 'Wheels: Alloy wheel' }]);
    expect(owner.room.preview(id).snapshot.at('left/tyre').part).toBe('Road19');
    expect(owner.car.config).toEqual({ wing: false });

    owner.room.accept(id);
    await eventually(() => {
      expect(guest.car.config).toEqual({ wing: false, left: 'w7k2', right: 'w7k2' });
      expect(guest.room.state.suggested).toMatchObject([{ id, outcome: 'accepted' }]);
    });
    expect([owner, guest].map(({ car }) => car.store.getState().origin)).toEqual(['edit', 'remote']);
    owner.car.undo();
    expect(owner.car.config).toEqual({ wing: false });
    expect(thrownBy(() => owner.room.accept(id)).code).toBe('outdated');
  });

  it('is refused once it no longer fits, and can be declined or withdrawn', async () => {
    const { owner, guest } = await room();
    const tyre = guest.room.suggestChanges({ 'left/tyre': 'Winter17' }, 'Winter tyre');
    const rack = guest.room.suggestChanges({ roof: 'Rack' }, 'Rack');
    owner.car.fill('left', 'Alloy');
    await arrived(owner, 2);
    expect(thrownBy(() => owner.room.accept(tyre))).toMatchObject({ code: 'misfit' });
    owner.room.decline(tyre);
    guest.room.withdraw(rack);
    await arrived(owner, 0);
    await eventually(() => expect(guest.room.state.suggested).toMatchObject([{ id: tyre, outcome: 'declined' }]));
    expect(owner.car.config).toEqual({ left: 'w7k2' });
  });

  it("displaces its guest's oldest beyond five", async () => {
    const { owner, guest } = await room();
    for (const step of '1234567') guest.room.suggestChanges({ roof: 'Rack' }, step);
    await eventually(() => expect(owner.room.state.suggestions.map(({ step }) => step).join('')).toBe('34567'));
  });

  it('follows control to the next owner', async () => {
    const { url, id, owner, guest } = await room();
    const next = person(url, 'Nell');
    await next.room.join(id);
    guest.room.suggestChanges({ roof: 'Rack' }, 'Rack');
    await arrived(owner);
    await owner.room.handOver(next.room.state.me);
    await arrived(next);
    expect(owner.room.state.suggestions).toEqual([]);
  });
});

describe.concurrent('control', () => {
  it('is asked for, declined, and handed over with the unsent edits', async () => {
    const { owner, guest } = await room();
    const asking = () => owner.room.state.peers.filter(({ wantsControl }) => wantsControl).map(({ id }) => id);
    const { me } = guest.room.state;
    guest.room.askForControl();
    await eventually(() => expect(asking()).toEqual([me]));
    await owner.room.declineControl(me);
    await eventually(() => expect([guest.room.state.controlRequest, asking()]).toEqual(['declined', []]));

    guest.room.askForControl();
    owner.car.empty('wing');
    await owner.room.handOver(me);
    expect(thrownBy(() => owner.car.undo())).toMatchObject({ code: 'not-owner', owner: me });
    await eventually(() => expect(guest.room.state).toMatchObject({ isGuest: false, controlRequest: 'accepted' }));
    guest.car.fill('roof', 'Rack');
    await eventually(() => expect([owner.car.config, asking()]).toEqual([{ wing: false, roof: 'Rack' }, []]));
  });

  it("never lets undo or redo revert someone else's work", async () => {
    const { owner, guest } = await room();
    const pass = async (from, to) => {
      await from.room.handOver(to.room.state.me);
      await eventually(() => expect(to.room.state.isGuest).toBe(false));
    };
    owner.car.empty('wing');
    owner.car.empty('engine');
    owner.car.undo();
    owner.car.beginGesture();
    await pass(owner, guest);
    guest.car.undo();
    guest.car.fill('roof', 'Rack');
    await pass(guest, owner);

    owner.car.endGesture();
    owner.car.redo();
    owner.car.fill('left', 'Alloy');
    owner.car.store.temporal.getState().undo(10);
    expect(owner.car.config).toEqual({ wing: false, roof: 'Rack' });
  });

  it("is free at once when the owner leaves, who takes none of the room's edits along", async () => {
    const { owner, guest } = await room();
    owner.car.empty('wing');
    const leaving = owner.room.leave();
    owner.car.empty('engine');
    await leaving;
    await eventually(() => expect(guest.room.state.canTakeOver).toBe(true));
    await guest.room.takeOver();
    guest.car.fill('roof', 'Rack');
    expect(guest.car.config).toEqual({ wing: false, roof: 'Rack' });
  });
});

describe.concurrent('the sending of edits', () => {
  it('stays within the rate through a fast drag', async () => {
    const { owner, guest } = await room();
    const problems = [];
    owner.room.store.subscribe(({ problem }) => problem && problems.push(problem));
    owner.car.fill('engine/turbo', 'Turbo');
    owner.car.beginGesture();
    for (let move = 1; move <= 400; move++) {
      owner.car.tune('boost', 1 + move / 400);
      owner.room.moveCamera({ position: [move, 0, 0], target: [0, 0, 0] });
      expect(owner.room.state.unsent.length).toBeLessThanOrEqual(2);
      await new Promise((resolve) => setTimeout(resolve, 2));
    }
    owner.car.endGesture();
    await eventually(() => expect([guest.car.build.vars.boost, guest.room.state.camera.position[0]]).toEqual([2, 400]));
    expect([problems, stepsOf(owner.car)]).toEqual([[], 2]);
  });

  it('says that a build is too large, until it is not', async () => {
    const { owner } = await room({ messageBytes: 1000 });
    owner.car.load({ config: { wing: 'x'.repeat(50_000) } }, 'Open a file');
    await eventually(() =>
      expect(owner.room.state).toMatchObject({ unsent: ['Open a file'], problem: { code: 'too-large' } }),
    );
    owner.car.undo();
    expect(owner.room.state).toMatchObject({ status: 'live', unsent: [], problem: undefined });
  });
});

describe.concurrent('going live', () => {
  it.each([
    ['a static host', 404, 'Not found', 'no-server'],
    ['a host that answers with its index page', 200, '<!doctype html>', 'no-server'],
    ['a proxy with no server behind it', 502, 'Bad gateway', 'offline'],
    ['a newer server', 200, '{"service":"coachwork","protocol":2,"ok":true}', 'protocol'],
  ])('explains itself on %s', async (_name, status, body, code) => {
    const { url } = await listen((_request, response) => response.writeHead(status).end(body));
    const { room, car } = person(url, 'Olga');
    await expect(room.create()).rejects.toMatchObject({ code });
    expect(room.state.status).toBe('idle');
    expect(car.fill('roof', 'Rack').part.identity).toBe('Rack');
  });

  it('gives way to a later join, and to leaving', async () => {
    const { url, id } = await room();
    const { room: client } = person(url, 'Vi');
    const overtaken = expect(client.create()).rejects.toMatchObject({ code: 'left' });
    await client.join(id);
    await overtaken;
    expect(client.state).toMatchObject({ id, status: 'live', isGuest: true });
    await expect(client.join('cut-off')).rejects.toMatchObject({ code: 'not-found' });
  });

  it('works where storage is forbidden', async () => {
    const forbid = () => {
      throw new Error('Forbidden');
    };
    const { room } = person((await serve()).url, 'Olga', { getItem: forbid, setItem: forbid });
    expect(await room.create()).toMatch(/^[0-9a-f]{32}$/);
  });
});
