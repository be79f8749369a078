import { describe, expect, it } from 'vitest';
import { demo, stepsOf, thrownBy } from './fixtures/catalogs.ts';

const grey = (level) => ({ colour: `#${String(level).repeat(6)}`, finish: 'gloss' });

describe('undo', () => {
  it('takes back each edit as one step, and redo repeats it', () => {
    const coupe = demo();
    const edits = [
      () => coupe.configure({ left: 'Alloy', engine: { turbo: 'Turbo' } }),
      () => coupe.fill('roof', 'Rack'),
      () => coupe.empty('wing'),
      () => coupe.apply({ left: null, right: 'Alloy' }),
      () => coupe.tune('boost', 2),
      () => coupe.paint('body', grey(1)),
      () => coupe.load({ vehicle: 'V8' }),
    ];
    const builds = [coupe.build, ...edits.map((edit) => (edit(), coupe.build))];
    expect(stepsOf(coupe)).toBe(edits.length);
    expect(edits.map(() => (coupe.undo(), coupe.build))).toEqual(builds.slice(0, -1).toReversed());
    expect(edits.map(() => (coupe.redo(), coupe.build))).toEqual(builds.slice(1));
  });

  it('has no step for a refused or an idle edit, and keeps its redo through them', () => {
    const coupe = demo();
    coupe.fill('engine/turbo', 'Turbo');
    coupe.fill('roof', 'Rack');
    coupe.undo();
    let told = 0;
    coupe.store.subscribe(() => told++);
    expect(() => coupe.fill('roof', 'V8')).toThrow();
    coupe.fill('engine/turbo', 't1');
    coupe.fill('wing', 'Ducktail');
    coupe.fill('roof', null);
    coupe.apply([]);
    coupe.configure({ engine: { part: 'V8', turbo: 'Turbo' } });
    coupe.tune('boost', 1);
    coupe.paint('body', null);
    coupe.load(structuredClone(coupe.build));
    expect([stepsOf(coupe), told]).toEqual([1, 0]);
    coupe.redo();
    expect(coupe.slot('roof').part).toBe('Rack');
  });

  it('does nothing at either end, and forgets the redo after a new edit', () => {
    const coupe = demo();
    coupe.undo();
    coupe.fill('roof', 'Rack');
    coupe.undo();
    coupe.empty('wing');
    coupe.redo();
    expect(coupe.config).toEqual({ wing: false });
  });

  it('names each step', () => {
    const coupe = demo();
    const step = (changes) => (coupe.apply(changes), coupe.store.getState().step);
    expect(step({ engine: false })).toBe('Engine: None');
    expect(step({ left: 'Alloy', right: 'Alloy' })).toBe('Wheels: Alloy wheel');
  });
});

describe('a gesture', () => {
  const drag = (coupe, ...levels) => {
    coupe.beginGesture();
    for (const level of levels) coupe.paint('body', level === null ? null : grey(level));
  };

  it('is one step, whose every move is shown', () => {
    const coupe = demo();
    const seen = [];
    coupe.store.subscribe(({ build }) => seen.push(build.paints.body?.colour));
    drag(coupe, 1, 2, 3);
    coupe.endGesture();
    coupe.fill('roof', 'Rack');
    expect(stepsOf(coupe)).toBe(2);
    coupe.undo();
    coupe.undo();
    coupe.redo();
    expect(seen).toEqual(['#111111', '#222222', '#333333', '#333333', '#333333', undefined, '#333333']);
  });

  it('is no step if it ends where it began, and leaves the redo', () => {
    const coupe = demo();
    coupe.fill('roof', 'Rack');
    coupe.undo();
    drag(coupe, 1, 2, null);
    coupe.endGesture();
    drag(coupe);
    coupe.endGesture();
    expect(stepsOf(coupe)).toBe(0);
    coupe.redo();
    expect(coupe.config).toEqual({ roof: 'Rack' });
  });

  it('is ended by an undo, which takes all of it back', () => {
    const coupe = demo();
    drag(coupe, 1, 2);
    coupe.undo();
    expect(coupe.build.paints).toEqual({});
    coupe.fill('roof', 'Rack');
    coupe.empty('wing');
    expect(stepsOf(coupe)).toBe(2);
  });
});

describe('the store', () => {
  it('shows a subscriber the new tree', () => {
    const coupe = demo();
    const seen = [];
    coupe.store.subscribe(() => seen.push(coupe.slot('roof').part));
    coupe.fill('roof', 'Rack');
    coupe.undo();
    expect(seen).toEqual(['Rack', null]);
  });

  it('is followed when something else writes to it', () => {
    const coupe = demo();
    const left = coupe.slot('left');
    coupe.store.setState({ build: { ...coupe.build, config: { roof: 'Rack' } } });
    expect(coupe.slot('roof').part).toBe('Rack');
    expect(coupe.slot('left')).toBe(left);
  });
});

describe('the origin of an update', () => {
  const originsOf = (act) => {
    const coupe = demo();
    const origins = [];
    coupe.store.subscribe(({ origin }) => origins.push(origin));
    act(coupe);
    return origins;
  };
  const withRack = { config: { roof: 'Rack' } };

  it('starts as open', () => {
    expect(demo().store.getState().origin).toBe('open');
  });

  it.each([
    ['fill', (coupe) => coupe.fill('roof', 'Rack')],
    ['configure', (coupe) => coupe.configure({ wing: false })],
    ['paint', (coupe) => coupe.paint('body', grey(1))],
    ['setState', (coupe) => coupe.store.setState({ build: { ...coupe.build, ...withRack } })],
    ['a load that says so', (coupe) => coupe.load(withRack, 'Preset', 'edit')],
  ])('is edit after %s', (_name, act) => {
    expect(originsOf(act)).toEqual(['edit']);
  });

  it('is open after a load, and a refresh keeps it', () => {
    expect(originsOf((coupe) => (coupe.load(withRack), coupe.refresh()))).toEqual(['open', 'open']);
  });

  it('is history after an undo or a redo, whatever the step was', () => {
    const origins = originsOf((coupe) => {
      coupe.load(withRack);
      coupe.empty('wing');
      coupe.undo();
      coupe.undo();
      coupe.store.temporal.getState().redo();
      coupe.redo();
      coupe.fill('wing', null);
    });
    expect(origins).toEqual(['open', 'edit', 'history', 'history', 'history', 'history', 'edit']);
  });

  it('is remote inside receive, and not after it, even if it throws', () => {
    const origins = originsOf((coupe) => {
      coupe.store.receive(() => coupe.load(withRack));
      coupe.store.receive(() => coupe.empty('wing'));
      expect(() => coupe.store.receive(() => coupe.fill('roof', 'V8'))).toThrow();
      coupe.fill('roof', null);
    });
    expect(origins).toEqual(['remote', 'remote', 'edit']);
  });
});

describe('a locked store', () => {
  it('refuses edits and undo, but not receive, which clears the history', () => {
    const coupe = demo();
    coupe.fill('roof', 'Rack');
    coupe.store.lock('olga');
    expect(thrownBy(() => coupe.undo())).toMatchObject({ code: 'not-owner', owner: 'olga' });
    coupe.store.receive(() => coupe.empty('wing'));
    expect([coupe.config, stepsOf(coupe)]).toEqual([{ roof: 'Rack', wing: false }, 0]);
    expect(thrownBy(() => coupe.fill('roof', null)).code).toBe('not-owner');
    coupe.store.lock(undefined);
    coupe.fill('roof', null);
    expect(coupe.config).toEqual({ wing: false });
  });
});
