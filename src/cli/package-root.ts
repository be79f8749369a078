import { createRequire } from 'node:module';
import { dirname } from 'node:path';

/** The package is resolved by its own name, which works both in the source and in the bundle. */
const require = createRequire(import.meta.url);

export const PACKAGE_ROOT = dirname(require.resolve('coachwork/package.json'));
export const { version: VERSION } = require('coachwork/package.json') as { version: string };
