/** Joins the rows that describe one product: a repeated row, or a row of a stock sheet and one of a price sheet. */
import { cached } from '../../catalog/indexes.ts';
import { kindOf, type Place, type Product } from './product.ts';
import { filled } from './size.ts';

export function placeText({ file, row }: Place, from?: Place): string {
  return file && file !== from?.file ? `row ${row} of ${file}` : `row ${row}`;
}

function sizeKey({ wheel, tyre }: Product): unknown[] {
  return [
    wheel.diameterIn,
    wheel.widthIn,
    wheel.offsetMm,
    wheel.patterns?.map(({ count, circleMm }) => `${count}x${circleMm}`).join(),
    tyre.widthMm,
    tyre.aspect,
    tyre.rimIn,
  ];
}

function contradicts(first: Product, second: Product): boolean {
  const theirs = sizeKey(second);
  return sizeKey(first).some((figure, at) => figure !== undefined && theirs[at] !== undefined && figure !== theirs[at]);
}

function absorb(product: Product, other: Product): void {
  const hadKind = kindOf(product);
  Object.assign(product, filled(product, other), {
    wheel: hadKind === 'tyre' ? {} : filled(product.wheel, other.wheel),
    tyre: hadKind === 'wheel' ? {} : filled(product.tyre, other.tyre),
    looks: product.looks.map((text, at) => text ?? other.looks[at]),
    inStock: product.inStock || (other.inStock ?? product.inStock),
  });
}

interface Listeners {
  skip: (place: Place, reason: string) => void;
  warn: (place: Place, message: string) => void;
}

export function withoutRepeats(products: readonly Product[], { skip, warn }: Listeners): Product[] {
  const [bySku, byFacts] = [new Map<string, Product>(), new Map<string, Product>()];
  return products.filter((product) => {
    const { sku, name, finish, price, cartId, place } = product;
    if (!sku && !kindOf(product)) return true;
    const namesake = sku ? cached(bySku, sku, () => product) : product;
    const completes = namesake.place.file !== place.file && !contradicts(namesake, product);
    const facts = JSON.stringify([sku ?? [price, cartId], name, finish, product.wheel.boreMm, sizeKey(product)]);
    const first = completes ? namesake : cached(byFacts, facts, () => product);
    if (first === product) {
      if (namesake !== product && kindOf(product))
        warn(place, `Its SKU ${sku} is also that of ${placeText(namesake.place, place)}, which is another product.`);
      return true;
    }
    const where = placeText(first.place, place);
    const isDisputed = price !== undefined && first.price !== undefined && price !== first.price;
    const reason = completes ? `It has the SKU of ${where}, and was merged into it.` : `It repeats ${where}.`;
    skip(place, isDisputed ? `${reason} The prices differ, and the one of that row was used.` : reason);
    absorb(first, product);
    return false;
  });
}
