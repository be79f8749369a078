/** Writes a build's choices into the `parts` or the `partsTree` of a .pc, and changes as few keys as it can. */
import { entryOf } from '../assembly/build.ts';
import { slotPathOf } from '../assembly/merge.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import type { SlotReport } from '../assembly/tree.ts';
import { fileNameOf } from '../catalog/files/paths.ts';
import { indexBy } from '../catalog/indexes.ts';
import { isObject } from '../catalog/parts.ts';
import type { Json, JsonObject } from '../catalog/schema.ts';
import { entriesIn, entryFor, wishesIn } from './configs.ts';
import { gameSpelling } from './slots.ts';
import { field } from './tables.ts';

/** Keeps the name of a chosen or default part that is not loaded, because the game may have it. */
function choiceAt({ path, slot }: SlotReport, { build }: Snapshot): string {
  return (entryOf(build.config, path) ?? (slot.default !== 'none' && slot.default)) || '';
}

/** Returns a test of whether the file and the build choose differently for a slot. */
function differsIn(body: JsonObject, { build }: Snapshot): (report: SlotReport) => boolean {
  const wishAt = wishesIn(body);
  return ({ path, slot }) => entryFor(wishAt(path, slot), slot) !== entryFor(entryOf(build.config, path), slot);
}

/**
 * An id applies to every slot that has it, even in parts that are not loaded, and it wins over a path. So it is the key
 * for as long as those slots agree.
 */
function withChoices(written: Json | undefined, snapshot: Snapshot, mustWrite: (report: SlotReport) => boolean) {
  const parts = new Map(entriesIn(written));
  const paths = [...parts.keys()].filter((key) => key.startsWith('/'));
  const keyedByPath = new Set(paths.map((path) => fileNameOf(path.slice(0, -1))));
  for (const [id, reports] of indexBy(snapshot.reports.slice(1), ({ name }) => [gameSpelling(name)])) {
    const changed = reports.filter(mustWrite);
    if (changed.length === 0) continue;
    const [choice = '', other] = new Set(reports.map((report) => choiceAt(report, snapshot)));
    if (other === undefined && (parts.has(id) || !keyedByPath.has(id))) parts.set(id, choice);
    else {
      for (const report of parts.delete(id) ? reports : changed)
        parts.set(gameSpelling(slotPathOf(report.path)), choiceAt(report, snapshot));
    }
  }
  return Object.fromEntries(parts);
}

function withChosen(node: Json | undefined, [id, ...rest]: string[], chosenPartName: string): JsonObject {
  const own = isObject(node) ? node : {};
  if (id === undefined) return { ...own, chosenPartName };
  const child = withChosen(field(own.children, id), rest, chosenPartName);
  return { ...own, children: { ...(isObject(own.children) && own.children), [id]: child } };
}

function withTreeChoices(body: JsonObject, snapshot: Snapshot): JsonObject {
  let [result, differs] = [body, differsIn(body, snapshot)];
  for (const report of snapshot.reports.slice(1)) {
    if (!differs(report)) continue;
    const route = report.path.split('/').map(gameSpelling);
    result = { ...result, partsTree: withChosen(result.partsTree, route, choiceAt(report, snapshot)) };
    // A new node changes where the game looks for the slots below it.
    differs = differsIn(result, snapshot);
  }
  return result;
}

/** Returns the choice for every slot. */
export function allParts(snapshot: Snapshot): JsonObject {
  return withChoices({}, snapshot, () => true);
}

/** Returns the body of a .pc with the build's choices. It is the same object if they agree already. */
export function withParts(body: JsonObject, snapshot: Snapshot): JsonObject {
  if (body.parts === undefined && isObject(body.partsTree)) return withTreeChoices(body, snapshot);
  const differs = differsIn(body, snapshot);
  return snapshot.reports.slice(1).some(differs)
    ? { ...body, parts: withChoices(body.parts, snapshot, differs) }
    : body;
}
