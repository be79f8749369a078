import { useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import type { SessionState } from '../../session/state.ts';
import type { OpenGuest } from '../guest/open.ts';
import { useController } from './context.ts';

/** Subscribes to a store that does not exist yet. */
export const never = () => () => {};

export function useOpenGuest(): OpenGuest | undefined {
  return useStore(useController().store, ({ open }) => open);
}

/** Reads one field of the session's state. It is `undefined` on a server, and until the catalog is open. */
export function useField<Field extends keyof SessionState>(field: Field): SessionState[Field] | undefined {
  const store = useOpenGuest()?.session.store;
  return useSyncExternalStore(
    store?.subscribe ?? never,
    () => store?.getState()[field],
    () => undefined,
  );
}
