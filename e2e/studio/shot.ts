import type { Link } from '../../src/catalog/linkage.ts';
import type { Paint, PaintChannel, Vector } from '../../src/catalog/schema.ts';
import type { Recipe } from '../../src/fitment/recipe.ts';

export interface Item {
  /** Relative to the garage's catalog. */
  model?: string;
  /** A file or a recipe that replaces `model`, unless the shot is coarse. */
  fineModel?: string | Recipe;
  /** The node of the holder's model that it hangs from. */
  node?: string;
  /** The names of the nodes that are not drawn. */
  hidden?: string[];
  /** The part's linkage, and the matrix in the part's space of each slot that it follows. */
  linkage?: { links: Record<string, Link>; frames: Record<string, number[]> };
  /** Column-major. */
  matrix?: number[];
  /** The name of an animation to hold. */
  pose?: string;
  /** By material name. */
  paints?: Record<string, { paint: Paint | undefined; channel: PaintChannel }>;
  items?: Item[];
}

/** One picture for the studio page to draw. */
export interface Shot {
  items: Item[];
  width: number;
  height: number;
  /** The direction from the subject to the camera, which backs off until all is in view. */
  from: Vector;
  /** Replaces that framing. */
  camera?: { position: Vector; target: Vector; fov: number };
  /** Frames only one model's vertices that lie within `radius` of its farthest one in the direction `end`. */
  detail?: { model: string; end: Vector; radius: number };
  /** How much further back than that it stands, as a factor. */
  margin?: number;
  shadow?: boolean;
  /** Leaves out the fine models. */
  coarse?: boolean;
}
