import { readToken, type Token } from './lexer.ts';
import { ExpressionError, LIMITS, type Value } from './value.ts';

/** `position` counts characters from 1. */
export type Expression = { position: number } & (
  | { type: 'literal'; value: Value }
  | { type: 'name'; name: string }
  | { type: 'variable'; name: string }
  | { type: 'operation'; operator: string; operands: Expression[] }
  | { type: 'index'; operands: [Expression, Expression] }
  | { type: 'call'; operands: [Expression, ...Expression[]] }
  | { type: 'list'; operands: Expression[] }
);

const LEVELS = [['or'], ['and'], ['<', '>', '<=', '>=', '==', '~='], ['..'], ['+', '-'], ['*', '/', '%'], [], ['^']];
const PRECEDENCE = new Map(LEVELS.flatMap((operators, level) => operators.map((operator) => [operator, level])));
const UNARY_LEVEL = 6;
const CONSTANTS = new Map(Object.entries({ nil: undefined, true: true, false: false }));

class Parser {
  readonly #source: string;
  token: Token;

  constructor(source: string, offset: number) {
    if (source.length > LIMITS.sourceLength) {
      throw new ExpressionError(`the expression is over ${LIMITS.sourceLength} characters long`, 1);
    }
    this.#source = source;
    this.token = readToken(source, offset);
  }

  sees(symbol: string): boolean {
    return this.token.type === 'symbol' && this.token.text === symbol;
  }

  unexpected(wanted: string): ExpressionError {
    const found = this.token.type === 'end' ? 'the end' : `"${this.token.text}"`;
    return new ExpressionError(`expected ${wanted}, found ${found}`, this.token.start + 1);
  }

  #advance(): Token {
    const taken = this.token;
    this.token = readToken(this.#source, taken.end);
    return taken;
  }

  #accept(symbol: string): boolean {
    return this.sees(symbol) && Boolean(this.#advance());
  }

  #expect(symbol: string): void {
    if (!this.#accept(symbol)) throw this.unexpected(`"${symbol}"`);
  }

  #deeper(depth: number): number {
    if (depth < LIMITS.depth) return depth + 1;
    throw new ExpressionError(`the expression is over ${LIMITS.depth} levels deep`, this.token.start + 1);
  }

  expression(outerDepth: number, lowest = 0): Expression {
    let depth = this.#deeper(outerDepth);
    let left = this.#unary(depth);
    for (;;) {
      const level = this.token.type === 'symbol' ? PRECEDENCE.get(this.token.text) : undefined;
      if (level === undefined || level < lowest) return left;
      const { text: operator, start } = this.#advance();
      depth = this.#deeper(depth);
      const right = this.expression(depth, operator === '..' || operator === '^' ? level : level + 1);
      left = { type: 'operation', operator, operands: [left, right], position: start + 1 };
    }
  }

  #unary(depth: number): Expression {
    if (!this.sees('not') && !this.sees('-') && !this.sees('#')) return this.#suffixed(depth);
    const { text: operator, start } = this.#advance();
    return { type: 'operation', operator, operands: [this.expression(depth, UNARY_LEVEL)], position: start + 1 };
  }

  #suffixed(outerDepth: number): Expression {
    let target = this.#primary(outerDepth);
    for (let depth = outerDepth; ; depth = this.#deeper(depth)) {
      const position = this.token.start + 1;
      if (this.#accept('.')) {
        if (this.token.type !== 'name') throw this.unexpected('a field name');
        const key: Expression = { type: 'literal', value: this.#advance().text, position: position + 1 };
        target = { type: 'index', operands: [target, key], position };
      } else if (this.#accept('[')) {
        target = { type: 'index', operands: [target, this.expression(depth)], position };
        this.#expect(']');
      } else if (this.#accept('(')) {
        target = { type: 'call', operands: [target, ...this.#items(depth, ')')], position: target.position };
      } else return target;
    }
  }

  #items(depth: number, closer: string): Expression[] {
    const items: Expression[] = [];
    while (!this.sees(closer)) {
      items.push(this.expression(depth));
      if (!this.#accept(',') && !(closer === '}' && this.#accept(';'))) break;
    }
    this.#expect(closer);
    return items;
  }

  #primary(depth: number): Expression {
    const { type, text, start } = this.token;
    const position = start + 1;
    if (this.#accept('{')) return { type: 'list', operands: this.#items(depth, '}'), position };
    if (this.#accept('(')) {
      const inner = this.expression(depth);
      this.#expect(')');
      return inner;
    }
    if (type === 'end' || (type === 'symbol' && !CONSTANTS.has(text))) throw this.unexpected('a value');
    this.#advance();
    if (type === 'name') return { type, name: text, position };
    if (type === 'variable') return { type, name: text.slice(1), position };
    const value = type === 'number' ? Number(text) : type === 'string' ? text : CONSTANTS.get(text);
    return { type: 'literal', value, position };
  }
}

/** Parses a Lua 5.1 expression in which `$name` is a variable. */
export function parseExpression(source: string): Expression {
  const parser = new Parser(source, 0);
  const expression = parser.expression(0);
  if (parser.token.type !== 'end') throw parser.unexpected('an operator or the end');
  return expression;
}

/** Text with expressions in braces. `{{` is a literal brace. */
export type Template = (string | Expression)[];

export function parseTemplate(source: string): Template {
  const pieces: Template = [];
  let offset = 0;
  for (let open = source.indexOf('{'); open >= 0; open = source.indexOf('{', offset)) {
    const escaped = source[open + 1] === '{';
    pieces.push(source.slice(offset, escaped ? open + 1 : open));
    offset = open + 2;
    if (escaped) continue;
    const parser = new Parser(source, open + 1);
    pieces.push(parser.expression(0));
    if (!parser.sees('}')) throw parser.unexpected('"}"');
    offset = parser.token.end;
  }
  return [...pieces, source.slice(offset)];
}

/** Lists an expression and all its subexpressions. */
export function nodesOf(expression: Expression): Expression[] {
  return 'operands' in expression ? [expression, ...expression.operands.flatMap(nodesOf)] : [expression];
}
