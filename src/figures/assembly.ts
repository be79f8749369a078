import { Assembly as BareAssembly, type AssemblyOptions } from '../assembly/assembly.ts';
import type { Catalog, PartReference } from '../catalog/catalog.ts';
import { FIGURES } from './figures.ts';

/** An assembly whose rules can read the performance figures. This is the one that the package exports. */
export class Assembly extends BareAssembly {
  constructor(catalog: Catalog, root: PartReference, options: AssemblyOptions = {}) {
    super(catalog, root, { ...options, derived: { ...FIGURES, ...options.derived } });
  }

  /** The views on parts are of the base class, and are assemblies all the same. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof BareAssembly;
  }
}
