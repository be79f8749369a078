/** The messages between a frame and the page around it, in version 1. These types are public. */
import type { Build } from '../../../src/assembly/build.ts';
import type { Unused } from '../../../src/assembly/unused.ts';
import type {
  CameraPose,
  CameraView,
  ConfiguratorCart,
  ConfiguratorSelection,
  ConfiguratorState,
  PictureOptions,
} from '../component/events.ts';
import type { ConfiguratorOptions } from '../component/options.ts';

interface Envelope {
  coachwork: 1;
  /** An answer repeats the id of its request. */
  id?: unknown;
}

/** What the page sends to the frame. */
export type FrameRequest = Envelope &
  (
    | { type: 'get' }
    | { type: 'set'; build: Partial<Build> }
    /** An option that is `null` goes back to its default. One that is left out stays as it is. */
    | { type: 'configure'; options: { [Name in keyof ConfiguratorOptions]: ConfiguratorOptions[Name] | null } }
    | { type: 'select'; path: string | null }
    | { type: 'camera'; to: CameraView | CameraPose }
    | ({ type: 'picture' } & PictureOptions)
    | { type: 'glb' }
  );

/** What the frame sends to the page. */
export type FrameMessage = Envelope &
  (
    | ({ type: 'ready' | 'load' | 'change' } & ConfiguratorState)
    | ({ type: 'select' } & ConfiguratorSelection & ConfiguratorState)
    | ({ type: 'state'; unused: Unused[] } & ConfiguratorState)
    | { type: 'picture' | 'glb'; blob: Blob }
    | ({ type: 'cart' } & ConfiguratorCart)
    /** Only the errors that leave the configurator running, and answer no request, have `fatal`. */
    | { type: 'error'; message: string; fatal?: false }
  );
