/** Converts a .pc file of any format to a build. */
import { stockBuild, type Build } from '../assembly/build.ts';
import { wishesOf, type PartsTree } from '../assembly/find-parts.ts';
import { resolveTree } from '../assembly/resolve.ts';
import { flatten } from '../assembly/tree.ts';
import type { CatalogIndex } from '../catalog/catalog.ts';
import type { Encoding } from '../catalog/files/text.ts';
import { isObject, isVehicle } from '../catalog/parts.ts';
import type { Json, JsonObject, Slot } from '../catalog/schema.ts';
import { fromLegacyColour, PAINT_CHANNELS, toPaint } from './paints.ts';
import { ModError } from './problems.ts';
import { variableNameOf } from './sliders.ts';
import { gameSpelling, isName, slotNameOf } from './slots.ts';
import { field, numberIn, textIn } from './tables.ts';

/** The hidden variable in which a build names its source .pc. That file holds everything that the build does not. */
export const SOURCE_VARIABLE = '__pc';

const NEWEST_FORMAT = 4;

export interface Config {
  /** An id that changes with the file's contents. */
  id: string;
  name: string;
  file: string;
  /** The file's contents, as they are written. */
  written: JsonObject;
  encoding: Encoding;
  /** The file's first vehicle, converted to format 2. */
  body: JsonObject;
  info: JsonObject;
  /** The configuration's own paints, or else those that its info file names. */
  paints: (JsonObject | undefined)[];
}

export function entriesIn(value: Json | undefined): [string, Json][] {
  return Object.entries(isObject(value) ? value : {});
}

/**
 * Converts a .pc to format 2, using the first vehicle if it has several. `linked` returns the file that a format 4
 * entry names. Throws a `ModError`.
 */
export function bodyOf(pc: JsonObject, linked: (path: string) => JsonObject | undefined): JsonObject {
  const format = numberIn(pc.format);
  if (format === undefined) return isObject(pc.parts) || isObject(pc.partsTree) ? pc : { parts: pc };
  if (format > NEWEST_FORMAT) throw new ModError(`It is format ${format}, and Coachwork reads up to ${NEWEST_FORMAT}`);
  if (format === 1 && !pc.parts)
    return { parts: Object.fromEntries(entriesIn(pc).filter(([key]) => key !== 'format')) };
  if (format <= 2) return pc;
  const [lead] = Array.isArray(pc.vehicles) ? pc.vehicles : [];
  if (!isObject(lead)) throw new ModError(`It is format ${format}, but lists no vehicle`);
  const link = textIn(lead.linkedPCFile);
  const target = link === undefined ? { ...lead, format: 2 } : linked(link);
  if (!target) throw new ModError(`It links to "${link}", which is not among the files`);
  return bodyOf(target, () => undefined);
}

/** Returns the name of the vehicle that a .pc says it is for. */
export function modelIn({ model, vehicles }: JsonObject): string | undefined {
  return textIn(Array.isArray(vehicles) ? field(vehicles[0], 'model') : model);
}

export function paintsIn({ paints, colors }: JsonObject): (JsonObject | undefined)[] {
  if (Array.isArray(paints) && paints.length > 0) return paints.map((paint) => (isObject(paint) ? paint : undefined));
  return Array.isArray(colors) ? colors.map(fromLegacyColour) : [];
}

function treeIn(node: Json | undefined): PartsTree {
  const children = entriesIn(field(node, 'children')).map(([id, child]) => [slotNameOf(id), treeIn(child)]);
  return { chosenPartName: textIn(field(node, 'chosenPartName')), children: Object.fromEntries(children) };
}

/** Returns a configuration's choice for each slot. */
export function wishesIn({ parts, partsTree }: JsonObject): ReturnType<typeof wishesOf> {
  if (parts === undefined) return wishesOf({ partsTree: treeIn(partsTree) });
  const named = entriesIn(parts).flatMap(([key, name]) => (typeof name === 'string' ? [[key, name]] : []));
  const wishAt = wishesOf({ parts: Object.fromEntries(named) });
  return (path, slot) => wishAt(gameSpelling(path), { name: gameSpelling(slot.name), kind: slot.kind });
}

/** Returns a choice as a build holds it, which is `undefined` if it gives the default. */
export function entryFor(wish: string | false | undefined, slot: Slot): string | false | undefined {
  if (wish === false) return slot.default ? wish : undefined;
  return isName(wish) && wish !== 'none' && wish !== slot.default ? wish : undefined;
}

/**
 * Converts a configuration to a build. A build holds no defaults, so a choice that equals the default stays only in the
 * file. Throws a `ModError`.
 */
export function buildOf({ id, body, paints }: Config, index: CatalogIndex): Build {
  const mainName = textIn(body.mainPartName) || undefined;
  const main = mainName === undefined ? index.parts.find(isVehicle) : index.find(mainName);
  if (!main) throw new ModError(`Its main part "${mainName}" is not among the files`);
  const wishAt = wishesIn(body);
  const config = flatten(resolveTree(main, { index, wishAt })).flatMap(({ path, slot }) => {
    const entry = path ? entryFor(wishAt(path, slot), slot) : undefined;
    return entry === undefined ? [] : [[path, entry]];
  });
  const vars = entriesIn(body.vars).flatMap(([name, value]) => {
    const [key, number] = [variableNameOf(name), numberIn(value)];
    return number !== undefined && index.withMark(`$${key}`).length > 0 ? [[key, number]] : [];
  });
  const coats = PAINT_CHANNELS.flatMap((channel, at) => (paints[at] ? [[channel, toPaint(paints[at])]] : []));
  return {
    ...stockBuild(index.source.id, main.guid),
    config: Object.fromEntries(config),
    vars: Object.fromEntries([...vars, [SOURCE_VARIABLE, id]]),
    paints: Object.fromEntries(coats),
  };
}
