/** Reads a table's prices, loads and weights. Their units and decimal marks are settled once for each column. */
import type { Field, Values } from '../columns/fields.ts';
import type { Columns } from '../columns/guess.ts';
import { cellAt } from '../rows/entry.ts';
import type { Table } from '../rows/table.ts';
import { currencyIn } from '../text/currencies.ts';
import { decimalMarkOf, isAmbiguous, parseAmount, type DecimalMark } from '../text/numbers.ts';
import { foldText, oneLine } from '../text/words.ts';
import type { Warn } from './size.ts';

const KG_IN = { kg: 1, lb: 0.45359237, g: 0.001 };
/** A car's wheel carries 500 to 1,200 kg, which is 1,100 to 2,650 lb. */
const MOST_USUAL_LOAD_KG = 1300;

function massUnitIn(text: string): keyof typeof KG_IN | undefined {
  const [, kg, lb, g] =
    /(?<![a-zа-я])(?:(kgs?|кг)|(lbs?|pounds)|(g|grams|г))(?![a-zа-я])/.exec(
      foldText(text.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')),
    ) ?? [];
  return kg ? 'kg' : lb ? 'lb' : g ? 'g' : undefined;
}

function currencyOfRow({ currency = '', price = '' }: Values): string | undefined {
  return /^[\d.,]*$/.test(currency + price) ? undefined : (currencyIn(currency) ?? currencyIn(price));
}

/** The currency that a table's price column names, in its header or in its cells. */
export function currencyOfTable({ headers, samples }: Table, columns: Columns): string | undefined {
  const [price = -1, currency = -1] = [columns.get('price'), columns.get('currency')];
  const named = [headers[price] ?? '', ...(samples[currency] ?? []), ...(samples[price] ?? [])]
    .map(currencyIn)
    .filter(Boolean);
  const timesOf = (code: string | undefined) => named.filter((other) => other === code).length;
  return named.toSorted((first, second) => timesOf(second) - timesOf(first))[0];
}

export class AmountReader {
  readonly notes: string[] = [];
  readonly #currency: string;
  readonly #mark: DecimalMark | undefined;
  readonly #loadUnit: keyof typeof KG_IN;
  readonly #weightUnit: keyof typeof KG_IN | undefined;

  constructor(table: Table, columns: Columns, currency: string, chosenMark: DecimalMark | undefined) {
    const headerOf = (field: Field) => table.headers[columns.get(field) ?? -1] ?? '';
    const prices = [...new Set(table.rows.map((row) => cellAt(row, columns.get('price'))))];
    this.#currency = currency;
    this.#mark = chosenMark ?? decimalMarkOf(prices);
    const unsure = this.#mark ? undefined : prices.find(isAmbiguous);
    if (unsure)
      this.notes.push(
        `The price "${unsure}" in ${table.name} was read as ${parseAmount(unsure)}. If it has three decimals, set the decimal mark.`,
      );

    const loads = (table.samples[columns.get('load') ?? -1] ?? [])
      .filter((cell) => !massUnitIn(cell))
      .map((cell) => parseAmount(cell) ?? 0)
      .filter(Boolean);
    const isHeavy = loads.filter((load) => load > MOST_USUAL_LOAD_KG).length > loads.length / 2;
    this.#loadUnit = massUnitIn(headerOf('load')) ?? (isHeavy ? 'lb' : 'kg');
    if (loads.length > 0 && !massUnitIn(headerOf('load')))
      this.notes.push(
        `"${headerOf('load')}" in ${table.name} names no unit, and by its figures was read in ${this.#loadUnit}.`,
      );
    this.#weightUnit = massUnitIn(headerOf('weight'));
  }

  /** Feeds write 0 for a price that they lack. */
  price(values: Values, warn: Warn): number | undefined {
    const [regular, sale] = [values.price, values.salePrice].map(
      (cell) => (cell && parseAmount(cell, this.#mark)) || undefined,
    );
    const currency = currencyOfRow(values) ?? this.#currency;
    if (currency !== this.#currency)
      return void warn(`Its price is in ${currency} and the catalog is in ${this.#currency}, so it has no price.`);
    const price = sale && (!regular || sale < regular) ? sale : regular;
    if (price === undefined && values.price && parseAmount(values.price) !== 0)
      warn(`"${oneLine(values.price, 40)}" is not a price, so it has none.`);
    return price;
  }

  loadKg({ load }: Values): number | undefined {
    const kg = load ? (parseAmount(load) ?? 0) * KG_IN[massUnitIn(load) ?? this.#loadUnit] : 0;
    return kg >= 100 && kg <= 6000 ? Math.round(kg) : undefined;
  }

  /** A weight without a unit, or one that no wheel has, is left out. */
  massKg({ weight }: Values): number | undefined {
    const unit = weight && (massUnitIn(weight) ?? this.#weightUnit);
    const kg = unit
      ? (parseAmount(weight, unit === 'g' ? undefined : weight.includes(',') ? ',' : '.') ?? 0) * KG_IN[unit]
      : 0;
    return kg >= 3 && kg <= 150 ? Math.round(kg * 10) / 10 : undefined;
  }
}
