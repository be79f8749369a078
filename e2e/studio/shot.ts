import type { Paint, Vector } from '../../src/catalog/schema.ts';

export interface Item {
  /** Relative to the garage's catalog. */
  model: string;
  /** Column-major. */
  matrix?: number[];
  /** The name of an animation to hold. */
  pose?: string;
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
  /** By material name. */
  paints?: Record<string, Paint>;
  shadow?: boolean;
}
