/** What the build, the page and the service worker agree on. */

export const WORKER_FILE = 'service-worker.js';
/** `{ format, release, files }`, where `files` gives each path's digest. */
export const RELEASE_FILE = 'release.json';
export const RELEASE_FORMAT = 1;
/** The name of the `meta` element by which a page knows its release. */
export const RELEASE_META = 'coachwork-release';

/** From a page. It names no vehicle when its catalog is in the browser already. */
export interface KeepRequest {
  release: string;
  /** `catalog` is a whole address, and `vehicles` are guids. */
  opened: { catalog: string; vehicles: string[] } | undefined;
}

/** To a page. */
export type KeepReport =
  | { state: 'keeping'; share: number }
  | { state: 'kept'; vehicles?: string[] }
  | { state: 'foreign' | 'interrupted' | 'full' | 'too-large' | 'outdated' };

export async function digestOf(bytes: BufferSource): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes), 0, 8);
  return [...digest].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
