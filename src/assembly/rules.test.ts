import { describe, expect, it } from 'vitest';
import { Assembly } from './assembly.ts';
import { sideEffectsOf } from './effects.ts';
import { assemble, car, catalogOf, demo, part, rule, slot, thrownBy } from './fixtures/catalogs.ts';
import { workshop } from './fixtures/workshop.ts';

const found = (assembly) => assembly.findings.map(({ severity, path, message }) => `${severity} ${path} ${message}`);

describe('a build rule', () => {
  it('refuses a change that would newly block, with the numbers and a plan', () => {
    const error = thrownBy(() => workshop().fill('wheel', 'Wheel17'));
    expect(error).toMatchObject({ code: 'blocked', refusals: [{ path: 'wheel', reason: 'barrel: 1 short' }] });
    expect(error.plan.plans[0].changes).toEqual([{ path: 'brake', part: 'Brake16' }]);
  });

  it('refuses it from the other slot that it reads, too', () => {
    const assembly = workshop();
    expect(assembly.fits('brake', 'Brake20')).toMatchObject({
      fits: false,
      code: 'blocked',
      reason: 'barrel: 1 short',
    });
    expect(assembly.candidates('brake').map(({ identity }) => identity)).not.toContain('Brake20');
  });

  it('judges several changes on their end state, and names every rule that blocks', () => {
    const assembly = workshop();
    expect(() => assembly.fill('engine', 'V12')).toThrow(/torque: 4 short\n.*height: 4 short/);
    assembly.apply({ engine: 'V12', gearbox: 'Race', hood: 'Bulge' });
    expect(found(assembly)).toEqual(['caution wheel Carries 1300 kg']);
  });

  it('never changes the tree of a loaded build, and lists its findings, the gravest first', () => {
    const assembly = workshop();
    expect(assembly.load({ config: { wheel: 'Wheel20', engine: 'V12', gearbox: 'Race' } })).toEqual([]);
    expect(found(assembly)).toEqual([
      'block engine height: 4 short',
      'caution wheel Carries 1300 kg',
      'note wheel kerb fails',
    ]);
  });

  it('lets a blocked build be edited, so long as nothing new blocks', () => {
    const assembly = workshop();
    assembly.load({ config: { wheel: 'Wheel14' } });
    assembly.fill('roof', 'Rack');
    assembly.fill('wheel', 'Wheel17');
    expect(found(assembly)).toEqual(['block wheel barrel: 1 short']);
    expect(assembly.fits('wheel', 'Wheel24').reason).toBe('arch: 2 short');
  });

  it('is idle while its condition is false', () => {
    const rules = [rule('never', 'main', 'false', { when: "at('wing').name" })];
    const assembly = assemble([car([slot('wing')]), part('Wing', 'wing')], { rules });
    expect([assembly.findings, assembly.fits('wing', 'Wing').fits]).toEqual([[], false]);
  });

  it('never passes if it cannot be worked out, and keeps the cause for the author', () => {
    const parts = [car([slot('wing')]), part('Wing', 'wing'), part('Sized', 'wing', { specs: { size: 1 } })];
    const assembly = assemble(parts, { rules: [rule('size', 'wing', 'part.size + 1 > 0')] });
    const message = 'Not checked: the catalog lacks the data to check "size" for Wing';
    expect(assembly.fits('wing', 'Wing')).toMatchObject({ fits: false, reason: message });
    expect(assembly.candidates('wing').map(({ name }) => name)).toEqual(['Sized']);
    assembly.load({ config: { wing: 'Wing' } });
    expect(assembly.findings).toMatchObject([{ severity: 'block', message, error: 'expected a number, found nil' }]);
  });

  it('blocks a part whose mount rule cannot be worked out, but keeps it in a stored build', () => {
    const parts = [car([slot('wing')]), part('Wing', 'wing'), part('Sized', 'wing', { specs: { size: 1 } })];
    const assembly = assemble(parts, { rules: [rule('size', 'wing', 'part.size > 0', { stage: 'mount' })] });
    expect(assembly.fits('wing', 'Wing').fits).toBe(false);
    expect(assembly.load({ config: { wing: 'Wing' } })).toEqual([]);
    expect([assembly.slot('wing').part, assembly.findings[0].severity]).toEqual(['Wing', 'block']);
  });

  it('ends if a value reads itself through a slot', () => {
    const fields = { values: { loop: 'part.loop + part.loop' }, rules: [rule('r', 'main', 'loop')] };
    expect(assemble([car([])], fields).findings).toMatchObject([
      { error: expect.stringContaining('"loop" depends on itself') },
    ]);
  });

  it('works out a named value once for a slot, so doubling values cost nothing', () => {
    const values = Object.fromEntries(
      Array.from({ length: 20 }, (_, at) => [
        `v${at}`,
        Array(8)
          .fill(`v${at + 1}`)
          .join('+'),
      ]),
    );
    expect(assemble([car([])], { values: { ...values, v20: '1' } }).snapshot.value('v0')).toBe(8 ** 20);
  });

  it('reads values that the program supplies', () => {
    const catalog = catalogOf([car([])], { rules: [rule('r', 'main', 'false', { message: '{figures.answer}' })] });
    expect(found(new Assembly(catalog, 'car', { derived: { answer: () => 42 } }))).toEqual(['block  42']);
  });
});

