import type { Report } from '../../../src/checks/report.ts';
import { checkCatalog, type CheckOptions } from '../../../src/checks/catalog.ts';
import { hostedFinder } from './hosted-files.ts';

/** Checks a catalog whose files are on a server. It brings in the checks, so it loads on demand. */
export function checkHosted(file: Blob, base: URL, options?: CheckOptions): Promise<Report> {
  return checkCatalog(file, hostedFinder(base), options);
}
