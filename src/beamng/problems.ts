import type { Position } from './text.ts';

export interface ModProblem extends Position {
  /** `missing` is not a fault of the mod: the thing that it names is probably part of the game. */
  severity: 'error' | 'warning' | 'missing';
  kind:
    | 'file'
    | 'syntax'
    | 'part'
    | 'slot'
    | 'table'
    | 'duplicate'
    | 'missing-part'
    | 'missing-mesh'
    | 'unfitting-default'
    | 'unfitting-choice'
    | 'dangling-reference'
    | 'expression';
  message: string;
  /** The path of the slot that the problem concerns. */
  path?: string;
}

/** Thrown when a mod or a configuration cannot be opened at all. */
export class ModError extends Error {
  override name = 'ModError';
  readonly problems: readonly ModProblem[];

  constructor(message: string, problems: readonly ModProblem[] = []) {
    super(message);
    this.problems = problems;
  }
}

/** Formats a position, such as `vehicles/car/car.jbeam:12:5`. */
export function placeOf({ file, line, column }: Position): string {
  return [file, line, column].filter(Boolean).join(':');
}

const ORDER: ModProblem['severity'][] = ['error', 'warning', 'missing'];

/** Removes duplicate problems, and puts the most severe first. */
export function distinct(problems: Iterable<ModProblem>): ModProblem[] {
  const byText = new Map<string, ModProblem>();
  for (const problem of problems) {
    const key = `${placeOf(problem)} ${problem.message}`;
    if (!byText.has(key)) byText.set(key, problem);
  }
  return [...byText.values()].sort((a, b) => ORDER.indexOf(a.severity) - ORDER.indexOf(b.severity));
}

/** Keeps only the first report of each missing thing, because the others add nothing. */
export function missingOnce(problems: readonly ModProblem[]): ModProblem[] {
  const seen = new Set<string>();
  return problems.filter(({ severity, message }) => severity !== 'missing' || seen.size < seen.add(message).size);
}

export function textureProblem(file: string, cause: string): ModProblem {
  return {
    severity: 'warning',
    kind: 'file',
    file,
    message: `The texture cannot be shown: ${cause.replace(/^It /, 'it ')}`,
  };
}
