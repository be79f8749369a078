/** Applies a pose to the drawn slots, and finds where its marks are on the screen. */
import { Matrix4, Vector3, type Camera, type Group } from 'three';
import { childPath } from '../../../src/assembly/paths.ts';
import type { Move, Pose, ShownMark } from '../state/view-state.ts';
import { swingOf } from './placement.ts';

/** A mark shows until the camera is this far round behind it, as the cosine of the angle from where it faces. */
const FACING = -0.15;

export function matrixOfMove({ turns, shift }: Move): Matrix4 {
  const turned = turns.reduce((all, turn) => all.premultiply(swingOf(turn)), new Matrix4());
  return turned.premultiply(new Matrix4().setPosition(...shift));
}

/** Moves the groups of the vehicle at `scope` and of its own slots, which must have just been placed at rest. */
export function applyPose({ moves }: Pose, scope: string, groups: ReadonlyMap<string, Group>): void {
  for (const move of moves) {
    const matrix = groups.get(childPath(scope, move.path))?.matrix;
    if (move.path) matrix?.premultiply(matrixOfMove(move));
    else matrix?.multiply(matrixOfMove(move));
  }
}

/** Lists the marks that are in the picture, on the side of the vehicle that the camera sees. */
export function shownMarks({ marks }: Pose, vehicle: Group | undefined, camera: Camera): ShownMark[] {
  if (!vehicle) return [];
  return marks.flatMap(({ point, facing, ...mark }) => {
    const at = new Vector3(...point).applyMatrix4(vehicle.matrixWorld);
    const toCamera = camera.position.clone().sub(at).normalize();
    if (new Vector3(...facing).transformDirection(vehicle.matrixWorld).dot(toCamera) < FACING) return [];
    const { x, y, z } = at.project(camera);
    return Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) > 1
      ? []
      : { ...mark, left: (x + 1) * 50, top: (1 - y) * 50 };
  });
}
