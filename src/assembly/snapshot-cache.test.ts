import { describe, expect, it } from 'vitest';
import { decodeLink, differencesBetween, encodeLink, readBuildFile, writeBuildFile } from '../index.ts';
import { Assembly } from './assembly.ts';
import { assemble, car, demo, part, partsOf, slot, stepsOf, thrownBy } from './fixtures/catalogs.ts';

describe('the handle on a built part', () => {
  it("forwards its calls to the holder, under its slot's path", () => {
    const coupe = demo();
    const engine = coupe.slot('engine').fill.assembly;
    expect(engine.candidates('turbo').map(({ identity }) => identity)).toEqual(['Turbo']);
    expect(engine.fits('turbo', 'RaceTurbo').fits).toBe(false);
    expect(engine.fill('turbo', 'Turbo')).toBe(coupe.slot('engine/turbo').fill);
    expect(coupe.config).toEqual({ 'engine/turbo': 't1' });
    expect(engine.config).toEqual({ turbo: 't1' });
    expect(engine.resolve()).toEqual([coupe.slot('engine/turbo')]);
    engine.empty('turbo');
    expect(coupe.config).toEqual({ 'engine/turbo': false });
  });

  it('configures its own slots and no others', () => {
    const coupe = demo();
    coupe.apply({ roof: 'Rack', 'left/tyre': 'Winter17', 'right/tyre': 'Winter17' });
    coupe.at('left').configure({});
    expect(coupe.config).toEqual({ roof: 'Rack', 'right/tyre': 'Winter17' });
    expect(thrownBy(() => coupe.at('left').fill('roof', 'Rack')).code).toBe('unknown-path');
  });

  it('has only the findings at and under its slot', () => {
    const coupe = demo();
    coupe.load({ config: { 'left/tyre': 'Road19', wing: 'Gone' } });
    expect(coupe.at('left').findings.map(({ path }) => path)).toEqual(['left/tyre']);
  });

  it("shares the holder's store and undo", () => {
    const coupe = demo();
    const engine = coupe.at('engine');
    engine.fill('turbo', 'Turbo');
    expect(engine.store).toBe(coupe.store);
    coupe.undo();
    expect(engine.slot('turbo').part).toBeNull();
    engine.redo();
    expect(coupe.slot('engine/turbo').part).toBe('Turbo');
  });

  it('refuses to act while its part is swapped away', () => {
    const coupe = demo();
    const engine = coupe.at('engine');
    coupe.fill('engine', 'Motor');
    expect(thrownBy(() => engine.empty('battery')).code).toBe('not-built');
    expect(thrownBy(() => coupe.at('roof')).code).toBe('not-built');
    coupe.undo();
    expect(engine.fill('turbo', 'Turbo').path).toBe('engine/turbo');
  });
});

function rig() {
  const driverSlot = slot('driver', 'Driver');
  const roles = { head: 'Head', righthand: 'Hand.R', lefthand: 'Hand.L' };
  return assemble([
    car([slot('hitch', 'Trailer'), driverSlot], { price: 100 }),
    part('Trailer', 'hitch', { slots: [slot('cargo')] }),
    part('Coupe', ['main', 'cargo'], {
      price: 7000,
      slots: [slot('wing'), driverSlot],
      variables: [{ name: 'ride', min: -50, max: 0, default: 0 }],
      paints: [{ name: 'body', materials: ['paint'] }],
    }),
    part('Hatch', ['main', 'cargo'], { slots: [slot('wing')] }),
    part('Wing', 'wing', { price: 500 }),
    part('Driver', 'driver', { slots: [slot('suit')], humanoid: { roles, poses: ['drive', 'wave'] } }),
    part('Helmet', 'head'),
    part('Camera', ['righthand', 'lefthand'], { independent: true, slots: [slot('lens', 'Pancake')] }),
    part('Pancake', 'lens'),
    part('Zoom', 'lens'),
  ]);
}

describe('a role socket', () => {
  it("is a slot after the part's own, mounted on its bone", () => {
    const sockets = rig().slot('driver').slots;
    expect(sockets.map(({ path, from }) => `${path} ${from}`)).toEqual([
      'driver/suit slot',
      'driver/head socket',
      'driver/righthand socket',
      'driver/lefthand socket',
    ]);
    expect(sockets[2].slot).toMatchObject({ label: 'Right hand', mount: { node: 'Hand.R' } });
  });

  it('takes the parts that fit its role, and keeps them through a change of pose', () => {
    const truck = rig();
    expect(truck.fits('driver/righthand', 'Helmet').fits).toBe(false);
    const helmet = truck.fill('driver/head', 'Helmet');
    truck.tune('pose', 'wave');
    expect(truck.build.vars).toEqual({ pose: 'wave' });
    expect(truck.slot('driver/head').fill).toBe(helmet);
  });
});

describe('a held item', () => {
  it('keeps a config of its own, in each hand', () => {
    const truck = rig();
    truck.apply({ driver: { righthand: 'Camera', lefthand: 'Camera' } });
    truck.at('driver/righthand').fill('lens', 'Zoom');
    expect(partsOf(truck.at('driver/righthand'))).toEqual({ lens: 'Zoom' });
    expect(partsOf(truck.at('driver').at('lefthand'))).toEqual({ lens: 'Pancake' });
    expect(truck.config).toEqual({ 'driver/righthand': 'Camera', 'driver/lefthand': 'Camera' });
  });
});