describe('needs and conflicts', () => {
  it('refuse a part without what it needs, and the removal of that', () => {
    const assembly = workshop();
    expect(assembly.fits('wing', 'Wing').reason).toBe('Wing needs Lip');
    assembly.apply({ wing: 'Wing', splitter: 'Lip' });
    expect(() => assembly.empty('splitter')).toThrow('wing: Wing needs Lip');
  });

  it('refuse two parts that conflict, whichever comes second', () => {
    const [winged, racked] = [workshop(), workshop()];
    winged.apply({ wing: 'Wing', splitter: 'Lip' });
    racked.apply({ roof: 'Rack', splitter: 'Lip' });
    expect([winged.fits('roof', 'Rack').reason, racked.fits('wing', 'Wing').reason]).toEqual(
      Array(2).fill('Rack cannot be fitted with Wing'),
    );
  });

  it('do not count the part itself', () => {
    const slots = ['a', 'b'].map((name) => slot(name, undefined, { kind: 'lamp' }));
    const assembly = assemble([
      car(slots),
      part('Only', 'lamp', { conflicts: ['Only'] }),
      part('Twin', 'lamp', { needs: ['Twin'] }),
    ]);
    const accepts = (changes) => assembly.try(changes).refusals.length === 0;
    expect([{ a: 'Only' }, { a: 'Only', b: 'Only' }, { a: 'Twin' }, { a: 'Twin', b: 'Twin' }].map(accepts)).toEqual([
      true,
      false,
      false,
      true,
    ]);
  });
});

describe('the verdict on a part that fits', () => {
  it('gives the tightest margin', () => {
    const assembly = workshop();
    expect(assembly.fits('brake', 'Brake15')).toMatchObject({
      fits: true,
      code: 'margin',
      reason: 'barrel: 4 to spare',
    });
    expect(assembly.fits('wheel', 'Wheel19').reason).toBe('barrel: 1 to spare');
    assembly.fill('brake', 'Brake15');
    expect(assembly.fits('wheel', 'Wheel19').reason).toBe('arch: 3 to spare');
  });

  it('keeps a note behind the margin', () => {
    expect(workshop().fits('wheel', 'Wheel20')).toMatchObject({ code: 'margin', findings: [{ rule: 'kerb' }] });
  });

  it('leads with a caution that the part brings about elsewhere, but not with one that was there', () => {
    const assembly = workshop();
    assembly.apply({ gearbox: 'Race', hood: 'Bulge' });
    expect(assembly.fits('engine', 'V12')).toMatchObject({
      fits: true,
      code: 'caution',
      reason: 'Carries 1300 kg',
      margin: 'torque: 0 to spare',
    });
    assembly.fill('engine', 'V12');
    expect(assembly.fits('brake', 'Brake17')).toMatchObject({ code: 'margin', findings: [] });
  });
});

describe('side effects', () => {
  const effects = (assembly, changes) =>
    sideEffectsOf(assembly.try(changes)).map(({ kind, report, from, to }) => [
      kind,
      report.path,
      from?.identity,
      to?.identity,
    ]);

  it('tell what follows, falls back and returns', () => {
    const coupe = demo();
    expect(effects(coupe, { left: 'Alloy' })).toEqual([['follows', 'left/tyre', 'Road17', 'Road19']]);
    coupe.fill('left/tyre', 'Winter17');
    expect(effects(coupe, { left: 'Alloy' })).toEqual([['falls-back', 'left/tyre', 'Winter17', 'Road19']]);
    coupe.fill('left', 'Alloy');
    expect(effects(coupe, { left: null })).toEqual([['returns', 'left/tyre', 'Road19', 'Winter17']]);
  });

  it('tell what goes dormant, and nothing of defaults that come and go with their part', () => {
    const coupe = demo();
    expect(effects(coupe, { engine: 'Motor' })).toEqual([]);
    coupe.fill('engine/turbo', 'Turbo');
    expect(effects(coupe, { engine: 'Motor' })).toEqual([['dormant', 'engine/turbo', 'Turbo', undefined]]);
  });
});
