import { describe, expect, it } from 'vitest';
import { parseCatalog } from '../catalog/catalog.ts';
import { Assembly } from './assembly.ts';
import { AssemblyError } from './errors.ts';
import { assemble, car, demo, demoSource, part, partsOf, slot, stepsOf, thrownBy } from './fixtures/catalogs.ts';
import { paintOf } from './paints.ts';

describe('a new assembly', () => {
  it('holds every default, and an empty build', () => {
    const coupe = demo();
    expect(partsOf(coupe)).toEqual({
      left: 'Steel',
      'left/tyre': 'Road17',
      right: 'Steel',
      'right/tyre': 'Road17',
      engine: 'V8',
      'engine/turbo': null,
      wing: 'Ducktail',
      roof: null,
    });
    expect(coupe.build).toEqual({ catalog: 'test', vehicle: 'car', config: {}, vars: {}, paints: {}, carried: {} });
  });

  it('lists the vehicles when its root is unknown', () => {
    expect(thrownBy(() => new Assembly(demo().catalog, 'Van'))).toMatchObject({
      code: 'unknown-part',
      message: "The catalog has no part 'Van'. Its vehicles are: car.",
    });
  });

  it('can have any part for its root', () => {
    const engine = new Assembly(demo().catalog, 'V8');
    engine.fill('turbo', 'Turbo');
    expect(engine.config).toEqual({ turbo: 't1' });
    expect(partsOf(engine)).toEqual({ turbo: 'Turbo' });
  });
});

describe('resolve and slot', () => {
  it('report each slot in full', () => {
    const coupe = demo();
    const built = coupe.fill('engine/turbo', 'Turbo');
    expect(coupe.slot('engine/turbo')).toMatchObject({
      path: 'engine/turbo',
      name: 'turbo',
      kind: 'turbo',
      tags: ['street'],
      from: 'slot',
      part: 'Turbo',
      guid: 't1',
      source: 'config',
      slot: coupe.catalog.find('V8').slots[0],
      slots: [],
    });
    expect(coupe.slot('engine/turbo').fill).toBe(built);
    expect(coupe.resolve()[2].slots[0]).toBe(coupe.slot('engine/turbo'));
  });

  it('tell the four sources apart, in declared order', () => {
    const coupe = demo();
    coupe.apply({ left: 'Alloy', wing: false });
    expect(coupe.resolve().map(({ name, source }) => `${name} ${source}`)).toEqual([
      'left config',
      'right default',
      'engine default',
      'wing empty',
      'roof none',
    ]);
    expect(coupe.slot('wing')).toMatchObject({ part: null, guid: null, fill: null });
  });

  it.each(['', 'boot', 'engine/battery', 'engine/', '/engine', 'roof/rack', 'toString'])('have no slot %j', (path) => {
    expect(demo().slot(path)).toBeUndefined();
  });
});

