import type { Quaternion } from 'three';
import type { Link } from '../../catalog/linkage.ts';
import type { PartJson, Vector } from '../../catalog/schema.ts';
import type { Model } from '../../modelling/model.ts';

/** A joint in the bind pose. Its position and rotation are in the part's space. */
export interface Joint {
  name: string;
  parent?: string;
  position: Vector;
  rotation?: Quaternion;
  /** Returns the joint's skin weight at a point, relative to the other joints. */
  weightAt?: (point: Vector) => number;
  /** How the joint moves, as an entry of the part's `linkage`. */
  link?: Link;
}

/** Each joint's rotation from the bind pose, in the joint's own frame, by joint name. */
export type Pose = Record<string, Quaternion>;

export interface Skeleton {
  /** Parents come before their children. */
  joints: Joint[];
  poses: Record<string, Pose>;
}

/** A catalog part, and how to bake its model and picture. */
export interface GaragePart extends Omit<PartJson, 'model' | 'fineModel' | 'picture'> {
  /** Four characters from a–z and 0–9. Links store it, so it must never change. */
  guid: string;
  shape?: () => Model | Promise<Model>;
  skeleton?: () => Skeleton;
  /** The fitted part's surroundings, in its own space. They darken the baked occlusion and are not exported. */
  surroundings?: () => Model | Promise<Model>;
  /** The direction from the part to the camera for its picture. */
  pictureFrom?: Vector;
}
