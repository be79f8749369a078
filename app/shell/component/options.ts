/** The options that the element, the React components and the frame share. These types are public. */
import type { Build } from '../../../src/assembly/build.ts';

export const PANELS = ['bar', 'slots', 'parts', 'figures', 'views'] as const;
export type Panel = (typeof PANELS)[number];

export interface ConfiguratorOptions {
  /** The URL of a catalog, of its folder or of a plain model. The default is the site's own catalog. */
  catalog?: string;
  /** The identity or guid of the vehicle. The default is the catalog's first. */
  vehicle?: string;
  /** A link or its fragment, or a build as an object or as JSON. */
  build?: string | Partial<Build>;
  /** `all`, `none`, or some of `bar`, `slots`, `parts`, `figures` and `views`. The default is `all`. */
  panels?: string | readonly Panel[];
  theme?: 'light' | 'dark' | 'system';
  /** The language tag for prices and numbers, such as `de-DE`. The default is the browser's. */
  locale?: string;
  /** The default follows the locale's region. */
  units?: 'metric' | 'us';
  /** The id or the link of a live room to join. */
  room?: string;
}

/** In the order in which they are applied. */
export const OPTIONS = ['catalog', 'panels', 'theme', 'locale', 'units', 'vehicle', 'build', 'room'] as const;

/** The options that only the element and React have. */
export interface GuestOptions extends ConfiguratorOptions {
  /** The URL of a Coachwork site, which has the rooms, the full app and the built-in garage. */
  site?: string;
  /** With `page`, the page fills its own cart from the event `cart`, so every catalog has a button for that. */
  cart?: 'page';
  /** The URL of a picture to show until the vehicle is drawn. */
  poster?: string;
  /** With `lazy`, the default, nothing loads until the configurator is near the viewport. */
  loading?: 'lazy' | 'eager';
}

export const GUEST_OPTIONS = [...OPTIONS, 'site', 'cart', 'poster', 'loading'] as const;
