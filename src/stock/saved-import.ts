/** What an import saves beside its catalog for next month. It holds the names of wanted columns, and no cell. */
import * as z from 'zod/mini';
import { FIELD_NAMES, type Mapping } from './columns/fields.ts';
import { columnNamed, type Table } from './rows/table.ts';
import { ENCODINGS } from './sheets/encodings.ts';
import { StockError } from './text/limits.ts';

const FORMAT = 1;
/** A list is last month's if it still has this share of the saved columns. */
const LEAST_SHARED = 0.7;

const look = z.object({ design: z.string(), likeness: z.optional(z.string()), model: z.optional(z.string()) });
const list = z.object({
  columns: z.partialRecord(z.enum(FIELD_NAMES), z.nullable(z.string())),
  encoding: z.optional(z.enum(Object.keys(ENCODINGS))),
  /** The kinds of part that the list gave. */
  kinds: z.array(z.string()),
});
const saved = z.object({
  format: z.literal(FORMAT),
  lists: z.array(list),
  looks: z.array(look),
  decimalMark: z.optional(z.enum(['.', ','])),
  accessories: z.optional(z.boolean()),
});

/** The shop's choice of how one of its designs is drawn. */
export type Look = z.infer<typeof look>;
export type SavedList = z.infer<typeof list>;
export type SavedImport = z.infer<typeof saved>;

export function readSavedImport(text: string, file: string): SavedImport {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new StockError(`${file} is not valid JSON. Mend it, or put back the one of the last import.`);
  }
  if (z.validate(z.object({ format: z.number().check(z.gt(FORMAT)) }), json))
    throw new StockError(`${file} was written by a newer Coachwork. Update Coachwork.`);
  const { data, error } = saved.safeParse(json);
  if (data) return data;
  throw new StockError(
    `${file} has a mistake at ${error.issues[0]?.path.join('.') || 'its top'}. Mend it, or put back the one of the last import.`,
  );
}

export function headersIn(mapping: Mapping): string[] {
  return Object.values(mapping).filter((header) => typeof header === 'string');
}

/** Finds the saved list that a table is the next issue of. */
export function savedListFor(table: Table, lists: readonly SavedList[]): SavedList | undefined {
  const scored = lists.map((each) => {
    const headers = headersIn(each.columns);
    const shared = headers.filter((header) => columnNamed(table, header) !== undefined).length;
    return { list: each, shared, share: shared / headers.length };
  });
  const alike = scored.filter(({ share }) => share >= LEAST_SHARED);
  return alike.toSorted((first, second) => second.share - first.share || second.shared - first.shared)[0]?.list;
}
