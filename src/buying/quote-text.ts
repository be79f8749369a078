/** A quote as plain text, for an email. */
import { moneyWriter } from './money.ts';
import { lineTotal } from './order.ts';
import { dayInWords, detailsOf, freeLineName, optionTitle, taxName, unpricedNote, whyUnpriced } from './quote-words.ts';
import { quoteTotals, type Quote, type QuoteLine, type QuoteOption } from './quote.ts';

interface TextOptions {
  locale?: string;
  /** The link of each option's build. */
  buildLinks?: readonly (string | undefined)[];
}

type Text = string | false | 0 | undefined;

const linesOf = (texts: Text[]) => texts.filter(Boolean).join('\n');

function optionText(quote: Quote, option: QuoteOption, write: (amount: number) => string): string {
  const totals = quoteTotals(quote, option);
  const lineText = (line: QuoteLine) => {
    const details = detailsOf(line).join('; ');
    const each = line.price !== null && line.quantity > 1 ? ` (${write(line.price)} each)` : '';
    const amount = line.price === null ? whyUnpriced(line) : write(lineTotal(quote, line));
    return `${line.quantity} x ${line.name}${details && ` [${details}]`}: ${amount}${each}`;
  };
  const groups = option.groups.flatMap(({ vehicle, isOwned, lines, brought }, at) => [
    isOwned ? `${vehicle} (already owned)` : option.groups.length > 1 && vehicle,
    ...lines.map(lineText),
    brought.length > 0 && `Already owned: ${brought.join(', ')}`,
    option.groups.length > 1 && lines.length > 0 && `Subtotal for ${vehicle}: ${write(totals.subtotals[at] ?? 0)}`,
  ]);
  const tax = quote.taxPercent && `${taxName(quote)}: ${write(totals.tax)}`;
  return linesOf([
    ...groups,
    ...option.freeLines.map((line, at) => {
      const each = 'price' in line && line.quantity ? ` (${line.quantity} x ${write(line.price)})` : '';
      return `${freeLineName(line, quote)}: ${write(totals.freeLines[at] ?? 0)}${each}`;
    }),
    !quote.pricesIncludeTax && tax,
    `Total: ${write(totals.total)}`,
    quote.pricesIncludeTax && tax,
    totals.unpriced > 0 && unpricedNote(totals.unpriced),
  ]);
}

/** Returns the lines and the totals of a quote's options, without its terms. */
export function optionsText(quote: Quote, { locale, buildLinks }: TextOptions = {}): string {
  const write = moneyWriter(quote, locale);
  const texts = quote.options.map((option, at) =>
    linesOf([
      quote.options.length > 1 && optionTitle(quote, at),
      optionText(quote, option, write),
      buildLinks?.[at] && `The build: ${buildLinks[at]}`,
    ]),
  );
  return texts.join('\n\n');
}

export function quoteTitle({ reference }: Quote): string {
  return reference ? `Quote ${reference}` : 'Quote';
}

/** Returns a whole quote as plain text. */
export function quoteText(quote: Quote, options: TextOptions = {}): string {
  const { locale } = options;
  const { from, to, date, expires, note } = quote;
  const head = linesOf([
    `${quoteTitle(quote)}, ${dayInWords(date, locale)}`,
    to && `For: ${to}`,
    expires && `Valid until ${dayInWords(expires, locale)}`,
  ]);
  return [head, optionsText(quote, options), note, from].filter(Boolean).join('\n\n');
}
