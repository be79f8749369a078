/** The state of the 3D view. It imports no three.js, so the panels can use it before that has loaded. */
import { createStore, type StoreApi } from 'zustand';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { Slot, Vector } from '../../../src/catalog/schema.ts';

/** The named views, as directions from the vehicle to the camera. */
export const VIEWS = {
  Front: [5.2, 1.25, 5.6],
  Side: [1, 0.06, 0],
  Rear: [5, 1.5, -5.4],
  Top: [1, 2.6, 0.001],
} satisfies Record<string, Vector>;

export interface CameraPose {
  position: Vector;
  target: Vector;
}

/** What the camera is aimed at: a given pose, a named view, the whole vehicle from another direction, or a slot. */
export type Aim =
  | ({ view: 'given' } & CameraPose)
  | { view: keyof typeof VIEWS | 'Cabin' }
  | { view: 'whole'; from: CameraPose['position'] }
  | { view: 'slot'; path: string };

/** A button over the view for an empty slot. */
export interface Marker {
  path: string;
  label: string;
  /** In percent of the view. */
  left: number;
  top: number;
}

/** Moves the vehicle (at the path `''`) or one of its own slots: the turns in order, and then the shift. */
export interface Move {
  path: string;
  turns: NonNullable<Slot['hinge']>[];
  shift: Vector;
}

/** A labelled place on the vehicle, which shows from the side that it faces. */
export interface Mark {
  key: string;
  text: string;
  isContact: boolean;
  point: Vector;
  facing: Vector;
}

export type ShownMark = Omit<Mark, 'point' | 'facing'> & Pick<Marker, 'left' | 'top'>;

/** Holds the edited vehicle in a position other than rest. All its vectors are in that vehicle's space, in metres. */
export interface Pose {
  moves: readonly Move[];
  marks: readonly Mark[];
}

export interface ViewState {
  status: 'starting' | 'ready' | 'lost' | 'unavailable';
  /** Each new object moves the camera, even if it was sent to the same place before. */
  aim: Aim;
  /** Whether the user has moved the camera since it was last aimed. */
  isOrbited: boolean;
  open: boolean;
  xray: boolean;
  explode: boolean;
  night: boolean;
  turntable: boolean;
  /** Whether pointing at a part and clicking it are reported. The editor turns this off and handles them itself. */
  isPickable: boolean;
  loading: { done: number; total: number; cancel: () => void } | undefined;
  /** Whether the picture is about to change or to sharpen. */
  isBusy: boolean;
  /** Whether the view shows parts closely enough for their fine models. It changes only when the camera is at rest. */
  isNear: boolean;
  /** Whether fine models are on their way. */
  isDetailing: boolean;
  /** The names of the materials that are drawn. */
  materials: ReadonlySet<string>;
  markers: readonly Marker[];
  pose: Pose | undefined;
  /** The marks of the pose, as the last frame shows them. */
  marks: readonly ShownMark[];
}

/** What a viewer is asked to draw. */
export interface Subject {
  /** The outermost build. */
  snapshot: Snapshot;
  /** The carried build that the view is about, with its slot's path. It is drawn in place of what `snapshot` has there. */
  carried?: { scope: string; snapshot: Snapshot };
  /** The slots to tint, by their paths from the outermost vehicle. */
  highlighted: readonly string[];
}

export function scopeOf({ carried }: Subject): string {
  return carried?.scope ?? '';
}

export function createViewStore(): StoreApi<ViewState> {
  return createStore<ViewState>(() => ({
    status: 'starting',
    aim: { view: 'Front' },
    isOrbited: false,
    open: false,
    xray: false,
    explode: false,
    night: false,
    turntable: false,
    isPickable: true,
    loading: undefined,
    isBusy: true,
    isNear: false,
    isDetailing: false,
    materials: new Set(),
    markers: [],
    pose: undefined,
    marks: [],
  }));
}
