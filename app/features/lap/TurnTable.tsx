import type { Lap } from '../../../src/figures/lap/solver.ts';
import type { Course } from './course.ts';
import { sectionsOf } from './gaps.ts';
import { toneOfGap, useLapWords } from './lap-words.ts';
import type { Rival } from './SpeedTrace.tsx';

/** The charts as numbers: each turn's lowest speed, and the time won from its start to the start of the next. */
export function TurnTable({ course, lap, rival }: { course: Course; lap: Lap; rival: Rival }) {
  const words = useLapWords();
  return (
    <details className="turns">
      <summary>Turn by turn</summary>
      <table>
        <caption className="muted">
          The lowest speed in {words.speedUnit}, and the time won or lost in each turn and on the straight after it.
        </caption>
        <thead>
          <tr>
            {['Turn', 'This build', rival.name, 'Time'].map((heading, at) => (
              <th key={at} scope="col" className="clipped">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sectionsOf(course.turns, lap, rival.lap).map(({ slowest, rivalsSlowest, gap }, at) => (
            <tr key={at}>
              <th scope="row">{at + 1}</th>
              <td>{words.speed(slowest)}</td>
              <td>{words.speed(rivalsSlowest)}</td>
              <td className={toneOfGap(gap)}>{words.gap(gap)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
