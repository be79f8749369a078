import { getLocation, printParseErrorCode, visit } from 'jsonc-parser';

const MEANINGS = new Map([
  ['CommaExpected', 'a comma is missing before this'],
  ['ColonExpected', 'a colon is missing before this'],
  ['PropertyNameExpected', 'expected a field name in double quotes; is there a comma too many?'],
  ['ValueExpected', 'expected a value; is there a comma too many?'],
  ['CloseBraceExpected', 'a "}" is missing'],
  ['CloseBracketExpected', 'a "]" is missing'],
  ['EndOfFileExpected', 'there is more after the end of the data'],
  ['InvalidCommentToken', 'JSON has no comments'],
  ['InvalidEscapeCharacter', 'a backslash is written twice in JSON; in a path, write "/" instead'],
  ['InvalidUnicode', 'a backslash is written twice in JSON; in a path, write "/" instead'],
  ['UnexpectedEndOfString', 'this text lacks its closing quote'],
  ['InvalidSymbol', 'names and text go in straight double quotes'],
]);

export interface JsonSyntaxError {
  /** The keys that lead to the field at fault. */
  path?: (string | number)[];
  /** Such as `line 3, column 7`. */
  position?: string;
  message: string;
}

/** Describes the first syntax error. `JSON.parse` words its errors differently in each browser, and names no field. */
export function syntaxErrorIn(text: string): JsonSyntaxError {
  let found: JsonSyntaxError = { message: 'it is not valid JSON' };
  const onError = (code: number, offset: number, _length: number, line: number, column: number) => {
    const message = MEANINGS.get(printParseErrorCode(code)) ?? 'this is not valid JSON';
    found = { position: `line ${line + 1}, column ${column + 1}`, message };
    found.path = getLocation(text, offset).path.filter((key) => key !== '');
    throw new SyntaxError(message);
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // The first error ends the visit. So does very deep nesting, which overflows that parser's stack.
  }
  return found;
}
