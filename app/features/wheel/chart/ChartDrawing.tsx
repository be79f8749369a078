import { useFormat } from '../../../ui/format.ts';
import type { Band, FitMap, Spot } from './fit-map.ts';
import { AREA, SIZE, type Plot } from './plot.ts';
import { fillOf, ZonePatterns } from './zones.tsx';

/** An inch of width moves each edge of a wheel by this much. */
const MM_PER_INCH_A_SIDE = 12.7;

export const STOCK_MARK = 'M0 -6L6 0L0 6L-6 0Z';

/** Joins neighbouring bands that look the same. */
function joined(bands: readonly Band[]): Band[] {
  const starts = bands.filter(({ zone }, at) => zone !== bands[at - 1]?.zone);
  return starts.map((band, at) => ({ ...band, to: (starts[at + 1]?.from ?? Infinity) - 1 }));
}

interface ChartDrawingProps {
  id: string;
  plot: Plot;
  map: FitMap;
  stock: Spot | undefined;
  present: Spot | undefined;
  cursor: Spot | undefined;
  /** Draws the sizes whose inner or outer edge is where the stock wheel's is. */
  showsStockEdges: boolean;
}

export function ChartDrawing({ id, plot, map, stock, present, cursor, showsStockEdges }: ChartDrawingProps) {
  const { formatNumber } = useFormat();
  const { left, right, top, bottom } = AREA;
  const at = ({ widthIn, offsetMm }: Spot) => `translate(${plot.x(offsetMm)} ${plot.y(widthIn)})`;
  const edge = ({ widthIn, offsetMm }: Spot, side: number) =>
    [-10, 10]
      .map((more) => `${plot.x(offsetMm + side * more * MM_PER_INCH_A_SIDE)} ${plot.y(widthIn + more)}`)
      .join('L');
  return (
    <svg viewBox={`0 0 ${SIZE.width} ${SIZE.height}`} aria-hidden>
      <ZonePatterns id={id} />
      <clipPath id={`${id}area`}>
        <rect x={left} y={top} width={right - left} height={bottom - top} rx={6} />
      </clipPath>
      <g clipPath={`url(#${id}area)`}>
        <rect className="pending" width={SIZE.width} height={SIZE.height} />
        {plot.widths.map((widthIn) =>
          joined(map.get(widthIn) ?? []).map(({ from, to, zone }) => (
            <rect
              key={`${widthIn} ${from}`}
              className="band"
              x={plot.x(from - 0.5)}
              y={plot.y(widthIn) - plot.rowHeight / 2}
              width={Math.max(plot.x(Math.min(to, plot.mostMm) + 1) - plot.x(from), 0)}
              height={plot.rowHeight}
              fill={fillOf(zone, id)}
            />
          )),
        )}
        {stock && showsStockEdges && <path className="stock-edges" d={`M${edge(stock, 1)}M${edge(stock, -1)}`} />}
        {cursor && (
          <path
            className="cursor"
            d={`M${plot.x(cursor.offsetMm)} ${top}V${bottom}M${left} ${plot.y(cursor.widthIn)}H${right}`}
          />
        )}
      </g>
      {plot.widths.filter(Number.isInteger).map((widthIn) => (
        <text key={widthIn} x={left - 5} y={plot.y(widthIn) + 4} textAnchor="end">
          {widthIn}″
        </text>
      ))}
      {plot.offsetTicks.map((offsetMm) => (
        <text key={offsetMm} x={Math.min(plot.x(offsetMm), right - 4)} y={bottom + 14} textAnchor="middle">
          {formatNumber(offsetMm)}
        </text>
      ))}
      <text x={left} y={bottom + 30}>
        ← Further out
      </text>
      <text className="axis" x={(left + right) / 2} y={bottom + 30} textAnchor="middle">
        Offset (ET), mm
      </text>
      <text x={right} y={bottom + 30} textAnchor="end">
        Further in →
      </text>
      {stock && <path className="stock-mark" transform={at(stock)} d={STOCK_MARK} />}
      {present && <circle className="present-mark" transform={at(present)} r={5} />}
    </svg>
  );
}
