import { useId, useMemo, useState, type KeyboardEvent, type MouseEvent } from 'react';
import type { Part } from '../../../../src/catalog/schema.ts';
import { stockOf } from '../../../../src/assembly/stock.ts';
import { numberOf, offsetText, tyreText } from '../size/part-sizes.ts';
import type { Sizing } from '../size/sizing.ts';
import { ChartDrawing, STOCK_MARK } from './ChartDrawing.tsx';
import { flushSpot, widestSpot, type Spot } from './fit-map.ts';
import type { Judgement, Ranges, Zone } from './judge.ts';
import { Plot, SIZE } from './plot.ts';
import { useFitMap } from './use-fit-map.ts';
import { fillOf, ZONE_NAMES, ZONES } from './zones.tsx';
import './chart.css';

/** The rows and millimetres that each key moves the cursor by. With Shift, it moves this many times as far sideways. */
const MOVES: Record<string, [number, number]> = {
  ArrowUp: [1, 0],
  ArrowDown: [-1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const LONG_MOVE = 5;

function spotOf(wheel: Part | undefined): Spot | undefined {
  const [widthIn, offsetMm] = [numberOf(wheel, 'widthIn'), numberOf(wheel, 'offsetMm')];
  return widthIn === undefined || offsetMm === undefined ? undefined : { widthIn, offsetMm };
}

function spotText({ widthIn, offsetMm }: Spot): string {
  return `${widthIn}″ ${offsetText(offsetMm)}`;
}

function detailOf({ failures: [failure], unchecked, spacer }: Judgement): string {
  if (spacer) return `${spacer} is enough`;
  if (failure) return failure.message() ?? '';
  const titles = new Set(unchecked.map(({ title, rule }) => (title ?? rule).toLowerCase()));
  return titles.size > 0 ? `Figures are missing for: ${[...titles].join(', ')}` : '';
}

function Shortcut({ label, spot, none, fit }: { label: string; spot?: Spot; none: string; fit: (spot: Spot) => void }) {
  return (
    <button className="button" disabled={!spot} onClick={() => spot && fit(spot)}>
      {label} <small>{spot ? spotText(spot) : none}</small>
    </button>
  );
}

/** A chart of width against offset for the fitted diameter. A click, or Enter, fits the size under the cursor. */
export function FitChart({ sizing, ranges }: { sizing: Sizing; ranges: Ranges }) {
  const id = useId();
  const { wheel } = sizing.partsAt(sizing.path);
  const stock = spotOf(stockOf(sizing.snapshot).at(sizing.path)?.fill?.part);
  const present = spotOf(wheel) ?? stock ?? { widthIn: ranges.width.min, offsetMm: 0 };
  // The chart grows to show a size outside it, but does not shrink again under the pointer.
  const [shown, setShown] = useState(present);
  const plot = new Plot(ranges, stock ?? shown, shown);
  if (!plot.shows(present) && spotText(shown) !== spotText(present)) setShown(present);
  const { map, judge, isDone } = useFitMap(sizing, ranges, plot);
  const [cursor, setCursor] = useState<Spot>();
  const { widthIn, offsetMm } = cursor ?? present;
  const judgement = useMemo(() => judge?.at(widthIn, offsetMm), [judge, widthIn, offsetMm]);

  const fit = (spot: Spot) => sizing.resize({ chosen: { wheel: spot } });
  const spotUnder = ({ currentTarget, clientX, clientY }: MouseEvent) => {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    return plot.spotAt(((clientX - left) * SIZE.width) / width, ((clientY - top) * SIZE.width) / width);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const move = Object.hasOwn(MOVES, event.key) ? MOVES[event.key] : undefined;
    if (move) setCursor(plot.moved(cursor ?? present, move[0], move[1] * (event.shiftKey ? LONG_MOVE : 1)));
    else if (event.key === 'Enter' || event.key === ' ') fit(cursor ?? present);
    else return;
    event.preventDefault();
  };

  const hasSpacer = sizing.chosenPaths.some((path) => Number(sizing.snapshot.value('spacerMm', path)) > 0);
  const bands = [...map.values()].flat();
  const zones = new Set(bands.map(({ zone }) => zone));
  const isPartlyKnown = zones.has('unchecked');
  const knowsFender = bands.some(({ isInsideFender }) => isInsideFender);
  // Where nothing bounds the width, the widest wheel on the chart has passed no check at all.
  const widest = isDone ? widestSpot(map, isPartlyKnown ? 'unchecked' : 'fits') : undefined;
  const isUnbounded = isPartlyKnown && (!knowsFender || widest?.widthIn === ranges.width.max);
  const isUnknown = isPartlyKnown && !knowsFender && zones.size === 1;
  const labelOf = (zone: Zone) => (isUnknown && zone === 'unchecked' ? 'Not checked' : ZONES[zone].label);
  const none = isDone ? 'None' : 'Checking…';
  const noneOrUnknown = (lacksGaps: boolean) => (isDone && lacksGaps ? 'Gaps not known' : none);
  return (
    <section
      className="fit-chart"
      aria-labelledby={`${id}title`}
      aria-busy={!isDone}
      data-key="chart"
      data-unknown={isUnknown || undefined}
    >
      <h3 id={`${id}title`} className="heading">
        What fits at {numberOf(wheel, 'diameterIn')}″{hasSpacer && ', with your spacers'}
      </h3>
      <div className="shortcuts">
        <Shortcut
          label="Flush"
          spot={isDone ? flushSpot(map, present.widthIn) : undefined}
          none={noneOrUnknown(isPartlyKnown && !knowsFender)}
          fit={fit}
        />
        <Shortcut
          label="Widest that fits"
          spot={isUnbounded ? undefined : widest}
          none={noneOrUnknown(isUnbounded)}
          fit={fit}
        />
      </div>
      <div
        className="plot"
        role="application"
        aria-label="Chart of width against offset"
        aria-describedby={`${id}keys ${id}readout`}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onBlur={() => setCursor(undefined)}
        onPointerMove={(event) => event.pointerType !== 'touch' && setCursor(spotUnder(event))}
        onPointerLeave={() => setCursor(undefined)}
        onClick={(event) => fit(event.detail > 0 ? spotUnder(event) : (cursor ?? present))}
      >
        <ChartDrawing {...{ id, plot, map, stock, cursor }} present={spotOf(wheel)} showsStockEdges={isPartlyKnown} />
      </div>
      <p id={`${id}keys`} className="unseen">
        Up and Down change the width. Left and Right change the offset. Enter fits that size.
      </p>
      <p id={`${id}readout`} className="readout" aria-live={cursor ? 'polite' : 'off'} aria-atomic>
        <b>
          {spotText({ widthIn, offsetMm })} {tyreText(judgement?.tyres[0])}:{' '}
          {judgement ? labelOf(judgement.zone) : 'Checking…'}
        </b>{' '}
        <small>{judgement && detailOf(judgement)}</small>
      </p>
      <ul className="legend" aria-label="Legend">
        {ZONE_NAMES.filter((zone) => zone !== (isPartlyKnown ? 'fits' : 'unchecked')).map((zone) => (
          <li key={zone}>
            <svg viewBox="0 0 16 16" aria-hidden>
              <rect width={16} height={16} rx={3} fill={fillOf(zone, id)} />
            </svg>
            {labelOf(zone)}
          </li>
        ))}
        <li>
          <svg viewBox="-8 -8 16 16" aria-hidden>
            <path className="stock-mark" d={STOCK_MARK} />
          </svg>
          Stock
        </li>
        <li>
          <svg viewBox="-8 -8 16 16" aria-hidden>
            <circle className="present-mark" r={5} />
          </svg>
          Now
        </li>
        {isPartlyKnown && (
          <li>
            <svg viewBox="0 0 16 16" aria-hidden>
              <path className="stock-edges" d="M0 16L16 0" />
            </svg>
            Edge as stock
          </li>
        )}
      </ul>
    </section>
  );
}
