import { useEffect, useRef, type ReactNode } from 'react';
import { rangeOf } from '../../../session/parameters.ts';
import { reveal } from '../../../ui/scrolling.ts';
import { useSteadyList } from '../../../ui/steady-list.ts';
import { resizableWheel } from '../axles.ts';
import { FitChart } from '../chart/FitChart.tsx';
import { WheelSection } from '../WheelSection.tsx';
import { AxleChoice } from './AxleChoice.tsx';
import { OtherFigures } from './OtherFigures.tsx';
import type { WantedSize } from './read-sizes.ts';
import { SizeAnswer } from './SizeAnswer.tsx';
import type { Sizing } from './sizing.ts';
import { Steppers } from './Steppers.tsx';

interface SizeViewProps {
  sizing: Sizing;
  resize: (size: WantedSize) => void;
  /** Counts the sizes that were typed. Each brings the answer into sight. */
  questions: number;
  children: ReactNode;
}

/** All that follows from the size of the wheels: the verdict, the chart, the pose and the clearances. */
export function SizeView({ sizing, resize, questions, children }: SizeViewProps) {
  // The verdict grows and shrinks with each size, and the chart below it must stay under the pointer.
  const [steady] = useSteadyList();
  const answer = useRef<HTMLElement>(null);
  useEffect(() => void (questions > 0 && reveal(answer.current)), [questions]);
  const design = resizableWheel(sizing.wheelAt(sizing.path), sizing.snapshot);
  const [width, offset] = ['widthIn', 'offsetMm'].map((name) => design && rangeOf(design, name));
  return (
    <>
      <Steppers sizing={sizing} resize={resize} />
      <AxleChoice sizing={sizing} />
      <div ref={steady} className="size-view">
        <SizeAnswer ref={answer} sizing={sizing} />
        {children}
        {width && offset && <FitChart sizing={sizing} ranges={{ width, offset }} />}
        <WheelSection path={sizing.path} />
        <OtherFigures sizing={sizing} />
      </div>
    </>
  );
}
