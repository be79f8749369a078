/** Tells the user what an import guessed or lacks, where that concerns more than one row. */
import type { CatalogJson } from '../catalog/schema.ts';
import { shareOfSizes } from './columns/contents.ts';
import { FIELDS, type Field, type Mapping } from './columns/fields.ts';
import type { Columns } from './columns/guess.ts';
import { isUnrelated, meaningsOf, privacyOf } from './columns/headers.ts';
import type { Design } from './designs.ts';
import type { Draft } from './parts.ts';
import { columnNamed, type Table } from './rows/table.ts';
import { counted } from './text/limits.ts';

interface Planned {
  table: Table;
  mapping: Mapping;
  columns: Columns;
  /** The currency that the table names. */
  named: string | undefined;
}

interface Outcome {
  planned: readonly Planned[];
  catalog: CatalogJson;
  drafts: readonly Draft[];
  designs: readonly Design[];
  missingPictures: number;
  keptKinds: ReadonlySet<string>;
  knowsCurrency: boolean;
}

function* tableNotes({ table, mapping, columns, named }: Planned, { catalog, drafts }: Outcome): Generator<string> {
  const { name, headers, encoding = 'utf-8' } = table;
  const price = headers[columns.get('price') ?? -1];
  if (table.headerRow === undefined) yield `${name} has no header, so its columns are named by their letters.`;
  if (!encoding.startsWith('utf'))
    yield `${name} was read as ${encoding}. If its letters look wrong, choose another encoding.`;
  for (const [field, header] of Object.entries(mapping))
    if (header && columnNamed(table, header) === undefined)
      yield `${name} no longer has the column "${header}", which held the ${FIELDS[field as Field].toLowerCase()}.`;
  const used = new Set(columns.values());
  const sized = headers.filter(
    (header, at) =>
      !used.has(at) && !table.layout.platform && !isUnrelated(header) && shareOfSizes(table.samples[at] ?? []) >= 0.5,
  );
  if (sized.length > 0)
    yield `${name} also has sizes in "${sized.join('" and "')}", which were not read. Each product needs a row of its own.`;
  if (price && privacyOf(price))
    yield `"${price}" looks like a price for the trade. It was chosen, so the catalog publishes it.`;
  if (named && named !== catalog.currency)
    yield `The prices of ${name} name ${named}. They were not converted to ${catalog.currency}.`;
  const others = headers.filter(
    (header) => header !== price && meaningsOf(header).some(({ field }) => field === 'price'),
  );
  if (price && !mapping.price && !table.layout.platform && others.length > 0)
    yield `The price in ${name} is taken from "${price}", and not from "${others.join('" or "')}". Check that it is what customers pay.`;
  if (!price && mapping.price !== null && drafts.some((draft) => draft.price === undefined)) {
    const trade = headers.find((header) => privacyOf(header) === 'trade');
    yield `No column of ${name} is clearly the price that customers pay, so none was read.${trade ? ` "${trade}" looks like a price for the trade.` : ''} Choose the price column yourself.`;
  }
}

function* shopNotes({ catalog: { shop = {} }, drafts, knowsCurrency }: Outcome): Generator<string> {
  if (!knowsCurrency) yield 'The list names no currency, so the prices are in USD until you choose one.';
  if (!shop.url && !shop.email) yield "Without the shop's address or email, customers can only print or share a quote.";
  if (shop.platform === 'shopify' && drafts.every(({ cartId }) => !cartId))
    yield "Shopify's CSV has no variant IDs, which its cart needs. Import the shop's /products.json with it, or in its place.";
}

function* partNotes({ drafts, designs, missingPictures, keptKinds }: Outcome): Generator<string> {
  const wheels = drafts.filter(({ fits }) => fits[0] === 'wheel');
  const lacking = Object.entries({ boltCount: 'bolt pattern', offsetMm: 'offset', boreMm: 'centre bore' })
    .map(([spec, label]) => [wheels.filter(({ specs }) => specs?.[spec] === undefined).length, label] as const)
    .filter(([count]) => count > 0)
    .map(([count, label]) => `the ${label} of ${counted(count, 'wheel')}`);
  if (lacking.length > 0)
    yield `The list does not give ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(lacking)}. The fit is shown as not checked there.`;
  const unnamed = drafts.filter(({ sku }) => !sku).length;
  if (unnamed > 0)
    yield `There is no SKU for ${counted(unnamed, 'product')}. Links to such a product last only while its name and size stay the same.`;
  const plain = designs.filter(({ kind, source }) => kind === 'wheel' && source === 'default').length;
  if (plain > 0)
    yield `No words describe the spokes of ${counted(plain, 'wheel design')}, so a plain likeness is drawn until you choose one.`;
  if (missingPictures > 0)
    yield `The list names a picture that is neither on the web nor among the files for ${counted(missingPictures, 'product')}.`;
  for (const kind of keptKinds)
    yield `The list of ${kind.replace('-', ' ')}s is not among the files, so they stay as they were.`;
}

export function notesOf(outcome: Outcome): string[] {
  const ofTables = outcome.planned.flatMap((each) => [...tableNotes(each, outcome)]);
  return outcome.drafts.length === 0 ? ofTables : [...ofTables, ...shopNotes(outcome), ...partNotes(outcome)];
}
