import type { Plugin } from 'vite';
import { mendedLink } from '../../../src/site/escaped-link.ts';
import { NOT_FOUND_FILE } from '../../../src/site/files.ts';

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Not found</title>
<script>
const mended = (${String(mendedLink)})(location.href);
if (mended) location.replace(mended);
</script>
<p>There is no such page.</p>
</html>
`;

/** A link whose `#` was escaped asks a static host for a file that it lacks. Most hosts then send this page, which mends it. */
export function notFoundPage(): Plugin {
  return {
    name: 'coachwork-not-found',
    apply: 'build',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: NOT_FOUND_FILE, source: PAGE });
    },
  };
}
