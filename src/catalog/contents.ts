/** Finds the catalog in a set of files, and the files that the catalog names. */
import { filesOfBrand } from './brand.ts';
import { withSlotsOf } from './extras.ts';
import { Bundle, BundleError, headOf, megabytes, picked, type BundleFile } from './files/bundle.ts';
import { extensionOf, fileNameOf, folderOf, stemOf } from './files/paths.ts';
import { decodeText } from './files/text.ts';
import { readOutline, urisOf } from './gltf.ts';
import { LARGEST_CATALOG } from './json.ts';
import { isLicence } from './files/licences.ts';
import { conversionAdvice } from './model/other-formats.ts';
import type { GltfOutline } from './model/outline.ts';
import { catalogOfModels, titleOf } from './plain-model.ts';
import { valueAt } from './problems.ts';
import { catalogSchema, type CatalogJson } from './schema.ts';
import { refuseGarbledNames } from './zip-names.ts';

export const CATALOG_FILE = 'catalog.json';
const MOST = { looseModels: 500, otherJsonFiles: 20, noteBytes: 2 ** 20 };

export interface FoundFile {
  /** The stored path, which may differ from the requested one in case or in its slashes. */
  path: string;
  read: () => Promise<Blob>;
}

/** Finds a file that the catalog names. If `model` is a model's path, it finds a file that this model names. */
export type FileFinder = (written: string, model?: string) => Promise<FoundFile | undefined>;

export function finderIn(bundle: Bundle): FileFinder {
  return async (written, model) => {
    const path = model === undefined ? bundle.index.find(written) : bundle.index.findBeside(model, written);
    return path === undefined ? undefined : { path, read: () => bundle.read(path) };
  };
}

export function isModel(path: string): boolean {
  return ['glb', 'gltf'].includes(extensionOf(path));
}

