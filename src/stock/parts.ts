/** Turns products into the parts of a catalog. */
import { cached } from '../catalog/indexes.ts';
import type { JsonObject, PartJson, Slot } from '../catalog/schema.ts';
import type { TyreDesignName } from '../fitment/designs.ts';
import { TREADS } from '../fitment/geometry/treads.ts';
import { formatBoltPatterns, formatTyreSize, formatWheelSize } from '../fitment/sizes/format.ts';
import type { TyreSize } from '../fitment/sizes/tyre-size.ts';
import type { WheelSize } from '../fitment/sizes/wheel-size.ts';
import { SPACER_SLOT } from '../fitment/spacer-slot.ts';
import { defaultTyreFor, isForTrucks, suitedTyreFor } from './default-tyre.ts';
import type { Design, Designs } from './designs.ts';
import { FinishMatcher } from './likeness.ts';
import { kindOf, type Product } from './products/product.ts';

/** A part before it has its identity. */
export type Draft = Omit<PartJson, 'identity'>;

function defined<Fields extends object>(fields: Fields): Fields {
  const kept = {} as Fields;
  for (const key in fields) if (fields[key] !== undefined) kept[key] = fields[key];
  return kept;
}

function specsOf(fields: Record<string, JsonObject[string] | undefined>): JsonObject {
  return defined(fields) as JsonObject;
}

function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}

function wheelSlots(size: WheelSize): Slot[] {
  // A wheel whose offset is unknown is drawn with one of 35 mm.
  const mount = { position: ['-(parent.offsetMm or 35) / 1000', 0, 0] } satisfies Slot['mount'];
  return [
    {
      name: 'tyre',
      label: 'Tyres',
      kind: 'tyre',
      required: true,
      default: defaultTyreFor(size),
      defaultBy: suitedTyreFor(size),
      mount,
    },
    SPACER_SLOT,
  ];
}

export class PartMaker {
  readonly #designs: Designs;
  readonly #finishes = new FinishMatcher();
  readonly #slots = new Map<string, Slot[]>();

  constructor(designs: Designs) {
    this.#designs = designs;
  }

  /** The product must have a kind. */
  make(product: Product): Draft {
    const { accessory, sku, price, setOf, link, cartId, picture, brand, finish, inStock } = product;
    const design = accessory ? undefined : this.#designs.of(product);
    const own = !design
      ? { fits: [accessory?.kind ?? ''], summary: accessory?.summary, specs: accessory?.specs }
      : kindOf(product) === 'wheel'
        ? this.#wheel(product, product.wheel as WheelSize, design)
        : this.#tyre(product, product.tyre as TyreSize, design);
    return defined({
      name: product.name ?? sku,
      ...own,
      design: design?.name,
      sku,
      cartId,
      price: price && (setOf ? price / setOf : price),
      setOf,
      link,
      picture,
      specs: { ...own.specs, ...specsOf({ brand, finish, inStock }) },
    });
  }

  #wheel({ name, finish, massKg, loadKg, setOf }: Product, size: WheelSize, design: Design): Draft {
    const { diameterIn, widthIn, offsetMm, boreMm, patterns = [] } = size;
    const rim = formatWheelSize({ diameterIn, widthIn, offsetMm });
    const drilling = formatBoltPatterns(patterns);
    const { likeness, model } = design;
    return {
      name: name ?? [design.name, rim, finish].filter(Boolean).join(' '),
      summary: [rim.replace('-', '−'), drilling, finish].filter(Boolean).join(' · '),
      fits: ['wheel'],
      model,
      generated: model
        ? { kind: 'wheel', design: likeness, scaled: true }
        : defined({
            kind: 'wheel',
            design: likeness,
            finish: this.#finishes.match(finish ?? name?.replace(design.name, '') ?? ''),
            likeness: true,
          }),
      // Without a mass, the wheel would seem to make the car lighter. This is that of a cast wheel of its size.
      massKg: tenths(massKg ? massKg / (setOf ?? 1) : 10.4 * (diameterIn / 18) ** 1.6 * Math.sqrt(widthIn / 8)),
      specs: specsOf({
        diameterIn,
        widthIn,
        offsetMm,
        boltCount: patterns[0]?.count,
        boltCircleMm: patterns[0]?.circleMm,
        patterns: patterns.length > 1 ? patterns.map(({ count, circleMm }) => ({ count, circleMm })) : undefined,
        boreMm,
        loadKg,
      }),
      slots: cached(this.#slots, `${diameterIn} ${widthIn} ${drilling} ${isForTrucks(size)}`, () => wheelSlots(size)),
    };
  }

  #tyre({ name, massKg, setOf }: Product, size: TyreSize, design: Design): Draft {
    const { widthMm, widthIn, rimIn = 0, overallIn, loadIndex, speedRating } = size;
    const aspect = overallIn ? Math.round((((overallIn - rimIn) * 12.7) / widthMm) * 1e6) / 1e4 : size.aspect;
    const { grip, depthMm } = TREADS[design.likeness as TyreDesignName];
    const tallMm = rimIn * 25.4 + (widthMm * (aspect ?? 82)) / 50;
    return {
      name: name ?? `${design.name} ${formatTyreSize(size)}`,
      summary: formatTyreSize(size),
      fits: ['tyre'],
      generated: { kind: 'tyre', design: design.likeness, likeness: true },
      massKg: tenths(massKg ? massKg / (setOf ?? 1) : (widthMm / 250) * (tallMm / 680) ** 2 * (8 + depthMm / 2)),
      specs: specsOf({
        widthMm,
        aspect,
        rimIn,
        overallIn,
        widthIn: aspect ? undefined : widthIn,
        loadIndex,
        speedRating,
        grip,
      }),
    };
  }
}
