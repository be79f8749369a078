export type Curve = (t: number) => number;

interface Span {
  start: number;
  end: number;
  value: number;
  slope: number;
  square: number;
  cube: number;
}

/** A natural cubic spline through [t, value] points in order of t. It continues in a straight line beyond both ends. */
export function spline(...points: [t: number, value: number][]): Curve {
  const spans = fitSpans(points);
  const [first] = spans;
  const last = spans.at(-1);
  if (!first || !last) throw new Error(`A spline needs at least 2 points, and has ${points.length}.`);
  const width = last.end - last.start;
  const endSlope = last.slope + width * (2 * last.square + 3 * last.cube * width);
  const endValue = valueOn(last, width);

  return (t) => {
    if (t < first.start) return first.value + first.slope * (t - first.start);
    for (const span of spans) if (t <= span.end) return valueOn(span, t - span.start);
    return endValue + endSlope * (t - last.end);
  };
}

function valueOn(span: Span, t: number): number {
  return span.value + t * (span.slope + t * (span.square + t * span.cube));
}

/** Solves the tridiagonal system for the second derivatives: one sweep forward, one back. */
function fitSpans(points: [number, number][]): Span[] {
  const rows = points.flatMap(([start, value], index) => {
    const next = points[index + 1];
    if (!next) return [];
    if (next[0] <= start) throw new Error(`A spline's points must rise in t, but ${next[0]} follows ${start}.`);
    const width = next[0] - start;
    return [{ start, value, width, chord: (next[1] - value) / width, ratio: 0, rest: 0 }];
  });
  rows.forEach((row, index) => {
    const before = rows[index - 1];
    if (!before) return;
    const pivot = 2 * (before.width + row.width) - before.width * before.ratio;
    row.ratio = row.width / pivot;
    row.rest = (3 * (row.chord - before.chord) - before.width * before.rest) / pivot;
  });

  let nextSquare = 0;
  return rows
    .toReversed()
    .map(({ start, value, width, chord, ratio, rest }) => {
      const square = rest - ratio * nextSquare;
      const slope = chord - (width * (nextSquare + 2 * square)) / 3;
      const cube = (nextSquare - square) / (3 * width);
      nextSquare = square;
      return { start, end: start + width, value, slope, square, cube };
    })
    .toReversed();
}