/** Tells whether a file is a catalog. Catalogs are often saved under other names, such as "catalog (1).json". */
export async function isCatalogFile(path: string, file: BundleFile | undefined): Promise<boolean> {
  if (fileNameOf(path).toLowerCase() === CATALOG_FILE) return true;
  if (!file || extensionOf(path) !== 'json') return false;
  const start = decodeText(await headOf(file, MOST.noteBytes));
  return /"parts"\s*:\s*\[/.test(start) && start.includes('"identity"');
}

async function catalogPathIn(bundle: Bundle): Promise<string | undefined> {
  // An unpacked site has its own catalog in garage/, so prefer that to the other catalogs beside it.
  const rank = (path: string) => path.split('/').length - (/(^|\/)garage\/[^/]+$/.test(path) ? 0.5 : 0);
  const paths = bundle.paths.filter((path) => extensionOf(path) === 'json').toSorted((a, b) => rank(a) - rank(b));
  const named = paths.filter((path) => fileNameOf(path).toLowerCase() === CATALOG_FILE);
  for (const path of [...named, ...paths.slice(0, MOST.otherJsonFiles)]) {
    if (await isCatalogFile(path, bundle.files.get(path))) return path;
  }
  return undefined;
}

function withoutWrapping(bundle: Bundle): Bundle {
  const { paths } = bundle;
  let folder = folderOf(paths[0] ?? '');
  while (!paths.every((path) => path.startsWith(folder))) folder = folderOf(folder.slice(0, -1));
  return bundle.under(folder);
}

function withCatalog(bundle: Bundle, catalog: Blob): Bundle {
  return new Bundle(bundle.name, new Map(bundle.files).set(CATALOG_FILE, picked('', catalog)), bundle.refused);
}

/**
 * Reads the models' outlines, largest first, because a kit's car is larger than its wheels. Unreadable models are left
 * for the checks to report.
 */
async function outlinesIn(bundle: Bundle, only?: string): Promise<Map<string, GltfOutline>> {
  const sizeOf = (path: string) => bundle.files.get(path)?.size ?? 0;
  const paths = only ? [only] : bundle.paths.filter(isModel).toSorted((a, b) => sizeOf(b) - sizeOf(a));
  if (paths.length === 0)
    throw new BundleError(
      `${bundle.name} holds no ${CATALOG_FILE}, and no .glb or .gltf model.${conversionAdvice(bundle.paths)}`,
    );
  if (paths.length > MOST.looseModels)
    throw new BundleError(
      `${bundle.name} has ${paths.length} models; without a catalog, the limit is ${MOST.looseModels}.`,
    );
  const outlines = new Map<string, GltfOutline>();
  const failures: unknown[] = [];
  for (const path of paths) {
    const outline = await bundle
      .read(path)
      .then((blob) => readOutline(blob, path))
      .catch((error) => void failures.push(error));
    outlines.set(path, outline ?? { asset: { version: '2.0' } });
  }
  if (failures.length === paths.length) throw failures[0];
  return outlines;
}

export interface Contents {
  /** The files, with the catalog at the top level as `catalog.json`. */
  bundle: Bundle;
  /** The catalog file's original name, or `undefined` if the catalog was generated for plain models. */
  file: string | undefined;
  /** The folder of that file among the given files, with its trailing "/". */
  folder?: string;
}

async function findContents(given: Bundle, id: string, entry?: string): Promise<Contents> {
  const path = entry === undefined ? await catalogPathIn(given) : isModel(entry) ? undefined : entry;
  const size = given.files.get(path ?? '')?.size ?? 0;
  if (size > LARGEST_CATALOG)
    throw new BundleError(`${path} is ${megabytes(size)}; the limit for a catalog is ${megabytes(LARGEST_CATALOG)}.`);
  const folder = folderOf(path ?? '');
  if (path) return { bundle: withCatalog(given.under(folder), await given.read(path)), file: fileNameOf(path), folder };
  const bundle = entry ? given : withoutWrapping(given);
  const source = catalogOfModels(id, titleOf(entry ? stemOf(entry) : bundle.name), await outlinesIn(bundle, entry));
  return { bundle: withCatalog(bundle, new Blob([JSON.stringify(source, null, 2)])), file: undefined };
}

/** Finds the catalog among some files, or generates one with `id` for their models. `entry` selects one file. */
export async function contentsOf(given: Bundle, id: string, entry?: string): Promise<Contents> {
  const contents = await findContents(given, id, entry);
  await refuseGarbledNames(contents.bundle, CATALOG_FILE);
  return contents;
}

/** Returns a model's outline, or `undefined` if it is missing or unreadable. The checks and the viewer report that. */
async function outlineOf(model: string | undefined, find: FileFinder) {
  try {
    const file = model === undefined ? undefined : await find(model);
    return file && { path: file.path, outline: await readOutline(await file.read(), file.path) };
  } catch (error) {
    if (error instanceof BundleError) return undefined;
    throw error;
  }
}

/**
 * Adds the model's slots to each part that has `slotsFromModel`. New parts go last, so that the indexes in error
 * messages stay valid.
 */
export async function withModelSlots(json: unknown, find: FileFinder): Promise<unknown> {
  const given = valueAt(json, ['parts']);
  const asks = Array.isArray(given) && given.some((part) => valueAt(part, ['slotsFromModel']));
  const source = asks ? catalogSchema.safeParse(json).data : undefined;
  if (!source) return json;
  const parts = [...source.parts];
  for (const [at, part] of source.parts.entries()) {
    const model = part.slotsFromModel ? await outlineOf(part.model, find) : undefined;
    const [holder = part, ...defaults] = model ? withSlotsOf(part, model.outline) : [];
    parts[at] = holder;
    for (const added of defaults) parts.push(added);
  }
  return { ...source, parts };
}

/** Lists the paths to keep: the catalog, every file that it refers to, and notes such as a licence. */
export async function pathsUsed(
  { parts, brand }: Pick<CatalogJson, 'parts' | 'brand'>,
  bundle: Bundle,
): Promise<string[]> {
  const find = finderIn(bundle);
  const notes = [...bundle.files].filter(
    ([path, { size }]) => (/\.(txt|md|json)$/i.test(path) || isLicence(path)) && size < MOST.noteBytes,
  );
  const used = new Set<string | undefined>([CATALOG_FILE, ...notes.map(([path]) => path)]);
  for (const named of filesOfBrand(brand)) used.add(bundle.index.find(named));
  for (const { model, fineModel, picture, presets = [] } of parts) {
    for (const named of [model, fineModel, picture, ...presets.map((preset) => preset.picture)])
      used.add(named && bundle.index.find(named));
  }
  for (const model of new Set(parts.flatMap((part) => [part.model, part.fineModel]))) {
    const found = await outlineOf(model, find);
    if (found) for (const uri of urisOf(found.outline)) used.add(bundle.index.findBeside(found.path, uri));
  }
  return [...used].filter((path) => path !== undefined);
}
