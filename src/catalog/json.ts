import { printParseErrorCode, visit } from 'jsonc-parser';
import { megabytes } from './files/bundle.ts';
import { textOf } from './files/text.ts';
import { CatalogError, type Problem } from './problems.ts';

export const LARGEST_CATALOG = 128 * 2 ** 20;

const MEANINGS = new Map([
  ['CommaExpected', 'a comma is missing before this'],
  ['ColonExpected', 'a colon is missing before this'],
  ['PropertyNameExpected', 'expected a field name in double quotes; is there a comma too many?'],
  ['ValueExpected', 'expected a value; is there a comma too many?'],
  ['CloseBraceExpected', 'a "}" is missing'],
  ['CloseBracketExpected', 'a "]" is missing'],
  ['EndOfFileExpected', 'there is more after the end of the catalog'],
  ['InvalidCommentToken', 'JSON has no comments'],
  ['InvalidEscapeCharacter', 'a backslash is written twice in JSON; in a path, write "/" instead'],
  ['InvalidUnicode', 'a backslash is written twice in JSON; in a path, write "/" instead'],
  ['UnexpectedEndOfString', 'this text lacks its closing quote'],
  ['InvalidSymbol', 'names and text go in straight double quotes'],
]);

/** Describes a syntax error. `JSON.parse` words its errors differently in each browser, and often gives no position. */
function syntaxProblem(text: string): Problem {
  let first: Problem | undefined;
  const onError = (code: number, _offset: number, _length: number, line: number, column: number) => {
    const message = MEANINGS.get(printParseErrorCode(code)) ?? 'this is not valid JSON';
    first ??= { place: `line ${line + 1}, column ${column + 1}`, message };
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Very deep nesting overflows that parser's stack.
  }
  return first ?? { place: 'the file', message: 'it is not valid JSON' };
}

/** Parses a catalog file in any common text encoding. Throws a `CatalogError` with the line number. */
export async function readCatalogJson(file: Blob): Promise<unknown> {
  const refusal = (message: string) => new CatalogError([{ place: 'the file', message }]);
  if (file.size > LARGEST_CATALOG)
    throw refusal(`it is ${megabytes(file.size)}; the limit is ${megabytes(LARGEST_CATALOG)}`);
  const text = await textOf(file);
  if (!text.trim()) throw refusal('it is empty');
  if (/^\s*</.test(text)) throw refusal('it is a web page, and not JSON');
  try {
    return JSON.parse(text);
  } catch {
    throw new CatalogError([syntaxProblem(text)]);
  }
}