describe('a carried vehicle', () => {
  function loaded() {
    const truck = rig();
    const coupe = truck.fill('hitch/cargo', 'Coupe').assembly;
    coupe.fill('wing', 'Wing');
    return { truck, coupe };
  }

  it('has its own parts, variables and paint, inside the outer build', () => {
    const { truck, coupe } = loaded();
    const body = { colour: '#112233', finish: 'pearl' };
    coupe.tune('ride', -20);
    coupe.paint('body', body);
    expect(truck.build.carried).toEqual({
      'hitch/cargo': {
        catalog: 'test',
        vehicle: 'Coupe',
        config: { wing: 'Wing' },
        vars: { ride: -20 },
        paints: { body },
        carried: {},
      },
    });
    expect(truck.snapshot.settings.has('ride')).toBe(false);
    expect([truck.snapshot.price, coupe.snapshot.price]).toEqual([7600, 7500]);
  });

  it('is left alone by the outer resolve and configure', () => {
    const { truck, coupe } = loaded();
    const wing = coupe.slot('wing');
    expect(truck.slot('hitch/cargo').slots).toEqual([]);
    expect(thrownBy(() => truck.empty('hitch/cargo/wing')).code).toBe('unknown-path');
    expect(thrownBy(() => truck.configure({ hitch: { cargo: { part: 'Coupe', wing: false } } })).code).toBe(
      'unknown-path',
    );
    truck.configure({ 'hitch/cargo': 'Coupe', driver: false });
    expect(coupe.slot('wing')).toBe(wing);
  });

  it('shares one undo with its carrier', () => {
    const { truck, coupe } = loaded();
    coupe.fill('wing', 'Wing');
    expect(stepsOf(truck)).toBe(2);
    truck.undo();
    expect(coupe.slot('wing').part).toBeNull();
    coupe.undo();
    expect(thrownBy(() => coupe.resolve()).code).toBe('not-built');
  });

  it('gets its build back after a swap, and lends it to no other', () => {
    const { truck } = loaded();
    const hatch = truck.fill('hitch/cargo', 'Hatch').assembly;
    expect(hatch.config).toEqual({});
    hatch.fill('wing', null);
    expect(truck.fill('hitch/cargo', 'Coupe').assembly.config).toEqual({ wing: 'Wing' });
  });

  it('takes no room in the build once it is stock again', () => {
    const { truck, coupe } = loaded();
    coupe.fill('wing', null);
    expect(truck.build.carried).toEqual({});
  });

  it('is saved and loaded with its carrier', () => {
    const { truck } = loaded();
    const copy = new Assembly(truck.catalog, 'Hatch');
    expect(copy.load(JSON.parse(JSON.stringify(truck.build)))).toEqual([]);
    expect(copy.at('hitch/cargo').slot('wing').part).toBe('Wing');
  });

  it("reports what it cannot use under its slot's path", () => {
    const carried = {
      'hitch/cargo': { vehicle: 'Coupe', config: { wing: 'Gone' } },
      roof: { vehicle: 'Coupe' },
      hitch: { vehicle: 'Van' },
    };
    const unused = rig().load({ config: { 'hitch/cargo': 'Coupe' }, carried });
    expect(unused.map(({ kind, path }) => `${kind} ${path}`)).toEqual([
      'part hitch/cargo/wing',
      'vehicle roof',
      'vehicle hitch',
    ]);
  });

  it('loads a build of its own vehicle only', () => {
    const { truck, coupe } = loaded();
    expect(coupe.load({ vehicle: 'Hatch' })).toMatchObject([{ kind: 'vehicle' }]);
    expect(coupe.load({ vehicle: 'Coupe', config: { driver: false } })).toEqual([]);
    expect(truck.build.carried['hitch/cargo'].config).toEqual({ driver: false });
  });

  it('keeps what its driver holds, in a format that older releases refuse', () => {
    const { truck, coupe } = loaded();
    coupe.fill('driver/righthand', 'Camera');
    expect([encodeLink(truck.build), writeBuildFile(truck.build)]).toEqual([
      expect.stringMatching(/^#build=1\./),
      expect.stringContaining('"format": 1'),
    ]);
    const before = truck.snapshot;
    truck.at('hitch/cargo/driver/righthand').fill('lens', 'Zoom');
    const [link, file] = [encodeLink(truck.build), writeBuildFile(truck.build)];
    expect([link, file]).toEqual([expect.stringMatching(/^#build=2\./), expect.stringContaining('"format": 2')]);
    for (const build of [decodeLink(link), readBuildFile(file)]) {
      const other = rig();
      expect(other.load(build)).toEqual([]);
      expect(other.at('hitch/cargo').at('driver/righthand').slot('lens').part).toBe('Zoom');
    }
    expect(differencesBetween(before, truck.snapshot)).toMatchObject([
      { scope: 'hitch/cargo/driver/righthand', key: 'lens' },
    ]);
  });
});
