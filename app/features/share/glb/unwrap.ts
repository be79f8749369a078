/** Draws the panels that a livery touches on one sheet of texels, and gives them the UVs that lead there. */
import { BufferAttribute, BufferGeometry, Vector2 } from 'three';
import { cached } from '../../../../src/catalog/indexes.ts';
import { packOnShelves, type Size } from '../../../viewer/livery/shelves.ts';
import { chartsOf, type Chart } from './charts.ts';
import type { Texel } from './coat.ts';
import { withoutOverlaps } from './overlaps.ts';
import { everyTexel, spread, type Spot } from './raster.ts';

export interface Coated {
  /** In the vehicle's space, in millimetres. */
  geometry: BufferGeometry;
  texelAt: (spot: Spot) => Texel;
}

export interface TexelSheet extends Size {
  colours: Uint32Array<ArrayBuffer>;
  looks: Uint32Array<ArrayBuffer>;
}

/** The place of a chart on the sheet. A chart that is the same all over is `plain`, and takes only a few texels. */
export interface Cell extends Size {
  chart: Chart;
  panel: Coated;
  plain: Texel | undefined;
}

/** Gives the UV of a vertex of a chart. */
export type UvOf = (vertex: number) => [u: number, v: number];

/** The texels round a chart that repeat its edge, for the smaller mipmaps. */
const MARGIN = 5;
const MOST_TEXELS = 10e6;
/** Rows of charts take about this many times their area. */
const PACKING = 1.25;

/** `density` is in texels to a millimetre. */
export function cellsOf(panel: Coated, density: number): Cell[] {
  const charts = chartsOf(panel.geometry).flatMap((chart) => withoutOverlaps(panel.geometry, chart));
  return charts.map((chart) => {
    let first: Texel | undefined;
    const isPlain = everyTexel(panel.geometry, chart, density, (_column, _row, spot) => {
      const texel = panel.texelAt(spot);
      first ??= { ...texel };
      return texel.colour === first.colour && texel.look === first.look;
    });
    const { x, y } = chart.box.getSize(new Vector2()).multiplyScalar(isPlain ? 0 : density);
    const plain = isPlain ? (first ?? { colour: 0, look: 0 }) : undefined;
    return { chart, panel, plain, width: x + 2 * MARGIN, height: y + 2 * MARGIN };
  });
}

/** Lays cells out on a sheet, on which `draw` then draws each. */
export class Unwrapping implements TexelSheet {
  readonly width: number;
  readonly height: number;
  readonly colours: Uint32Array<ArrayBuffer>;
  readonly looks: Uint32Array<ArrayBuffer>;
  readonly #corners: Map<Cell, [left: number, top: number]>;
  readonly #scale: number;
  readonly #density: number;

  constructor(cells: readonly Cell[], density: number) {
    const area = cells.reduce((sum, { width, height }) => sum + width * height, 0);
    const { width, height, scale, corners } = packOnShelves(cells, Math.min(area * PACKING, MOST_TEXELS));
    [this.width, this.height, this.#corners, this.#scale, this.#density] = [width, height, corners, scale, density];
    [this.colours, this.looks] = [new Uint32Array(width * height), new Uint32Array(width * height)];
  }

  draw(cell: Cell): UvOf {
    const { chart, panel, plain } = cell;
    const [exactLeft = 0, exactTop = 0] = this.#corners.get(cell) ?? [];
    const [left, top] = [Math.floor(exactLeft), Math.floor(exactTop)];
    const width = Math.floor(exactLeft + cell.width * this.#scale) - left;
    const height = Math.floor(exactTop + cell.height * this.#scale) - top;
    const [margin, density] = [Math.floor(MARGIN * this.#scale), this.#density * this.#scale];
    const onSheet = (at: number) => (top + Math.floor(at / width)) * this.width + left + (at % width);
    const sources = new Int32Array(width * height).fill(-1);
    const put = (at: number, { colour, look }: Texel) => {
      sources[at] = at;
      this.colours[onSheet(at)] = colour;
      this.looks[onSheet(at)] = look;
    };
    if (plain) put(0, plain);
    else
      everyTexel(panel.geometry, chart, density, (column, row, spot) => {
        const at = (row + margin) * width + column + margin;
        if (sources[at] === -1) put(at, panel.texelAt(spot));
        return true;
      });
    spread(sources, width);
    sources.forEach((source, at) => {
      if (source === at || source < 0) return;
      for (const texels of [this.colours, this.looks]) texels[onSheet(at)] = texels[onSheet(source)] ?? 0;
    });

    if (plain) return () => [(left + width / 2) / this.width, (top + height / 2) / this.height];
    const [position, [across, down]] = [panel.geometry.getAttribute('position'), chart.axes];
    return (vertex) => [
      (left + margin + (position.getComponent(vertex, across) - chart.box.min.x) * density) / this.width,
      (top + margin + (position.getComponent(vertex, down) - chart.box.min.y) * density) / this.height,
    ];
  }
}

/**
 * Copies a geometry with the charts' UVs as the attribute `uvSet`. A vertex that several charts share is split. The charts
 * are of the same vertices in another space, and `isMirrored` says that their triangles run the other way round.
 */
export function withUvs(
  geometry: BufferGeometry,
  charts: readonly (readonly [Chart, UvOf])[],
  uvSet: string,
  isMirrored: boolean,
): BufferGeometry {
  const [vertices, uvs] = [[] as number[], [] as number[]];
  const corners = charts.flatMap(([{ triangles }, uvOf]) => {
    const copies = new Map<number, number>();
    const copy = (vertex: number) => {
      uvs.push(...uvOf(vertex));
      return vertices.push(vertex) - 1;
    };
    return triangles.flat().map((vertex) => cached(copies, vertex, copy));
  });
  const unwrapped = new BufferGeometry().setIndex(isMirrored ? corners.toReversed() : corners);
  for (const [name, attribute] of Object.entries(geometry.attributes)) {
    const { itemSize } = attribute;
    const values = new Float32Array(vertices.length * itemSize).map((_, at) =>
      attribute.getComponent(vertices[Math.floor(at / itemSize)] ?? 0, at % itemSize),
    );
    unwrapped.setAttribute(name, new BufferAttribute(values, itemSize));
  }
  return unwrapped.setAttribute(uvSet, new BufferAttribute(Float32Array.from(uvs), 2));
}
