/** Converts a build to a .pc, by applying its edits to the file that it came from. */
import { differingKeys, entryOf, samePaint } from '../assembly/build.ts';
import { paintOf } from '../assembly/paints.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import { isObject } from '../catalog/parts.ts';
import type { JsonObject } from '../catalog/schema.ts';
import { entriesIn, paintsIn, SOURCE_VARIABLE, type Config } from './configs.ts';
import { allParts, withParts } from './export-parts.ts';
import { fromPaint, PAINT_CHANNELS, toPaint } from './paints.ts';
import { jbeamNameOf, variableNameOf } from './sliders.ts';
import { numberIn } from './tables.ts';
import type { ModVehicle } from './vehicle.ts';

/** The variables of parts that are not loaded stay as they are. */
function withVars(body: JsonObject, { build, index }: Snapshot): JsonObject {
  const vars = new Map(entriesIn(body.vars));
  const numbers = [...vars].map(([name, value]) => [variableNameOf(name), numberIn(value)]);
  const written = Object.fromEntries(numbers.filter(([, value]) => value !== undefined));
  const changed = differingKeys(written, build.vars).filter(
    (name) => name !== SOURCE_VARIABLE && index.withMark(`$${name}`).length > 0,
  );
  for (const name of changed) {
    const value = entryOf(build.vars, name);
    if (value === undefined) vars.delete(jbeamNameOf(name));
    else vars.set(jbeamNameOf(name), value);
  }
  return changed.length > 0 ? { ...body, vars: Object.fromEntries(vars) } : body;
}

/** Writes no paints if neither the file nor the user chose any, so that the player's own paints apply. */
function withPaints(body: JsonObject, { build, vehicle }: Snapshot, earlier: Config['paints']): JsonObject {
  const lastChanged = PAINT_CHANNELS.findLastIndex((name, at) => {
    const [now, was] = [entryOf(build.paints, name), earlier[at] && toPaint(earlier[at])];
    return now && was ? !samePaint(now, was) : now !== was;
  });
  if (lastChanged < 0) return body;
  const written = paintsIn(body);
  const paints = PAINT_CHANNELS.slice(0, written.length > 0 ? lastChanged + 1 : undefined).map((name, at) => {
    const channel = vehicle.paints?.find((other) => other.name === name);
    const paint = channel && paintOf(channel, vehicle, build);
    return paint ? fromPaint(paint, earlier[at]) : {};
  });
  return { ...body, paints: [...paints, ...written.slice(paints.length).map((paint) => paint ?? {})] };
}

/** Puts an edited body back where `bodyOf` found it. */
function withBody(written: JsonObject, body: JsonObject): JsonObject {
  const [lead, ...others] =
    (numberIn(written.format) ?? 1) > 2 && Array.isArray(written.vehicles) ? written.vehicles : [];
  const { format: _format, ...fields } = body;
  if (isObject(lead)) {
    // The edits cannot go into a linked file, so its contents take the link's place.
    const { linkedPCFile: _link, ...own } = lead;
    return {
      ...written,
      vehicles: [lead.linkedPCFile === undefined ? { ...own, ...fields } : { ...fields, ...own }, ...others],
    };
  }
  const isBareMap = written.parts === undefined && Object.keys(body).join() === 'parts';
  if (!isBareMap || !isObject(body.parts)) return { format: 2, ...fields };
  return { ...(written.format !== undefined && { format: written.format }), ...body.parts };
}

/** A build that came from no file lists every slot. */
export function exportConfig(
  vehicle: ModVehicle,
  snapshot: Snapshot,
  source = vehicle.sourceOf(snapshot.build),
): JsonObject {
  const body = source
    ? withParts(source.body, snapshot)
    : { format: 2, model: vehicle.model, mainPartName: snapshot.vehicle.identity, parts: allParts(snapshot) };
  const edited = withPaints(withVars(body, snapshot), snapshot, source?.paints ?? []);
  if (!source) return edited;
  return edited === source.body ? source.written : withBody(source.written, edited);
}
