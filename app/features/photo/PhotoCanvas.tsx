import { useLayoutEffect, useRef, type ComponentProps } from 'react';

/** Shows a copy of a canvas. */
export function PhotoCanvas({ of, ...props }: { of: HTMLCanvasElement } & ComponentProps<'canvas'>) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext('2d')?.drawImage(of, 0, 0), [of]);
  return <canvas ref={canvas} width={of.width} height={of.height} {...props} />;
}
