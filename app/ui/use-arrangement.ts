import { useState } from 'react';

function isSame<Value>(first: ReadonlyMap<string, Value>, second: ReadonlyMap<string, Value>): boolean {
  const others = [...second];
  const isSameAt = ([key, value]: [string, Value], at: number) => key === others[at]?.[0] && value === others[at][1];
  return first.size === second.size && [...first].every(isSameAt);
}

/** Arranges a list's items by key, given how they were last arranged. Given its own result, `arrange` must repeat it. */
export function useArrangement<Value>(
  arrange: (last: ReadonlyMap<string, Value>) => ReadonlyMap<string, Value>,
): ReadonlyMap<string, Value> {
  const [last, setLast] = useState<ReadonlyMap<string, Value>>(new Map());
  const next = arrange(last);
  if (!isSame(last, next)) setLast(next);
  return next;
}
