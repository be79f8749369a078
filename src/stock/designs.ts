/** Settles how each of a shop's designs is drawn: by the shop's choice, else by its words, else in a plain design. */
import { cached } from '../catalog/indexes.ts';
import { TYRE_DESIGNS, WHEEL_DESIGNS } from '../fitment/designs.ts';
import { isForTrucks } from './default-tyre.ts';
import { designNameOf } from './design-name.ts';
import { designNamed, tyreLikeness, wheelLikeness } from './likeness.ts';
import { kindOf, type Product } from './products/product.ts';
import type { Look } from './saved-import.ts';
import { foldText } from './text/words.ts';

export interface Design {
  name: string;
  kind: 'wheel' | 'tyre';
  /** The key of a built-in design. */
  likeness: string;
  /** The path of the shop's own model, which is drawn in place of the likeness. */
  model?: string;
  source: 'chosen' | 'words' | 'default';
  /** The number of its products. */
  count: number;
  /** The picture of its first product that has one. */
  picture?: string;
}

function plainLikeness({ wheel, tyre }: Product, kind: Design['kind']): string {
  if (kind === 'wheel') return isForTrucks(wheel) ? 'Truck6' : 'Twin5';
  return tyre.overallIn || tyre.service === 'LT' ? 'AllTerrain' : (tyre.aspect ?? 80) < 50 ? 'Sport' : 'Touring';
}

export class Designs {
  readonly #looks: Map<string, Look>;
  readonly #designs = new Map<string, Design>();

  constructor(looks: readonly Look[]) {
    this.#looks = new Map(looks.map((look) => [foldText(look.design), look]));
  }

  get all(): Design[] {
    return [...this.#designs.values()];
  }

  /** Gives a product's design, and counts the product. A design's first product settles its look. */
  of(product: Product): Design {
    const kind = kindOf(product) === 'wheel' ? 'wheel' : 'tyre';
    const name = designNameOf(product) ?? product.brand ?? (kind === 'wheel' ? 'Wheel' : 'Tyre');
    const design = cached(this.#designs, `${kind} ${foldText(name)}`, (): Design => {
      const { likeness = '', model } = this.#looks.get(foldText(name)) ?? {};
      const chosen = kind === 'wheel' ? designNamed(WHEEL_DESIGNS, likeness) : designNamed(TYRE_DESIGNS, likeness);
      const matched = (kind === 'wheel' ? wheelLikeness : tyreLikeness)(product.looks);
      const own = kind === 'wheel' ? model : undefined;
      const source = (chosen ?? own) ? 'chosen' : matched ? 'words' : 'default';
      return { name, kind, likeness: chosen ?? matched ?? plainLikeness(product, kind), model: own, source, count: 0 };
    });
    design.count++;
    design.picture ??= product.picture;
    return design;
  }
}
