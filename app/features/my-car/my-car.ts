import { createStore } from 'zustand';
import type { Part } from '../../../src/catalog/schema.ts';
import { loadOnDemand } from '../../ui/load-on-demand.ts';
import { perSession, type Session } from '../../session/session.ts';

/** Tells whether a vehicle is the one whose figures the user types. */
export function isMyCar({ tags }: Part): boolean {
  return tags?.includes('my-car') ?? false;
}

export const MY_CAR_SCREEN = { what: 'My car', load: () => import('./MyCarScreen.tsx') };

/** While the form is open, `wanted` is the size that the user wants to try, or empty. */
export const myCarFormOf = perSession(() => createStore<{ wanted?: string }>(() => ({})));

/** Opens the form for the figures of the user's car. */
export function askForMyCar(session: Session, wanted = ''): void {
  if (!session.requireUnstaged()) return;
  void loadOnDemand(session, MY_CAR_SCREEN.what, MY_CAR_SCREEN.load).then(() =>
    myCarFormOf(session).setState({ wanted }),
  );
}
