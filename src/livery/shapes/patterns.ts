/** Shapes that repeat a small element. A wider layer has more of them, so that they keep their proportions. */
import type { Flat } from './projection.ts';
import { ellipse, LEAN, leaning, noise, polygon, times, type Outline } from './path.ts';

const MOST_COLUMNS = 120;

interface Cell {
  column: number;
  row: number;
  /** How far along the layer it is, from 0 to 1. */
  along: number;
  /** Gives a point from the cell's centre, in cells. */
  at: (x: number, y: number) => Flat;
  size: Flat;
}

/** `stretch` is a cell's width over its height, and odd rows are shifted by `stagger` cells. */
function grid(rows: number, draw: (cell: Cell) => string | false, stretch = 1, stagger = 0): Outline {
  return (aspect) => {
    const columns = Math.min(Math.max(Math.round((rows * aspect) / stretch), 2), MOST_COLUMNS);
    const size: Flat = [100 / (columns + stagger), 100 / rows];
    const cells = times(columns * rows, (index) => {
      const [column, row] = [Math.floor(index / rows), index % rows];
      const centre = column + 0.5 + (row % 2) * stagger;
      const at: Cell['at'] = (x, y) => [(centre + x) * size[0], (row + 0.5 + y) * size[1]];
      return draw({ column, row, along: centre / (columns + stagger), at, size });
    });
    return cells.filter(Boolean).join('');
  };
}

function square({ at }: Cell, share = 1): string {
  const half = share / 2;
  return polygon([at(-half, -half), at(half, -half), at(half, half), at(-half, half)]);
}

const isDark = ({ column, row }: Cell) => (column + row) % 2 === 0;

export const checks = grid(2, (cell) => isDark(cell) && square(cell));

/** A chequered flag that grows out of nothing. */
export const flag = grid(8, (cell) => isDark(cell) && square(cell, Math.min(0.12 + cell.along * 1.25, 1)));

export const pixels = grid(20, (cell) => noise(cell.column, cell.row) < cell.along * 1.15 - 0.04 && square(cell, 1));

export const dots = grid(
  24,
  ({ at, along, size }) => ellipse(at(0, 0), along * size[0] * 0.53, along * size[1] * 1.06),
  2,
  0.5,
);

export const honeycomb = grid(
  10,
  ({ at, along, column, row }) => {
    const radius = 0.12 + Math.min(along * 1.1, 0.78);
    const corners = times(6, (corner) => (corner * Math.PI) / 3);
    const points = corners.map((angle) => at(Math.sin(angle) * radius * 0.577, Math.cos(angle) * radius * 0.667));
    return noise(column, row) < 0.3 + along * 1.4 && polygon(points);
  },
  1.155,
  0.5,
);

/** Slanted bars that thicken until they join. */
export const bars: Outline = (aspect) => {
  const count = 7;
  const lean = Math.min((100 * LEAN) / aspect, 70);
  const pitch = (100 - lean) / count;
  const widthAt = (at: number) => (pitch * (at + 0.7)) / (count + 0.5);
  return times(count, (at) => leaning((at + 1) * pitch - widthAt(at), widthAt(at), lean)).join('');
};

export const chevrons = grid(
  1,
  ({ at }) => polygon([at(-0.5, 0), at(0, -0.5), at(0.5, -0.5), at(0, 0), at(0.5, 0.5), at(0, 0.5)]),
  0.8,
);

/** Splinter camouflage: some of the triangles of a jittered, slanted mesh. */
export const shards = grid(
  4,
  ({ column, row, at }) => {
    const corner = (right: number, down: number) => {
      const [x, y] = [column + right, row + down];
      const isEdge = y === 0 || y === 4;
      return at(
        right - 0.5 + (noise(x, y) - 0.5) * 0.8 + (2 - y) * 0.22,
        down - 0.5 + (isEdge ? 0 : (noise(y + 40, x) - 0.5) * 0.85),
      );
    };
    const halves = [
      [corner(0, 0), corner(1, 0), corner(0, 1)],
      [corner(1, 0), corner(1, 1), corner(0, 1)],
    ];
    return halves
      .filter((_, half) => noise(column + 90, row * 2 + half) < 0.4)
      .map(polygon)
      .join('');
  },
  1.9,
);

/** The lines of a hill on a map. */
export const contours: Outline = () => {
  const [levels, steps, line] = [15, 120, 0.17];
  const ring = (level: number) => {
    const share = level / levels;
    return times(steps, (step): Flat => {
      const angle = (step / steps) * 2 * Math.PI;
      const wobble =
        0.13 * Math.sin(2 * angle + 1 + share) +
        0.1 * Math.sin(3 * angle - 2 * share) +
        0.05 * Math.sin(5 * angle + 3 * share) +
        0.03 * share * Math.sin(9 * angle + 4 * share);
      const radius = 38 * share * (1 + wobble);
      return [50 + radius * Math.cos(angle), 50 + radius * Math.sin(angle)];
    });
  };
  return times(
    levels,
    (at) => polygon(ring(at + 1)) + polygon(ring(at + 1 - line * (at % 4 === 3 ? 2 : 1)).toReversed()),
  ).join('');
};
