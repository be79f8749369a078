import { createStore, useStore } from 'zustand';
import { useSession } from '../../session/context.tsx';
import { perSession } from '../../session/session.ts';

/** What the rest of the app knows of a live room. The room client loads on demand, and writes here. */
export interface Presence {
  /** The id of the room that the session is in, or is joining. */
  id: string | undefined;
  /** The other people, each with the slot that they have selected, by its path from the outermost vehicle. */
  others: readonly { name: string; selected: string | null }[];
  leave: () => void;
}

export const presenceOf = perSession(() =>
  createStore<Presence>(() => ({ id: undefined, others: [], leave: () => {} })),
);

export function usePresence<Value>(selector: (presence: Presence) => Value): Value {
  return useStore(presenceOf(useSession()), selector);
}
