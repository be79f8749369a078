import type { FindingSeverity } from '../../../../src/assembly/rules.ts';
import type { Snapshot } from '../../../../src/assembly/snapshot.ts';
import { Trial } from '../../../../src/assembly/trial.ts';
import { labelOf } from '../../../../src/catalog/parts.ts';
import type { Part } from '../../../../src/catalog/schema.ts';
import { isFor } from './edit.ts';

export interface Effect {
  name: string;
  tone: FindingSeverity | 'pass';
  text: string;
}

const MOST_PARTS = 24;
const GRAVEST_FIRST = ['block', 'caution', 'unchecked', 'note', undefined];

function judge(part: Part, path: string, ids: readonly string[], snapshot: Snapshot): Omit<Effect, 'name'> {
  const trial = new Trial(snapshot, path ? [{ path, part }] : []);
  const [misfit] = trial.misfits;
  if (misfit) return { tone: 'block', text: misfit.reason };
  const report = trial.result.at(path);
  const [check] = (report ? trial.result.checksAt(report, (id) => ids.includes(id)) : [])
    .filter(({ applies }) => applies)
    .toSorted((a, b) => GRAVEST_FIRST.indexOf(a.severity) - GRAVEST_FIRST.indexOf(b.severity));
  if (!check) return { tone: 'note', text: 'Not judged: it lacks a number, or the rule does not apply' };
  const error = check.error ?? check.messageError();
  return {
    tone: check.severity ?? 'pass',
    text: error ? `The rule cannot run: ${error}` : (check.message() ?? 'Fits'),
  };
}

/** Tries each part that the rules apply to in every slot that takes it. Slots with the same result share a row. */
export function effectsOf(ids: readonly string[], snapshot: Snapshot): Effect[] {
  const { index, reports } = snapshot;
  const judged = index.parts.filter((part) => index.rulesFor(part).some(({ id }) => ids.includes(id)));
  return judged.slice(0, MOST_PARTS).flatMap((part) => {
    const slots = reports.filter(({ path, slot }) => (path ? isFor(part, slot) : part === snapshot.vehicle));
    const lines = new Map<string, Effect>();
    for (const { path, slot } of slots) {
      const effect = judge(part, path, ids, snapshot);
      if (!lines.has(effect.text)) lines.set(effect.text, { ...effect, name: slot.group ?? labelOf(slot) });
    }
    return [...lines.values()].map((line) => ({
      ...line,
      name: lines.size > 1 ? `${part.name}, ${line.name.toLowerCase()}` : part.name,
    }));
  });
}
