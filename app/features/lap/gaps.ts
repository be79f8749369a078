/** Where one lap wins time on another of the same circuit. A gap is negative where it is ahead. */
import { around } from '../../../src/figures/lap/line.ts';
import { secondsOfStep, type Lap } from '../../../src/figures/lap/solver.ts';
import type { Turn } from './course.ts';

/** Returns the gap in seconds at each step. The last is that of the lap times as they are shown, to a hundredth. */
export function gapsBetween(lap: Lap, rival: Lap): number[] {
  let gap = 0;
  const gaps = Array.from(lap.speeds, (_, at) => (gap += secondsOfStep(lap, at) - secondsOfStep(rival, at)));
  return [0, ...gaps.slice(0, -1), Number(lap.seconds.toFixed(2)) - Number(rival.seconds.toFixed(2))];
}

/** Splits a lap at the start of each turn. Each section has the lowest speeds in its turn, and the time that it adds to the gap. */
export function sectionsOf(turns: readonly Turn[], lap: Lap, rival: Lap) {
  return turns.map(({ start, end }, at) => {
    const next = turns[at + 1]?.start ?? around(turns, 0).start + lap.speeds.length;
    let gap = 0;
    for (let step = start; step < next; step++) gap += secondsOfStep(lap, step) - secondsOfStep(rival, step);
    const slowestOf = ({ speeds }: Lap) => speeds.subarray(start, end).reduce((least, speed) => Math.min(least, speed));
    return { gap, slowest: slowestOf(lap), rivalsSlowest: slowestOf(rival) };
  });
}
