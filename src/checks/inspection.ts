import { distance } from 'fastest-levenshtein';
import { placeOf } from '../catalog/problems.ts';
import type { FileProblem } from './report.ts';

export type Path = readonly (string | number)[];

/** Limits the name comparisons for suggestions, so that a catalog with thousands of faults is still checked quickly. */
const MOST_COMPARISONS = 500_000;

/** Gathers the problems of one catalog file. */
export class Inspection {
  readonly problems: FileProblem[] = [];
  readonly file: string;
  /** The JSON that problem paths refer to. */
  json: unknown;
  #comparisons = 0;

  constructor(file: string) {
    this.file = file;
  }

  error(path: Path, message: string): void {
    this.problems.push({ severity: 'error', file: this.file, place: placeOf(this.json, path), message });
  }

  warn(path: Path, message: string): void {
    this.problems.push({ severity: 'warning', file: this.file, place: placeOf(this.json, path), message });
  }

  /** Returns `; did you mean "…"?` if the name looks like a typo of a known one, and otherwise an empty string. */
  suggest(written: string, known: Iterable<string>): string {
    let nearest = { name: '', slips: Math.min(written.length / 2, 2) + 0.1 };
    for (const name of known) {
      if (this.#comparisons++ > MOST_COMPARISONS) break;
      if (Math.abs(name.length - written.length) > nearest.slips || name === written) continue;
      const slips = distance(written.toLowerCase(), name.toLowerCase());
      if (slips < nearest.slips) nearest = { name, slips };
    }
    return nearest.name && `; did you mean "${nearest.name}"?`;
  }
}
