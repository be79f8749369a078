/** Windows writes a zip's names in the computer's own code page, and the zip does not say which that is. */
import { BundleError, type Bundle } from './files/bundle.ts';
import { unescaped } from './files/paths.ts';
import { readOutline, urisOf } from './gltf.ts';
import { readCatalogJson } from './json.ts';
import { catalogSchema } from './schema.ts';

export const GARBLED_NAMES =
  'The names in this zip are not UTF-8. Unpack it on the computer that made it and open the folder, or zip it again with UTF-8 names (in 7-Zip, the parameter "cu=on")';

/** Lists the files that the catalog or its models name, and that the bundle lacks. */
async function missingFrom(bundle: Bundle, catalogPath: string): Promise<string[]> {
  const json = await readCatalogJson(await bundle.read(catalogPath)).catch(() => undefined);
  const parts = catalogSchema.safeParse(json).data?.parts ?? [];
  const missing = parts
    .flatMap(({ model, picture, presets = [] }) => [model, picture, ...presets.map((preset) => preset.picture)])
    .flatMap((name) => (name && !bundle.index.find(name) ? name : []));
  for (const path of new Set(parts.flatMap(({ model = '' }) => bundle.index.find(model) ?? []))) {
    const uris = await readOutline(await bundle.read(path), path).then(urisOf, () => []);
    missing.push(...uris.filter((uri) => !bundle.index.findBeside(path, uri)));
  }
  return missing.map(unescaped);
}

/** Throws a `BundleError` if a file seems to be missing only because its name in the zip cannot be read. */
export async function refuseGarbledNames(bundle: Bundle, catalogPath: string): Promise<void> {
  if (![...bundle.files.values()].some(({ hasLegacyName }) => hasLegacyName)) return;
  const name = (await missingFrom(bundle, catalogPath)).find((path) => /\P{ASCII}/u.test(path));
  if (name) throw new BundleError(`The file "${name.slice(0, 200)}" cannot be found. ${GARBLED_NAMES}.`);
}
