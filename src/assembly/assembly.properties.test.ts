import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { differingKeys } from './build.ts';
import { changeOf, histories, makeEdit, picks, replay, stockOf } from './fixtures/arbitraries.ts';
import { plainTree, stepsOf } from './fixtures/catalogs.ts';
import { acceptedResult, freshSnapshot } from './fixtures/oracle.ts';
import { isWithin } from './paths.ts';

const RUNS = { seed: 20, numRuns: 120 };

/** As text, which is far quicker to compare than the objects of a tree with a cycle. */
const derivedFrom = (snapshot) =>
  JSON.stringify([
    plainTree(snapshot.root),
    snapshot.findings,
    [...snapshot.settings],
    ...['s', 'rows', 'totals'].map((name) => snapshot.section(name)),
  ]);

describe('over random catalogs and edits', () => {
  it('the incremental tree, and all that is derived from it, equals a fresh resolve', () => {
    const property = fc.property(histories, ({ source, edits }) => {
      const assembly = stockOf(source);
      const compare = ({ snapshot } = assembly) =>
        expect(derivedFrom(snapshot)).toBe(derivedFrom(freshSnapshot(snapshot, snapshot.build)));
      for (const edit of edits) if (makeEdit(assembly, edit)) compare();
      assembly.undo();
      assembly.undo();
      compare();
    });
    fc.assert(property, RUNS);
  });

  it('an edit that changes the build is one step, and undo and redo restore every state', () => {
    const property = fc.property(histories, ({ source, edits }) => {
      const assembly = stockOf(source);
      const stateOf = () => ({
        build: structuredClone(assembly.build),
        tree: JSON.stringify(plainTree(assembly.snapshot.root)),
      });
      const states = [stateOf()];
      for (const edit of edits) {
        const { build } = assembly;
        const isAccepted = makeEdit(assembly, edit);
        if (assembly.build !== build) {
          expect(isAccepted).toBe(true);
          expect(assembly.build).not.toEqual(build);
          states.push(stateOf());
        }
        expect(stepsOf(assembly)).toBe(states.length - 1);
      }
      expect(states.slice(1).map(() => (assembly.undo(), stateOf()))).toEqual(states.slice(0, -1).toReversed());
      expect(states.slice(1).map(() => (assembly.redo(), stateOf()))).toEqual(states.slice(1));
    });
    fc.assert(property, RUNS);
  });

  it('untouched subtrees keep their reports, and the ancestors of an edit their built parts', () => {
    const property = fc.property(histories, ({ source, edits }) => {
      const assembly = stockOf(source);
      for (const edit of edits) {
        const before = assembly.snapshot;
        makeEdit(assembly, edit);
        const after = assembly.snapshot;
        // Where a cycle is cut depends on all the slots before it.
        if ([before, after].some(({ reports }) => reports.some(({ cut }) => cut))) continue;
        const changed = differingKeys(before.build.config, after.build.config);
        const renewed = before.reports.filter((report) => {
          if (changed.some((path) => isWithin(report.path, path))) return false;
          const now = after.at(report.path);
          return changed.some((path) => isWithin(path, report.path)) ? now.fill !== report.fill : now !== report;
        });
        expect(renewed.map(({ path }) => path)).toEqual([]);
      }
    });
    fc.assert(property, RUNS);
  });

  it('a build loads as itself, and its config configures as itself', () => {
    const property = fc.property(histories, (history) => {
      const assembly = replay(history);
      const { build } = assembly;
      assembly.configure(assembly.config);
      expect(assembly.build).toBe(build);
      const copy = stockOf(history.source);
      copy.load(JSON.parse(JSON.stringify(build)));
      expect(copy.build).toEqual(build);
    });
    fc.assert(property, RUNS);
  });

  it('verdicts and candidates agree with a full check of the changed build', () => {
    const codes = new Set();
    const property = fc.property(histories, fc.array(picks, { minLength: 6, maxLength: 6 }), (history, tried) => {
      const assembly = replay(history);
      const base = freshSnapshot(assembly.snapshot, assembly.build);
      for (const change of tried.map((pick) => changeOf(assembly, pick))) {
        const result = acceptedResult(base, [change]);
        // The full check stores a choice of the default, which does not count as a repeat, and so cuts a cycle elsewhere.
        if (assembly.try([change]).result.reports.some(({ cut }) => cut)) continue;
        const verdict = assembly.fits(change.path, change.part);
        codes.add(verdict.code);
        expect(verdict.fits).toBe(result !== undefined);
        if (change.part)
          expect(assembly.candidates(change.path).some(({ guid }) => guid === change.part)).toBe(verdict.fits);
        if (!result) continue;
        const failing = ({ checks }) =>
          checks.filter(({ severity }) => severity).map(({ rule, path }) => `${rule} ${path}`);
        const [before, after] = [failing(base), failing(result)];
        const told = verdict.findings.map(({ rule, path }) => `${rule} ${path}`);
        expect(told.filter((pair) => !after.includes(pair))).toEqual([]);
        expect(after.filter((pair) => !before.includes(pair) && !told.includes(pair))).toEqual([]);
      }
    });
    fc.assert(property, RUNS);
    expect([...codes]).toEqual(
      expect.arrayContaining(['fits', 'blocked', 'caution', 'note', 'mount', 'tags', 'denied', 'required']),
    );
  });
});
