import { useRef } from 'react';

/** As zustand's `useShallow`, for a selector that gives nested plain data: an equal result renders nothing anew. */
export function useSame<State, Result>(select: (state: State) => Result): (state: State) => Result {
  const last = useRef<{ text: string; result: Result }>(undefined);
  return (state) => {
    const result = select(state);
    const text = JSON.stringify(result);
    if (last.current?.text !== text) last.current = { text, result };
    return last.current.result;
  };
}
