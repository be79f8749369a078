/** Finds the game's `vehicles/<name>/` folders among zips and folders, however they are wrapped. */
import { openBundle } from '../catalog/files/picked-files.ts';
import type { Bundle, Picked } from '../catalog/files/bundle.ts';
import { extensionOf, fileNameOf, folderOf } from '../catalog/files/paths.ts';
import { indexBy } from '../catalog/indexes.ts';

export const COMMON = 'common';

export interface ModFile {
  /** From the top of what was dropped. */
  path: string;
  /** The vehicle's folder, or `common`. */
  folder: string;
  /** From that folder. */
  inner: string;
  /** A higher layer lies on top. */
  layer: number;
  /** There was no `vehicles/` above it, so its folder's name may not be the vehicle's. */
  isLoose: boolean;
  size: number;
  read: () => Promise<Uint8Array<ArrayBuffer>>;
}

type Site = Pick<ModFile, 'folder' | 'inner' | 'isLoose'> & { top: string };

const isJbeam = (path: string) => extensionOf(path) === 'jbeam';
const MARKS_A_VEHICLE = /(^|\/)(info\.json|name\.cs|[^/]+\.pc)$/i;

/** Each zip and each folder of one drop is a source of its own, and so is each zip in a folder of zips. */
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

/** Without `vehicles/`, a vehicle's folder is one with an info file or a configuration, and parts in or below it. */
function looseSites({ paths, name }: Bundle): (path: string) => Site | undefined {
  const commonOf = (path: string) => /^(.*?\/)??common\//i.exec(path)?.[0];
  const parts = paths.filter((path) => isJbeam(path) && !commonOf(path));
  const marked = [...new Set(paths.filter((path) => MARKS_A_VEHICLE.test(path)).map(folderOf))]
    .filter((folder) => parts.some((path) => path.startsWith(folder)))
    .sort((a, b) => b.length - a.length);
  const unmarked = parts.filter((path) => !marked.some((folder) => path.startsWith(folder)));
  // Parts in a folder of their own have their meshes and textures beside that folder.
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
  // Beside a `vehicles/` folder, other files are the author's notes and sources.
  const hasVehicles = (paths.some(isJbeam) ? paths.filter(isJbeam) : paths).some(underVehicles);
  const siteOf = hasVehicles ? underVehicles : looseSites(bundle);
  const files = [...bundle.files].flatMap(([path, { size }]) => {
    const site = siteOf(path);
    const folder = site?.folder.toLowerCase() === COMMON ? COMMON : site?.folder;
    return site && folder ? [{ ...site, folder, path, size, read: () => bundle.bytes(path) }] : [];
  });
  return [...indexBy(files, ({ top }) => [top]).values()];
}

/**
 * The files of one or more drops, by layer and then by path. A later drop lies on an earlier one, and within a drop
 * the source with fewer files is taken for the add-on. A file hides one of the same name below it.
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
