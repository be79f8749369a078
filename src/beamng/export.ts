/** Converts a build to a format 2 .pc. */
import { entryOf } from '../assembly/build.ts';
import { slotPathOf } from '../assembly/merge.ts';
import { paintOf } from '../assembly/paints.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import type { SlotReport } from '../assembly/tree.ts';
import { fileNameOf } from '../catalog/files/paths.ts';
import { indexBy } from '../catalog/indexes.ts';
import type { Json, JsonObject } from '../catalog/schema.ts';
import { entriesIn, paintsIn, SOURCE_VARIABLE, type Config } from './configs.ts';
import { fromPaint, PAINT_CHANNELS } from './paints.ts';
import { jbeamNameOf, variableNameOf } from './sliders.ts';
import { gameSpelling } from './slots.ts';
import { field, numberIn, textIn } from './tables.ts';
import type { ModVehicle } from './vehicle.ts';

function choicesIn(node: Json | undefined, path = '/'): [string, Json][] {
  return entriesIn(field(node, 'children')).flatMap(([id, child]) => {
    const name = textIn(field(child, 'chosenPartName'));
    const own: [string, Json][] = name === undefined ? [] : [[`${path}${id}/`, name === 'none' ? '' : name]];
    return [...own, ...choicesIn(child, `${path}${id}/`)];
  });
}

/** Keeps the name of a chosen or default part that is not loaded, because the game may have it. */
function choiceAt({ path, slot }: SlotReport, { build }: Snapshot): string {
  return (entryOf(build.config, path) ?? (slot.default !== 'none' && slot.default)) || '';
}

function idOf(key: string): string {
  return key.startsWith('/') ? fileNameOf(key.slice(0, -1)) : key;
}

/** Returns the choice for every slot in the tree, plus the source file's choices for slots that are not in it. */
function partsOf(snapshot: Snapshot, { parts, partsTree }: JsonObject): JsonObject {
  const slots = snapshot.reports.slice(1).map((report) => ({
    id: gameSpelling(report.name),
    path: gameSpelling(slotPathOf(report.path)),
    choice: choiceAt(report, snapshot),
  }));
  const answered = new Set(slots.flatMap(({ id, path }) => [id, path]));
  const others = (parts === undefined ? choicesIn(partsTree) : entriesIn(parts)).filter(([key]) => !answered.has(key));
  // An id applies to every slot that has it, so it cannot be the key if another slot's path ends with it.
  const uses = indexBy([...slots.map(({ id }) => id), ...others.map(([key]) => idOf(key))], (id) => [id]);
  const keyed = slots.map(({ id, path, choice }) => [uses.get(id)?.length === 1 ? id : path, choice]);
  return Object.fromEntries([...keyed, ...others]);
}

function varsOf({ build, index }: Snapshot, { vars }: JsonObject): JsonObject {
  const isDeclared = (name: string) => index.withMark(`$${name}`).length > 0;
  const kept = entriesIn(vars).filter(
    ([name, value]) => !isDeclared(variableNameOf(name)) || numberIn(value) === undefined,
  );
  const set = Object.entries(build.vars).filter(([name]) => name !== SOURCE_VARIABLE && isDeclared(name));
  return Object.fromEntries([...kept, ...set.map(([name, value]) => [jbeamNameOf(name), value])]);
}

/** Writes no paints if neither the file nor the user chose any, so that the player's own paints apply. */
function paintsOf({ build, vehicle }: Snapshot, source: Config | undefined): Json[] | undefined {
  const written = paintsIn(source?.body ?? {});
  const paints = PAINT_CHANNELS.flatMap((name, at) => {
    const channel = vehicle.paints?.find((other) => other.name === name);
    const paint = channel && paintOf(channel, vehicle, build);
    return paint ? fromPaint(paint, source?.paints[at]) : [];
  });
  const isChosen = (name: string, at: number) =>
    entryOf(build.paints, name) && JSON.stringify(paints[at]) !== JSON.stringify(source?.paints[at]);
  if (written.length === 0 && !PAINT_CHANNELS.some(isChosen)) return undefined;
  const count = PAINT_CHANNELS.some(isChosen) ? paints.length : written.length;
  return [...paints.slice(0, count), ...written.slice(paints.length).map((paint) => paint ?? {})];
}

/**
 * Exports a build. Data that only the source file holds, such as unknown fields and unloaded parts, is written back.
 */
export function exportConfig(vehicle: ModVehicle, snapshot: Snapshot, source = vehicle.sourceOf(snapshot.build)) {
  const body = source?.body ?? {};
  const { partsTree: _tree, ...kept } = body;
  const [vars, paints] = [varsOf(snapshot, body), paintsOf(snapshot, source)];
  const pc: JsonObject = {
    ...kept,
    format: 2,
    model: vehicle.model,
    mainPartName: snapshot.vehicle.identity,
    parts: partsOf(snapshot, body),
    ...((body.vars !== undefined || Object.keys(vars).length > 0) && { vars }),
    ...(paints && { paints }),
  };
  return pc;
}

/** Writes strict JSON. The game does not decode `\u`, so a control character that would need it becomes a space. */
export function writeConfig(pc: JsonObject): string {
  const finite = (_key: string, value: unknown) =>
    value === Infinity || value === -Infinity ? Math.sign(value) * Number.MAX_VALUE : value;
  const text = JSON.stringify(pc, finite, 2).replace(/\\(?:u[\da-f]{4}|.)/g, (escape) =>
    escape[1] === 'u' ? ' ' : escape,
  );
  return `${text}\n`;
}
