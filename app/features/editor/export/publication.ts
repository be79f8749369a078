/** Chooses what an export publishes: the catalog, the files that it draws, and their licences. */
import { filesOfBrand } from '../../../../src/catalog/brand.ts';
import { CATALOG_FILE } from '../../../../src/catalog/contents.ts';
import { licencesOf } from '../../../../src/catalog/files/licences.ts';
import { extensionOf } from '../../../../src/catalog/files/paths.ts';
import { indexBy } from '../../../../src/catalog/indexes.ts';
import { bytesOfBlob } from '../../../../src/catalog/model/bytes.ts';
import { ModelError } from '../../../../src/catalog/model/limits.ts';
import { readModelFile } from '../../../../src/catalog/model/outline.ts';
import { refuseTooMuchGeometry } from '../../../../src/catalog/model/work.ts';
import type { CatalogJson, PartJson } from '../../../../src/catalog/schema.ts';
import type { CatalogFiles } from '../../../session/catalog-files.ts';
import { openModel, wholeOf } from '../../../viewer/models/open-model.ts';
import type { Rewriter } from '../../../viewer/models/rewrite/rewriter.ts';
import type { Job } from '../../catalogs/export/job.ts';
import { EditError } from '../edits/edit.ts';
import { catalogFileOf, gather, placeBeside } from './gather.ts';
import { trimmingOf, type Trimming } from './hidden-pieces.ts';

export interface PublishedFile {
  path: string;
  /** For a model that is written again without what no part draws, the number of hidden pieces. */
  hidden?: number;
  read: (rewriter: Rewriter) => Promise<Blob>;
}

export interface Publication {
  /** In the order of their paths. */
  files: PublishedFile[];
  missing: string[];
}

/** Gives `undefined` for a model that has nothing hidden. Nobody can tell that of a model that cannot be read, so it throws. */
async function trimmingFor(blob: Blob, parts: readonly PartJson[]): Promise<Trimming | undefined> {
  const { outline } = await readModelFile(bytesOfBlob(blob));
  refuseTooMuchGeometry(outline);
  return trimmingOf(outline, parts);
}

async function trimmed(path: string, files: ReadonlyMap<string, Blob>, { kept }: Trimming, rewriter: Rewriter) {
  try {
    const bytes = await new Response(files.get(path)).arrayBuffer();
    const model = await openModel(bytes, async (uri) => files.get(placeBeside(path, uri) ?? ''));
    return new Blob([await rewriter.keepOnly(await wholeOf(model), kept)]);
  } catch (error) {
    const cause =
      error instanceof ModelError
        ? error.message
        : 'is damaged or lacks a buffer, so its hidden pieces cannot be removed.';
    throw new EditError(`${path} ${cause}`);
  }
}

/** A model that is written again becomes one .glb, with its buffers and textures inside. */
function glbPathFor(path: string, isTaken: (path: string) => boolean): string {
  if (extensionOf(path) === 'glb') return path;
  const stem = path.replace(/\.gltf$/i, '');
  let free = `${stem}.glb`;
  for (let count = 2; isTaken(free); count++) free = `${stem}-${count}.glb`;
  return free;
}

export async function publicationOf(given: CatalogJson, from: CatalogFiles, job: Job): Promise<Publication> {
  const { json, files, besides, missing } = await gather(given, from, job);
  const published = new Map<string, Omit<PublishedFile, 'path'>>();
  const asItIs = (path: string, blob = files.get(path)) => blob && published.set(path, { read: async () => blob });
  const changed = new Map<PartJson, PartJson>();

  for (const path of filesOfBrand(json.brand)) asItIs(path);
  for (const { picture, presets = [] } of json.parts)
    for (const path of [picture, ...presets.map((preset) => preset.picture)]) if (path) asItIs(path);
  for (const [path, parts] of indexBy(json.parts, ({ model }) => (model ? [model] : []))) {
    const blob = files.get(path);
    try {
      const trimming = blob && (await trimmingFor(blob, parts));
      if (!trimming) {
        for (const file of [path, ...(besides.get(path) ?? [])]) asItIs(file);
        continue;
      }
      const model = glbPathFor(path, (other) => files.has(other) || published.has(other));
      published.set(model, { hidden: trimming.hidden, read: (rewriter) => trimmed(path, files, trimming, rewriter) });
      for (const part of parts) changed.set(part, { ...trimming.trimPart(part), model });
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      missing.push(`${path}, which ${error.message.replace(/\.( .*)?$/, '')}`);
    }
  }

  const catalog = catalogFileOf({ ...json, parts: json.parts.map((part) => changed.get(part) ?? part) });
  asItIs(CATALOG_FILE, catalog);
  for (const path of licencesOf(files.keys(), from.blobs.keys())) asItIs(path, from.blobs.get(path));
  const sorted = [...published].toSorted(([first], [second]) => (first < second ? -1 : 1));
  return { files: sorted.map(([path, file]) => ({ path, ...file })), missing };
}
