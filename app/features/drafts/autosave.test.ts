import { describe, expect, it } from 'vitest';
import { stockBuild } from '../../../src/assembly/build.ts';
import { openTab } from './fixtures/tab.ts';

const truck = (config = {}) => ({ ...stockBuild('yard', 'Truck'), config });
const wheelsIn = ({ drafts }) => drafts.all.map(({ build }) => build.config.wheel ?? 'stock').sort();
const textsIn = (tab) => tab.notices().map(({ text }) => text);
const press = (tab, label) =>
  tab
    .notices()
    .flatMap(({ actions = [] }) => actions)
    .find((each) => each.label === label)
    .run();

it('keeps one draft up to date through edits, undo and redo', () => {
  const tab = openTab();
  expect(wheelsIn(tab)).toEqual([]);
  tab.assembly.fill('wheel', 'Alloy');
  tab.assembly.fill('wheel', 'Forged');
  expect(wheelsIn(tab)).toEqual(['Forged']);
  tab.assembly.undo();
  expect(wheelsIn(tab)).toEqual(['Alloy']);
  tab.assembly.redo();
  expect(wheelsIn(tab)).toEqual(['Forged']);
});

it.each([
  ['opened', ({ assembly }, build) => assembly.load(build)],
  ['received', ({ assembly }, build) => assembly.store.receive(() => assembly.load(build))],
])('stores a build that was %s only once it is edited, and beside the own one', (_how, arrive) => {
  const tab = openTab();
  tab.assembly.fill('wheel', 'Alloy');
  arrive(tab, truck({ wheel: 'Forged' }));
  expect(wheelsIn(tab)).toEqual(['Alloy']);
  tab.assembly.fill('wing', 'Lip');
  expect(wheelsIn(tab)).toEqual(['Alloy', 'Forged']);
});

it('starts no draft when undo returns to a link that was only looked at', () => {
  const tab = openTab();
  tab.drafts.openShared(truck({ wheel: 'Forged' }), 'Open');
  tab.drafts.openShared(truck({ wheel: 'Alloy' }), 'Open');
  tab.assembly.undo();
  expect([tab.assembly.build.config.wheel, wheelsIn(tab)]).toEqual(['Forged', []]);
});

it('saves nothing once the session has ended', () => {
  const tab = openTab();
  tab.session.dispose();
  tab.assembly.fill('wheel', 'Alloy');
  expect(wheelsIn(tab)).toEqual([]);
});

describe('a replacement', () => {
  it.each([
    ['a preset', truck({ wheel: 'Forged', wing: 'Ducktail' })],
    ['the stock build', truck()],
  ])('by %s keeps the work, and says so until the next edit', (_what, build) => {
    const tab = openTab();
    tab.assembly.tune('ride', 7);
    tab.drafts.replaceInScope(build, 'Replace');
    expect(textsIn(tab)).toEqual(['Your Truck is kept under Builds.']);
    tab.assembly.tune('ride', 1);
    expect(textsIn(tab)).toEqual([]);
    expect(tab.reload().drafts.all.map((draft) => draft.build.vars.ride)).toEqual([1, 7]);
  });

  it('of the carried car keeps that car as a draft', () => {
    const tab = openTab();
    tab.session.select({ kind: 'paint' }, 'cargo');
    tab.session.edit((coupe) => coupe.tune('ride', 7));
    tab.drafts.replaceInScope({ ...stockBuild('yard', 'Coupe'), config: { wheel: 'Alloy', wing: 'Lip' } }, 'Preset');
    expect(tab.assembly.at('cargo').build.config.wing).toBe('Lip');
    press(tab, 'Open it');
    expect(tab.assembly.build).toMatchObject({ vehicle: 'Coupe', vars: { ride: 7 } });
  });

  it('of a carried item that is no vehicle keeps the build that carried it', () => {
    const tab = openTab();
    tab.assembly.fill('cargo', 'Crate').assembly.tune('ride', 7);
    tab.assembly.fill('cargo', 'Van').assembly.tune('ride', 1);
    expect(tab.drafts.all.map(({ build }) => build.carried.cargo.vars.ride).sort((a, b) => a - b)).toEqual([1, 7]);
  });
});

describe('two tabs that go on from one draft', () => {
  function diverged() {
    const first = openTab();
    first.assembly.fill('wheel', 'Alloy');
    const second = openTab(first.browser);
    second.assembly.fill('wheel', 'Forged');
    return first;
  }

  it("do not overwrite each other's edits", () => {
    const first = diverged();
    first.assembly.fill('wing', 'Lip');
    expect(wheelsIn(first)).toEqual(['Alloy', 'Forged']);
  });

  it('each return to their own build with "Back to mine"', () => {
    const first = diverged();
    first.drafts.openShared(truck({ wing: 'Lip' }), 'Open');
    press(first, 'Back to mine');
    expect(first.assembly.build.config).toEqual({ wheel: 'Alloy' });
  });

  it('do not call their own build a shared one after a reload', () => {
    const first = diverged().reload();
    first.drafts.openShared(truck({ wheel: 'Alloy' }), 'Open');
    expect([first.assembly.build.config.wheel, textsIn(first)]).toEqual(['Alloy', []]);
  });
});

