/** Reads and writes the folder of an imported catalog. */
import { existsSync, openAsBlob, realpathSync, statSync } from 'node:fs';
import { copyFile, mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { CATALOG_FILE } from '../catalog/contents.ts';
import { cleanPath } from '../catalog/files/paths.ts';
import { isChunk, picturePath, readPrevious, textFilesOf } from '../stock/catalog-files.ts';
import type { Previous } from '../stock/import-stock.ts';

/** Finds a file by its real path, so that a list cannot name one outside its own folder. */
function fileIn(folder: string, written: string): string | undefined {
  const path = cleanPath(written);
  if (!path || !existsSync(join(folder, path))) return undefined;
  const real = realpathSync(join(folder, path));
  return real.startsWith(join(realpathSync(folder), sep)) && statSync(real).isFile() ? real : undefined;
}

export class CatalogFolder {
  readonly #folder: string;
  /** The files to copy, by their paths in the catalog. */
  readonly #copies = new Map<string, string>();

  constructor(folder: string) {
    if (existsSync(folder) && !statSync(folder).isDirectory())
      throw new Error(`${folder} is a file. Give --out a folder.`);
    this.#folder = folder;
  }

  readPrevious(): Promise<Previous | undefined> {
    return readPrevious(this.#folder, async (path) => {
      const file = fileIn(this.#folder, path);
      return file === undefined ? undefined : openAsBlob(file);
    });
  }

  add(path: string, file: string): void {
    this.#copies.set(path, file);
  }

  /** Takes a picture from beside one of the lists, or keeps the copy of an earlier import. */
  addPicture(written: string, lists: readonly string[]): string | undefined {
    const path = picturePath(written);
    if (!path || this.#copies.has(path)) return path;
    const file = lists.map((list) => fileIn(dirname(list), written)).find(Boolean);
    if (file) this.add(path, file);
    return (file ?? fileIn(this.#folder, path)) && path;
  }

  /** The catalog's own file is replaced last and at once, so the folder holds a whole catalog at every moment. */
  async write(imported: Previous): Promise<void> {
    const texts = textFilesOf(imported);
    const put = async (path: string, write: (file: string) => Promise<void>) => {
      const file = join(this.#folder, path);
      await mkdir(dirname(file), { recursive: true });
      await write(`${file}.new`);
      await rename(`${file}.new`, file);
    };
    try {
      for (const [path, source] of this.#copies) await put(path, (file) => copyFile(source, file));
      const ordered = [...texts].toSorted(
        ([first], [second]) => Number(first === CATALOG_FILE) - Number(second === CATALOG_FILE),
      );
      for (const [path, text] of ordered) await put(path, (file) => writeFile(file, text));
    } catch (error) {
      throw new Error(`The catalog cannot be written to ${this.#folder} (${(error as NodeJS.ErrnoException).code}).`, {
        cause: error,
      });
    }
    const chunks = (await readdir(join(this.#folder, 'parts')).catch(() => [])).map((name) => `parts/${name}`);
    for (const path of chunks) if (isChunk(path) && !texts.has(path)) await rm(join(this.#folder, path));
  }
}
