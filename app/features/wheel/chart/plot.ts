/** Where the widths and offsets lie in the chart's drawing. */
import { usualValues } from '../../../session/parameters.ts';
import type { Spot } from './fit-map.ts';
import type { Ranges } from './judge.ts';

export const SIZE = { width: 340, height: 250 };
export const AREA = { left: 30, right: 336, top: 4, bottom: 216 };
/** How far the chart reaches from the stock size. Beyond that all sizes are judged alike, so the room is better spent. */
const REACH = { narrowerIn: 2.5, widerIn: 4, lowerMm: 60, higherMm: 40 };
const TICK_MM = 10;

const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

export class Plot {
  /** The widths that have a row, the narrowest first. */
  readonly widths: readonly number[];
  readonly leastMm: number;
  readonly mostMm: number;
  readonly rowHeight: number;
  readonly #increment: number;

  /** The chart covers the sizes around `stock`, and reaches further if it must to show `present`. */
  constructor({ width, offset }: Ranges, stock: Spot, present: Spot) {
    this.#increment = width.increment ?? width.step;
    const narrowest = Math.min(stock.widthIn - REACH.narrowerIn, present.widthIn);
    const widest = Math.max(stock.widthIn + REACH.widerIn, present.widthIn);
    this.widths = usualValues(width).filter(
      (widthIn) => widthIn > narrowest - this.#increment && widthIn < widest + this.#increment,
    );
    const least = Math.min(stock.offsetMm - REACH.lowerMm, present.offsetMm);
    const most = Math.max(stock.offsetMm + REACH.higherMm, present.offsetMm);
    this.leastMm = Math.max(Math.floor(least / TICK_MM) * TICK_MM, Math.ceil(offset.min));
    this.mostMm = Math.min(Math.ceil(most / TICK_MM) * TICK_MM, Math.floor(offset.max));
    this.rowHeight = (AREA.bottom - AREA.top) / this.widths.length;
  }

  get #unitsPerMm(): number {
    return (AREA.right - AREA.left) / (this.mostMm - this.leastMm + 1);
  }

  get offsetTicks(): number[] {
    const every = this.mostMm - this.leastMm > 7 * TICK_MM ? 2 * TICK_MM : TICK_MM;
    const first = Math.ceil(this.leastMm / every);
    return Array.from({ length: Math.floor(this.mostMm / every) - first + 1 }, (_, at) => (first + at) * every + 0);
  }

  shows({ widthIn, offsetMm }: Spot): boolean {
    const [narrowest = 0, widest = 0] = [this.widths[0], this.widths.at(-1)];
    return widthIn >= narrowest && widthIn <= widest && offsetMm >= this.leastMm && offsetMm <= this.mostMm;
  }

  x(offsetMm: number): number {
    return AREA.left + (offsetMm - this.leastMm + 0.5) * this.#unitsPerMm;
  }

  y(widthIn: number): number {
    return AREA.bottom - ((widthIn - (this.widths[0] ?? 0)) / this.#increment + 0.5) * this.rowHeight;
  }

  /** The size that is nearest to a point of the drawing. */
  spotAt(x: number, y: number): Spot {
    const row = clamp(Math.floor((AREA.bottom - y) / this.rowHeight), 0, this.widths.length - 1);
    const offsetMm = this.leastMm + Math.floor((x - AREA.left) / this.#unitsPerMm);
    return { widthIn: this.widths[row] ?? 0, offsetMm: clamp(offsetMm, this.leastMm, this.mostMm) };
  }

  moved({ widthIn, offsetMm }: Spot, rows: number, millimetres: number): Spot {
    return this.spotAt(this.x(offsetMm + millimetres), this.y(widthIn) - rows * this.rowHeight);
  }
}
