/** What the panels and the 3D view tell each other. It imports no three.js, so that the panels need not wait for it. */
import { create } from 'zustand';
import type { Vector } from '../../../src/catalog/schema.ts';
import { useStudio } from '../../session/state.ts';

/** The directions from the vehicle to the camera. */
export const VIEWS = {
  Front: [5.2, 1.25, 5.6],
  Side: [1, 0.06, 0],
  Rear: [5, 1.5, -5.4],
  Top: [1, 2.6, 0.001],
} satisfies Record<string, Vector>;

export interface Eye {
  position: Vector;
  target: Vector;
}

/** Where the camera is, as of the last frame. */
export const useEye = create<{ eye?: Eye }>(() => ({}));

export type Aim = ({ view: 'given' } & Eye) | { view: keyof typeof VIEWS | 'Cabin' } | { view: 'slot'; path: string };

export interface Marker {
  path: string;
  label: string;
  /** In percent of the view. */
  left: number;
  top: number;
}

export interface Stage {
  status: 'starting' | 'ready' | 'lost' | 'unavailable';
  /** Each new object sends the camera on its way, even to where it was sent before. */
  aim: Aim;
  /** The user has moved the camera since. */
  isOrbited: boolean;
  open: boolean;
  xray: boolean;
  explode: boolean;
  night: boolean;
  turntable: boolean;
  loading: { done: number; total: number; cancel: () => void } | undefined;
  /** The picture is about to change, or to sharpen. */
  isBusy: boolean;
  /** The names of the materials that are drawn. */
  materials: ReadonlySet<string>;
  markers: readonly Marker[];
}

export const useStage = create<Stage>(() => ({
  status: 'starting',
  aim: { view: 'Front' },
  isOrbited: false,
  open: false,
  xray: false,
  explode: false,
  night: false,
  turntable: false,
  loading: undefined,
  isBusy: true,
  materials: new Set(),
  markers: [],
}));

export function aimAt(aim: Aim): void {
  const isWhole = aim.view in VIEWS;
  useStage.setState({
    aim,
    isOrbited: false,
    ...(!isWhole && { turntable: false }),
    ...(aim.view === 'Cabin' && { explode: false }),
  });
}

/** Draws back from a slot, for a change that reaches the whole vehicle. */
export function showWhole(): void {
  if (useStage.getState().aim.view === 'slot') aimAt({ view: 'Front' });
}

useStudio.subscribe(({ selection, scope, committed }, before) => {
  const { view } = useStage.getState().aim;
  if (selection === before.selection) return;
  const isElsewhere = scope !== before.scope || committed.vehicle !== before.committed.vehicle;
  const isInside = view === 'Cabin' && selection.kind === 'slot' && !isElsewhere;
  if (selection.kind === 'slot' && !isInside) aimAt({ view: 'slot', path: selection.path });
  else if (isElsewhere || (view === 'slot' && selection.kind === 'paint')) aimAt({ view: 'Front' });
});
