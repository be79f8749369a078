/** Turns a row's text into the facts of a product. */
import { LIMITS } from '../../catalog/limits.ts';
import type { Values } from '../columns/fields.ts';
import type { Entry } from '../rows/entry.ts';
import { accessoryNamedIn, setSizeIn } from '../text/kinds.ts';
import { anyWord, foldText, oneLine } from '../text/words.ts';
import { accessoryIn, type Accessory } from './accessories.ts';
import type { AmountReader } from './amounts.ts';
import { OptionReader } from './options.ts';
import { isTyre, isWheel, SizeReader, type Figures, type Warn } from './size.ts';

/** A row of one of the tables. `file` is left out where there is only one table. */
export interface Place {
  file?: string;
  row: number;
}

export interface Product extends Figures {
  place: Place;
  accessory?: Accessory;
  sku?: string;
  name?: string;
  /** The name that a shop's variants share. */
  title?: string;
  brand?: string;
  model?: string;
  finish?: string;
  /** Of the whole SKU, which may be a set. */
  price?: number;
  setOf?: number;
  inStock?: boolean;
  picture?: string;
  link?: string;
  cartId?: string;
  massKg?: number;
  loadKg?: number;
  /** The texts that may tell how it looks, the surest first. */
  looks: (string | undefined)[];
}

const LONGEST_NAME = 200;
const OUT_OF_STOCK = anyWord(
  `no, not, n, false, out, outofstock, sold out, unavailable, backorder*, onbackorder, discontinued, nein, nicht, falsch, ausverkauft, non, faux, épuisé, rupture, agotado, sin, falso, esaurito, não, nee, niet, nej, ei, nie, brak, ne, není, yok, нет, немає, под заказ, なし, 欠品, 缺货, 无, 품절`.split(
    ',',
  ),
);
const IN_STOCK = anyWord(
  `yes, y, true, in stock, instock, available, low, high, ja, wahr, lager, lieferbar, verfügbar, vorrätig, oui, vrai, stock, disponib*, sí, sim, voorraad, tak, dostępny, ano, skladem, var, да, есть, много, мало, наличии, є, あり, 有, 있음`.split(
    ',',
  ),
);

function inStockOf(cell: string): boolean | undefined {
  const text = foldText(cell);
  const [count] = /-?\d+(?:[.,]\d+)?/.exec(text) ?? [];
  if (OUT_OF_STOCK.test(text)) return false;
  if (count) return Number(count.replace(',', '.')) > 0 || text.startsWith('>');
  return IN_STOCK.test(text) || undefined;
}

function webAddress(written: string, base?: string): string | undefined {
  const whole = written.replace(/^\/\//, 'https://').replace(/^www\./, 'https://www.');
  if (!URL.canParse(whole, base)) return undefined;
  const { protocol, href, username, password } = new URL(whole, base);
  return /^https?:$/.test(protocol) && !username && !password && !/\s/.test(href) && href.length <= LIMITS.textLength
    ? href
    : undefined;
}

/** Gives the first picture of a list: its web address, or else its path as it is written. */
function pictureIn(cell: string): string | undefined {
  const [first = ''] = cell.split(/\s{0,3}[,;|\s]\s{0,3}(?=https?:)|, |\n|\|/i, 1);
  const picture = webAddress(first) ?? first;
  return picture.length <= LIMITS.nameLength ? picture : undefined;
}

function textIn(cell: string | undefined): string | undefined {
  return (cell && oneLine(cell, LONGEST_NAME)) || undefined;
}

export interface ProductSettings {
  shopUrl: string | undefined;
  accessories: boolean;
}

/** Reads the products of one table. */
export class ProductReader {
  readonly #options = new OptionReader();
  readonly #sizes = new SizeReader(this.#options);
  readonly #amounts: AmountReader;
  readonly #settings: ProductSettings;

  constructor(amounts: AmountReader, settings: ProductSettings) {
    this.#amounts = amounts;
    this.#settings = settings;
  }

  /** Gives the product, which may still lack its size, or the reason why the row is none. */
  read(entry: Entry, place: Place, warn: Warn): Product | string {
    const options = this.#options.read(entry.options ?? []);
    const values: Values = { ...entry.values, ...options.values };
    const name = textIn(values.name);
    const figures = this.#sizes.read({ values: entry.values, options, name: entry.product ?? values.name }, warn);
    const accessory = this.#accessory(name ?? '', values, figures);
    if (typeof accessory === 'string') return accessory;
    if (values.sku && /^\d[.,]\d+E\+\d+$/i.test(values.sku)) {
      warn(`A spreadsheet has shortened its SKU to ${values.sku}, so it has none. Format that column as text.`);
      delete values.sku;
    }
    const { shopUrl } = this.#settings;
    const base = shopUrl?.replace(/\/*$/, '/');
    const page = values.link ?? entry.path;
    return {
      place,
      ...(accessory ? { wheel: {}, tyre: {}, accessory } : figures),
      sku: textIn(values.sku),
      name,
      title: textIn(entry.product),
      brand: textIn(values.brand?.split(', ')[0]),
      model: textIn(values.model),
      finish: textIn(values.finish),
      price: this.#amounts.price(values, warn),
      setOf: name ? setSizeIn(name) : undefined,
      inStock: values.stock ? inStockOf(values.stock) : undefined,
      picture: values.picture && pictureIn(values.picture),
      link: page ? webAddress(page, base) : undefined,
      cartId: /^[1-9]\d{0,19}$/.exec(values.cartId ?? '')?.[0],
      massKg: this.#amounts.massKg(values),
      loadKg: this.#amounts.loadKg(values),
      looks: [
        values.likeness,
        values.model,
        entry.product ?? name,
        values.description,
        values.type,
        values.tags,
        values.brand,
      ],
    };
  }

  #accessory(name: string, { pattern = '' }: Values, { wheel, tyre }: Figures): Accessory | string | undefined {
    const kind = accessoryNamedIn(name);
    // A wheel's name may well mention its cap or its rings.
    if (
      !kind ||
      (isWheel(wheel) && (wheel.offsetMm !== undefined || wheel.patterns)) ||
      (isTyre(tyre) && tyre.speedRating)
    )
      return undefined;
    if (kind === 'other') return 'By its name, it is an accessory and not a wheel or a tyre.';
    if (this.#settings.accessories) return accessoryIn(kind, `${name} ${pattern}`);
    return `It is a ${kind.replace('-', ' ')}, and accessories were not asked for.`;
  }
}

export type Kind = 'wheel' | 'tyre' | Accessory['kind'];

export function kindOf({ wheel, tyre, accessory }: Product): Kind | undefined {
  return accessory?.kind ?? (isWheel(wheel) ? 'wheel' : isTyre(tyre) ? 'tyre' : undefined);
}

/** Explains why a product has no kind. */
export function whyNoSize({ wheel, tyre, name, sku }: Product): string {
  const subject = (name ?? sku) ? `"${oneLine(name ?? sku ?? '', 60)}"` : 'It';
  if (tyre.widthMm) return `${subject} has a tyre's width, but no rim diameter.`;
  if (wheel.diameterIn && wheel.widthIn) return `${subject} has a diameter of ${wheel.diameterIn}″, which no rim has.`;
  if (wheel.diameterIn) return `${subject} has a diameter of ${wheel.diameterIn}″, but no width from 3″ to 16″.`;
  if (wheel.widthIn) return `${subject} has a width of ${wheel.widthIn}″, but no diameter from 10″ to 32″.`;
  return `${subject} has no size of a wheel, such as 18x8.5, or of a tyre, such as 225/45R17.`;
}
