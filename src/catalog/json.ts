import { megabytes } from './files/bundle.ts';
import { CatalogError } from './problems.ts';

export const LARGEST_CATALOG = 128 * 2 ** 20;

/** Parses a catalog file in any common text encoding. Throws a `CatalogError` with the line number. */
export async function readCatalogJson(file: Blob): Promise<unknown> {
  const refusal = (message: string) => new CatalogError([{ place: 'the file', message }]);
  if (file.size > LARGEST_CATALOG)
    throw refusal(`it is ${megabytes(file.size)}; the limit is ${megabytes(LARGEST_CATALOG)}`);
  // A page downloads the other encodings, and the reader that finds a mistake, only for a file that needs them.
  const utf8 = await file.text();
  const text = /^\uFEFF|\uFFFD/.test(utf8) ? await (await import('./files/text.ts')).textOf(file) : utf8;
  if (!text.trim()) throw refusal('it is empty');
  if (/^\s*</.test(text)) throw refusal('it is a web page, and not JSON');
  try {
    return JSON.parse(text);
  } catch {
    const { syntaxErrorIn } = await import('./json-syntax.ts');
    const { position = 'the file', message } = syntaxErrorIn(text);
    throw new CatalogError([{ place: position, message }]);
  }
}
