import { peakPower, peakTorque, powerKw, torqueAt, type Engine } from '../../../src/figures/car/engine.ts';
import { engineOf } from '../../../src/figures/inputs.ts';
import { useSessionState } from '../../session/context.tsx';
import { stockOf } from '../../../src/assembly/stock.ts';
import { useFormat } from '../../ui/format.ts';
import { useMeasures } from './measures.ts';
import { ticks } from './ticks.ts';

const PLOT = { left: 32, right: 322, top: 16, bottom: 168 };
const SAMPLES = 60;

/**
 * Plots torque and power over engine speed, for the shown build and for stock. They share one scale, as on a dyno
 * sheet.
 */
export function PowerChart() {
  const { formatNumber } = useFormat();
  const shown = useSessionState(({ preview, working }) => preview ?? working);
  const { powerKw: power, torqueNm: torque } = useMeasures();
  const [engine, stock] = [engineOf(shown), engineOf(stockOf(shown))];
  if (!engine) return null;

  const engines = stock ? [stock, engine] : [engine];
  const series = [
    { name: 'torque', measure: torque, peak: peakTorque, at: torqueAt },
    {
      name: 'power',
      measure: power,
      peak: peakPower,
      at: (of: Engine, rpm: number) => powerKw(torqueAt(of, rpm), rpm),
    },
  ];
  const speeds = ticks(Math.max(...engines.map(({ redlineRpm }) => redlineRpm)));
  const levels = ticks(
    Math.max(...engines.flatMap((of) => series.map(({ peak, measure }) => peak(of).value * measure.factor))),
  );
  const x = (rpm: number) => PLOT.left + ((PLOT.right - PLOT.left) * rpm) / (speeds.at(-1) || 1);
  const y = (value: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * value) / (levels.at(-1) || 1);
  const points = (of: Engine, { at, measure }: (typeof series)[number]) => {
    const idle = of.curve[0]?.[0] ?? 0;
    const rpms = Array.from({ length: SAMPLES + 1 }, (_, step) => idle + ((of.redlineRpm - idle) * step) / SAMPLES);
    return rpms.map((rpm) => `${x(rpm).toFixed(1)},${y(at(of, rpm) * measure.factor).toFixed(1)}`).join(' ');
  };

  return (
    <figure className="chart">
      <svg viewBox="0 0 340 188" role="img" aria-label="Torque and power over engine speed, against stock">
        {levels.map((level) => (
          <g key={level}>
            <line className="grid" x1={PLOT.left} x2={PLOT.right} y1={y(level)} y2={y(level)} />
            <text x={PLOT.left - 6} y={y(level) + 3.5} textAnchor="end">
              {level}
            </text>
          </g>
        ))}
        {speeds.map((rpm) => (
          <text key={rpm} x={x(rpm)} y={PLOT.bottom + 15} textAnchor="middle">
            {rpm ? formatNumber(rpm) : 'rpm'}
          </text>
        ))}
        {series.map((line) => (
          <g key={line.name} className={line.name}>
            {stock && <polyline className="stock" points={points(stock, line)} />}
            <polyline points={points(engine, line)} />
            <circle cx={x(line.peak(engine).rpm)} cy={y(line.peak(engine).value * line.measure.factor)} r={3} />
            <text
              x={x(line.peak(engine).rpm)}
              y={y(line.peak(engine).value * line.measure.factor) - 7}
              textAnchor="middle"
            >
              {line.measure.unit}
            </text>
          </g>
        ))}
      </svg>
      <figcaption>
        {series.map(({ name, measure, peak }) => (
          <span key={name} className={`key ${name}`}>
            {measure.number(peak(engine).value)} {measure.unit} at{' '}
            {formatNumber(Math.round(peak(engine).rpm / 50) * 50)}
          </span>
        ))}
        <span className="key stock">Stock</span>
      </figcaption>
    </figure>
  );
}
