import { useRef, type ReactNode } from 'react';
import type { Snapshot } from '../../../../src/assembly/snapshot.ts';
import { quoteTitle } from '../../../../src/buying/quote-text.ts';
import { dayInWords } from '../../../../src/buying/quote-words.ts';
import type { Quote } from '../../../../src/buying/quote.ts';
import { useFormat } from '../../../ui/format.ts';
import { OptionSheet, OptionTotal } from './OptionSheet.tsx';
import '../../share/build-sheet.css';
import '../buying.css';
import './quote.css';

const MARGIN_PX = 12;

interface QuotePaperProps {
  quote: Quote;
  /** Each option's build in the open catalog, if that has it. They give the pictures and the checks, and no price. */
  snapshots: readonly (Snapshot | undefined)[];
  /** What the reader must know before the figures. */
  warnings?: ReactNode;
  actionsFor?: (option: number) => ReactNode;
  children?: ReactNode;
}

function Party({ label, text }: { label: string; text: string | undefined }) {
  return (
    text && (
      <div>
        <dt>{label}</dt>
        <dd>{text}</dd>
      </div>
    )
  );
}

/** Where the options stand one under another, this sets their totals side by side. */
function Overview({ quote, onChoose }: { quote: Quote; onChoose: (option: number) => void }) {
  return (
    <nav className="quote-overview" aria-label="Options">
      {quote.options.map((option, at) => (
        <button key={at} onClick={() => onChoose(at)}>
          <small>Option {at + 1}</small>
          <span>{option.name}</span>
          <OptionTotal quote={quote} option={option} />
        </button>
      ))}
    </nav>
  );
}

/** A quote as its reader sees it, on the screen and on paper. Everything that people have typed is shown as text. */
export function QuotePaper({ quote, snapshots, warnings, actionsFor, children }: QuotePaperProps) {
  const { locale } = useFormat();
  const { from, to, date, expires, note, options } = quote;
  const sheets = useRef<HTMLDivElement>(null);
  function goTo(option: number): void {
    const [sheet, scroller] = [sheets.current?.children[option], sheets.current?.closest('.modal-body')];
    if (!(sheet instanceof HTMLElement)) return;
    sheet.focus({ preventScroll: true });
    scroller?.scrollBy(0, sheet.getBoundingClientRect().top - scroller.getBoundingClientRect().top - MARGIN_PX);
  }
  return (
    <article className="paper quote" aria-label={quoteTitle(quote)} data-options={options.length}>
      <hgroup>
        <h3>{quoteTitle(quote)}</h3>
        <p className="muted">
          {dayInWords(date, locale)}
          {expires && ` · Valid until ${dayInWords(expires, locale)}`}
        </p>
      </hgroup>
      {(from ?? to) && (
        <dl className="quote-parties">
          <Party label="From" text={from} />
          <Party label="For" text={to} />
        </dl>
      )}
      {warnings}
      {options.length > 1 && <Overview quote={quote} onChoose={goTo} />}
      {note && <p className="quote-note">{note}</p>}
      <div ref={sheets} className="quote-options">
        {options.map((option, at) => (
          <OptionSheet key={at} quote={quote} option={option} number={at + 1} snapshot={snapshots[at]}>
            {actionsFor?.(at)}
          </OptionSheet>
        ))}
      </div>
      {children}
    </article>
  );
}
