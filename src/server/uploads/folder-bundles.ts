import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { makeFolder, moveFolder, replaceFile } from '../storage/durable-files.ts';
import { Queues } from '../storage/queues.ts';
import { weightOf, type Bundle, type BundleKind, type BundleStore } from './bundle-store.ts';

/** Starts the name of a folder that is being written or removed. */
const UNFINISHED = '.unfinished-';

function unlessAbsent(error: NodeJS.ErrnoException): undefined {
  if (error.code === 'ENOENT') return undefined;
  throw error;
}

/**
 * Keeps each bundle in a folder, which appears and disappears by a rename. One server adds bundles, and any process may
 * remove them. Nothing is written until the first is added.
 */
export class FolderBundles implements BundleStore {
  readonly #folder: string;
  readonly #queues = new Queues();
  readonly #weights = new Map<string, number>();

  constructor(data: string, kind: BundleKind) {
    this.#folder = join(data, kind);
  }

  add(id: string, bundle: Bundle, mostBytes: number): ReturnType<BundleStore['add']> {
    return this.#queues.run('change', async () => {
      await makeFolder(this.#folder);
      const total = await this.#total();
      if (this.#weights.has(id)) return 'exists';
      if (total + weightOf([...bundle.values()].map(({ length }) => length)) > mostBytes) return 'full';
      const unfinished = join(this.#folder, UNFINISHED + id);
      await makeFolder(unfinished);
      for (const [name, bytes] of bundle) await replaceFile(join(unfinished, name), bytes);
      await moveFolder(unfinished, join(this.#folder, id));
      return 'stored';
    });
  }

  read(id: string, file: string): ReturnType<BundleStore['read']> {
    return readFile(join(this.#folder, id, file)).catch(unlessAbsent);
  }

  remove(id: string): Promise<boolean> {
    return this.#queues.run('change', async () => {
      const unfinished = join(this.#folder, UNFINISHED + id);
      await rm(unfinished, { recursive: true, force: true });
      const wasThere = await moveFolder(join(this.#folder, id), unfinished).then(() => true, unlessAbsent);
      await rm(unfinished, { recursive: true, force: true });
      return wasThere ?? false;
    });
  }

  async ids(): Promise<string[]> {
    return (await this.#names()).filter((name) => !name.startsWith('.'));
  }

  async #names(): Promise<string[]> {
    return (await readdir(this.#folder).catch(unlessAbsent)) ?? [];
  }

  /** Lists the folder each time, to notice what has been removed, and clears away what a killed process left. */
  async #total(): Promise<number> {
    const names = new Set(await this.#names());
    // The names of the bundles give access to them, and the default folder may be inside a git repository.
    if (!names.has('.gitignore')) await replaceFile(join(this.#folder, '.gitignore'), '*\n');
    for (const id of this.#weights.keys()) if (!names.has(id)) this.#weights.delete(id);
    for (const name of names) {
      if (name.startsWith(UNFINISHED)) await rm(join(this.#folder, name), { recursive: true, force: true });
      else if (!name.startsWith('.') && !this.#weights.has(name)) this.#weights.set(name, await this.#weigh(name));
    }
    return [...this.#weights.values()].reduce((sum, weight) => sum + weight, 0);
  }

  /** A bundle that vanishes meanwhile, or a stray file, counts as empty. */
  async #weigh(id: string): Promise<number> {
    const folder = join(this.#folder, id);
    const sizes = readdir(folder).then((files) => Promise.all(files.map((file) => stat(join(folder, file)))));
    return weightOf((await sizes.catch(() => [])).map(({ size }) => size));
  }
}
