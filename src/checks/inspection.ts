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
  /** Names the file of each part that is not in `file`, by the part's place in `json`. */
  readonly partFiles = new Map<number, string>();
  /** How many of the first parts are the checked catalog's own, if it extends another. */
  ownParts = Infinity;
  #comparisons = 0;

  constructor(file: string) {
    this.file = file;
  }

  error(path: Path, message: string): void {
    this.problems.push({ severity: 'error', file: this.#fileOf(path), place: placeOf(this.json, path), message });
  }

  warn(path: Path, message: string): void {
    // The author cannot change a base, so what is only unusual there is not reported.
    if (path[0] === 'parts' && Number(path[1]) >= this.ownParts) return;
    this.problems.push({ severity: 'warning', file: this.#fileOf(path), place: placeOf(this.json, path), message });
  }

  #fileOf([list, at]: Path): string {
    return (list === 'parts' && this.partFiles.get(Number(at))) || this.file;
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
