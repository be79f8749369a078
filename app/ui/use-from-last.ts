import { useLayoutEffect, useRef } from 'react';

/** Computes a value on each render, from the value that was last shown. */
export function useFromLast<Value>(initial: Value, compute: (last: Value) => Value): Value {
  const last = useRef(initial);
  const value = compute(last.current);
  useLayoutEffect(() => {
    last.current = value;
  });
  return value;
}
