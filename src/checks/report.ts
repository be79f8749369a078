import type { Problem } from '../catalog/problems.ts';

/** An error breaks something that a visitor can meet. A warning is legal, but seldom meant. A mod's `missing` is the game's. */
export interface FileProblem extends Problem {
  severity: 'error' | 'warning' | 'missing';
  file: string;
}

/** What `coachwork check --json` prints, and the app shows. */
export interface Report {
  kind: 'catalog' | 'mod';
  name: string;
  errors: number;
  warnings: number;
  /** Of a mod: what it refers to and does not hold. */
  missing?: number;
  /** Errors first. There may be fewer than the counts say. */
  problems: FileProblem[];
}

const MOST_LISTED = 1000;

export function reportOf(kind: Report['kind'], name: string, found: readonly FileProblem[]): Report {
  const distinct = [...new Map(found.map((problem) => [lineOf(problem), problem])).values()];
  const errors = distinct.filter(({ severity }) => severity === 'error');
  const warnings = distinct.filter(({ severity }) => severity === 'warning');
  const problems = [...errors, ...warnings].slice(0, MOST_LISTED);
  return { kind, name, errors: errors.length, warnings: warnings.length, problems };
}

export function lineOf({ file, place, severity, message }: FileProblem): string {
  return [file, place, severity, message].filter(Boolean).join(': ');
}

/** Such as "2 errors, 1 warning". */
export function summaryOf({ errors, warnings, missing, problems }: Report): string {
  const counts = Object.entries({ error: errors, warning: warnings }).filter(([, count]) => count > 0);
  const faults = counts.map(([noun, count]) => `${count} ${noun}${count > 1 ? 's' : ''}`).join(', ');
  const summary = missing ? `${faults || 'No errors'}, ${missing} missing` : faults || 'No problems';
  return problems.length < errors + warnings ? `${summary}; the first ${problems.length} are listed` : summary;
}
