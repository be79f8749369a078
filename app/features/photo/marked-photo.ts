import { createStore } from 'zustand';
import { sameVehicle } from '../../../src/assembly/build.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { perSession } from '../../session/session.ts';
import { stockOf } from '../../../src/assembly/stock.ts';
import type { Ellipse } from './ellipse.ts';

export const AXLES = ['front', 'rear'] as const;
export type Axle = (typeof AXLES)[number];

export interface Mark {
  ellipse: Ellipse;
  /** The wheel and tyre in the photo, as the user typed them. Without it, they are the vehicle's stock ones. */
  size?: string;
}

export interface MarkedPhoto {
  photo: HTMLCanvasElement;
  /** The file's name, without its extension. */
  name: string;
  marks: Partial<Record<Axle, Mark>>;
  /** A single rim can be read as facing either of two ways. This takes the less likely one. */
  isFlipped: boolean;
}

interface PhotoState {
  /** It lives only in this tab's memory. It is no part of the build, so no link, draft or room holds it. */
  marked?: MarkedPhoto;
  /** The photo lies over the 3D view. */
  isShown: boolean;
  /** The dialog for choosing and marking a photo is open. */
  isMarking: boolean;
}

export const photoOf = perSession((session) => {
  const store = createStore<PhotoState>(() => ({ isShown: false, isMarking: false }));
  // Whoever switches to another vehicle wants to see that vehicle.
  session.onDispose(
    session.store.subscribe(({ committed }, before) => {
      if (!sameVehicle(committed.build, before.committed.build)) store.setState({ isShown: false });
    }),
  );
  return store;
});

export function wheelPathOf(axle: Axle, side: 'l' | 'r'): string {
  return `wheel_${axle[0]}${side}`;
}

/** Tells whether a vehicle's wheels are laid out and measured as the garage's are. */
export function suitsPhoto(snapshot: Snapshot): boolean {
  return AXLES.every((axle) => {
    const wheel = stockOf(snapshot).at(wheelPathOf(axle, 'l'));
    return wheel?.slot.specs?.axle === axle && wheel.fill?.part.specs?.diameterIn !== undefined;
  });
}
