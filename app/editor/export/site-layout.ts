/** Lists the files of the built app, less its catalogs. */
export const SITE_LIST = 'site-files.json';

/** A site opens the catalog that is here. */
export const CATALOG_FOLDER = 'garage/';
