import * as z from 'zod/mini';
import { name } from './field-schemas.ts';

/** How one node of a model moves. Its descendants, and the vertices that are skinned to it, move with it. */
export const link = z.union([
  z.object({
    /** The path of a slot, as `/brake_fl`. The node takes that slot's position and rotation. */
    follows: name,
  }),
  z.object({
    /** The name of another node. This one turns about its origin, so that it keeps pointing at that one. */
    aimsAt: name,
  }),
  z.object({
    /** The name of another node. This one turns and stretches from its origin, so that it keeps reaching that one. */
    stretchesTo: name,
  }),
]);

export type Link = z.infer<typeof link>;

/** The name of the node that a link points at, if it does not follow a slot. */
export function targetOf(each: Link): string | undefined {
  if ('follows' in each) return undefined;
  return 'aimsAt' in each ? each.aimsAt : each.stretchesTo;
}

/** The names of all the nodes that a linkage moves or points at. */
export function linkedNodesOf(linkage: Record<string, Link> = {}): [link: string, node: string][] {
  return Object.entries(linkage).flatMap(([node, each]) =>
    [node, targetOf(each) ?? []].flat().map((named): [string, string] => [node, named]),
  );
}
