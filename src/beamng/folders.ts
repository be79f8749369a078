/** Finds the game's `vehicles/<name>/` folders among zips and folders, however they are wrapped. */
import { openBundle } from '../catalog/files/picked-files.ts';
import { headOf, type Bundle, type Picked } from '../catalog/files/bundle.ts';
import { extensionOf, fileNameOf, folderOf } from '../catalog/files/paths.ts';
import { indexBy } from '../catalog/indexes.ts';

export const COMMON = 'common';
/** The folder of the parts, configurations and zips that are in no vehicle's folder. They are named, but not read. */
export const SKIPPED = '';

export interface ModFile {
  /** The path from the top of the drop. */
  path: string;
  /** The vehicle's folder, or `common`. */
  folder: string;
  /** The path within that folder. */
  inner: string;
  /** A higher layer overrides a lower one. */
  layer: number;
  /** True if the file was not under `vehicles/`, so its folder's name may not be the vehicle's. */
  isLoose: boolean;
  size: number;
  hasLegacyName: boolean | undefined;
  head: (length: number) => Promise<Uint8Array<ArrayBuffer>>;
  read: () => Promise<Uint8Array<ArrayBuffer>>;
}

type Site = Pick<ModFile, 'folder' | 'inner' | 'isLoose'> & { top: string };

const isJbeam = (path: string) => extensionOf(path) === 'jbeam';
const MARKS_A_VEHICLE = /(^|\/)(info\.json|name\.cs|[^/]+\.pc)$/i;

/** Makes a separate bundle for each zip and each folder of a drop, and for each zip in a folder of zips. */
async function bundlesOf(drop: readonly Picked[]): Promise<Bundle[]> {
  const topOf = ({ path }: Picked) => (path.includes('/') || extensionOf(path) === 'zip' ? path.split('/', 1) : ['']);
  const sources = [...indexBy(drop, topOf).values()].flatMap((files) => {
    const zips = files.filter(({ path }) => extensionOf(path) === 'zip');
    if (zips.length === 0 || files.some(({ path }) => isJbeam(path))) return [files];
    return zips.map((zip) => [{ ...zip, path: fileNameOf(zip.path) }]);
  });
  return Promise.all(sources.map(openBundle));
}

function underVehicles(path: string): Site | undefined {
  const steps = path.split('/');
  const at = steps.slice(0, -2).findLastIndex((step) => step.toLowerCase() === 'vehicles');
  const [folder, ...inner] = steps.slice(at + 1);
  if (at < 0 || !folder) return undefined;
  return { top: steps.slice(0, at).join('/'), folder, inner: inner.join('/'), isLoose: false };
}

function sharedFolder(paths: readonly string[]): string {
  let shared = folderOf(paths[0] ?? '');
  for (const path of paths) while (!path.startsWith(shared)) shared = folderOf(shared.slice(0, -1));
  return shared;
}

/**
 * Without `vehicles/`, a vehicle's folder is one that has an info file or a configuration, and has parts in or below
 * it.
 */
function looseSites({ paths, name }: Bundle): (path: string) => Site | undefined {
  const commonOf = (path: string) => /^(.*?\/)??common\//i.exec(path)?.[0];
  const parts = paths.filter((path) => isJbeam(path) && !commonOf(path));
  const marked = [...new Set(paths.filter((path) => MARKS_A_VEHICLE.test(path)).map(folderOf))]
    .filter((folder) => parts.some((path) => path.startsWith(folder)))
    .sort((a, b) => b.length - a.length);
  const unmarked = parts.filter((path) => !marked.some((folder) => path.startsWith(folder)));
  // If parts are in their own folder, their meshes and textures are next to that folder.
  const isAlone = new Set([...marked, ...(unmarked.length > 0 ? [''] : [])]).size <= 1;
  const roots = [...marked, ...(unmarked.length > 0 ? [sharedFolder(unmarked)] : [])];
  return (path) => {
    const root = commonOf(path) ?? roots.find((folder) => path.startsWith(folder));
    const named = root ?? (isAlone ? (roots[0] ?? '') : undefined);
    if (named === undefined) return undefined;
    const folder = fileNameOf(named.slice(0, -1)) || name;
    return { top: '', folder, inner: path.slice(root?.length ?? 0), isLoose: true };
  };
}

function layersOf(bundle: Bundle): Omit<ModFile, 'layer'>[][] {
  const { paths } = bundle;
  // If there is a `vehicles/` folder, the files outside it are the author's notes and sources.
  const hasVehicles = (paths.some(isJbeam) ? paths.filter(isJbeam) : paths).some(underVehicles);
  const siteOf = hasVehicles ? underVehicles : looseSites(bundle);
  const files = [...bundle.files].flatMap(([path, file]) => {
    const skipped = /\.(jbeam|pc|zip)$/i.test(path)
      ? { top: '', folder: SKIPPED, inner: path, isLoose: true }
      : undefined;
    const site = (extensionOf(path) === 'zip' ? undefined : siteOf(path)) ?? skipped;
    if (!site) return [];
    const folder = site.folder.toLowerCase() === COMMON ? COMMON : site.folder;
    const readers = { head: (length: number) => headOf(file, length), read: () => bundle.bytes(path) };
    return [{ ...site, ...readers, folder, path, size: file.size, hasLegacyName: file.hasLegacyName }];
  });
  return [...indexBy(files, ({ top }) => [top]).values()];
}

/**
 * Lists the files of one or more drops, by layer and then by path. A later drop overrides an earlier one. Within a
 * drop, the source with fewer files is treated as the add-on. A file hides any file of the same name in a lower layer.
 */
export async function listMod(drops: readonly (readonly Picked[])[]): Promise<ModFile[]> {
  const layers: Omit<ModFile, 'layer'>[][] = [];
  for (const drop of drops) {
    layers.push(...(await bundlesOf(drop)).flatMap(layersOf).sort((a, b) => b.length - a.length));
  }
  const spellings = new Map<string, string>();
  const files = new Map<string, ModFile>();
  layers.forEach((inLayer, layer) => {
    for (const file of inLayer.sort((a, b) => (a.path < b.path ? -1 : 1))) {
      const folder = spellings.get(file.folder.toLowerCase()) ?? file.folder;
      // Builds name the loose .pc that they came from, so a later one of that name must not hide it.
      const isKept = file.isLoose && extensionOf(file.path) === 'pc';
      const key = `${folder}/${file.inner}${isKept ? layer : ''}`.toLowerCase();
      spellings.set(folder.toLowerCase(), folder);
      files.delete(key);
      files.set(key, { ...file, folder, layer });
    }
  });
  return [...files.values()];
}
