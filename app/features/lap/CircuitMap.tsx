import { useMemo, type PointerEvent } from 'react';
import { around } from '../../../src/figures/lap/line.ts';
import type { Lap } from '../../../src/figures/lap/solver.ts';
import { spreadOver, type Course, type Point } from './course.ts';
import { useLapWords } from './lap-words.ts';
import { pointIn } from './svg-point.ts';

const [WIDTH, MOST_HEIGHT, MARGIN] = [340, 250, 27];
const MOST_PIECES = 280;
const LABEL_OFFSET = 15;
/** From slow to fast the line also gets lighter and wider, so that it can be read without its hues. */
const SCALE = [
  [92, 104, 255],
  [206, 84, 220],
  [255, 128, 88],
  [255, 228, 84],
];
const [THINNEST, WIDEST] = [2.5, 7.5];

function colourAt(share: number): string {
  const place = share * (SCALE.length - 1);
  const [low, high] = [around(SCALE, Math.floor(place)), around(SCALE, Math.ceil(place))];
  return `rgb(${low.map((value, at) => Math.round(value + (around(high, at) - value) * (place % 1))).join(' ')})`;
}

function rangeOf(values: readonly number[]): [least: number, most: number] {
  return [values.reduce((least, next) => Math.min(least, next)), values.reduce((most, next) => Math.max(most, next))];
}

/** Scales the course into the view box, with north up. */
function fitted({ points }: Course) {
  const [[west, east], [south, north]] = [rangeOf(points.map(([x]) => x)), rangeOf(points.map(([, y]) => y))];
  const scale = Math.min((WIDTH - 2 * MARGIN) / (east - west), (MOST_HEIGHT - 2 * MARGIN) / (north - south));
  return {
    height: (north - south) * scale + 2 * MARGIN,
    places: points.map(([x, y]): Point => [WIDTH / 2 + (x - (west + east) / 2) * scale, MARGIN + (north - y) * scale]),
  };
}

function headingAt(places: readonly Point[], step: number): number {
  const [[fromX, fromY], [toX, toY]] = [around(places, step - 1), around(places, step + 1)];
  return Math.atan2(toY - fromY, toX - fromX);
}

/** The road, its speeds, the numbers of its turns, and the start line with the direction of travel. */
function drawRoad({ turns }: Course, places: readonly Point[], shares: readonly number[]) {
  const steps = spreadOver(places.length, MOST_PIECES);
  const textOf = (step: number) => around(places, step).map((value) => value.toFixed(1));
  const startDegrees = (headingAt(places, 0) * 180) / Math.PI;
  return (
    <>
      <polygon className="road" points={steps.map(textOf).join(' ')} />
      {steps.slice(1).map((step, at) => (
        <polyline
          key={step}
          points={[around(steps, at), step].map(textOf).join(' ')}
          style={{
            stroke: colourAt(around(shares, step)),
            strokeWidth: THINNEST + (WIDEST - THINNEST) * around(shares, step),
          }}
        />
      ))}
      <g transform={`translate(${textOf(0).join()}) rotate(${startDegrees})`}>
        <path className="start-line" d="M0-9V9" />
        <path className="direction" d="M4 13H22M18 10L22 13L18 16" />
      </g>
      {turns.map(({ middle, angle }, at) => {
        const [[x, y], heading] = [around(places, middle), headingAt(places, middle)];
        const outward = Math.sign(angle) * LABEL_OFFSET;
        return (
          <text key={middle} x={x - outward * Math.sin(heading)} y={y + outward * Math.cos(heading) + 3.5}>
            {at + 1}
          </text>
        );
      })}
    </>
  );
}

interface CircuitMapProps {
  name: string;
  course: Course;
  lap: Lap;
  /** The step of the lap that is marked. */
  step: number;
  onPoint: (step: number) => void;
}

/** The circuit from above, coloured by the build's speed. */
export function CircuitMap({ name, course, lap, step, onPoint }: CircuitMapProps) {
  const words = useLapWords();
  const { height, places } = useMemo(() => fitted(course), [course]);
  const { slowest, fastest, road } = useMemo(() => {
    const speeds = [...lap.speeds];
    const [least, most] = rangeOf(speeds);
    const shares = speeds.map((speed) => (speed - least) / Math.max(most - least, 1));
    return { slowest: least, fastest: most, road: drawRoad(course, places, shares) };
  }, [course, places, lap]);

  const point = (event: PointerEvent<SVGSVGElement>) => {
    const { x, y } = pointIn(event);
    const distances = places.map((place) => Math.hypot(place[0] - x, place[1] - y));
    const [nearest] = rangeOf(distances);
    if (nearest < MARGIN) onPoint(distances.indexOf(nearest));
  };
  const [x, y] = around(places, step);
  const [from, to] = [words.speed(slowest), `${words.speed(fastest)} ${words.speedUnit}`];
  return (
    <figure className="chart circuit-map">
      <svg
        viewBox={`0 0 ${WIDTH} ${height.toFixed(0)}`}
        role="img"
        aria-label={`A map of ${name}, with speeds from ${from} to ${to}`}
        onPointerDown={point}
        onPointerMove={point}
      >
        {road}
        <circle className="car-dot" cx={x} cy={y} r={5.5} />
      </svg>
      <figcaption>
        <span className="grow">
          {words.distance(course.lengthM)} · {course.turns.length} {course.turns.length === 1 ? 'turn' : 'turns'}
        </span>
        {from}
        <span
          className="speed-scale"
          style={{ background: `linear-gradient(to right, ${SCALE.map((rgb) => `rgb(${rgb.join(' ')})`).join()})` }}
        />
        {to}
      </figcaption>
    </figure>
  );
}
