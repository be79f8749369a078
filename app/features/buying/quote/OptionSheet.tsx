import type { ReactNode } from 'react';
import type { Snapshot } from '../../../../src/assembly/snapshot.ts';
import { moneyWriter } from '../../../../src/buying/money.ts';
import { lineTotal } from '../../../../src/buying/order.ts';
import {
  detailsOf,
  freeLineName,
  optionTitle,
  taxName,
  unpricedNote,
  whyUnpriced,
} from '../../../../src/buying/quote-words.ts';
import { quoteTotals, type Quote, type QuoteGroup, type QuoteOption } from '../../../../src/buying/quote.ts';
import { useFormat } from '../../../ui/format.ts';
import { Reason } from '../../../ui/Tone.tsx';
import { BuildPicture } from '../../../viewer/BuildPicture.tsx';
import { usePicture } from '../../../viewer/use-picture.ts';
import { LONGEST_QR_LINK, QrCode } from '../../share/QrCode.tsx';
import { Cautions } from '../Cautions.tsx';
import { useBuildLinks } from '../use-links.ts';

function Sum({
  label,
  detail,
  amount,
  className,
}: {
  label: string;
  detail?: string;
  amount: string;
  className?: string;
}) {
  return (
    <tr className={className}>
      <th scope="row">
        {label} {detail && <small>{detail}</small>}
      </th>
      <td className="amount">{amount}</td>
    </tr>
  );
}

function Group({ quote, group, subtotal }: { quote: Quote; group: QuoteGroup; subtotal: number | undefined }) {
  const write = moneyWriter(quote, useFormat().locale);
  const { vehicle, isOwned, lines, brought } = group;
  return (
    <tbody>
      <tr>
        <th scope="rowgroup" colSpan={2}>
          {vehicle} {isOwned && <span className="badge">Already owned</span>}
        </th>
      </tr>
      {lines.map((line, at) => (
        <tr key={at}>
          <th scope="row">
            {line.quantity} × {line.name}
            <small>{detailsOf(line).join(' · ')}</small>
            {line.price === null && <small className="caution">{whyUnpriced(line)}</small>}
          </th>
          <td className="amount">
            {line.price === null ? '–' : write(lineTotal(quote, line))}
            {line.price !== null && line.quantity > 1 && <small>{write(line.price)} each</small>}
          </td>
        </tr>
      ))}
      {(brought.length > 0 || lines.length === 0) && (
        <tr>
          <td colSpan={2}>
            <small>{brought.length > 0 ? `Already owned: ${brought.join(', ')}` : 'Nothing to buy'}</small>
          </td>
        </tr>
      )}
      {subtotal !== undefined && lines.length > 0 && (
        <Sum className="subtotal" label={`Subtotal for ${vehicle}`} amount={write(subtotal)} />
      )}
    </tbody>
  );
}

function Totals({ quote, option }: { quote: Quote; option: QuoteOption }) {
  const { locale, formatNumber } = useFormat();
  const write = moneyWriter(quote, locale);
  const totals = quoteTotals(quote, option);
  const { taxPercent, pricesIncludeTax } = quote;
  const tax = Boolean(taxPercent) && <Sum label={taxName(quote)} amount={write(totals.tax)} />;
  const hasFreeLines = option.freeLines.length > 0;
  const isOfChanges = option.groups.some(({ isOwned, brought }) => isOwned || brought.length > 0);
  return (
    <div className="quote-totals">
      <table aria-label="Totals">
        <tbody>
          {(hasFreeLines || (tax && !pricesIncludeTax)) && (
            <Sum label={isOfChanges ? 'Parts, the changes alone' : 'Parts'} amount={write(totals.parts)} />
          )}
          {option.freeLines.map((line, at) => (
            <Sum
              key={at}
              label={freeLineName(line, quote)}
              detail={
                'price' in line && line.quantity
                  ? `${formatNumber(line.quantity, 0, 3)} × ${write(line.price)}`
                  : undefined
              }
              amount={write(totals.freeLines[at] ?? 0)}
            />
          ))}
          {hasFreeLines && tax && !pricesIncludeTax && (
            <Sum className="subtotal" label="Before tax" amount={write(totals.subtotal)} />
          )}
          {!pricesIncludeTax && tax}
          <Sum className="total" label="Total" amount={write(totals.total)} />
          {pricesIncludeTax && tax}
        </tbody>
      </table>
    </div>
  );
}

/** A plus says that some lines have no price. */
export function OptionTotal({ quote, option }: { quote: Quote; option: QuoteOption }) {
  const { total, unpriced } = quoteTotals(quote, option);
  return (
    <b className="amount">
      {moneyWriter(quote, useFormat().locale)(total)}
      {unpriced > 0 && ' +'}
    </b>
  );
}

interface OptionSheetProps {
  quote: Quote;
  option: QuoteOption;
  number: number;
  snapshot: Snapshot | undefined;
  children: ReactNode;
}

export function OptionSheet({ quote, option, number, snapshot, children }: OptionSheetProps) {
  const picture = usePicture(snapshot, quote.options.length > 1 ? 'card' : 'paper');
  const link = useBuildLinks()(option.build);
  const { subtotals, unpriced } = quoteTotals(quote, option);
  const isNamed = quote.options.length > 1 || option.name !== option.groups[0]?.vehicle;
  return (
    <section className="quote-option" aria-label={optionTitle(quote, number - 1)} tabIndex={-1}>
      <header>
        {snapshot && <BuildPicture picture={picture} vehicle={snapshot.vehicle} />}
        {isNamed && (
          <div className="row">
            <h4 className="grow">
              {quote.options.length > 1 && <small>Option {number}</small>} {option.name}
            </h4>
            {quote.options.length > 1 && <OptionTotal quote={quote} option={option} />}
          </div>
        )}
      </header>
      <table className="quote-lines" aria-label="Parts">
        {option.groups.map((group, at) => (
          <Group key={at} quote={quote} group={group} subtotal={option.groups.length > 1 ? subtotals[at] : undefined} />
        ))}
      </table>
      <Totals quote={quote} option={option} />
      <footer>
        {unpriced > 0 && <Reason tone="caution">{unpricedNote(unpriced)}</Reason>}
        {snapshot && <Cautions snapshot={snapshot} />}
        {children && <div className="quote-actions">{children}</div>}
        {link && (
          <a className="paper-link" href={link}>
            {link.length <= LONGEST_QR_LINK ? <QrCode text={link} /> : <small className="quote-url">{link}</small>}
            <small>See this build in 3D</small>
          </a>
        )}
      </footer>
    </section>
  );
}
