import { describe, expect, it } from 'vitest';
import { assemble, car, demo, part, rule, slot, stepsOf } from './fixtures/catalogs.ts';
import { workshop } from './fixtures/workshop.ts';
import { planFor, searchPlans } from './plan.ts';

const worded = ({ plans }) =>
  plans.map(({ changes }) =>
    changes
      .map((change) => `${change.path}=${change.part}`)
      .toSorted()
      .join(' '),
  );

describe('a plan', () => {
  it('is not needed for a part that fits', () => {
    expect(workshop().plan('brake', 'Brake17')).toEqual({ status: 'fits', plans: [] });
  });

  it('never leaves a required slot empty, though it has no default', () => {
    const slots = [slot('engine', undefined, { required: true }), slot('wing')];
    const racer = assemble([car(slots), part('V8', 'engine'), part('Wing', 'wing', { conflicts: ['V8'] })]);
    racer.fill('engine', 'V8');
    expect(racer.plan('wing', 'Wing').status).toBe('none');
  });

  it('comes with up to three alternatives, the cheapest first, priced with the part itself', () => {
    const search = workshop().plan('wheel', 'Wheel17');
    expect(worded(search)).toEqual(['brake=Brake16', 'brake=Brake15', 'brake=Brake15.5']);
    expect(search.plans.map(({ priceDelta }) => priceDelta)).toEqual([-60, -50, -40]);
  });

  it('clears several rules, and applies as one step', () => {
    const assembly = workshop();
    const search = assembly.plan('engine', 'V12');
    expect(worded(search)).toEqual(['gearbox=Race hood=Bulge']);
    assembly.apply(search.plans[0].steps);
    expect(assembly.config).toEqual({ engine: 'V12', gearbox: 'Race', hood: 'Bulge' });
    expect(stepsOf(assembly)).toBe(1);
  });

  it('meets needs and removes conflicts', () => {
    const assembly = workshop();
    assembly.fill('roof', 'Rack');
    expect(worded(assembly.plan('wing', 'Wing'))).toEqual(['roof=null splitter=Lip']);
  });

  it('follows a chain into a slot that does not exist yet', () => {
    const assembly = assemble([
      car([slot('winch'), slot('bumper', 'Stock'), slot('spring')]),
      part('Winch', 'winch', { needs: ['Cradle'] }),
      part('Stock', 'bumper'),
      part('Steel', 'bumper', { slots: [slot('cradle')], needs: ['Heavy'] }),
      part('Cradle', 'cradle'),
      part('Heavy', 'spring'),
    ]);
    expect(worded(assembly.plan('winch', 'Winch'))).toEqual(['bumper/cradle=Cradle bumper=Steel spring=Heavy']);
  });

  it('changes the holder for a part that a mount rule refuses', () => {
    expect(worded(demo().plan('left/tyre', 'Road19'))).toEqual(['left=w7k2']);
  });

  it("leaves the user's own choice alone, even at a price", () => {
    const assembly = assemble([
      car([slot('x'), slot('a', 'A'), slot('b', 'B')]),
      ...[
        ['A', 'a'],
        ['Mine', 'a'],
        ['B', 'b'],
      ].map(([identity, kind]) => part(identity, kind)),
      part('X', 'x', { needs: ['cure'] }),
      part('Cheap', 'a', { tags: ['cure'], price: 1 }),
      part('Dear', 'b', { tags: ['cure'], price: 99 }),
    ]);
    expect(worded(assembly.plan('x', 'X'))).toEqual(['a=Cheap', 'b=Dear']);
    assembly.fill('a', 'Mine');
    expect(worded(assembly.plan('x', 'X'))).toEqual(['b=Dear', 'a=Cheap']);
  });

  it('changes slots that go together as one', () => {
    const pair = (kind, fallback) =>
      ['l', 'r'].map((side) => slot(`${kind}_${side}`, fallback, { kind, specs: { side } }));
    const parts = [
      car([...pair('wheel', 'Big'), ...pair('brake', 'Disc')]),
      part('Big', 'wheel'),
      part('Small', 'wheel'),
      part('Disc', 'brake'),
      part('Drum', 'brake'),
    ];
    const rules = [rule('room', 'wheel', "part.name == 'Big' or at('/brake_' .. slot.side).name == 'Drum'")];
    const together = (path) => ['l', 'r'].map((side) => path.slice(0, -1) + side);
    const search = planFor(assemble(parts, { rules }).snapshot, [{ path: 'wheel_l', part: 'Small' }], { together });
    expect(worded(search)).toEqual(['brake_l=Drum brake_r=Drum']);
  });
});

