import { parseCatalog } from '../catalog/catalog.ts';
import type { CatalogJson, PartJson } from '../catalog/schema.ts';
import { FITMENT_RULES } from '../fitment/rules.ts';
import { FITMENT_TABLES } from '../fitment/tables.ts';
import { FITMENT_VALUES } from '../fitment/values.ts';
import { addressOf, familyNames, outfitOf, partsOf, presetPictureOf } from './bake/families.ts';
import type { GaragePart } from './kit/model.ts';
import { withOutfit } from './outfit/outfit.ts';
import { ENGINE_VALUES, POWERTRAIN_RULES } from './outfit/powertrain-rules.ts';
import { SPACER_SLOT } from './outfit/running-gear.ts';

/** The vehicles in menu order. The first one opens on a first visit. */
const SHOWROOM = ['coupe', 'pickup', 'hatch'];

async function entry(family: string, part: GaragePart): Promise<PartJson> {
  const { shape, skeleton: _skeleton, surroundings: _surroundings, pictureFrom: _pictureFrom, ...fields } = part;
  const source = {
    ...fields,
    sku: `CW-${part.guid.toUpperCase()}`,
    ...(shape && { model: addressOf(family, part, 'glb'), picture: addressOf(family, part, 'webp') }),
  };
  if (part.fits.includes('wheel')) return { ...source, slots: [...(part.slots ?? []), SPACER_SLOT] };
  if (!part.fits.includes('main')) return source;
  const outfit = await outfitOf(family);
  const presets = outfit.presets?.map((preset) => ({ ...preset, picture: presetPictureOf(family, preset) }));
  return withOutfit(source, { ...outfit, presets });
}

/** The built-in catalog, as it is written to `public/garage/catalog.json`. */
export async function garageCatalog(): Promise<CatalogJson> {
  const names = familyNames();
  const parts: PartJson[] = [];
  for (const family of new Set([...SHOWROOM.filter((name) => names.includes(name)), ...names])) {
    for (const part of await partsOf(family)) parts.push(await entry(family, part));
  }
  const { corner, wheel, tyre, vehicle } = FITMENT_VALUES;
  const source: CatalogJson = {
    format: 1,
    id: 'garage',
    name: 'Coachwork garage',
    currency: 'USD',
    values: { ...corner, ...wheel, ...tyre, ...ENGINE_VALUES, ...vehicle },
    tables: FITMENT_TABLES,
    rules: [...FITMENT_RULES, ...POWERTRAIN_RULES],
    parts,
  };
  parseCatalog(source);
  return source;
}