it('keeps drafts in the tab while the storage is full, says so, and stores them when it can', () => {
  let tab = openTab();
  tab.browser.setFull(true);
  tab.assembly.fill('wheel', 'Alloy');
  tab.drafts.replace({ build: stockBuild('yard', 'Van'), step: 'Switch' });
  tab = tab.reload();
  expect(tab.assembly.build.config.wheel).toBe('Alloy');
  expect(textsIn(tab)).toEqual([expect.stringMatching(/^This browser's storage is full/)]);
  tab.browser.setFull(false);
  tab.assembly.fill('wing', 'Lip');
  expect([textsIn(tab), wheelsIn(openTab(tab.browser))]).toEqual([[], ['Alloy']]);
});

it('remembers which saved build the open one came from, through a reload but not past another build', () => {
  let tab = openTab();
  const origin = () => tab.drafts.autosave.currentDraft()?.savedAs?.id;
  tab.drafts.openSaved({ id: 'one', name: 'One', savedAt: 1, build: truck({ wheel: 'Alloy' }) });
  tab.assembly.fill('wing', 'Lip');
  tab = tab.reload();
  expect(origin()).toBe('one');
  tab.drafts.openShared(truck({ wheel: 'Forged' }), 'Open');
  tab.assembly.fill('wing', 'Lip');
  expect(origin()).toBeUndefined();
});

describe('staged changes', () => {
  const stagedIn = ({ session }) => session.store.getState().staged?.changes.map(({ part }) => part);
  function staging() {
    const tab = openTab();
    tab.session.addToStaged([{ path: 'wheel', part: 'Alloy' }]);
    return tab;
  }

  it('are undone and redone in one history with other edits', () => {
    const tab = openTab();
    const { session, assembly } = tab;
    assembly.tune('ride', 1);
    session.undo();
    session.addToStaged([{ path: 'wheel', part: 'Alloy' }]);
    session.fit([{ path: 'wing', part: 'Lip' }]);
    assembly.tune('ride', 2);
    session.undo();
    expect([stagedIn(tab).sort(), assembly.build.vars]).toEqual([['Alloy', 'Lip'], {}]);
    session.undo();
    expect(stagedIn(tab)).toEqual(['Alloy']);
    session.redo();
    expect([stagedIn(tab).sort(), assembly.build.vars]).toEqual([['Alloy', 'Lip'], {}]);
  });

  it('become one step when applied, and leave the edits that were made meanwhile', () => {
    const tab = staging();
    const { session, assembly } = tab;
    assembly.tune('ride', 2);
    session.fit([{ path: 'wing', part: 'Lip' }]);
    session.applyStaged();
    expect(assembly.build.config).toEqual({ wheel: 'Alloy', wing: 'Lip' });
    session.undo();
    expect([assembly.build.config, assembly.build.vars, stagedIn(tab)]).toEqual([{}, { ride: 2 }, undefined]);
    session.undo();
    expect([assembly.build.vars, assembly.store.temporal.getState().pastStates]).toEqual([{}, []]);
  });

  it('come back with their draft, after another build and after a reload', () => {
    const tab = staging();
    tab.drafts.replace({ build: stockBuild('yard', 'Van'), step: 'Switch' });
    expect(stagedIn(tab)).toBeUndefined();
    expect(textsIn(tab)).toEqual(['Your Truck is kept under Builds, with the changes that you were trying.']);
    press(tab, 'Open it');
    expect([stagedIn(tab), stagedIn(tab.reload())]).toEqual([['Alloy'], ['Alloy']]);
  });

  it("stay through a guest's refused Apply and the owner's edit, and the guest can undo them", () => {
    const tab = staging();
    const { session, assembly } = tab;
    assembly.store.lock('owner');
    session.applyStaged();
    assembly.store.receive(() => assembly.load(truck({ wing: 'Lip' })));
    expect(session.store.getState().working.build.config).toEqual({ wheel: 'Alloy', wing: 'Lip' });
    expect(textsIn(tab)).toEqual([]);
    session.fit([{ path: 'wheel', part: 'Forged' }]);
    session.undo();
    expect(stagedIn(tab)).toEqual(['Alloy']);
  });

  it('make the user choose before stepping into a carried build', () => {
    const tab = staging();
    tab.session.select({ kind: 'paint' }, 'cargo');
    expect([stagedIn(tab), textsIn(tab)]).toEqual([['Alloy'], [expect.stringMatching(/^Apply or cancel/)]]);
  });
});

it('keeps the marks of what is owned through presets and a reload, in one draft', () => {
  const tab = openTab();
  tab.assembly.own('');
  for (const config of [{ wheel: 'Forged', wing: 'Ducktail' }, {}]) tab.drafts.replaceInScope(truck(config), 'Preset');
  expect([wheelsIn(tab), textsIn(tab)]).toEqual([['stock'], []]);
  expect(tab.reload().assembly.build.owned).toEqual({ '': 'Truck' });
});
