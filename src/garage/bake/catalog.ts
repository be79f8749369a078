import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseCatalog } from '../../catalog/catalog.ts';
import type { CatalogJson, PartJson } from '../../catalog/schema.ts';
import { FITMENT_RULES } from '../../fitment/rules.ts';
import { FITMENT_TABLES } from '../../fitment/tables.ts';
import { FITMENT_VALUES } from '../../fitment/values.ts';
import { BAKED, bakedPathOf, familyNames, setupOf, partsOf, presetPictureOf } from './families.ts';
import type { GaragePart } from '../kit/model.ts';
import { STOCK_RULES } from '../my-car/rules.ts';
import { STOCK_TYRE, STOCK_WHEEL } from '../my-car/stock-parts.ts';
import { BODY_RULES } from '../setup/body-rules.ts';
import { CABIN_VALUES } from '../setup/cabin.ts';
import { CIRCUITS } from '../setup/circuits.ts';
import { withHandling } from '../handling/handling.ts';
import { HANDLING_VALUES } from '../setup/handling-values.ts';
import { SUITED_TYRE_VALUES } from '../setup/suited-tyre.ts';
import { withSetup } from '../setup/vehicle-setup.ts';
import { ENGINE_VALUES, POWERTRAIN_RULES } from '../setup/powertrain-rules.ts';
import { SPACER_SLOT } from '../../fitment/spacer-slot.ts';
import { TOWING_RULES } from '../setup/towing-rules.ts';
import { TYRE_FAMILY } from '../tyres/sizes.ts';
import { WHEEL_FAMILY, wheelDesigns } from '../wheels/sizes.ts';

/** The vehicles in menu order. The first one opens on a first visit. */
const VEHICLE_ORDER = ['coupe', 'pickup', 'hatch', 'my-car'];

async function entry(family: string, part: GaragePart): Promise<PartJson> {
  const { shape, skeleton: _skeleton, surroundings: _surroundings, pictureFrom: _pictureFrom, ...fields } = part;
  const fineModel = bakedPathOf(family, part, 'fine.glb');
  const source = {
    ...fields,
    sku: `CW-${part.guid.toUpperCase()}`,
    ...(shape && { model: bakedPathOf(family, part, 'glb'), picture: bakedPathOf(family, part, 'webp') }),
    ...(existsSync(join(BAKED, fineModel)) && { fineModel }),
  };
  if (part.fits.includes('wheel')) return { ...source, slots: [...(part.slots ?? []), SPACER_SLOT] };
  if (!part.fits.includes('main')) return source;
  const setup = await setupOf(family);
  const presets = setup.presets?.map((preset) => ({ ...preset, picture: presetPictureOf(family, preset) }));
  return withSetup(source, { ...setup, presets });
}

/** The built-in catalog, as it is written to `public/garage/catalog.json`. */
export async function garageCatalog(): Promise<CatalogJson> {
  const names = familyNames();
  const parts: PartJson[] = [];
  for (const family of new Set([...VEHICLE_ORDER.filter((name) => names.includes(name)), ...names])) {
    for (const part of await partsOf(family)) parts.push(withHandling(await entry(family, part)));
  }
  parts.push(STOCK_WHEEL, STOCK_TYRE);
  const { corner, wheel, tyre, vehicle } = FITMENT_VALUES;
  // No wheel here is drilled twice, and a rule may name only the specs that some part or value has.
  const source: CatalogJson = {
    format: 2,
    id: 'garage',
    name: 'Coachwork garage',
    currency: 'USD',
    values: {
      ...corner,
      ...wheel,
      ...tyre,
      ...SUITED_TYRE_VALUES,
      ...ENGINE_VALUES,
      ...vehicle,
      ...HANDLING_VALUES,
      ...CABIN_VALUES,
      patterns: 'nil',
    },
    tables: { ...FITMENT_TABLES, wheelDesigns },
    circuits: CIRCUITS,
    families: { wheel: WHEEL_FAMILY, tyre: TYRE_FAMILY },
    rules: [...TOWING_RULES, ...FITMENT_RULES, ...STOCK_RULES, ...POWERTRAIN_RULES, ...BODY_RULES],
    parts,
  };
  parseCatalog(source);
  return source;
}
