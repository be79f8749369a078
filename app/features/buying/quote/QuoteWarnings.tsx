import type { Snapshot } from '../../../../src/assembly/snapshot.ts';
import { moneyWriter } from '../../../../src/buying/money.ts';
import { orderOf } from '../../../../src/buying/order.ts';
import { changesSinceQuoted, type QuoteChange } from '../../../../src/buying/quote-changes.ts';
import { dayInWords, whyUnpriced } from '../../../../src/buying/quote-words.ts';
import type { Quote, QuoteLine } from '../../../../src/buying/quote.ts';
import { useFormat } from '../../../ui/format.ts';
import { Reason } from '../../../ui/Tone.tsx';

const LISTED = 12;

function sentenceOf({ quoted, today }: QuoteChange, write: (amount: number) => string): string {
  const offer = (line: QuoteLine) => {
    const count = quoted?.quantity === today?.quantity ? '' : `${line.quantity} × `;
    return line.price === null ? whyUnpriced(line).toLowerCase() : count + write(line.price);
  };
  if (!quoted) return `${today?.name}: in the build today, but not quoted`;
  return `${quoted.name}: quoted ${offer(quoted)}, today ${today ? offer(today) : 'missing from the build'}`;
}

/** Says how today's catalog differs from a quote. It is empty if all is as it was quoted. */
export function differencesFrom(quote: Quote, snapshots: readonly (Snapshot | undefined)[], locale: string): string[] {
  const write = moneyWriter(quote, locale);
  const sentences = quote.options.flatMap((option, at) => {
    const snapshot = snapshots[at];
    if (!snapshot) return [`${option.name}: its vehicle is not in this catalog`];
    const { currency } = orderOf(snapshot);
    if (currency !== quote.currency) return [`The catalog’s prices are now in ${currency}`];
    return changesSinceQuoted(option, snapshot).map((change) => sentenceOf(change, write));
  });
  return [...new Set(sentences)];
}

export function QuoteWarnings({
  quote,
  today,
  differences,
}: {
  quote: Quote;
  today: string;
  differences: readonly string[];
}) {
  const { locale } = useFormat();
  const hasExpired = quote.expires !== undefined && quote.expires < today;
  if (!hasExpired && differences.length === 0) return null;
  return (
    <div className="quote-warnings" role="alert">
      {hasExpired && (
        <Reason tone="caution">{`This quote expired on ${dayInWords(quote.expires ?? '', locale)}. Ask for a new one.`}</Reason>
      )}
      {differences.length > 0 && (
        <>
          <Reason tone="caution">
            The figures below are those that were quoted. Today’s catalog differs from them:
          </Reason>
          <ul>
            {differences.slice(0, LISTED).map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
            {differences.length > LISTED && <li>and {differences.length - LISTED} more</li>}
          </ul>
        </>
      )}
    </div>
  );
}
