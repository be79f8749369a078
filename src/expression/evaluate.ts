import { BUILT_INS } from './functions.ts';
import type { Expression, Template } from './parser.ts';
import {
  describe,
  ExpressionError,
  index,
  isList,
  isTruthy,
  joinTexts,
  toNumber,
  toText,
  type Value,
} from './value.ts';

export interface Scope {
  /** Looks up a bare name. If this returns nil, the built-in functions and constants are tried. */
  name(name: string): Value;
  /** Looks up `$name`, given without its `$`. */
  variable(name: string): Value;
}

function less(left: Value, right: Value, orEqual: boolean): boolean {
  if (
    (typeof left === 'number' && typeof right === 'number') ||
    (typeof left === 'string' && typeof right === 'string')
  ) {
    return orEqual ? left <= right : left < right;
  }
  throw new ExpressionError(`cannot compare ${describe(left)} with ${describe(right)}`);
}

function unary(operator: string, value: Value): Value {
  if (operator === 'not') return !isTruthy(value);
  if (operator === '-') return -toNumber(value);
  if (typeof value === 'string' || isList(value)) return value.length;
  throw new ExpressionError(`${describe(value)} has no length`);
}

const BINARY: Record<string, (left: Value, right: Value) => Value> = {
  '==': (left, right) => left === right,
  '~=': (left, right) => left !== right,
  '<': (left, right) => less(left, right, false),
  '<=': (left, right) => less(left, right, true),
  '>': (left, right) => less(right, left, false),
  '>=': (left, right) => less(right, left, true),
  '..': (left, right) => joinTexts([toText(left), toText(right)]),
  '+': (left, right) => toNumber(left) + toNumber(right),
  '-': (left, right) => toNumber(left) - toNumber(right),
  '*': (left, right) => toNumber(left) * toNumber(right),
  '/': (left, right) => toNumber(left) / toNumber(right),
  '%': (left, right) => toNumber(left) - Math.floor(toNumber(left) / toNumber(right)) * toNumber(right),
  '^': (left, right) => toNumber(left) ** toNumber(right),
};

function operate(operator: string, [first, second]: Expression[], scope: Scope): Value {
  const left = first && evaluate(first, scope);
  if (!second) return unary(operator, left);
  if (operator === 'and') return isTruthy(left) ? evaluate(second, scope) : left;
  if (operator === 'or') return isTruthy(left) ? left : evaluate(second, scope);
  return BINARY[operator]?.(left, evaluate(second, scope));
}

function valueOf(node: Expression, scope: Scope): Value {
  switch (node.type) {
    case 'literal':
      return node.value;
    case 'name':
      return scope.name(node.name) ?? BUILT_INS.get(node.name);
    case 'variable':
      return scope.variable(node.name);
    case 'operation':
      return operate(node.operator, node.operands, scope);
    case 'index':
      return index(evaluate(node.operands[0], scope), evaluate(node.operands[1], scope));
    case 'list':
      return node.operands.map((item) => evaluate(item, scope));
    case 'call': {
      const [callee, ...values] = node.operands.map((operand) => evaluate(operand, scope));
      if (typeof callee !== 'function') throw new ExpressionError(`cannot call ${describe(callee)}`);
      return callee(...values);
    }
  }
}

/**
 * Evaluates an expression. The language has no loops or definitions, so the cost is bounded by the length of the
 * source.
 */
export function evaluate(node: Expression, scope: Scope): Value {
  try {
    return valueOf(node, scope) ?? undefined;
  } catch (error) {
    if (error instanceof ExpressionError) error.position ??= node.position;
    throw error;
  }
}

/** Fills in a template. Numbers are written with at most one decimal and a true minus sign. */
export function fillTemplate(template: Template, scope: Scope): string {
  return joinTexts(
    template.map((piece) => {
      const value = typeof piece === 'string' ? piece : evaluate(piece, scope);
      return typeof value === 'number' ? String(Math.round(value * 10) / 10).replace('-', '−') : toText(value);
    }),
  );
}