describe('fill', () => {
  it('takes an identity, a guid, a model or a part, and stores the guid', () => {
    for (const reference of ['Alloy', 'w7k2', 'wheels/alloy.glb', demo().catalog.find('Alloy')]) {
      const coupe = demo();
      expect(coupe.fill('left', reference).part.identity).toBe('Alloy');
      expect(coupe.config).toEqual({ left: 'w7k2' });
    }
  });

  it("changes one slot and never its group's other", () => {
    const coupe = demo();
    coupe.fill('left', 'Alloy');
    expect(partsOf(coupe)).toMatchObject({ left: 'Alloy', 'left/tyre': 'Road19', right: 'Steel' });
  });

  it('returns a slot to its default, given null, nothing or the default part', () => {
    for (const choice of [null, undefined, 'Ducktail']) {
      const coupe = demo();
      coupe.fill('wing', 'SwanNeck');
      expect(coupe.fill('wing', choice).part.identity).toBe('Ducktail');
      expect(coupe.config).toEqual({});
    }
    expect(demo().fill('roof', null)).toBeNull();
  });

  it.each([
    ['left', 'V8', 'misfit', "'V8' is of kind 'engine', but slot 'left' wants kind 'wheel'"],
    ['engine', 'Four', 'misfit', "'transverse', which slot 'engine' denies"],
    ['engine/turbo', 'RaceTurbo', 'misfit', "lacks the tag 'street'"],
    ['left/tyre', 'Road19', 'misfit', 'Made for 19 in; the wheel is 17 in'],
    ['wing', 'Nothing', 'unknown-part', "no part 'Nothing'"],
    ['wing', '', 'unknown-part', "no part ''"],
    ['wing', 7, 'invalid-value', "'wing' is given 7"],
  ])('refuses %s = %j as %s, says why and changes nothing', (path, choice, code, words) => {
    const coupe = demo();
    const before = coupe.snapshot;
    const error = thrownBy(() => coupe.fill(path, choice));
    expect(error).toBeInstanceOf(AssemblyError);
    expect(error).toMatchObject({ code, message: expect.stringContaining(words) });
    expect(coupe.snapshot).toBe(before);
  });

  it('rebuilds the slot and its descendants, and nothing else', () => {
    const coupe = demo();
    const before = new Map(coupe.snapshot.reports.map((report) => [report.path, report]));
    coupe.fill('left', 'Alloy');
    const pathsOf = (differs) =>
      coupe.snapshot.reports.filter((now) => differs(now, before.get(now.path))).map(({ path }) => path);
    expect(pathsOf((now, was) => now.fill !== was.fill)).toEqual(['left', 'left/tyre']);
    expect(pathsOf((now, was) => now !== was)).toEqual(['', 'left', 'left/tyre']);
  });

  it('keeps a part built while its own slots change', () => {
    const coupe = demo();
    const engine = coupe.slot('engine').fill;
    coupe.fill('engine/turbo', 'Turbo');
    expect(coupe.slot('engine').fill).toBe(engine);
    coupe.undo();
    expect(coupe.slot('engine').fill).toBe(engine);
  });
});

describe('an unknown path', () => {
  it.each(['fill', 'empty', 'fits', 'candidates', 'plan', 'at'])('makes %s list the slots', (method) => {
    expect(thrownBy(() => demo()[method]('engine/battery', 'Battery'))).toMatchObject({
      code: 'unknown-path',
      message: expect.stringContaining('left, left/tyre, right, right/tyre, engine, engine/turbo, wing, roof'),
    });
  });

  it('lists the nearest slots of a large assembly', () => {
    const many = Array.from({ length: 150 }, (_, at) => slot(`s${at}`));
    const large = assemble([car([...many, slot('engine', 'V8')]), part('V8', 'engine', { slots: [slot('turbo')] })]);
    expect(() => large.empty('engine/trubo')).toThrow(/the slots are: engine\/turbo$/);
    expect(() => large.empty('boot')).toThrow(/s99 and 52 more$/);
  });
});

describe('empty', () => {
  it('removes even a default, with all under it', () => {
    const coupe = demo();
    coupe.empty('engine');
    expect(coupe.config).toEqual({ engine: false });
    expect(coupe.slot('engine')).toMatchObject({ part: null, source: 'empty', slots: [] });
  });

  it('is refused by a required slot', () => {
    expect(thrownBy(() => demo().empty('left')).code).toBe('required');
  });
});

describe('a choice under a part that is swapped away', () => {
  it('stays in the config, and applies when the part is back', () => {
    const coupe = demo();
    coupe.fill('engine/turbo', 'Turbo');
    coupe.fill('engine', 'Motor');
    expect(coupe.slot('engine/turbo')).toBeUndefined();
    expect(coupe.config).toEqual({ 'engine/turbo': 't1', engine: 'Motor' });
    coupe.fill('engine', 'V8');
    expect(coupe.slot('engine/turbo')).toMatchObject({ part: 'Turbo', source: 'config' });
  });

  it('gives way to the default where a mount rule refuses it, and returns', () => {
    const coupe = demo();
    coupe.fill('left/tyre', 'Winter17');
    coupe.fill('left', 'Alloy');
    expect(coupe.slot('left/tyre')).toMatchObject({ part: 'Road19', source: 'default' });
    expect(coupe.findings).toMatchObject([{ rule: 'unused-choice', path: 'left/tyre', severity: 'note' }]);
    coupe.fill('left', null);
    expect(coupe.slot('left/tyre').part).toBe('Winter17');
  });
});

