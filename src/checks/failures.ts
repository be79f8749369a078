/** Reports what a resolved build could not work out, at the part that is at fault. */
import { cutMessage, sectionFindings } from '../assembly/findings.ts';
import type { Check } from '../assembly/rules.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import type { SlotReport } from '../assembly/tree.ts';
import type { Part } from '../catalog/schema.ts';
import type { Inspection } from './inspection.ts';

export class Failures {
  readonly #inspection: Inspection;
  readonly #places: ReadonlyMap<Part, number>;
  /** Each fault of a part is reported once, however many builds have it. */
  readonly #reported = new Set<string>();

  constructor(parts: readonly Part[], inspection: Inspection) {
    this.#inspection = inspection;
    this.#places = new Map(parts.map((part, at) => [part, at]));
  }

  note(snapshot: Snapshot, reports: readonly SlotReport[], checks: readonly Check[]): void {
    const where = (path: string) => `in ${snapshot.vehicle.name}${path && ` at ${path}`}`;
    for (const report of reports) {
      const { path, cut, fill } = report;
      // `checkStructure` reports a cycle of defaults, with the parts on it.
      if (fill && cut && cut !== 'cycle')
        this.#report(
          fill.part,
          'fits',
          cut,
          `the build is cut short ${where(path)}: ${cutMessage(cut, fill.part.name)}`,
        );
      for (const { rule, message, error } of sectionFindings(report, snapshot))
        this.#report(fill?.part, 'sections', rule, `${message} ${where(path)}: ${error}`);
    }
    for (const check of checks) {
      const [error, subject] = check.error ? [check.error, 'the rule'] : [check.messageError(), 'the text of the rule'];
      if (error === undefined) continue;
      const message = `${subject} "${check.rule}" cannot run ${where(check.path)}: ${error}`;
      this.#report(snapshot.at(check.path)?.fill?.part, 'specs', `${subject} ${check.rule}`, message);
    }
  }

  #report(part: Part | undefined, field: string, fault: string, message: string): void {
    const at = part && this.#places.get(part);
    const key = `${at} ${fault}`;
    if (at === undefined || this.#reported.has(key)) return;
    this.#reported.add(key);
    this.#inspection.error(['parts', at, field], message);
  }
}
