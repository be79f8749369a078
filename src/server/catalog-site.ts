import { readdir } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { unescaped } from '../catalog/files/paths.ts';
import { Site } from './site.ts';

/** Where the app looks for its catalog. */
const PREFIX = '/garage/';

function folded(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

/**
 * Returns a name as it is spelled in the folder. A catalog from Windows or macOS may differ in case or Unicode form.
 */
export async function spellingIn(folder: string, name: string): Promise<string | undefined> {
  const names = await readdir(folder).catch((): string[] => []);
  return names.includes(name) ? name : names.find((other) => folded(other) === folded(name));
}

/** Serves a folder in place of the built-in garage. */
export class CatalogSite {
  readonly #folder: string;
  readonly #site: Site;

  constructor(folder: string) {
    this.#folder = folder;
    this.#site = new Site(folder, false);
  }

  has({ url = '' }: IncomingMessage): boolean {
    return url.startsWith(PREFIX);
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = ''] = (request.url ?? '').slice(PREFIX.length).split('?');
    const names: string[] = [];
    let isThere = true;
    for (const name of path.split('/').map(unescaped)) {
      // A folder listing has no "..", so nothing above this folder is read. `Site` refuses any path that is left
      // unmatched.
      const spelling: string | undefined = isThere ? await spellingIn(join(this.#folder, ...names), name) : undefined;
      isThere = spelling !== undefined;
      names.push(spelling ?? name);
    }
    request.url = `/${names.map(encodeURIComponent).join('/')}`;
    return this.#site.serve(request, response);
  }
}
