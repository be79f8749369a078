/** The messages between a page and the service worker. */

/** From a page. `opened` is absent when its catalog is stored in the browser. */
export interface PrecacheRequest {
  release: string;
  /** `catalog` is an absolute URL, and `vehicles` are guids. */
  opened: { catalog: string; vehicles: string[] } | undefined;
}

/** To a page. */
export type PrecacheReport =
  | { state: 'keeping'; share: number }
  | { state: 'kept'; vehicles?: string[] }
  | { state: 'foreign' | 'interrupted' | 'full' | 'too-large' | 'outdated' };
