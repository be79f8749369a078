import { useEffect, useRef, type ReactNode } from 'react';
import { rangeOf } from '../../session/parameters.ts';
import { reveal } from '../../ui/scrolling.ts';
import { useSteadyList } from '../../ui/steady-list.ts';
import { resizableWheel } from './size/axles.ts';
import { FitChart } from './chart/FitChart.tsx';
import { PoseControls } from './pose/PoseControls.tsx';
import { WheelSection } from './WheelSection.tsx';
import { AxleChoice } from './size/AxleChoice.tsx';
import { OtherFigures } from './size/OtherFigures.tsx';
import type { WantedSize } from './size/read-sizes.ts';
import { SizeAnswer } from './size/SizeAnswer.tsx';
import type { Sizing } from './size/sizing.ts';
import { Steppers } from './size/Steppers.tsx';

interface SizeViewProps {
  sizing: Sizing;
  resize: (size: WantedSize) => void;
  /** Counts the sizes that were typed. Each brings the answer into sight. */
  questions: number;
  children: ReactNode;
}

/**
 * The verdict grows and shrinks with each size, and the chart below it must stay under the pointer. This is a component
 * of its own, because a slider that renders again as the hold begins would lose its first move.
 */
function Steady({ children }: { children: ReactNode }) {
  const [steady] = useSteadyList();
  return (
    <div ref={steady} className="size-view">
      {children}
    </div>
  );
}

/** All that follows from the size of the wheels: the verdict, the chart, the pose and the clearances. */
export function SizeView({ sizing, resize, questions, children }: SizeViewProps) {
  const answer = useRef<HTMLElement>(null);
  useEffect(() => void (questions > 0 && reveal(answer.current)), [questions]);
  const design = resizableWheel(sizing.wheelAt(sizing.path), sizing.snapshot);
  const [width, offset] = ['widthIn', 'offsetMm'].map((name) => design && rangeOf(design, name));
  return (
    <>
      <Steppers sizing={sizing} resize={resize} />
      <AxleChoice sizing={sizing} />
      <Steady>
        <SizeAnswer ref={answer} sizing={sizing} />
        {children}
        {width && offset && sizing.hasOtherSizes && <FitChart sizing={sizing} ranges={{ width, offset }} />}
        <PoseControls path={sizing.path} />
        <WheelSection path={sizing.path} />
        <OtherFigures sizing={sizing} />
      </Steady>
    </>
  );
}
