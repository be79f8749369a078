/** A layer is one zip, folder or loose file of a stored mod. It can be replaced or removed. */
import { extensionOf } from '../../../src/catalog/files/paths.ts';
import { indexBy } from '../../../src/catalog/indexes.ts';
import type { Drop } from './stored.ts';

export interface Layer {
  name: string;
  /** The index of the drop that it came in. */
  drop: number;
  files: Drop;
}

/** Lists the layers, from the lowest drop up. */
export function layersIn(drops: readonly Drop[]): Layer[] {
  return drops.flatMap((files, drop) =>
    [...indexBy(files, ([path]) => path.split('/', 1))].map(([name, own]) => ({ name, drop, files: own })),
  );
}

function dropsOf(layers: readonly Layer[]): Drop[] {
  return [...indexBy(layers, ({ drop }) => [String(drop)]).values()].map((own) => own.flatMap(({ files }) => files));
}

export function withoutLayer(drops: readonly Drop[], { name, drop }: Layer): Drop[] {
  return dropsOf(layersIn(drops).filter((layer) => layer.name !== name || layer.drop !== drop));
}

/** Tells whether a layer is a newer copy of an earlier one of the same name. */
async function isCopy({ name, files }: Layer, earlier: Layer, hasVehicle: boolean): Promise<boolean> {
  if (extensionOf(name) === 'pc') {
    // Builds refer to the loose .pc that they came from, so another version of it does not replace it.
    const [ours, theirs] = [files[0]?.[1], earlier.files[0]?.[1]];
    return ours?.size === theirs?.size && (await ours?.text()) === (await theirs?.text());
  }
  // A mod and its add-ons may all be folders named "vehicles".
  const paths = new Set(files.map(([path]) => path));
  const shared = earlier.files.filter(([path]) => paths.has(path)).length;
  return shared * 2 > earlier.files.length || (hasVehicle && (shared > 0 || name.toLowerCase() !== 'vehicles'));
}

/**
 * Adds a drop to a mod. A newer copy of a layer takes that layer's place, and the rest goes on top. `hasVehicle` says
 * that the drop is a whole vehicle by itself.
 */
export async function withDrop(drops: readonly Drop[], drop: Drop, hasVehicle: boolean) {
  let layers = layersIn(drops);
  let replacesLayer = false;
  for (const added of layersIn([drop])) {
    const copies: Layer[] = [];
    for (const layer of layers)
      if (layer.name === added.name && (await isCopy(added, layer, hasVehicle))) copies.push(layer);
    const [first, ...later] = copies;
    replacesLayer ||= first !== undefined;
    layers = first
      ? layers
          .filter((layer) => !later.includes(layer))
          .map((layer) => (layer === first ? { ...added, drop: first.drop } : layer))
      : [...layers, { ...added, drop: drops.length }];
  }
  return { drops: dropsOf(layers), replacesLayer };
}
