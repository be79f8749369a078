/** Carries out `coachwork import`. */
import { openAsBlob } from 'node:fs';
import { basename, resolve } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { isModel } from '../catalog/contents.ts';
import type { Picked } from '../catalog/files/bundle.ts';
import type { Shop } from '../catalog/schema.ts';
import { PLATFORMS } from '../catalog/shop-schema.ts';
import { TYRE_DESIGNS, WHEEL_DESIGNS } from '../fitment/designs.ts';
import type { Mapping } from '../stock/columns/fields.ts';
import { modelPath } from '../stock/design-models.ts';
import { importStock, tablesOf, type Choices, type Imported } from '../stock/import-stock.ts';
import { designNamed } from '../stock/likeness.ts';
import { columnNamed, type Table } from '../stock/rows/table.ts';
import { headersIn, type Look } from '../stock/saved-import.ts';
import { encodingNamed } from '../stock/sheets/encodings.ts';
import { readSheets } from '../stock/sheets/read-sheets.ts';
import { isEmpty } from '../stock/summary.ts';
import { currencyCode } from '../stock/text/currencies.ts';
import type { DecimalMark } from '../stock/text/numbers.ts';
import { foldText } from '../stock/text/words.ts';
import { CatalogFolder } from './catalog-folder.ts';
import { printable } from './check.ts';
import { fileAt } from './files.ts';
import { reportLines } from './import-lines.ts';

export interface ImportOptions {
  out: string;
  map?: Mapping;
  currency?: string;
  json?: boolean;
  name?: string;
  shop?: string;
  platform?: Shop['platform'];
  email?: string;
  encoding?: string;
  decimalMark?: DecimalMark;
  design?: [design: string, look: string][];
  accessories?: boolean;
}

async function listAt(path: string): Promise<Picked> {
  const file = await fileAt(path);
  if (!file) throw new Error(`There is no file at ${path}.`);
  return { ...file, path: basename(path) };
}

/** A column is mapped in each table that has it. */
function mappingsFor(tables: readonly Table[], map: Mapping): Mapping[] {
  const absent = headersIn(map).find((header) => tables.every((table) => columnNamed(table, header) === undefined));
  if (absent !== undefined) {
    const headers = new Set(tables.flatMap((table) => table.headers));
    throw new Error(printable(`There is no column "${absent}". The columns are: ${[...headers].join(', ')}.`));
  }
  const applies = (table: Table, header: string | null) => header === null || columnNamed(table, header) !== undefined;
  return tables.map((table) => Object.fromEntries(Object.entries(map).filter(([, header]) => applies(table, header))));
}

async function lookOf([design, look]: [string, string], folder: CatalogFolder): Promise<Look> {
  if (isModel(look)) {
    await listAt(look);
    const model = await modelPath(basename(look), await openAsBlob(look));
    folder.add(model, look);
    return { design, model };
  }
  const likeness = designNamed(WHEEL_DESIGNS, look) ?? designNamed(TYRE_DESIGNS, look);
  if (likeness ?? look === '') return { design, likeness };
  const names = Object.keys({ ...WHEEL_DESIGNS, ...TYRE_DESIGNS }).join(', ');
  throw new Error(`"${look}" is neither a .glb file nor a likeness. The likenesses are: ${names}.`);
}

function refuseUnusedLooks(looks: readonly Look[], { designs }: Imported): void {
  for (const { design, likeness, model } of looks) {
    const found = designs.filter(({ name }) => foldText(name) === foldText(design));
    const examples = designs
      .slice(0, 5)
      .map(({ name }) => `"${name}"`)
      .join(', ');
    if (found.length === 0)
      throw new Error(printable(`The list has no design "${design}". Its designs have names such as ${examples}.`));
    if ((likeness ?? model) && found.every(({ source }) => source !== 'chosen'))
      throw new Error(`"${design}" is a ${found[0]?.kind}, and cannot be drawn as ${likeness ?? 'a model'}.`);
  }
}

/** Asks a person at a terminal for what a first import lacks. An empty answer leaves it out. */
async function askForShop(choices: Choices, { catalog: { shop = {} }, knowsCurrency }: Imported): Promise<Choices> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const ask = async (question: string) => (await terminal.question(question)).trim() || undefined;
  try {
    const currency = knowsCurrency
      ? choices.currency
      : currencyCode((await ask('Currency of the prices [USD]: ')) ?? 'USD');
    const url = shop.url ?? (await ask("The shop's address, if it has one: "));
    const answer = shop.platform ?? (url && (await ask(`Its platform (${PLATFORMS.join(', ')}) [other]: `)));
    const platform = PLATFORMS.find((each) => each === answer?.toLowerCase());
    return { ...choices, currency, shop: { ...choices.shop, url, platform } };
  } finally {
    terminal.close();
  }
}

export async function runImport(paths: string[], options: ImportOptions): Promise<void> {
  const { out, map = {}, json, name, platform, email, decimalMark, accessories } = options;
  const currency = options.currency === undefined ? undefined : currencyCode(options.currency);
  const encoding = options.encoding === undefined ? undefined : encodingNamed(options.encoding);
  const folder = new CatalogFolder(out);
  const previous = await folder.readPrevious();
  const looks = await Promise.all((options.design ?? []).map((each) => lookOf(each, folder)));
  const files = await Promise.all([...new Set(paths.map((path) => resolve(path)))].map(listAt));
  const { sheets, notes } = await readSheets(files, { encoding, savedEncoding: previous?.saved.lists[0]?.encoding });
  const tables = tablesOf(sheets, previous?.saved, headersIn(map));
  const choices: Choices = {
    mappings: mappingsFor(tables, map),
    name,
    currency,
    shop: { platform, url: options.shop, email },
    decimalMark,
    accessories,
    looks,
    pictureAt: (written) => folder.addPicture(written, paths),
  };
  let imported = importStock(tables, choices, previous);
  const isWorthAsking =
    !previous && !isEmpty(imported.report) && !(imported.knowsCurrency && imported.catalog.shop?.url);
  if (isWorthAsking && !json && process.stdin.isTTY && process.stderr.isTTY)
    imported = importStock(tables, await askForShop(choices, imported));

  const report = { ...imported.report, notes: [...notes, ...imported.report.notes] };
  if (!isEmpty(report)) {
    refuseUnusedLooks(looks, imported);
    await folder.write(imported);
  }
  console.log(json ? JSON.stringify(report, null, 2) : reportLines(report).map(printable).join('\n'));
  if (isEmpty(report)) {
    console.error('error: No row holds a wheel or a tyre, so nothing was written. Name the columns with --map.');
    process.exitCode = 1;
  } else if (!json) console.log(`To see it, run: coachwork serve --catalog ${/\s/.test(out) ? `"${out}"` : out}`);
}
