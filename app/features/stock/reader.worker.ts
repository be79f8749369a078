/** Reads stock lists off the main thread. It keeps their tables, so that a changed choice does not read them again. */
import { expose } from 'comlink';
import { picked } from '../../../src/catalog/files/bundle.ts';
import { fileNameOf } from '../../../src/catalog/files/paths.ts';
import { isChunk, picturePath, readPrevious, textFilesOf } from '../../../src/stock/catalog-files.ts';
import { SAVED_IMPORT_FILE } from '../../../src/stock/file-types.ts';
import { importStock, tablesOf, type Previous } from '../../../src/stock/import-stock.ts';
import { readSavedImport, savedListFor } from '../../../src/stock/saved-import.ts';
import { readSheets } from '../../../src/stock/sheets/read-sheets.ts';
import type { StoredCatalog } from '../catalogs/catalog-store.ts';
import { previewOf, type Inputs, type Preview, type Request } from './preview.ts';

type Progress = (step: string, share: number) => void;

let inputs: Inputs = { lists: [], pictures: [], catalogs: [] };

/** Remembers the result for the latest key. */
function latest<Result>() {
  let kept: { key: string; result: Result } | undefined;
  return async (keys: unknown, compute: () => Promise<Result> | Result): Promise<Result> => {
    const key = JSON.stringify([keys]);
    if (kept?.key === key) return kept.result;
    // The old result may be large, so it is let go first.
    kept = undefined;
    return (kept = { key, result: await compute() }).result;
  };
}

const sheetsFor = latest<Awaited<ReturnType<typeof readSheets>>>();
const previousFor = latest<Previous | undefined>();
const tablesFor = latest<ReturnType<typeof tablesOf>>();
const outcomeFor = latest<Awaited<ReturnType<typeof run>>>();

async function savedIn({ files }: StoredCatalog) {
  return readSavedImport((await files.get(SAVED_IMPORT_FILE)?.text()) ?? '', SAVED_IMPORT_FILE);
}

function sheetsOf(encoding: string | undefined, savedEncoding: string | undefined, onProgress: Progress) {
  const files = inputs.lists.map(([path, blob]) => picked(path, blob));
  return sheetsFor(encoding ?? [savedEncoding], () =>
    readSheets(files, { encoding, savedEncoding }, (share) => onProgress('Reading', share)),
  );
}

/** Only a choice of encoding that differs from the usual guess is worth reading the files again for. */
function legacyEncodingOf(saved: Previous['saved'] | undefined): string | undefined {
  return saved?.lists.map(({ encoding }) => encoding).find((encoding) => encoding && !encoding.startsWith('utf'));
}

async function run({ target, encoding, choices }: Request, onProgress: Progress) {
  const stored = inputs.catalogs.find(({ id }) => id === target);
  const previous = await previousFor(
    target,
    () => stored && readPrevious(stored.name, async (path) => stored.files.get(path)),
  );
  const { sheets, notes } = await sheetsOf(encoding, legacyEncodingOf(previous?.saved), onProgress);
  const tables = await tablesFor([target, encoding], () => tablesOf(sheets, previous?.saved));
  const byName = new Map(inputs.pictures.map((path) => [fileNameOf(path).toLowerCase(), path]));
  const pictures = new Map<string, string>();
  const pictureAt = (written: string) => {
    const [path, file] = [
      picturePath(written),
      byName.get(fileNameOf(written.replaceAll('\\', '/')).normalize('NFC').toLowerCase()),
    ];
    if (path && file) pictures.set(path, file);
    return path && (file ?? stored?.files.has(path)) ? path : undefined;
  };
  const imported = importStock(tables, { ...choices, pictureAt }, previous, (share) =>
    onProgress('Finding sizes', share),
  );
  imported.report.notes.unshift(...notes);
  return { imported, tables, pictures, stored };
}

const reader = {
  /** Takes the files, and gives the id of the stored catalog whose list they are the next issue of. */
  async open(given: Inputs, onProgress: Progress): Promise<string | undefined> {
    inputs = given;
    for (const stored of inputs.catalogs) {
      const saved = await savedIn(stored).catch(() => undefined);
      const { sheets } = await sheetsOf(undefined, legacyEncodingOf(saved), onProgress);
      const tables = await tablesFor([stored.id, undefined], () => tablesOf(sheets, saved));
      if (tables.some((table) => savedListFor(table, saved?.lists ?? []))) return stored.id;
    }
    return undefined;
  },

  async preview(request: Request, onProgress: Progress): Promise<Preview> {
    const { imported, tables } = await outcomeFor(request, () => run(request, onProgress));
    return previewOf(imported, tables);
  },

  /** Gives the files to store, with `undefined` for those to remove, and the dropped file for each picture's path. */
  async write(request: Request, onProgress: Progress) {
    const { imported, pictures, stored } = await outcomeFor(request, () => run(request, onProgress));
    onProgress('Writing the catalog', 0);
    const files = new Map<string, Blob | undefined>();
    for (const path of stored?.files.keys() ?? []) if (isChunk(path)) files.set(path, undefined);
    for (const [path, text] of textFilesOf(imported)) files.set(path, new Blob([text]));
    const { id, name = id } = imported.catalog;
    return { id, name, files, pictures, report: { ...imported.report, warnings: [] } };
  },
};

export type Reader = typeof reader;

expose(reader);
