import type { Problem } from '../catalog/problems.ts';

/**
 * An error breaks something for a visitor. A warning is legal but rarely intended. `missing` marks something that a mod
 * expects the game to supply.
 */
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
  /** For a mod, the number of things that it refers to but does not contain. */
  missing?: number;
  /** The problems, errors first. The list may be shorter than the counts say. */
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

/** Returns a summary such as "2 errors, 1 warning". */
export function summaryOf({ errors, warnings, missing, problems }: Report): string {
  const counts = Object.entries({ error: errors, warning: warnings }).filter(([, count]) => count > 0);
  const faults = counts.map(([noun, count]) => `${count} ${noun}${count > 1 ? 's' : ''}`).join(', ');
  const summary = missing ? `${faults || 'No errors'}, ${missing} missing` : faults || 'No problems';
  return problems.length < errors + warnings ? `${summary}; the first ${problems.length} are listed` : summary;
}