describe('configure', () => {
  it('gives the same config, flat or nested', () => {
    const [flat, nested] = [demo(), demo()];
    flat.configure({ engine: 'V8', 'engine/turbo': 'Turbo', wing: false, left: 'Alloy' });
    nested.configure({
      engine: { part: 'V8', turbo: 'Turbo' },
      wing: false,
      left: { part: nested.catalog.find('Alloy') },
    });
    expect(flat.config).toEqual({ 'engine/turbo': 't1', wing: false, left: 'w7k2' });
    expect(nested.config).toEqual(flat.config);
  });

  it('judges a slot under the part that comes with it, in whatever order they are given', () => {
    const coupe = demo();
    coupe.configure({ 'engine/battery': false, engine: 'Motor' });
    expect(coupe.slot('engine/battery').source).toBe('empty');
  });

  it('replaces the whole config, dormant entries too', () => {
    const coupe = demo();
    coupe.fill('engine/turbo', 'Turbo');
    coupe.apply({ engine: 'Motor', wing: false });
    coupe.configure({ roof: 'Rack' });
    expect(coupe.config).toEqual({ roof: 'Rack' });
  });

  it('changes nothing if any part does not fit, and names every misfit', () => {
    const coupe = demo();
    const config = {
      roof: 'Rack',
      left: 'V8',
      right: false,
      engine: { turbo: 'RaceTurbo' },
      wing: 'Gone',
      boot: 'Rack',
    };
    const error = thrownBy(() => coupe.configure(config));
    const refused = ['left: kind', 'right: required', 'engine/turbo: tags', 'wing: unknown-part', 'boot: unknown-path'];
    expect(error.refusals.map(({ path, code }) => `${path}: ${code}`)).toEqual(refused);
    for (const { path, reason } of error.refusals) expect(error.message).toContain(`${path}: ${reason}`);
    expect(coupe.config).toEqual({});
  });

  it('takes an entry for a part that is not built, if it could ever apply', () => {
    const coupe = demo();
    coupe.configure({ engine: 'Motor', 'engine/turbo': 'Turbo' });
    expect(coupe.config).toEqual({ engine: 'Motor', 'engine/turbo': 't1' });
    expect(thrownBy(() => coupe.configure({ engine: 'Motor', 'engine/turbo': 'Rack' })).code).toBe('misfit');
    expect(thrownBy(() => coupe.configure({ engine: 'Motor', 'engine/turbo': 'Gone' })).code).toBe('unknown-part');
    expect(thrownBy(() => coupe.configure({ 'engine/nitrous': false })).code).toBe('unknown-path');
  });

  it('takes its own config back, whatever was loaded', () => {
    const coupe = demo();
    const config = { left: 'V8', right: false, boot: 'Gone', wing: 'Alloy' };
    coupe.load({ config });
    coupe.configure(coupe.config);
    coupe.configure(config);
    expect(stepsOf(coupe)).toBe(1);
    coupe.configure({ ...coupe.config, roof: 'Rack' });
    expect(coupe.config).toEqual({ ...config, wing: 'w7k2', roof: 'Rack' });
  });

  it('refuses a config that holds itself', () => {
    const config = {};
    config.engine = config;
    expect(thrownBy(() => demo().configure(config)).code).toBe('too-deep');
  });
});

describe('apply', () => {
  it('takes a list or a nested table, and keeps the other entries', () => {
    const coupe = demo();
    coupe.apply({ roof: 'Rack', wing: false });
    coupe.apply([
      { path: 'left', part: 'Alloy' },
      { path: 'wing', part: null },
    ]);
    expect(coupe.config).toEqual({ roof: 'Rack', left: 'w7k2' });
  });

  it('judges the end state, and is all or nothing', () => {
    const coupe = demo();
    expect(() => coupe.apply({ 'left/tyre': 'Winter17', left: 'Alloy' })).toThrow('Made for 17 in');
    expect(thrownBy(() => coupe.apply({ engine: 'Motor', 'engine/turbo': 'Turbo' })).code).toBe('unknown-path');
    expect(coupe.config).toEqual({});
  });
});

