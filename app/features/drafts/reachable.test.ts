/** The promise of drafts: whatever happens, every build that the user edited stays reachable. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sameBuild } from '../../../src/assembly/build-fields.ts';
import { stockBuild } from '../../../src/assembly/build.ts';
import { sameContents } from './draft-format.ts';
import { openTab } from './fixtures/tab.ts';
import { presetBuild } from './ready-made.ts';

const pick = (items, number) => items[number % items.length];
const VEHICLES = ['Truck', 'Truck', 'Coupe', 'Van'];
const scopeOf = ({ session }) => session.store.getState().scope;
const committedOf = ({ session }) => session.store.getState().committed;
/** Someone else's build. The user's own rides are positive, so it never equals theirs. */
const foreign = (number) => ({ ...stockBuild('yard', pick(VEHICLES, number)), vars: { ride: -1 - (number % 3) } });

/** The user changes the open build, which takes the place of its earlier state. Each edit has a ride of its own. */
const EDITS = {
  tune: ({ session }, _number, ride) => session.edit((car) => car.tune('ride', ride)),
  tuneCargo({ session, assembly }, _number, ride) {
    if (assembly.slot('cargo')?.fill) session.edit(() => assembly.at('cargo').tune('ride', ride));
  },
  fit: ({ session }, number) => session.fit([{ path: 'wheel', part: pick(['Alloy', 'Forged'], number) }]),
  stage: ({ session }, number) => session.addToStaged([{ path: 'wing', part: pick(['Lip', 'Ducktail'], number) }]),
  apply: ({ session }) => session.applyStaged(),
  cancel: ({ session }) => session.cancelStaged(),
  undo: ({ session }) => session.undo(),
  redo: ({ session }) => session.redo(),
};

/** Another build takes the place of the carried one. */
const CARGO_CHANGES = {
  swap(tab, number) {
    const canSwap = tab.assembly.slot('cargo') && !scopeOf(tab) && !tab.assembly.store.getState().staged;
    if (canSwap) tab.session.fit([{ path: 'cargo', part: pick(['Coupe', 'Van', 'Crate'], number) }]);
  },
  carry({ assembly, drafts }, number) {
    const { build } = assembly;
    const cargo = { ...foreign(number), vehicle: 'Coupe' };
    const carrying = { ...build, config: { ...build.config, cargo: 'Coupe' }, carried: { cargo } };
    if (assembly.slot('cargo')) drafts.replace({ build: carrying, step: 'Carry', cargo: 'cargo', isOwn: true });
  },
};

/** Another build takes the place of the one in scope. */
const SCOPED_REPLACEMENTS = {
  preset(tab, number) {
    const { vehicle } = committedOf(tab);
    if (vehicle.presets)
      tab.drafts.replaceInScope(presetBuild(tab.session.catalog, vehicle, pick(vehicle.presets, number)), 'Preset');
  },
  reset: (tab) => tab.drafts.replaceInScope(stockBuild('yard', committedOf(tab).vehicle.guid), 'Reset'),
};

const OTHERS = {
  link: ({ drafts }, number) => drafts.openShared(foreign(number), 'Open a link'),
  saved: ({ drafts }, number) => drafts.openSaved({ id: 'a', name: 'A', savedAt: 1, build: foreign(number) }),
  draft: ({ drafts }, number) => drafts.all.length > 0 && drafts.openDraft(pick(drafts.all, number)),
  vehicle: ({ drafts }, number) =>
    drafts.replace({ build: stockBuild('yard', pick(VEHICLES, number)), step: 'Switch' }),
  stepIn: ({ session }, number) => session.select({ kind: 'paint' }, pick(['cargo', 'cargo', ''], number)),
  receive: ({ assembly }, number) => assembly.store.receive(() => assembly.load(foreign(number))),
  control: ({ assembly }, number) => assembly.store.lock(pick(['owner', undefined, undefined], number)),
  leaveWithCopy({ assembly, drafts }) {
    assembly.store.lock(undefined);
    drafts.replace({ build: assembly.build, step: 'Keep a copy', isOwn: true });
  },
  quota: ({ browser }, number) => browser.setFull(number % 3 === 0),
};

const ACTIONS = { ...EDITS, ...CARGO_CHANGES, ...SCOPED_REPLACEMENTS, ...OTHERS };
const names = [...Object.keys(ACTIONS), 'tune', 'tune', 'tuneCargo', 'tuneCargo', 'reload'];
const step = fc.record({ name: fc.constantFrom(...names), tab: fc.constantFrom(0, 0, 0, 1), number: fc.nat(11) });

const hasOwnRide = (build) => build?.vars.ride > 0;
const holdsWork = ({ build, staged }) => hasOwnRide(build) || hasOwnRide(build.carried.cargo) || staged !== undefined;

function isReachable({ state, cargo }, tab) {
  const places = [...tab.drafts.all, ...tab.drafts.store.own, tab.assembly.store.getState()];
  if (state) return places.some((place) => sameContents(place, state));
  return places.some(({ build }) => [build, build.carried.cargo].some((each) => each && sameBuild(each, cargo)));
}

it('keeps every edited build reachable through edits, presets, links, staging, carrying, reloads and room events', () => {
  const seen = { state: 0, cargo: 0 };
  const property = fc.property(fc.array(step, { minLength: 20, maxLength: 45 }), (steps) => {
    const tabs = [openTab()];
    /** The results of the user's edits, each until the user goes on from it. */
    let owed = [];
    for (const [at, { name, tab: index, number }] of steps.entries()) {
      const tab = (tabs[index] ??= openTab(tabs[0].browser));
      const before = tab.assembly.store.getState();
      const changesCargo = name in CARGO_CHANGES || (name in SCOPED_REPLACEMENTS && scopeOf(tab));
      if (name === 'reload') tabs[index] = tab.reload();
      else ACTIONS[name](tab, number, at + 1);

      const after = tab.assembly.store.getState();
      if ((name in EDITS || changesCargo) && !sameContents(before, after)) {
        const cargoBefore = before.build.carried.cargo;
        const goesOnFrom = ({ state, cargo }) =>
          state
            ? sameContents(state, before)
            : [before.build, cargoBefore].some((each) => each && sameBuild(each, cargo));
        owed = owed.filter((each) => !goesOnFrom(each));
        if (changesCargo && hasOwnRide(cargoBefore)) owed.push({ cargo: cargoBefore, index });
        // An undo may lead to a build that was only looked at.
        if (holdsWork(after) && !['undo', 'redo'].includes(name)) owed.push({ state: after, index });
      }
      expect(owed.filter((each) => !isReachable(each, tabs[each.index]))).toEqual([]);
    }
    for (const { state } of owed) seen[state ? 'state' : 'cargo']++;
  });
  fc.assert(property, { seed: 12, numRuns: Number(process.env.RUNS ?? 250) });
  expect(Math.min(seen.state, seen.cargo)).toBeGreaterThan(30);
});
