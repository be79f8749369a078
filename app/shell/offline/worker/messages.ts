/** The messages between a page and the service worker. */

/** A page sends this to the worker. `opened` is absent when the page's catalog is stored in the browser. */
export interface PrecacheRequest {
  release: string;
  /** `catalog` is an absolute URL, and `vehicles` are guids. */
  opened: { catalog: string; vehicles: string[] } | undefined;
}

/**
 * The worker sends this to a page. The values must not change, since an installed worker of an older release sends them
 * too.
 */
export type PrecacheReport =
  | { state: 'keeping'; share: number }
  | { state: 'kept'; vehicles?: string[] }
  | { state: 'foreign' | 'partly-foreign' | 'outdated' | Shortfall };

/** Why a download ended before it was complete. */
export type Shortfall = 'interrupted' | 'altered' | 'full' | 'too-large';
