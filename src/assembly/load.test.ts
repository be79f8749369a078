import { expect, it } from 'vitest';
import { demo, partsOf, stepsOf, thrownBy } from './fixtures/catalogs.ts';

const listed = (unused) => unused.map(({ kind, path }) => `${kind} ${path}`);

it('builds what fits, falls back for the rest, keeps it and reports it', () => {
  const coupe = demo();
  const config = { roof: 'Rack', wing: 'Gone', engine: 'Four', left: false, 'right/tyre': 'Road19', boot: 'Rack' };
  expect(coupe.load({ config }).map(({ label, reason }) => `${label}: ${reason}`)).toEqual([
    'wing: The chosen part is not in this catalog',
    'Engine: Four does not fit here',
    'left: It cannot be left empty',
    'tyre: Road19 is set aside. Made for 19 in; the wheel is 17 in',
    'boot: car has no such slot',
  ]);
  expect(partsOf(coupe)).toEqual({ ...partsOf(demo()), roof: 'Rack' });
  expect(coupe.config).toEqual(config);
});

it('says nothing of a dormant choice, unless its part is gone', () => {
  expect(demo().load({ config: { engine: 'Motor', 'engine/turbo': 't1' }, vars: { boost: 2 } })).toEqual([]);
  expect(listed(demo().load({ config: { engine: 'Motor', 'engine/turbo': 'Gone' } }))).toEqual(['part engine/turbo']);
});

it('reports and keeps unknown variables and paints', () => {
  const coupe = demo();
  const build = { vars: { nitrous: 1 }, paints: { roof: { colour: '#000000', finish: 'matte' } } };
  expect(listed(coupe.load(build))).toEqual(['variable nitrous', 'paint roof']);
  expect(coupe.build).toMatchObject(build);
});

it('names known parts by guid, as a preset may not', () => {
  const coupe = demo();
  coupe.load({ config: { left: 'Alloy' } });
  expect(coupe.config).toEqual({ left: 'w7k2' });
});

it('replaces all of the build, and shares nothing with what it was given', () => {
  const coupe = demo();
  coupe.paint('body', { colour: '#000000', finish: 'matte' });
  const given = { config: { roof: 'Rack' } };
  coupe.load(given);
  given.config.roof = false;
  expect(coupe.build).toEqual({ ...demo().build, config: { roof: 'Rack' } });
});

it.each(['Van', 5])('keeps the present build if the vehicle is %j', (vehicle) => {
  const coupe = demo();
  expect(listed(coupe.load({ vehicle, config: { roof: 'Rack' } }))).toEqual(['vehicle ']);
  expect(stepsOf(coupe)).toBe(0);
});

it('uses what it can of a build from another catalog, and says so', () => {
  const coupe = demo();
  expect(listed(coupe.load({ catalog: 'other', config: { roof: 'Rack' } }))).toEqual(['catalog ']);
  expect(coupe.build).toMatchObject({ catalog: 'test', config: { roof: 'Rack' } });
});

it('drops and reports entries of the wrong shape, and goes on working', () => {
  const coupe = demo();
  const unused = coupe.load({
    config: { roof: 'Rack', wing: 5, engine: {}, left: null },
    vars: { boost: NaN },
    paints: { body: 'red' },
    carried: { roof: 7 },
  });
  expect(listed(unused)).toEqual(['part wing', 'part engine', 'variable boost', 'paint body', 'vehicle roof']);
  expect(coupe.build).toEqual({ ...demo().build, config: { roof: 'Rack' } });
  expect(coupe.load({ config: undefined, vars: null })).toEqual([]);
  expect(coupe.build).toEqual(demo().build);
});

it('takes an empty name for an empty slot', () => {
  const coupe = demo();
  expect(coupe.load({ config: { wing: '' } })).toEqual([]);
  expect(coupe.config).toEqual({ wing: false });
});

it.each([undefined, null, new Map([['roof', 'Rack']])])(
  'refuses %s for a build or a config, and changes nothing',
  (value) => {
    const coupe = demo();
    coupe.fill('roof', 'Rack');
    expect(thrownBy(() => coupe.load(value)).code).toBe('invalid-value');
    expect(thrownBy(() => coupe.configure(value)).code).toBe('invalid-value');
    expect(coupe.config).toEqual({ roof: 'Rack' });
  },
);

it('names a variable whose value is of the wrong type, whether or not its part is fitted', () => {
  const reason = '"boost" is "n/a", but must be a number';
  for (const config of [{}, { 'engine/turbo': 'Turbo' }])
    expect(demo().load({ config, vars: { boost: 'n/a' } })).toMatchObject([
      { kind: 'variable', path: 'boost', reason },
    ]);
});
