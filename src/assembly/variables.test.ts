import { describe, expect, it } from 'vitest';
import { assemble, car, part, rule, slot, thrownBy } from './fixtures/catalogs.ts';

const range = (name, min, max, fallback) => ({ name, min, max, default: fallback });

function tunable() {
  const mount = { position: [0, '$ride / 1000', 'part.reachM'], rotation: [0, 0, 5], mirror: true };
  return assemble(
    [
      car([slot('spring', 'Coilover', { mount }), slot('turbo', 'Turbo')], {
        sections: { engine: { torque: 100 } },
        stance: { position: [0, '-($ride or 0) / 1000', 0] },
        variables: [
          { name: 'mode', type: 'choice', choices: ['road', 'track'], default: 'road' },
          { name: 'plate', type: 'text', maxLength: 4, default: '' },
        ],
      }),
      part('Coilover', 'spring', { specs: { reachM: 2 }, variables: [range('ride', 0, -60, -10)] }),
      part('Leaf', 'spring', { specs: { reachM: 3 } }),
      part('Turbo', 'turbo', {
        variables: [range('boost', 1, 3, 1.5)],
        sections: { engine: { '$*torque': '$boost' } },
      }),
    ],
    { rules: [rule('scrape', 'spring', '($ride or 0) > -50')] },
  );
}
const valueOf = (assembly, name) => assembly.snapshot.settings.get(name)?.value;

describe('tune', () => {
  it('clamps to the range, which may be reversed, and stores no default', () => {
    const assembly = tunable();
    const tuned = (value) => (assembly.tune('ride', value), [valueOf(assembly, 'ride'), assembly.build.vars.ride]);
    expect([-20, 5, -99, -10, -30, null].map(tuned)).toEqual([
      [-20, -20],
      [0, 0],
      [-60, -60],
      [-10, undefined],
      [-30, -30],
      [-10, undefined],
    ]);
  });

  it('takes a choice, and cuts a text to its length', () => {
    const assembly = tunable();
    assembly.tune('mode', 'track');
    assembly.tune('plate', 'COACHWORK');
    expect(assembly.build.vars).toEqual({ mode: 'track', plate: 'COAC' });
  });

  it.each([
    ['ride', '-20', 'a number'],
    ['ride', NaN, 'a number'],
    ['mode', 'rally', 'one of road, track'],
    ['plate', 7, 'text'],
  ])('refuses %s = %s', (name, value, wanted) => {
    expect(thrownBy(() => tunable().tune(name, value))).toMatchObject({
      code: 'invalid-value',
      message: expect.stringContaining(wanted),
    });
  });

  it('is never refused by a rule, and shows the finding', () => {
    const assembly = tunable();
    assembly.tune('ride', -55);
    expect(assembly.findings).toMatchObject([{ rule: 'scrape', severity: 'block' }]);
  });

  it('moves parts and changes merged values without rebuilding anything', () => {
    const assembly = tunable();
    const { root } = assembly.snapshot;
    expect(assembly.snapshot.section('engine')).toEqual({ torque: 150 });
    assembly.tune('ride', -40);
    assembly.tune('boost', 2);
    const { snapshot } = assembly;
    expect(snapshot.root).toBe(root);
    expect(snapshot.section('engine')).toEqual({ torque: 200 });
    expect(snapshot.placementOf(assembly.slot('spring'))).toEqual({
      position: [0, -0.04, 2],
      rotation: [0, 0, 5],
      scale: [1, 1, 1],
      mirror: true,
    });
    expect(snapshot.placementOf(root).position).toEqual([0, 0.04, 0]);
  });
});

describe('a variable', () => {
  it('exists only while its part is fitted, and has its value again when that is back', () => {
    const assembly = tunable();
    assembly.tune('ride', -30);
    assembly.fill('spring', 'Leaf');
    expect(thrownBy(() => assembly.tune('ride', -20))).toMatchObject({
      code: 'unknown-variable',
      message: expect.stringContaining('boost, mode, plate'),
    });
    assembly.fill('spring', 'Coilover');
    expect(valueOf(assembly, 'ride')).toBe(-30);
  });

  it('settles a loaded value that it cannot take', () => {
    const assembly = tunable();
    assembly.load({ vars: { ride: -999, boost: 'much', mode: 'rally' } });
    expect(['ride', 'boost', 'mode'].map((name) => valueOf(assembly, name))).toEqual([-60, 1.5, 'road']);
  });

  it("is a descendant's before its ancestor's, and an earlier subtree's before a later one's", () => {
    const declaring = (value, fields) => ({ variables: [range('x', 0, 9, value)], ...fields });
    const assembly = assemble([
      car([slot('a', 'A'), slot('b', 'B')], declaring(1)),
      part('A', 'a', declaring(2, { slots: [slot('c', 'C')] })),
      part('C', 'c', declaring(3)),
      part('B', 'b', declaring(4)),
    ]);
    const without = (path) => (assembly.empty(path), valueOf(assembly, 'x'));
    expect([valueOf(assembly, 'x'), ...['a/c', 'a', 'b'].map(without)]).toEqual([3, 2, 4, 1]);
  });

  it('that is missing leaves a mount at its neutral value, with a finding', () => {
    const assembly = tunable();
    assembly.fill('spring', 'Leaf');
    expect(assembly.snapshot.placementOf(assembly.slot('spring')).position).toEqual([0, 0, 3]);
    expect(assembly.findings).toMatchObject([{ rule: 'mount', path: 'spring', severity: 'caution' }]);
  });
});
