import type { StoreApi } from 'zustand';
import type { Pictures } from '../../session/pictures.ts';
import type { Notices } from '../../ui/notices.ts';
import type { ModelSource } from '../models/build-models.ts';
import type { ModelCache } from '../models/model-cache.ts';
import type { SceneSlot } from '../state/scene-slots.ts';
import type { CameraPose, Subject, ViewState } from '../state/view-state.ts';

/** The tooltip for the part under the pointer. */
export interface PartLabel {
  slot: string;
  part: string;
}

export interface ViewerOptions extends Pick<Notices, 'notify' | 'dismiss'> {
  source: ModelSource;
  /** The uploaded pictures that liveries show. */
  pictures: Pictures;
  /** The URL of the prefiltered environment map. */
  lightingUrl: string;
  /** Whether the view is in a page that scrolls, which then keeps the wheel until the user engages the view. */
  yieldsScrolling?: boolean;
  /** Called when the pointer comes to a part or leaves the vehicle. It gives the label to show at the pointer. */
  onPoint: (sceneSlot: SceneSlot | undefined) => PartLabel | undefined;
  onClick: (sceneSlot: SceneSlot) => void;
}

/** The parts of a viewer that its renderer reads and writes. */
export interface ViewerCore {
  readonly options: ViewerOptions;
  readonly subject: StoreApi<Subject>;
  readonly view: StoreApi<ViewState>;
  /** Where the camera was in the last frame. It has its own store, since it changes with every frame. */
  readonly cameraPose: StoreApi<CameraPose | undefined>;
  readonly cache: ModelCache;
}
