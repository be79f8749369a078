/** Puts a catalog together with its chunks and its bases, so that the other checks see one catalog. */
import { parseChunk, writtenParts } from '../catalog/chunk-file.ts';
import { readChunk } from '../catalog/chunk-loader.ts';
import type { FileFinder } from '../catalog/contents.ts';
import { BundleError } from '../catalog/files/bundle.ts';
import { readCatalogJson } from '../catalog/json.ts';
import { openLayers, type CatalogReader, type LayerChunk } from '../catalog/layers.ts';
import { LIMITS } from '../catalog/limits.ts';
import { CatalogError, valueAt } from '../catalog/problems.ts';
import type { CatalogJson, PartJson } from '../catalog/schema.ts';
import { checkPartFields } from './fields.ts';
import type { Inspection } from './inspection.ts';

export function readerOf(find: FileFinder): CatalogReader {
  return async (location) => {
    const found = await find(location);
    if (!found) throw new BundleError(`${location} is not among the files.`);
    return { file: await found.read() };
  };
}

/** Reports a file that cannot be read as a problem of the field that names it. */
function refusalAt(place: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof BundleError ? new CatalogError([{ place, message: error.message }]) : error;
  };
}

async function addOwnChunk(chunk: LayerChunk, read: CatalogReader, parts: PartJson[], inspection: Inspection) {
  const first = parts.length;
  try {
    const json = await readCatalogJson((await read(chunk.file).catch(refusalAt(''))).file);
    for (const part of parseChunk(json, chunk)) inspection.partFiles.set(parts.push(part) - 1, chunk.file);
    checkPartFields(writtenParts(json), first, inspection);
  } catch (error) {
    if (!(error instanceof CatalogError)) throw error;
    for (const problem of error.problems) inspection.problems.push({ severity: 'error', file: chunk.file, ...problem });
  }
}

/** Returns one catalog whose own parts come first. Throws a `CatalogError` if it or a base cannot be read. */
export async function flattened(written: unknown, read: CatalogReader, inspection: Inspection): Promise<CatalogJson> {
  const { json, chunks } = await openLayers(written, read).catch(refusalAt('extends'));
  const count = Number(valueAt(written, ['parts', 'length']));
  const parts = json.parts.slice(0, count);
  const inherited = json.parts.slice(count);
  const whole = { ...json, chunks: undefined, parts };
  inspection.json = whole;
  for (const chunk of chunks) {
    if (parts.length + inherited.length > LIMITS.parts) break;
    if (!chunk.inherit) await addOwnChunk(chunk, read, parts, inspection);
    else
      for (const part of await readChunk(chunk, read).catch(refusalAt('extends'))) inherited.push(chunk.inherit(part));
  }
  inspection.ownParts = parts.length;
  const replaced = new Set(json.parts.slice(0, count).flatMap(({ identity, guid }) => [identity, guid ?? identity]));
  for (const part of inherited) {
    if (!replaced.has(part.identity) && !replaced.has(part.guid ?? part.identity))
      inspection.partFiles.set(parts.push(part) - 1, String(valueAt(written, ['extends'])));
  }
  return whole;
}
