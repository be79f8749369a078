import { useEffect, useRef, type ReactNode } from 'react';
import { isPhone } from '../../ui/phone.ts';

/** Holds the sliders and buttons of the fitted part. A phone's sheet is short, so it scrolls until they are in view. */
export function PartControls({ children }: { children: ReactNode }) {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isPhone() && element.current?.hasChildNodes()) element.current.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <div ref={element} className="part-controls">
      {children}
    </div>
  );
}
