import { Sparkles } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { contributionsTo, type Contribution } from '../../../src/assembly/contributions.ts';
import { DOWNFORCE_KMH, type FigureName } from '../../../src/figures/figures.ts';
import { chosenFigureOf, useChosenFigure } from '../../session/chosen-figure.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { byPair } from '../../session/names.ts';
import { stockOf } from '../../../src/assembly/stock.ts';
import { useFormat, type Format } from '../../ui/format.ts';
import { InUnits } from '../../ui/InUnits.tsx';
import { PanelFrame } from '../../ui/PanelFrame.tsx';
import { Difference } from './Difference.tsx';
import { useAllMeasures, type Measure } from './measures.ts';
import { MoreFigures } from './MoreFigures.tsx';
import { PowerChart } from './PowerChart.tsx';

const WORDS = new Map(
  Object.entries({
    torqueScale: 'Torque',
    finalDrive: 'Final drive',
    shiftS: 'Seconds a shift',
    driven: 'Driven wheels:',
    dragCoefficient: 'Drag coefficient',
    limiterKmh: 'Limiter',
    grip: 'Grip',
    frontM2: 'Front',
    rearM2: 'Rear',
    frontFloorM2: 'Front floor',
    rearFloorM2: 'Rear floor',
    springHz: 'Springs',
    torqueBias: 'Torque bias',
  }),
);
const FROM_THE_ENGINE: FigureName[] = ['powerKw', 'torqueNm', 'zeroToHundredS', 'topSpeedKmh', 'quarterMileS'];
const SIGNS = new Map(Object.entries({ '*': '×', '+': '+', '<': 'at most ', '>': 'at least ' }));

function describe(
  { key, sign, value }: Contribution,
  count: number,
  measures: Record<FigureName, Measure>,
  format: Format,
): string {
  const amount = (measure: Measure, number: number) => `${measure.number(number)} ${measure.unit}`;
  if (Array.isArray(value)) return key === 'ratios' ? `${value.length}-speed` : 'Torque curve';
  if (typeof value === 'number' && sign !== '*') {
    if (key === 'price' || key === 'massKg') return amount(measures[key], value * count);
    if (key === 'torqueNm') return `${amount(measures.torqueNm, value)} each`;
    if (key === 'limiterKmh') return `Limiter ${SIGNS.get(sign) ?? ''}${amount(measures.topSpeedKmh, value)}`;
  }
  const text =
    typeof value === 'number'
      ? `${SIGNS.get(sign) ?? ''}${format.formatNumber(value, 0, 3)}`
      : JSON.stringify(value).replaceAll('"', '');
  const unit = key.endsWith('M2') ? ' m²' : key.endsWith('Hz') ? ' Hz' : '';
  return `${WORDS.get(key) ?? ''} ${text.replace('+−', '−')}${unit}`;
}

function contributions(name: FigureName, snapshot: Snapshot) {
  const all = contributionsTo(name, snapshot).filter(({ key, value }) => value !== 0 || !key.endsWith('M2'));
  const lines = byPair(all, snapshot, ({ report, key, value }) => [report.path, [report.guid, key, value]]);
  const size = ({ item, paths }: (typeof lines)[number]) => (item.key === name ? Number(item.value) * paths.length : 0);
  return lines.map((line) => ({ ...line, size: size(line) })).toSorted((first, second) => second.size - first.size);
}

function summaryOf(name: FigureName): string {
  if (name === 'price' || name === 'massKg') return 'The sum of the fitted parts.';
  const kmh = name === 'corneringG' ? 100 : name.startsWith('downforce') && DOWNFORCE_KMH;
  return `An estimate${kmh ? ` at ${kmh} km/h,` : ''} from a simple model of the fitted parts.`;
}

/** Opening a figure puts it on the parts' cards, and this takes it off again. */
function OnCards({ name }: { name: FigureName }) {
  const store = chosenFigureOf(useSession());
  useEffect(() => store.setState({ name }), [store, name]);
  return (
    <label className="row on-cards">
      <input
        type="checkbox"
        checked={useChosenFigure().name === name}
        onChange={({ target }) => store.setState({ name: target.checked ? name : undefined })}
      />
      Show this figure on each part's card
    </label>
  );
}

/** Opens the search, whose goal is the chosen figure. */
function ToBestBuild({ name }: { name: FigureName }) {
  const session = useSession();
  const open = () => {
    if (name !== 'price') chosenFigureOf(session).setState({ name });
    session.select({ kind: 'optimise' });
  };
  return (
    <button className="button" onClick={open}>
      <Sparkles /> Find the best build for a budget
    </button>
  );
}

/** One figure, against stock, and the parts that make it. The children are a chart of its own. */
export default function FigurePanel({ name, children }: { name: FigureName; children?: ReactNode }) {
  const format = useFormat();
  const { select } = useSession();
  const snapshot = useSessionState((state) => state.working);
  const measures = useAllMeasures();
  const measure = measures[name];
  const [value, stock] = [measure.of(snapshot), measure.of(stockOf(snapshot))];
  return (
    <PanelFrame trail={[snapshot.vehicle.name, 'Figures']} title={measure.label} summary={summaryOf(name)}>
      {value !== undefined && (
        <p className="headline">
          <b>{measure.number(value)}</b> {measure.unit}{' '}
          {stock !== undefined && measure.difference(value, stock) && (
            <small>
              <Difference measure={measure} value={value} from={stock} /> against stock
            </small>
          )}
        </p>
      )}
      {name === 'price' && (
        <button className="button" onClick={() => select({ kind: 'order' })}>
          Mark what you own, or write a quote
        </button>
      )}
      {snapshot.figure('massKg') !== undefined && <ToBestBuild name={name} />}
      {FROM_THE_ENGINE.includes(name) && <PowerChart />}
      {children}
      {name !== 'price' && <OnCards name={name} />}
      {name !== 'price' && name !== 'massKg' && <MoreFigures snapshot={snapshot} open={name} />}
      <div>
        <h3 className="heading">What contributes</h3>
        {contributions(name, snapshot).map(({ name: slot, item, paths, size }) => (
          <button
            key={item.report.path + item.key + item.sign}
            className="line share"
            style={{ backgroundSize: `${(100 * Math.max(size, 0)) / (value ?? 1)}% 2px` }}
            onClick={() => select(item.report.path ? { kind: 'slot', path: item.report.path } : { kind: 'paint' })}
          >
            <span className="grow">
              {paths.length > 1 && `${paths.length} × `}
              <InUnits>{item.report.fill.part.name}</InUnits>
              <small>{item.report.path ? slot : 'The vehicle itself'}</small>
            </span>
            {describe(item, paths.length, measures, format)}
          </button>
        ))}
      </div>
    </PanelFrame>
  );
}
