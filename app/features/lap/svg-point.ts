import type { PointerEvent } from 'react';

/** Where the pointer is, in the units of an SVG's view box. */
export function pointIn({ currentTarget, clientX, clientY }: PointerEvent<SVGSVGElement>): DOMPoint {
  return new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
}
