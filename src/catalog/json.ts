import { megabytes } from './files/bundle.ts';
import { textOf } from './files/text.ts';
import { syntaxErrorIn } from './json-syntax.ts';
import { CatalogError } from './problems.ts';

export const LARGEST_CATALOG = 128 * 2 ** 20;

/** Parses a catalog file in any common text encoding. Throws a `CatalogError` with the line number. */
export async function readCatalogJson(file: Blob): Promise<unknown> {
  const refusal = (message: string) => new CatalogError([{ place: 'the file', message }]);
  if (file.size > LARGEST_CATALOG)
    throw refusal(`it is ${megabytes(file.size)}; the limit is ${megabytes(LARGEST_CATALOG)}`);
  // The platform's own decoder is much faster, and marks whatever is not UTF-8.
  const plain = await file.text();
  const text = plain.includes('\uFFFD') ? await textOf(file) : plain;
  if (!text.trim()) throw refusal('it is empty');
  if (/^\s*</.test(text)) throw refusal('it is a web page, and not JSON');
  try {
    return JSON.parse(text);
  } catch {
    const { position = 'the file', message } = syntaxErrorIn(text);
    throw new CatalogError([{ place: position, message }]);
  }
}
