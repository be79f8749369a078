import { createRequire } from 'node:module';
import { dirname } from 'node:path';

/** Found by the package's own name, which holds in the source and in the bundle alike. */
const require = createRequire(import.meta.url);

export const PACKAGE_ROOT = dirname(require.resolve('coachwork/package.json'));
export const { version: VERSION } = require('coachwork/package.json') as { version: string };
