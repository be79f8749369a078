import { createContext, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useProvided } from '../ui/context.ts';
import { NoticesContext } from '../ui/notices.ts';
import type { Session } from './session.ts';
import type { SessionState } from './state.ts';

const SessionContext = createContext<Session | undefined>(undefined);

export function SessionProvider({ session, children }: { session: Session; children: ReactNode }) {
  return (
    <SessionContext value={session}>
      <NoticesContext value={session}>{children}</NoticesContext>
    </SessionContext>
  );
}

export function useSession(): Session {
  return useProvided(SessionContext, 'a session');
}

/** Reads from the session's state, and renders again when the selected value changes. */
export function useSessionState<Value>(selector: (state: SessionState) => Value): Value {
  return useStore(useSession().store, selector);
}

/** The name of the outermost vehicle, whichever build is in scope. */
export function useVehicleName(): string {
  const { assembly } = useSession();
  return useStore(assembly.store, () => assembly.snapshot.vehicle.name);
}
