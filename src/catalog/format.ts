/** The versions of the catalog format. An older site drops the fields that it does not know, so it must refuse them. */
import type { CatalogJson, PartJson, Rule, Slot } from './schema.ts';

/** The newest format that this release reads. */
export const CATALOG_FORMAT = 2;

const CATALOG_FIELDS_OF_FORMAT_2: (keyof CatalogJson)[] = [
  'extends',
  'chunks',
  'shop',
  'brand',
  'circuits',
  'families',
];
const PART_FIELDS_OF_FORMAT_2: (keyof PartJson)[] = [
  'unlisted',
  'parameters',
  'cartId',
  'setOf',
  'discontinued',
  'generated',
  'shownIf',
  'linkage',
  'fineModel',
];
const SLOT_FIELDS_OF_FORMAT_2: (keyof Slot)[] = ['keepsCover', 'defaultBy'];

function fieldOfRules(rules: readonly Rule[] = []): (string | number)[] | undefined {
  const at = rules.findIndex(({ unknown }) => unknown !== undefined);
  return at < 0 ? undefined : ['rules', at, 'unknown'];
}

function hasSatin({ paints = [], presets = [] }: PartJson): boolean {
  const named = [
    ...paints.flatMap(({ swatches = [], ...channel }) => [channel.default, channel.firstDefault, ...swatches]),
    ...presets.flatMap((preset) => Object.values(preset.paints ?? {})),
  ];
  return (
    named.some((paint) => paint && paint.finish === 'satin') ||
    paints.some(({ finishes }) => finishes?.includes('satin'))
  );
}

/** Returns the path of the first field that needs format 2, if the catalog has one. */
export function fieldOfFormat2(catalog: Omit<CatalogJson, 'format'>): (string | number)[] | undefined {
  const fields: Partial<CatalogJson> = catalog;
  const own = CATALOG_FIELDS_OF_FORMAT_2.find((field) => fields[field] !== undefined);
  if (own) return [own];
  for (const [at, part] of catalog.parts.entries()) {
    const field = PART_FIELDS_OF_FORMAT_2.find((other) => part[other] !== undefined);
    if (field) return ['parts', at, field];
    if ((part.paints ?? part.presets) && hasSatin(part)) return ['parts', at, 'paints'];
    for (const ofSlot of SLOT_FIELDS_OF_FORMAT_2) {
      const slot = part.slots?.findIndex((other) => other[ofSlot] !== undefined) ?? -1;
      if (slot >= 0) return ['parts', at, 'slots', slot, ofSlot];
    }
    const ofRule = part.rules && fieldOfRules(part.rules);
    if (ofRule) return ['parts', at, ...ofRule];
  }
  return fieldOfRules(fields.rules);
}
