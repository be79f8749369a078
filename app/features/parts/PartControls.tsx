import { useEffect, useRef, type ReactNode } from 'react';
import type { Part } from '../../../src/catalog/schema.ts';
import { isPhone } from '../../ui/phone.ts';
import { reveal } from '../../ui/scrolling.ts';

/** The controls of the fitted part. A phone's sheet is short, so it scrolls until those of a new part are in view. */
export function PartControls({ of: part, children }: { of: Part | undefined; children: ReactNode }) {
  const controls = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (part && isPhone(controls.current)) reveal(controls.current);
  }, [part]);
  return (
    <div ref={controls} className="part-controls">
      {children}
    </div>
  );
}
