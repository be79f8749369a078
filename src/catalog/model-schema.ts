/** The schemas of the fields that say how a part is drawn. */
import * as z from 'zod/mini';
import { LIMITS } from './limits.ts';
import { name, vector } from './field-schemas.ts';

/** A glTF node: its name as the file has it, or its index in the file's `nodes` where names repeat or are missing. */
export const node = z.union([name, z.int().check(z.gte(0))]);
const someNodes = z.array(node).check(z.maxLength(LIMITS.slotsOfPart));

/** Selects the nodes that a part draws. They keep their transforms from the file, including their ancestors'. */
export const nodes = z.object({
  /** Draws only these nodes and their descendants. A name selects every node that has it. */
  only: z.optional(someNodes),
  /** Leaves out these nodes and their descendants, which can still be mounts. Of `only` and `omit`, the nearer wins. */
  omit: z.optional(someNodes),
  /** Removes this node's position, rotation and mirroring from the model. A mount on the same node restores them. */
  origin: z.optional(node),
});

export const METRES_IN = { m: 1, cm: 0.01, mm: 0.001, in: 0.0254, ft: 0.3048 } as const;
export const AXES = ['+x', '-x', '+y', '-y', '+z', '-z'] as const;

/**
 * Transforms the model into the part's space, in the order of these fields. It moves the model and the mounts on its
 * nodes, but no other mounts.
 */
export const transform = z.object({
  /** The point of the model, in its own units and axes, that becomes the part's origin. */
  pivot: z.optional(vector),
  units: z.optional(z.enum(['m', 'cm', 'mm', 'in', 'ft'])),
  /** The model's axes that become +Y and +Z. Without `forward` it is +z, or -y where z is up. */
  up: z.optional(z.enum(AXES)),
  forward: z.optional(z.enum(AXES)),
  /** Scale, rotation and position then align the model, in metres and degrees. A negative scale mirrors it. */
  scale: z.optional(vector),
  rotation: z.optional(vector),
  position: z.optional(vector),
});

export const generated = z.object({
  kind: z.enum(['wheel', 'tyre']),
  /** The name of a built-in wheel design or tyre tread, such as `Twin5` or `Sport`. */
  design: name,
  /** The name of a wheel finish, such as `Bronze`. Without one, the wheel takes the vehicle's wheel paint. */
  finish: z.optional(name),
  /** Draws the part's `model`, scaled to the size in its specs, so that one file serves every size of a design. */
  scaled: z.optional(z.boolean()),
  /** `model` was made from the design, so a close-up may generate a finer one in its place. */
  closeUp: z.optional(z.boolean()),
  /** The design only resembles the real product, and the app says so. */
  likeness: z.optional(z.boolean()),
});
