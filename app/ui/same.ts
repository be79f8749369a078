import { useRef } from 'react';

/** Works like zustand's `useShallow`, but for nested plain data: a deeply equal result causes no render. */
export function useSame<State, Result>(select: (state: State) => Result): (state: State) => Result {
  const last = useRef<{ text: string; result: Result }>(undefined);
  return (state) => {
    const result = select(state);
    const text = JSON.stringify(result);
    if (last.current?.text !== text) last.current = { text, result };
    return last.current.result;
  };
}
