import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { digestOf, RELEASE_FILE, RELEASE_FORMAT, RELEASE_META, WORKER_FILE } from '../../../src/site/files.ts';

const STAMP = new RegExp(`<meta name="${RELEASE_META}"[^>]*>`);

/** Lists a built site's files with their digests, and writes the digest of them all into its page. */
export async function stampRelease(folder: string): Promise<void> {
  const index = join(folder, 'index.html');
  const page = (await readFile(index, 'utf8')).replace(STAMP, '');
  const paths = (await readdir(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .filter((path) => !['index.html', RELEASE_FILE, WORKER_FILE].includes(path));
  const files: Record<string, string> = {};
  for (const path of paths.toSorted()) files[path] = await digestOf(await readFile(join(folder, path)));

  const release = await digestOf(Buffer.from(page + JSON.stringify(files)));
  await writeFile(join(folder, RELEASE_FILE), JSON.stringify({ format: RELEASE_FORMAT, release, files }));
  await writeFile(index, page.replace('<title>', `<meta name="${RELEASE_META}" content="${release}" /><title>`));
}
