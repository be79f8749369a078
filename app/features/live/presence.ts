/** What the rest of the app knows of a live room. The room itself loads on demand, and writes here. */
import { create } from 'zustand';
import type { NotOwnerError } from '../../../src/assembly/errors.ts';

export interface Presence {
  /** The room that this tab is in, or is joining. */
  id: string | undefined;
  /** Whether the change that the store's subscribers are hearing of came from the room. */
  isReceiving: () => boolean;
  /** Tells a guest why nothing happened. */
  onRefusal: (error: NotOwnerError) => void;
  leave: () => void;
  /** The others, and the slot that each has selected, as a path from the outermost vehicle. */
  others: readonly { name: string; selected: string | null }[];
}

export const usePresence = create<Presence>(() => ({
  id: undefined,
  isReceiving: () => false,
  onRefusal: () => {},
  leave: () => {},
  others: [],
}));
