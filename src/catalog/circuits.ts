/** The schema of a catalog's circuits. `docs/reference/lap-time.md` describes the fields. */
import * as z from 'zod/mini';
import { LIMITS } from './limits.ts';
import { name } from './field-schemas.ts';

const LEAST_LENGTH_M = 50;

/** Metres east, metres north, and the radius that rounds the corner. Without one it is as round as it can be. */
const corner = z.tuple([z.number(), z.number(), z.optional(z.number().check(z.positive()))]);

function hasDrivableLength(corners: z.infer<typeof corner>[]): boolean {
  const lengthM = corners.reduce((sum, [x, y], at) => {
    const [lastX = x, lastY = y] = corners.at(at - 1) ?? [];
    return sum + Math.hypot(x - lastX, y - lastY);
  }, 0);
  return lengthM >= LEAST_LENGTH_M && lengthM <= LIMITS.circuitLengthM;
}

/** Returns the index of a corner that turns by over 175°, or -1. Its arc would use up the sides that meet there. */
function turnsBackAt(corners: z.infer<typeof corner>[]): number {
  const sides = corners.flatMap(([x, y], at) => {
    const [lastX = x, lastY = y] = corners.at(at - 1) ?? [];
    return x === lastX && y === lastY ? [] : { at, heading: Math.atan2(y - lastY, x - lastX) };
  });
  const turnsBack = ({ heading }: { heading: number }, side: number) =>
    Math.cos((sides[(side + 1) % sides.length]?.heading ?? 0) - heading) < -0.996;
  return sides.find(turnsBack)?.at ?? -1;
}

const circuit = z.object({
  id: name,
  name,
  /** The driven line, as a closed polygon. A lap starts halfway from the last corner to the first. */
  corners: z
    .array(corner)
    .check(
      z.minLength(3),
      z.maxLength(LIMITS.circuitCorners),
      z.refine(
        hasDrivableLength,
        `corners are in metres, and a lap is ${LEAST_LENGTH_M} to ${LIMITS.circuitLengthM} m long`,
      ),
      ({ value, issues }) => {
        const at = turnsBackAt(value);
        const message = 'the line turns back on itself here; give a hairpin two corners';
        if (at >= 0) issues.push({ code: 'custom', input: value, path: [at], message });
      },
    ),
  /** The distance over which the driver winds the steering on and off. */
  easeM: z.optional(z.number().check(z.gte(0), z.lte(200))),
  /** How bumpy the surface is: 0 is flat, and 1 is an ordinary circuit. */
  roughness: z.optional(z.number().check(z.gte(0), z.lte(5))),
});

export const circuitsSchema = z.array(circuit).check(
  z.maxLength(LIMITS.circuits),
  z.refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'two circuits have the same id'),
);
