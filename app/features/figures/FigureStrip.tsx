import { ShoppingCart } from 'lucide-react';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { FigureName } from '../../../src/figures/figures.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { useHost } from '../../session/host.ts';
import { ToneIcon } from '../../ui/Tone.tsx';
import { Difference } from './Difference.tsx';
import { useMeasures, type Measure } from './measures.ts';
import { checksSummary } from './outcome-words.ts';
import { PriceFigures } from './PriceFigures.tsx';
import './figures.css';

export function ChecksSummary({ snapshot }: { snapshot: Snapshot }) {
  const { tone, text } = checksSummary(snapshot);
  return (
    <span className={`figure-value summary ${tone}`}>
      <ToneIcon tone={tone} /> {text}
    </span>
  );
}

/** Shows the build's figures. While a card is previewed, it shows the preview's figures and their differences. */
export function FigureStrip() {
  const { select } = useSession();
  const { hasCart } = useHost();
  const committed = useSessionState((state) => state.committed);
  const shown = useSessionState(({ preview, working }) => preview ?? working);
  const open = useSessionState(({ selection }) => (selection.kind === 'figure' ? selection.name : selection.kind));
  const measures = Object.entries(useMeasures()) as [FigureName, Measure][];
  const hasEstimates = measures.some(([name, { of }]) => (name === 'powerKw' || name === 'brakingM') && of(shown));
  return (
    <section className="figures" part="figures" aria-label="Figures">
      <div className="figure-row">
        {measures.map(([name, measure]) => {
          if (name === 'price') return <PriceFigures key={name} {...{ measure, shown, committed }} />;
          const value = measure.of(shown);
          if (value === undefined) return null;
          return (
            <button
              key={name}
              className="figure"
              aria-pressed={open === name}
              onClick={() => select({ kind: 'figure', name })}
            >
              <small>{measure.label}</small>
              <span className="figure-value">
                {measure.number(value)} <span className="unit">{measure.unit}</span>
              </span>
              <Difference measure={measure} value={value} from={measure.of(committed)} />
            </button>
          );
        })}
        <button className="figure" aria-pressed={open === 'checks'} onClick={() => select({ kind: 'checks' })}>
          <small>Checks</small>
          <ChecksSummary snapshot={shown} />
        </button>
      </div>
      {(committed.index.source.shop ?? hasCart) && (
        <button className="button primary to-order" onClick={() => select({ kind: 'order' })}>
          <ShoppingCart /> Buy
        </button>
      )}
      {hasEstimates && <p className="estimates">Performance figures are estimates</p>}
    </section>
  );
}
