import { ShoppingCart } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { FigureName } from '../../../src/figures/figures.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { useHost } from '../../session/host.ts';
import { ToneIcon } from '../../ui/Tone.tsx';
import { useViewState } from '../../viewer/session-viewer.ts';
import { Difference } from './Difference.tsx';
import { useAllMeasures, useMeasures, type Measure } from './measures.ts';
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

interface FigureProps {
  name: FigureName;
  measure: Measure;
  shown: Snapshot;
  committed: Snapshot;
  isOpen: boolean;
}

function Figure({ name, measure, shown, committed, isOpen }: FigureProps) {
  const { select } = useSession();
  const value = measure.of(shown);
  if (value === undefined) return null;
  return (
    <button
      className="figure"
      data-figure={name}
      aria-pressed={isOpen}
      onClick={() => select({ kind: 'figure', name })}
    >
      <small>{measure.label}</small>
      <span className="figure-value">
        {measure.number(value)} <span className="unit">{measure.unit}</span>
      </span>
      <Difference measure={measure} value={value} from={measure.of(committed)} />
    </button>
  );
}

/** The first lap is driven this long after the first picture, so that it cannot hold that up. */
const LAP_DELAY_MS = 250;

/** Until then, a dash holds the place of a lap time that the vehicle is likely to have. */
function LapFigure(props: Omit<FigureProps, 'name' | 'measure'>) {
  const { lapS } = useAllMeasures();
  const hasPicture = useViewState(({ status }) => status !== 'starting');
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const timer = hasPicture ? window.setTimeout(() => setDue(true), LAP_DELAY_MS) : undefined;
    return () => window.clearTimeout(timer);
  }, [hasPicture]);
  const held = {
    ...lapS,
    of: (snapshot: Snapshot) => (snapshot.section('handling') ? 0 : undefined),
    number: () => '–',
  };
  return (
    props.shown.index.source.circuits && <Figure name="lapS" measure={isDue || props.isOpen ? lapS : held} {...props} />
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
        {measures.map(([name, measure]) =>
          name === 'price' ? (
            <PriceFigures key={name} {...{ measure, shown, committed }} />
          ) : (
            <Figure key={name} isOpen={open === name} {...{ name, measure, shown, committed }} />
          ),
        )}
        <LapFigure isOpen={open === 'lapS'} {...{ shown, committed }} />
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
