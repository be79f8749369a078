/** The entry `coachwork/node`, for what needs a file system. Its exports are listed in `docs/reference/library.md`. */

export { readCatalog } from './catalog-reader.ts';
