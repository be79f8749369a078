/** Collects the files that a catalog names, at the paths where a web server would be asked for them. */
import { BRAND_FILES } from '../../../../src/catalog/brand.ts';
import { CATALOG_FILE } from '../../../../src/catalog/contents.ts';
import { BundleError } from '../../../../src/catalog/files/bundle.ts';
import { cleanPath, fileNameOf, folderOf, unescaped } from '../../../../src/catalog/files/paths.ts';
import { readOutline, urisOf } from '../../../../src/catalog/gltf.ts';
import { cached } from '../../../../src/catalog/indexes.ts';
import type { CatalogJson } from '../../../../src/catalog/schema.ts';
import type { CatalogFiles } from '../../../session/catalog-files.ts';
import { download, eachOf, type Job } from '../../catalogs/export/job.ts';
import { patched } from '../edits/edit.ts';

export interface Gathered {
  /** The catalog, naming the paths of `files`. */
  json: CatalogJson;
  /** With `catalog.json`. */
  files: Map<string, Blob>;
  /** The paths of each model's buffers and textures, by the model's path. */
  besides: Map<string, string[]>;
  missing: string[];
}

export function catalogFileOf(json: CatalogJson): Blob {
  return new Blob([`${JSON.stringify(json, null, 2)}\n`]);
}

/**
 * A server matches names exactly, so a texture is stored at the path that its model names, in the same case and Unicode
 * form.
 */
export function placeBeside(model: string, uri: string): string | undefined {
  const name = unescaped(uri).replaceAll('\\', '/');
  const path = /^(\/|\w+:)/.test(name) ? undefined : cleanPath(folderOf(model) + name);
  return name === name.normalize('NFC') ? path : path && folderOf(model) + name.replace(/^\.\//, '');
}

async function urisIn(blob: Blob, path: string): Promise<string[]> {
  try {
    return urisOf(await readOutline(blob, path));
  } catch (error) {
    // The catalog's check reports a damaged model. It is passed on as it is.
    if (error instanceof BundleError) return [];
    throw error;
  }
}

export async function gather(json: CatalogJson, from: CatalogFiles, job: Job): Promise<Gathered> {
  const places = new Map<string, string>();
  const placed = (written: string | undefined) => {
    if (written === undefined) return undefined;
    // Files from another server or from above the catalog move into its folder. In a URL, "?" and "%" mean something else.
    const path = cleanPath(unescaped(written)) ?? `elsewhere/${places.size}/${fileNameOf(written)}`;
    if (!places.has(written)) places.set(written, path.replaceAll(/[?%]/g, '_'));
    return places.get(written);
  };
  const parts = json.parts.map((part) =>
    patched(part, {
      model: placed(part.model),
      fineModel: placed(part.fineModel),
      picture: placed(part.picture),
      presets: part.presets?.map((preset) => patched(preset, { picture: placed(preset.picture) })),
    }),
  );
  const placedFiles = BRAND_FILES.map((field) => [field, placed(json.brand?.[field])] as const);
  const brand = json.brand && patched(json.brand, Object.fromEntries(placedFiles));
  const moved = patched(json, { parts, brand });
  const models = new Set(json.parts.flatMap(({ model, fineModel }) => [model, fineModel]));
  const files = new Map([[CATALOG_FILE, catalogFileOf(moved)]]);
  const [besides, missing] = [new Map<string, string[]>(), [] as string[]];

  await eachOf([...places], job, async ([written, path]) => {
    const blob = await download(from.urlOf(written), job.signal);
    if (!blob) return void missing.push(written);
    files.set(path, blob);
    for (const uri of models.has(written) ? await urisIn(blob, path) : []) {
      const [file, place] = [
        await download(from.urlBeside(from.urlOf(written), uri), job.signal),
        placeBeside(path, uri),
      ];
      if (!file || !place) {
        missing.push(`${uri}, which ${written} names`);
        continue;
      }
      files.set(place, file);
      cached(besides, path, () => []).push(place);
    }
  });
  return { json: moved, files, besides, missing: missing.toSorted() };
}
