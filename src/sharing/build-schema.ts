import * as z from 'zod/mini';
import type { Build } from '../assembly/build.ts';
import { problemsOf } from '../catalog/problems.ts';
import { dictionary, paint } from '../catalog/schema.ts';
import { SharingError } from './errors.ts';

/** The most JSON that one build may take, in characters. A build of 10,000 changed slots takes about a tenth. */
export const LARGEST_BUILD = 4_000_000;

const name = z.string().check(z.minLength(1));
const own = {
  catalog: name,
  vehicle: name,
  config: z.optional(dictionary(z.union([name, z.literal(false)]))),
  vars: z.optional(dictionary(z.union([z.number(), z.string()]))),
  paints: z.optional(dictionary(paint)),
};
const buildSchema = z.object({ ...own, carried: z.optional(dictionary(z.object(own))) });

function whole({ catalog, vehicle, config = {}, vars = {}, paints = {} }: z.infer<typeof buildSchema>): Build {
  const coats = Object.entries(paints).map(([channel, { colour, finish }]) => [channel, { colour, finish }] as const);
  return { catalog, vehicle, config, vars, paints: Object.fromEntries(coats), carried: {} };
}

/** Checks the shape of a build that came from outside. `subject` names where from, as "This link". */
export function parseBuild(json: unknown, subject = 'This build'): Build {
  const { data, error } = buildSchema.safeParse(json);
  if (!data) {
    const [problem] = problemsOf(json, error.issues);
    throw new SharingError('damaged', `${subject} is damaged at ${problem?.place}: ${problem?.message}.`);
  }
  const carried = Object.entries(data.carried ?? {}).map(([path, inner]) => [path, whole(inner)] as const);
  return { ...whole(data), carried: Object.fromEntries(carried) };
}

/** A build as it is written down: without the fields that are empty. */
export function sparse({ catalog, vehicle, config, vars, paints, carried }: Build): object {
  const inner = Object.fromEntries(Object.entries(carried).map(([path, build]) => [path, sparse(build)]));
  const fields = Object.entries({ config, vars, paints, carried: inner });
  return { catalog, vehicle, ...Object.fromEntries(fields.filter(([, entries]) => Object.keys(entries).length > 0)) };
}

export function refuseNewer(subject: string, found: number, known: number): void {
  if (found <= known) return;
  throw new SharingError(
    'newer-format',
    `${subject} comes from a newer Coachwork (format ${found}; this one reads up to ${known}). Update to open it.`,
  );
}
