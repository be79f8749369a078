import { openAsBlob } from 'node:fs';
import { access, constants, open, readdir, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import {
  BundleError,
  isLitter,
  refuseOtherArchive,
  refuseTooMany,
  type Bundle,
  type Picked,
} from '../catalog/files/bundle.ts';
import { openBundle } from '../catalog/files/picked-files.ts';
import { extensionOf } from '../catalog/files/paths.ts';

function onDisk(file: string, path: string, size: number): Picked {
  const range = async (start: number, length: number) => {
    const handle = await open(file);
    try {
      const bytes = new Uint8Array(Math.max(0, Math.min(length, size - start)));
      return bytes.subarray(0, (await handle.read(bytes, 0, bytes.length, start)).bytesRead);
    } finally {
      await handle.close();
    }
  };
  return { path, size, range, bytes: () => range(0, size), read: () => openAsBlob(file) };
}

/** Returns the file at a path without reading it, or `undefined` if there is none. */
export async function fileAt(path: string): Promise<Picked | undefined> {
  const stats = await stat(path).catch(() => undefined);
  return stats?.isFile() ? onDisk(path, path, stats.size) : undefined;
}

/** Collects a folder's files. Symbolic links to folders are not followed, because they can form a cycle. */
async function gather(folder: string, prefix: string, into: Picked[]): Promise<Picked[]> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const [file, path] = [join(folder, entry.name), `${prefix}/${entry.name}`];
    if (isLitter(path) || entry.name === 'node_modules') continue;
    // Unreadable folders are skipped. Their files are reported as missing if the catalog names them.
    const mayEnter =
      entry.isDirectory() &&
      (await access(file, constants.R_OK).then(
        () => true,
        () => false,
      ));
    if (mayEnter) await gather(file, path, into);
    const stats = await stat(file).catch(() => undefined);
    if (stats?.isFile()) into.push(onDisk(file, path, stats.size));
    refuseTooMany(into.length, folder);
  }
  return into;
}

/** Opens a folder or a zip. For any other file, it opens the file's folder and returns the file as `entry`. */
export async function bundleAt(given: string): Promise<{ bundle: Bundle; entry?: string }> {
  const path = resolve(given);
  const stats = await stat(path).catch(() => undefined);
  if (!stats) throw new BundleError(`There is no file or folder at ${given}.`);
  if (stats.isFile()) refuseOtherArchive(given);
  if (stats.isFile() && extensionOf(path) === 'zip')
    return { bundle: await openBundle([onDisk(path, basename(path), stats.size)]) };
  const folder = stats.isDirectory() ? path : dirname(path);
  const name = (basename(folder) || 'root').normalize('NFC').replaceAll(/[:\\]/g, '-');
  const files = await gather(folder, name, []);
  if (files.length === 0) throw new BundleError(`${given} is empty.`);
  const bundle = (await openBundle(files)).under(`${name}/`);
  return stats.isDirectory() ? { bundle } : { bundle, entry: basename(path).normalize('NFC') };
}
