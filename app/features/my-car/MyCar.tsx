import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useSession, useSessionState } from '../../session/context.tsx';
import { onDemand } from '../../ui/OnDemand.tsx';
import { isMyCar, MY_CAR_SCREEN, myCarFormOf } from './my-car.ts';

const MyCarScreen = onDemand(MY_CAR_SCREEN.what, MY_CAR_SCREEN.load);

/** The bar over the view of the user's own car, and its form. `children` are further buttons for the bar. */
export function MyCar({ children }: { children: ReactNode }) {
  const isAsking = useStore(myCarFormOf(useSession()), ({ wanted }) => wanted !== undefined);
  const isOpen = useSessionState(({ committed }) => isMyCar(committed.vehicle));
  return (isAsking || isOpen) && <MyCarScreen>{children}</MyCarScreen>;
}
