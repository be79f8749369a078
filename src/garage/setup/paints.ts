import type { Finish, Paint, PaintChannel, Variable } from '../../catalog/schema.ts';

function swatches<Name extends string>(table: Record<Name, [colour: string, finish: Finish]>) {
  const entries = Object.entries<[string, Finish]>(table).map(([name, [colour, finish]]) => [name, { colour, finish }]);
  return Object.fromEntries(entries) as Record<Name, Paint>;
}

export const BODY = swatches({
  Carmine: ['#a30d1a', 'metallic'],
  'Signal red': ['#d0120f', 'gloss'],
  Ember: ['#e2560c', 'pearl'],
  Sulphur: ['#f2c410', 'gloss'],
  Lime: ['#7fb51c', 'pearl'],
  'Racing green': ['#0d4530', 'metallic'],
  Sage: ['#6d7a5c', 'matte'],
  Lagoon: ['#0b8a9c', 'metallic'],
  'Riviera blue': ['#0a78d0', 'gloss'],
  Cobalt: ['#10359a', 'metallic'],
  Midnight: ['#131d3c', 'pearl'],
  Amethyst: ['#482266', 'pearl'],
  Dune: ['#b39b72', 'gloss'],
  Glacier: ['#e9eaea', 'pearl'],
  'Liquid silver': ['#a9aeb5', 'metallic'],
  Pebble: ['#7b8084', 'gloss'],
  Graphite: ['#34373c', 'matte'],
  Obsidian: ['#0b0c0e', 'gloss'],
});

export const WHEELS = swatches({
  Silver: ['#c4c7cc', 'metallic'],
  Gunmetal: ['#4d5158', 'metallic'],
  Black: ['#0e0f11', 'gloss'],
  'Matte black': ['#1b1c1f', 'matte'],
  Bronze: ['#8a6234', 'metallic'],
  Gold: ['#d2a445', 'metallic'],
  White: ['#e8e8e6', 'gloss'],
});

export const CALIPERS = swatches({
  Yellow: ['#f2b705', 'gloss'],
  Red: ['#c8120f', 'gloss'],
  Orange: ['#ef6410', 'gloss'],
  Acid: ['#9bd317', 'gloss'],
  Blue: ['#1459cf', 'gloss'],
  Silver: ['#aeb2b8', 'metallic'],
  Black: ['#121315', 'gloss'],
});

export const UPHOLSTERY = swatches({
  Cognac: ['#9a5b34', 'matte'],
  Ivory: ['#d8cdb6', 'matte'],
  Oxblood: ['#7a1a1d', 'matte'],
  Navy: ['#23345c', 'matte'],
  Moss: ['#4a5238', 'matte'],
  Slate: ['#565a60', 'matte'],
  Ebony: ['#222326', 'matte'],
});

const TINT: Variable = { name: 'windowTint', label: 'Window tint', unit: '%', min: 20, max: 95, step: 5, default: 55 };
const PLATE: Variable = {
  name: 'plate',
  label: 'Plate',
  type: 'text',
  maxLength: 10,
  default: 'COACHWORK',
  material: 'plate',
};

/** The settings that every vehicle has. */
export const TRIM_VARIABLES: Variable[] = [{ ...TINT, opacityOf: 'window' }, PLATE];

function channel(name: string, label: string, material: string, table: Record<string, Paint>): PaintChannel {
  return {
    name,
    label,
    materials: [material],
    swatches: Object.entries(table).map(([title, paint]) => ({ name: title, ...paint })),
  };
}

export const WHEEL_PAINT = channel('wheels', 'Wheels', 'wheel', WHEELS);

export function paintChannels(stock: Record<'body' | 'wheels' | 'calipers' | 'upholstery', Paint>): PaintChannel[] {
  return [
    { ...channel('body', 'Body', 'paint', BODY), default: stock.body },
    { ...channel('stripes', 'Stripes', 'stripe', BODY), follows: 'body' },
    { ...channel('accent', 'Contrast panels', 'accent', BODY), default: BODY.Obsidian },
    { ...WHEEL_PAINT, default: stock.wheels },
    { ...channel('calipers', 'Calipers', 'caliper', CALIPERS), default: stock.calipers },
    { ...channel('upholstery', 'Upholstery', 'upholstery', UPHOLSTERY), default: stock.upholstery, finishes: [] },
    { ...channel('suit', 'Race suit', 'suit', BODY), finishes: [] },
  ];
}