describe('a search without a plan', () => {
  it.each([
    ['wheel', 'Wheel14'],
    ['wheel', 'V6'],
    ['wheel', 'Gone'],
    ['wheel', false],
  ])('knows that there is none for %s = %s', (path, choice) => {
    expect(workshop().plan(path, choice)).toEqual({ status: 'none', plans: [] });
  });

  it('says that it gave up, if its budget ends before it knows', () => {
    expect(workshop().plan('engine', 'V12', { budget: 2 })).toEqual({ status: 'gave-up', plans: [] });
    expect(workshop().plan('wheel', 'Wheel14', { budget: 3 }).status).toBe('gave-up');
  });

  it('gives up by itself where the choices are endless', () => {
    const names = Array.from({ length: 12 }, (_, at) => `s${at}`);
    const digits = Array.from({ length: 10 }, (_, n) => part(`d${n}`, 'digit', { specs: { n } }));
    const slots = names.map((name) => slot(name, 'd0', { kind: 'digit', required: true }));
    const rules = [rule('sum', 'x', `${names.map((name) => `at('/${name}').n`).join('+')} == 100`)];
    expect(assemble([car([slot('x'), ...slots]), part('X', 'x'), ...digits], { rules }).plan('x', 'X').status).toBe(
      'gave-up',
    );
  });
});

describe('steps that set a variable', () => {
  it('are judged together with the changes of parts, and make one undo step', () => {
    const assembly = workshop();
    const { plans } = assembly.plan('wheel', 'Wheel24');
    expect(plans[0].steps).toEqual([
      { path: 'wheel', part: 'Wheel24' },
      { variable: 'ride', value: 2 },
    ]);
    expect(() => assembly.apply([plans[0].steps[0], { variable: 'ride', value: 1 }])).toThrow('arch: 1 short');
    assembly.apply(plans[0].steps);
    expect([assembly.config, assembly.build.vars, stepsOf(assembly)]).toEqual([{ wheel: 'Wheel24' }, { ride: 2 }, 1]);
  });

  it('are clamped, and leave no default in the build', () => {
    const assembly = workshop();
    assembly.apply([{ variable: 'ride', value: 99 }]);
    expect(assembly.build.vars).toEqual({ ride: 10 });
    assembly.apply([{ variable: 'ride', value: 0 }]);
    expect(assembly.build.vars).toEqual({});
  });

  it.each([
    [{ variable: 'boost', value: 1 }, "no built part declares 'boost'; the variables are: ride"],
    [{ variable: 'ride', value: 'low' }, "'ride' is given low; give it a number"],
    [{ variable: 'ride' }, "'ride' is given undefined; give it a number"],
  ])('refuse %o', (step, message) => expect(() => workshop().apply([step])).toThrow(message));
});

it('yields to its caller after each build that it tries', () => {
  const pieces = [...searchPlans(workshop().snapshot, [{ path: 'engine', part: 'V12' }])];
  expect(workshop().plan('engine', 'V12', { budget: pieces.length }).status).toBe('found');
});

describe('the fix for a finding', () => {
  it('that adds no finding comes before a cheaper one that does', () => {
    const rules = [
      rule('match', 'a', "part.n == at('/b').n", { severity: 'caution' }),
      rule('weak', 'b', 'part.n > 1', { severity: 'caution', message: 'Too weak' }),
    ];
    const sized = (identity, n, price) => part(identity, identity[0], { specs: { n }, price });
    const parts = [sized('a1', 1, 0), sized('a2', 2, 90), sized('b1', 1, 0), sized('b2', 2, 50)];
    const slots = [slot('a', 'a1', { required: true }), slot('b', 'b2', { required: true })];
    const assembly = assemble([car(slots), ...parts], { rules });
    const fix = assembly.fix(assembly.findings[0]);
    expect(worded(fix)).toEqual(['a=a2', 'b=b1']);
    expect(fix.plans.map(({ adds }) => adds.map(({ message }) => message))).toEqual([[], ['Too weak']]);
  });

  it('offers the least move of a slider, and changes of parts', () => {
    const assembly = workshop();
    assembly.fill('wheel', 'Wheel20');
    assembly.tune('ride', -7);
    expect(assembly.fix(assembly.findings[0])).toMatchObject({
      status: 'none',
      tuning: { variable: { name: 'ride' }, value: -2 },
    });
    assembly.fill('brake', 'Brake15');
    assembly.tune('ride', -4);
    expect(worded(assembly.fix(assembly.findings[0]))).toEqual(['wheel=Wheel17']);
  });

  it('clears a caution without blocking anything', () => {
    const assembly = workshop();
    assembly.apply({ engine: 'V12', gearbox: 'Race', hood: 'Bulge' });
    const fix = assembly.fix(assembly.findings[0]);
    expect([worded(fix), fix.tuning]).toEqual([['engine=null'], undefined]);
  });

  it('forgets a choice that is not used', () => {
    const coupe = demo();
    coupe.load({ config: { wing: 'Gone' } });
    coupe.apply(coupe.fix(coupe.findings[0]).plans[0].steps);
    expect([coupe.config, coupe.findings]).toEqual([{}, []]);
  });
});
