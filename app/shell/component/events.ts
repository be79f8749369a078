/** What a configurator tells the page around it, and what the page can ask of it. These types are public. */
import type { Build } from '../../../src/assembly/build.ts';
import type { Finding } from '../../../src/assembly/rules.ts';
import type { Cart } from '../../../src/buying/cart.ts';
import type { PartsLine } from '../../../src/sharing/parts-list.ts';

export interface ConfiguratorState {
  build: Build;
  /** A URL that opens the build, or `null` if the build is too large for one. */
  link: string | null;
  /** The total, or `null` if a part's price is not known. */
  price: number | null;
  currency: string;
  parts: PartsLine[];
  findings: Pick<Finding, 'rule' | 'path' | 'severity' | 'message'>[];
}

export interface ConfiguratorSelection {
  /** The selected slot's path from the vehicle, or `null` while something else is selected. */
  path: string | null;
  /** `slot`, or the panel that is open in its place, such as `paint` or `checks`. */
  kind: string;
  /** The slot's name on screen, such as "Front wheels". */
  label: string | null;
}

export interface ConfiguratorError {
  message: string;
  /** Whether the catalog did not open, so that no `ready` follows. */
  fatal: boolean;
}

export interface ConfiguratorCart extends Cart {
  /** Opens the build. It is `null` if the build is too large for a link. */
  link: string | null;
}

/** The details of each event. */
export interface ConfiguratorEvents {
  /** The catalog has opened, and the options are applied. */
  ready: ConfiguratorState;
  /** The vehicle has been drawn for the first time. */
  load: ConfiguratorState;
  change: ConfiguratorState;
  select: ConfiguratorSelection;
  error: ConfiguratorError;
  /** The visitor has asked to put the parts in the cart. */
  cart: ConfiguratorCart;
}

/** Sends an event, and tells whether the page has cancelled it. */
export type Emit = <Type extends keyof ConfiguratorEvents>(type: Type, detail: ConfiguratorEvents[Type]) => boolean;

/** In metres. The vehicle stands at the origin and faces +Z, with +Y up. */
export interface CameraPose {
  position: [number, number, number];
  target: [number, number, number];
}

export type CameraView = 'front' | 'side' | 'rear' | 'top' | 'cabin';

export interface PictureOptions {
  /** In pixels. The default is 1920 by 1080. If only one side is given, the other follows at 16 to 9. */
  width?: number;
  height?: number;
  /** Leaves out the grey backdrop. */
  transparent?: boolean;
}

/** Each method waits for the catalog, and starts to load it if it has to. */
export interface ConfiguratorMethods {
  /** Selects a slot, and moves the camera to it. `null` goes back to the whole vehicle. */
  select(path: string | null): Promise<void>;
  moveCamera(to: CameraView | CameraPose): Promise<void>;
  /** A PNG of the whole vehicle, from the side that the view shows. */
  takePicture(options?: PictureOptions): Promise<Blob>;
  /** The build as one glTF binary. */
  exportGlb(): Promise<Blob>;
}
