/** The files of a built site that the build, the page, the service worker and the editor's export all know by name. */

/** The folder of the site's own catalog: the built-in garage, or a shop's catalog in its place. */
export const SITE_CATALOG_FOLDER = 'garage/';
export const SITE_CATALOG = `${SITE_CATALOG_FOLDER}catalog.json`;
/** Where a site keeps the built-in garage while another catalog has its place, so that catalogs can extend it. */
export const BUILT_IN_FOLDER = 'built-in/';
export const BUILT_IN_CATALOG = `${BUILT_IN_FOLDER}catalog.json`;

export const PAGE_FILE = 'index.html';
/** Defines the element. The scripts that it loads are in the folder, and have a hash of their content in their names. */
export const ELEMENT_FILE = 'element.js';
export const ELEMENT_FOLDER = 'element/';
export const MANIFEST_FILE = 'manifest.webmanifest';
export const NOT_FOUND_FILE = '404.html';
export const WORKER_FILE = 'service-worker.js';
/** Holds `{ format, release, files }`, where `files` maps each path to its digest. */
export const RELEASE_FILE = 'release.json';
export const RELEASE_FORMAT = 1;
/** The name of the `meta` element that tells a page its release. */
export const RELEASE_META = 'coachwork-release';
/** The name of the `meta` element that holds the name of a site which the editor has exported. */
export const SITE_NAME_META = 'coachwork-site-name';

/** The digest of a file, as `release.json` lists it. */
export async function digestOf(bytes: BufferSource): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes), 0, 8);
  return [...digest].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