describe('fits and candidates', () => {
  it('say why or why not, and change nothing', () => {
    const coupe = demo();
    expect(coupe.fits('engine', 'Motor')).toMatchObject({ fits: true, reason: expect.stringMatching(/\w/) });
    expect(coupe.fits('wing', 'Gone')).toMatchObject({ fits: false, code: 'unknown-part' });
    expect(coupe.fits('left', false)).toMatchObject({ fits: false, code: 'required' });
    expect(stepsOf(coupe)).toBe(0);
  });

  it('offer just the parts that fit', () => {
    const coupe = demo();
    const offered = (path) => coupe.candidates(path).map(({ identity }) => identity);
    expect(coupe.candidates('left')[1]).toEqual({ identity: 'Alloy', guid: 'w7k2', name: 'Alloy wheel' });
    expect(['engine', 'engine/turbo', 'left/tyre'].map(offered)).toEqual([
      ['V8', 'Motor'],
      ['Turbo'],
      ['Road17', 'Winter17'],
    ]);
  });
});

describe('refresh', () => {
  it('rebuilds only what the catalog changed, tells subscribers, and is no undo step', () => {
    const source = demoSource();
    const coupe = new Assembly(parseCatalog(source), 'car');
    const [left, wing, engine] = ['left', 'wing', 'engine'].map((path) => coupe.slot(path));
    let told = 0;
    coupe.store.subscribe(() => told++);
    source.parts.find(({ identity }) => identity === 'V8').slots.push(slot('intake'));
    coupe.catalog.update(source);
    coupe.refresh();
    expect(coupe.slot('left')).toBe(left);
    expect(coupe.slot('wing')).toBe(wing);
    expect(coupe.slot('engine').fill).not.toBe(engine.fill);
    expect(coupe.slot('engine/intake').source).toBe('none');
    expect([told, stepsOf(coupe)]).toEqual([1, 0]);
  });

  it('builds a part that arrives later, and falls back when it goes', () => {
    const coupe = demo();
    coupe.load({ config: { wing: 'AddOn' } });
    coupe.catalog.update({ ...demoSource(), parts: [...demoSource().parts, part('AddOn', 'wing')] });
    coupe.refresh();
    expect(coupe.slot('wing').part).toBe('AddOn');
    coupe.catalog.update(demoSource());
    coupe.refresh();
    expect([coupe.slot('wing').part, coupe.config.wing]).toEqual(['Ducktail', 'AddOn']);
  });
});

describe('paint', () => {
  const blue = { colour: '#0000FF', finish: 'matte' };

  it('is stored unless it is the default, and shows on a channel that follows', () => {
    const coupe = demo();
    const { vehicle } = coupe.snapshot;
    coupe.paint('body', blue);
    expect(paintOf(vehicle.paints[1], vehicle, coupe.build)).toEqual({ colour: '#0000ff', finish: 'matte' });
    coupe.paint('body', { colour: '#AA0000', finish: 'gloss' });
    expect(coupe.build.paints).toEqual({});
  });

  it('refuses an unknown channel and a wrong colour', () => {
    expect(thrownBy(() => demo().paint('roof', blue))).toMatchObject({
      code: 'unknown-channel',
      message: expect.stringContaining('body, stripes'),
    });
    expect(thrownBy(() => demo().paint('body', { ...blue, colour: 'blue' })).code).toBe('invalid-value');
  });
});

describe('a path that is not text', () => {
  it.each([[['wing']], [7], [undefined]])('is refused: %j', (path) => {
    expect(thrownBy(() => demo().plan(path, 'Ducktail')).code).toBe('invalid-value');
    expect(thrownBy(() => demo().apply([{ path, part: false }])).code).toBe('invalid-value');
  });
});
