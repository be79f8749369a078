export { Assembly } from './figures/assembly.ts';
export { parseCatalog, type Catalog } from './catalog/catalog.ts';
