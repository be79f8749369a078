import type { core } from 'zod/mini';

export interface Problem {
  /** Where the problem is, such as `part "parts.V8", slots[0].kind`. */
  place: string;
  message: string;
}

const LISTED = 10;

export class CatalogError extends Error {
  override name = 'CatalogError';
  readonly code: 'invalid-catalog' | 'newer-format';
  readonly problems: Problem[];

  constructor(problems: Problem[], code: CatalogError['code'] = 'invalid-catalog') {
    const lines = problems.slice(0, LISTED).map(({ place, message }) => `${place}: ${message}`);
    if (problems.length > LISTED) lines.push(`and ${problems.length - LISTED} more`);
    super(`The catalog cannot be used.\n${lines.join('\n')}`);
    this.code = code;
    this.problems = problems;
  }
}

export function valueAt(json: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce<unknown>((value, key) => (value instanceof Object ? Reflect.get(value, key) : undefined), json);
}

function dotted(path: readonly PropertyKey[]): string {
  return path.map((key, at) => (typeof key === 'number' ? `[${key}]` : `${at ? '.' : ''}${String(key)}`)).join('');
}

/** Describes a JSON path, using the name of the part or rule that it leads into if there is one. */
export function placeOf(json: unknown, path: readonly PropertyKey[]): string {
  const [list, at, ...field] = path;
  const owner = list === 'parts' ? { noun: 'part', key: 'identity' } : { noun: 'rule', key: 'id' };
  const name = list === 'parts' || list === 'rules' ? valueAt(json, [list, at ?? 0, owner.key]) : undefined;
  if (typeof name !== 'string' || field.length === 0) return dotted(path) || 'the file';
  return `${owner.noun} "${name.slice(0, 80)}", ${dotted(field)}`;
}

function quoted(value: unknown): string {
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)?.slice(0, 60) ?? 'nothing';
  return Array.isArray(value) ? `a list of ${value.length}` : 'an object';
}

const NOUNS = new Map(Object.entries({ string: 'text', array: 'a list', tuple: 'a list', object: 'an object' }));

function expectation(issue: core.$ZodIssue): string {
  const unit = 'origin' in issue ? { string: ' characters', array: ' entries' }[String(issue.origin)] : undefined;
  switch (issue.code) {
    case 'invalid_type':
      return NOUNS.get(issue.expected) ?? `a ${issue.expected}`;
    case 'invalid_value':
      return issue.values.map(quoted).join(' or ');
    case 'too_small':
      if (unit && issue.minimum === 1) return 'something that is not empty';
      return `${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}${unit ?? ''}`;
    case 'too_big':
      return `at most ${issue.maximum}${unit ?? ''}`;
    case 'invalid_union':
      return issue.errors.flatMap((errors) => errors.slice(0, 1).map(expectation)).join(' or ') || 'a known type';
    default:
      return issue.message;
  }
}

/** Turns zod issues into problems, each with its place and the value found there. */
export function problemsOf(json: unknown, issues: readonly core.$ZodIssue[]): Problem[] {
  return issues.map((issue) => {
    const found = quoted(valueAt(json, issue.path));
    const message =
      issue.code === 'invalid_format'
        ? `${issue.message}; found ${found}`
        : `expected ${expectation(issue)}, found ${found}`;
    return { place: placeOf(json, issue.path), message };
  });
}
