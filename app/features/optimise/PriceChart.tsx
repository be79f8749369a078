import type { KeyboardEvent, MouseEvent } from 'react';
import type { Candidate } from '../../../src/optimise/outcome.ts';
import { useSession } from '../../session/context.tsx';
import { useFormat } from '../../ui/format.ts';
import type { Goal } from './goals.ts';

const [WIDTH, HEIGHT] = [340, 208];
const PLOT = { left: 38, right: 322, top: 20, bottom: 186 };
const MOST_GAPS = 6;
/** An axis runs this share of its span past the first and the last point. */
const MARGIN = 0.05;

/** Lists round values within the span of some numbers, and gives the place of any number between two ends of an axis. */
function axisOf(values: number[], from: number, to: number) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = MARGIN * (most - least || Math.abs(most) || 1);
  const [low, span] = [least - margin, most - least + 2 * margin];
  const decade = 10 ** Math.floor(Math.log10(span / MOST_GAPS));
  const step = decade * ([1, 2, 5].find((size) => span / (size * decade) <= MOST_GAPS) ?? 10);
  const [first, last] = [Math.ceil(low / step), Math.floor((low + span) / step)];
  return {
    ticks: Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step),
    at: (value: number) => from + ((to - from) * (value - low)) / span,
  };
}

interface PriceChartProps {
  goal: Goal;
  /** The price of the present build. */
  price: number;
  /** The cheapest first. */
  builds: readonly Candidate[];
  picked?: number;
  onPick?: (at: number) => void;
}

/** Plots the best figure against price. A click picks the nearest build, and the arrow keys go from one to the next. */
export function PriceChart({ goal, price, builds, picked, onPick }: PriceChartProps) {
  const [{ currency }, format] = [useSession().catalog, useFormat()];
  const all = [...builds, { price, value: goal.now }];
  const prices = axisOf(
    all.map((each) => each.price),
    PLOT.left,
    PLOT.right,
  );
  const figures = axisOf(
    all.map(({ value }) => value * goal.factor),
    PLOT.bottom,
    PLOT.top,
  );
  const placeOf = (build: (typeof all)[number]) => ({
    x: prices.at(build.price),
    y: figures.at(build.value * goal.factor),
  });
  const [points, now] = [builds.map(placeOf), placeOf({ price, value: goal.now })];
  const steps = points.map(({ x, y }, at) => (at === 0 ? `M${x} ${y}` : `H${x}V${y}`)).join('');
  const short = new Intl.NumberFormat(format.locale, {
    style: 'currency',
    currency,
    notation: 'compact',
    maximumSignificantDigits: 4,
  });
  const build = builds[picked ?? -1];

  function pickNearest({ currentTarget, clientX, clientY }: MouseEvent): void {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const distances = points.map(({ x, y }) =>
      Math.hypot(left + (x * width) / WIDTH - clientX, top + (y * width) / WIDTH - clientY),
    );
    onPick?.(distances.indexOf(Math.min(...distances)));
  }

  function pickByKey(event: KeyboardEvent): void {
    const [at, last] = [picked ?? -1, builds.length - 1];
    const wanted = { ArrowLeft: at - 1, ArrowDown: at - 1, ArrowRight: at + 1, ArrowUp: at + 1, Home: 0, End: last }[
      event.key
    ];
    if (wanted === undefined) return;
    event.preventDefault();
    onPick?.(Math.min(Math.max(wanted, 0), last));
  }

  const picking = onPick && {
    role: 'slider',
    tabIndex: 0,
    'aria-valuemin': 1,
    'aria-valuemax': builds.length,
    'aria-valuenow': (picked ?? 0) + 1,
    'aria-valuetext': build
      ? `${goal.number(build.value)} ${goal.unit} for ${format.formatPrice(build.price, currency)}`
      : 'No build is picked',
    'data-repeats': true,
    onClick: pickNearest,
    onKeyDown: pickByKey,
  };
  return (
    <figure className="chart optimise-chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${goal.label} against price`} {...picking}>
        <text x={0} y={9}>
          {goal.label}, {goal.unit}
        </text>
        {figures.ticks.map((level) => (
          <g key={level}>
            <line className="grid" x1={PLOT.left} x2={PLOT.right} y1={figures.at(level)} y2={figures.at(level)} />
            <text x={PLOT.left - 6} y={figures.at(level) + 3.5} textAnchor="end">
              {format.formatNumber(level, 0, 3)}
            </text>
          </g>
        ))}
        {prices.ticks.map((level) => (
          <text key={level} x={prices.at(level)} y={PLOT.bottom + 16} textAnchor="middle">
            {short.format(level)}
          </text>
        ))}
        <path className="steps" d={steps} />
        {points.map(({ x, y }, at) => (
          <circle
            key={at}
            className={at === picked ? 'point picked' : 'point'}
            cx={x}
            cy={y}
            r={at === picked ? 5 : 3}
          />
        ))}
        <circle className="now" cx={now.x} cy={now.y} r={4} />
        <text
          className="now"
          x={now.x + (now.x < WIDTH / 2 ? 8 : -8)}
          y={now.y + 3.5}
          textAnchor={now.x < WIDTH / 2 ? 'start' : 'end'}
        >
          Your build
        </text>
      </svg>
    </figure>
  );
}
