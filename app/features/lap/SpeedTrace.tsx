import type { PointerEvent } from 'react';
import { around } from '../../../src/figures/lap/line.ts';
import type { Lap } from '../../../src/figures/lap/solver.ts';
import { Slider } from '../../ui/Slider.tsx';
import { ticks } from '../figures/ticks.ts';
import { spreadOver, type Course } from './course.ts';
import { toneOfGap, useLapWords } from './lap-words.ts';
import { pointIn } from './svg-point.ts';

const [LEFT, RIGHT] = [30, 336];
const SPEEDS = { top: 18, bottom: 128 };
const GAPS = { top: 162, bottom: 202 };
const MOST_POINTS = 400;
/** The slider crosses the lap in this many key presses. */
const SLIDER_STEPS = 100;
/** The least room between the numbers of two turns. */
const LABEL_ROOM = 16;

export interface Rival {
  name: string;
  lap: Lap;
  gaps: readonly number[];
}

interface SpeedTraceProps {
  course: Course;
  lap: Lap;
  /** It is absent if there is nothing to compare. */
  rival: Rival | undefined;
  step: number;
  onPoint: (step: number) => void;
}

const across = (share: number) => LEFT + (RIGHT - LEFT) * share;

function polyline(steps: number, heightAt: (step: number) => number): string {
  const place = (step: number) => `${across(step / steps).toFixed(1)},${heightAt(step).toFixed(1)}`;
  return spreadOver(steps, MOST_POINTS).map(place).join(' ');
}

/** The time that has been won since the start. It rises where the build gains on its rival. */
function GapPlot({ gaps }: Pick<Rival, 'gaps'>) {
  const steps = gaps.length - 1;
  const ahead = gaps.reduce((least, gap) => Math.min(least, gap));
  const behind = gaps.reduce((most, gap) => Math.max(most, gap));
  const y = (gap: number) => GAPS.top + ((GAPS.bottom - GAPS.top) * (gap - ahead)) / (behind - ahead || 1);
  const line = polyline(steps, (step) => y(around(gaps, step)));
  return (
    <g className={`gap ${toneOfGap(around(gaps, -1))}`}>
      <text x={LEFT} y={GAPS.top - 4}>
        Time won
      </text>
      <text x={LEFT - 6} y={y(0) + 3.5} textAnchor="end">
        0
      </text>
      <line className="grid" x1={LEFT} x2={RIGHT} y1={y(0)} y2={y(0)} />
      <polygon points={`${line} ${RIGHT},${y(0)}`} />
      <polyline points={line} />
    </g>
  );
}

/** Numbers the turns along the foot of the speeds, and leaves out a number that has no room. */
function TurnMarks({ course: { turns, points } }: Pick<SpeedTraceProps, 'course'>) {
  const marks: { number: number; x: number }[] = [];
  for (const [at, { middle }] of turns.entries()) {
    const x = across(middle / points.length);
    if (x - (marks.at(-1)?.x ?? 0) >= LABEL_ROOM) marks.push({ number: at + 1, x });
  }
  return marks.map(({ number, x }) => (
    <g key={number}>
      <line className="grid" x1={x} x2={x} y1={SPEEDS.bottom} y2={SPEEDS.bottom + 4} />
      <text x={x} y={SPEEDS.bottom + 14} textAnchor="middle">
        {number}
      </text>
    </g>
  ));
}

/** Plots speed over the lap, against a rival. The pointer or a slider reads out any place. */
export function SpeedTrace({ course, lap, rival, step, onPoint }: SpeedTraceProps) {
  const words = useLapWords();
  const steps = lap.speeds.length;
  const laps = rival ? [rival.lap, lap] : [lap];
  const fastest = Math.max(...laps.map(({ speeds }) => speeds.reduce((most, speed) => Math.max(most, speed))));
  const levels = ticks(fastest * words.speedFactor);
  const y = (level: number) => SPEEDS.bottom - ((SPEEDS.bottom - SPEEDS.top) * level) / (levels.at(-1) || 1);
  const heightOf =
    ({ speeds }: Lap) =>
    (at: number) =>
      y(around(speeds, at) * words.speedFactor);
  const point = (event: PointerEvent<SVGSVGElement>) =>
    onPoint(Math.round(steps * Math.min(Math.max((pointIn(event).x - LEFT) / (RIGHT - LEFT), 0), 1)));

  const turn = course.turns.findIndex(({ start, end }) => start <= step && step < end) + 1;
  const place = `${turn ? `Turn ${turn}, ` : ''}${words.distance(step * lap.stepM)}`;
  const speedOf = ({ speeds }: Lap) => `${words.speed(around(speeds, step))} ${words.speedUnit}`;
  const gap = rival?.gaps[step] ?? 0;
  const against = rival ? ` against ${speedOf(rival.lap)}, ${words.standing(gap, rival.name)}` : '';
  const [x, bottom] = [across(step / steps), rival ? GAPS.bottom : SPEEDS.bottom];
  return (
    <figure className="chart speed-trace">
      <svg
        viewBox={`0 0 340 ${rival ? GAPS.bottom + 6 : SPEEDS.bottom + 18}`}
        role="img"
        aria-label={`Speed over the lap${rival ? `, and the time won against ${rival.name}` : ''}`}
        onPointerDown={point}
        onPointerMove={point}
      >
        <text y={8}>{words.speedUnit}</text>
        <text y={SPEEDS.bottom + 14}>Turn</text>
        {levels.map((level) => (
          <g key={level}>
            <line className="grid" x1={LEFT} x2={RIGHT} y1={y(level)} y2={y(level)} />
            <text x={LEFT - 6} y={y(level) + 3.5} textAnchor="end">
              {level || ''}
            </text>
          </g>
        ))}
        <TurnMarks course={course} />
        {rival && <GapPlot gaps={rival.gaps} />}
        {rival && <polyline className="stock" points={polyline(steps, heightOf(rival.lap))} />}
        <line className="cursor" x1={x} x2={x} y1={SPEEDS.top} y2={bottom} />
        <g className="own">
          <polyline points={polyline(steps, heightOf(lap))} />
          <circle cx={x} cy={heightOf(lap)(step)} r={3.5} />
        </g>
      </svg>
      <Slider
        label="Along the lap"
        text={place}
        range={{ min: 0, max: SLIDER_STEPS, step: 1 }}
        value={Math.round((SLIDER_STEPS * step) / steps)}
        onChange={(value) => onPoint(Math.round((value * steps) / SLIDER_STEPS))}
        inputProps={{ 'aria-valuetext': `${place}: ${speedOf(lap)}${against}` }}
      />
      <figcaption>
        <span>
          <span className="key own clipped">This build</span>
          <b>{speedOf(lap)}</b>
        </span>
        {rival && (
          <>
            <span>
              <span className="key stock clipped">{rival.name}</span>
              <b>{speedOf(rival.lap)}</b>
            </span>
            <span>
              <span className="muted">Gap</span>
              <b className={toneOfGap(gap)}>{words.gap(gap)}</b>
            </span>
          </>
        )}
      </figcaption>
    </figure>
  );
}
