/** Encodes a quote as a URL fragment, `#quote=<format>.<data>.<checksum>`, in the way that a build's link is encoded. */
import * as z from 'zod/mini';
import { buildSchema, writeBuild } from '../assembly/build-fields.ts';
import { problemsOf } from '../catalog/problems.ts';
import { SharingError } from '../sharing/errors.ts';
import { contentsOf, LONGEST_LINK, pack } from '../sharing/link.ts';
import { QUOTE_LIMITS, type Quote, type QuoteLine } from './quote.ts';

/** Format 1 holds builds of up to format 2. */
const FORMAT = 1;

const name = z.string().check(z.maxLength(QUOTE_LIMITS.nameLength));
const text = z.string().check(z.maxLength(QUOTE_LIMITS.textLength));
const day = z.iso.date();
const price = z.number().check(z.gte(-QUOTE_LIMITS.price), z.lte(QUOTE_LIMITS.price));
const quantity = z.number().check(z.positive(), z.lte(QUOTE_LIMITS.quantity));
const status = z.enum(['sold', 'not-sold', 'discontinued', 'by-hand']);

/** A link holds many lines, so each is a list without keys. */
const line = z.pipe(
  z.tuple([z.string(), z.nullable(z.string()), z.string(), z.string(), quantity, z.nullable(price), quantity, status]),
  z.transform(([name, sku, size, where, quantity, price, setOf, status]): QuoteLine => ({
    name,
    sku,
    size,
    where,
    quantity,
    setOf,
    price,
    status,
  })),
);

function writeLine({ name, sku, size, where, quantity, price, setOf, status }: QuoteLine) {
  return [name, sku, size, where, quantity, price, setOf, status];
}

const freeLine = { name, isTaxFree: z.optional(z.boolean()) };
const freeLines = z.array(
  z.union([
    z.object({ ...freeLine, price, quantity: z.optional(quantity) }),
    z.object({ ...freeLine, percent: z.number().check(z.gte(-100), z.lte(100)) }),
  ]),
);

/** No link of the greatest length holds this many lines of a real build. */
const MOST_LINES = 1000;
const some = <Item>(item: z.ZodMiniType<Item>, most: number) => z.array(item).check(z.maxLength(most));
const group = z.object({
  vehicle: z.string(),
  isOwned: z.boolean(),
  lines: some(line, MOST_LINES),
  brought: some(z.string(), MOST_LINES),
});
const option = z.object({
  name,
  build: buildSchema(),
  groups: some(group, MOST_LINES),
  freeLines: freeLines.check(z.maxLength(QUOTE_LIMITS.freeLines)),
});

const schema = z.object({
  from: z.optional(text),
  to: z.optional(text),
  reference: z.optional(name),
  date: day,
  expires: z.optional(day),
  note: z.optional(text),
  taxPercent: z.optional(z.number().check(z.gte(0), z.lte(100))),
  pricesIncludeTax: z.optional(z.boolean()),
  currency: z.string().check(z.regex(/^[A-Z]{3}$/, 'a currency is three capital letters, such as USD')),
  decimals: z.int().check(z.gte(0), z.lte(4)),
  options: some(option, QUOTE_LIMITS.options).check(z.minLength(1)),
});

/** The characters of a quote's JSON. A link of the greatest length holds about a quarter of this. */
const LARGEST_QUOTE = 200_000;

function parseQuote(json: unknown, subject: string): Quote {
  if (JSON.stringify(json).length > LARGEST_QUOTE) throw tooLarge();
  const { data, error } = schema.safeParse(json);
  if (data) return data;
  const [problem] = problemsOf(json, error.issues);
  throw new SharingError('damaged', `${subject} at ${problem?.place}: ${problem?.message}.`);
}

function tooLarge(): SharingError {
  return new SharingError(
    'too-large',
    `This quote is too large for a link, which holds ${LONGEST_LINK} characters. Leave out an option, or print it.`,
  );
}

/** Returns the fragment that opens a quote, including its `#`. Throws a `SharingError` if it is past a limit. */
export function encodeQuoteLink(quote: Quote): string {
  const options = quote.options.map((each) => ({
    ...each,
    build: writeBuild(each.build),
    groups: each.groups.map((one) => ({ ...one, lines: one.lines.map(writeLine) })),
  }));
  const json = { ...quote, options };
  // A link that is sent must open.
  parseQuote(json, 'This quote has a fault');
  const fragment = pack(FORMAT, json, 'quote');
  if (!fragment) throw tooLarge();
  return fragment;
}

/** Returns the quote in a URL or fragment, or `undefined` if it has none. Throws a `SharingError` if it is invalid. */
export function decodeQuoteLink(url: string): Quote | undefined {
  const contents = contentsOf(url, 'quote', FORMAT);
  return contents === undefined ? undefined : parseQuote(contents, 'This quote is damaged');
}
