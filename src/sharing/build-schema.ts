import { buildSchema } from '../assembly/build-fields.ts';
import type { Build } from '../assembly/build.ts';
import { problemsOf } from '../catalog/problems.ts';
import { SharingError } from './errors.ts';

/** The size limit for one build's JSON, in characters. A build with 10,000 changed slots uses about a tenth of it. */
export const LARGEST_BUILD = 4_000_000;

const schema = buildSchema();

/** Validates the shape of a build from outside. `subject` names its source in errors, such as "This link". */
export function parseBuild(json: unknown, subject = 'This build'): Build {
  const { data, error } = schema.safeParse(json);
  if (!data) {
    const [problem] = problemsOf(json, error.issues);
    throw new SharingError('damaged', `${subject} is damaged at ${problem?.place}: ${problem?.message}.`);
  }
  return data;
}

export function refuseNewer(subject: string, found: number, known: number): void {
  if (found <= known) return;
  throw new SharingError(
    'newer-format',
    `${subject} comes from a newer Coachwork (format ${found}; this one reads up to ${known}). Update to open it.`,
  );
}
