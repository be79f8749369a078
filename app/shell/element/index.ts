/** The entry `coachwork/element`, and a site's `element.js`. Every export is listed in `docs/reference/element.md`. */
import { CoachworkConfigurator, TAG } from './configurator-element.ts';

export { CoachworkConfigurator } from './configurator-element.ts';
export type { ConfiguratorEventMap } from './configurator-element.ts';
export type { ConfiguratorAttributes } from './jsx.ts';
export type { CameraPose, CameraView, PictureOptions } from '../component/events.ts';
export type {
  ConfiguratorCart,
  ConfiguratorError,
  ConfiguratorSelection,
  ConfiguratorState,
} from '../component/events.ts';
export type { ConfiguratorOptions } from '../component/options.ts';
export type { FrameMessage, FrameRequest } from '../embed/message-types.ts';

// A server has no registry, and a page may load the script of two sites.
if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, CoachworkConfigurator);
