import type { Position } from './text.ts';

export interface ModProblem extends Position {
  /** `missing` is no fault of the mod: what it names is most likely part of the game. */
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
  /** The slot of the build that it concerns. */
  path?: string;
}

/** Why nothing of a mod, or of a configuration, can be opened. */
export class ModError extends Error {
  override name = 'ModError';
  readonly problems: readonly ModProblem[];

  constructor(message: string, problems: readonly ModProblem[] = []) {
    super(message);
    this.problems = problems;
  }
}

/** As `vehicles/car/car.jbeam:12:5`. */
export function placeOf({ file, line, column }: Position): string {
  return [file, line, column].filter(Boolean).join(':');
}

const ORDER: ModProblem['severity'][] = ['error', 'warning', 'missing'];

/** Each problem once, the gravest first. */
export function distinct(problems: Iterable<ModProblem>): ModProblem[] {
  const byText = new Map<string, ModProblem>();
  for (const problem of problems) {
    const key = `${placeOf(problem)} ${problem.message}`;
    if (!byText.has(key)) byText.set(key, problem);
  }
  return [...byText.values()].sort((a, b) => ORDER.indexOf(a.severity) - ORDER.indexOf(b.severity));
}

/** The first of each message is enough: the game has the thing, or it has not. */
export function missingOnce(problems: readonly ModProblem[]): ModProblem[] {
  const seen = new Set<string>();
  return problems.filter(({ severity, message }) => severity !== 'missing' || seen.size < seen.add(message).size);
}
