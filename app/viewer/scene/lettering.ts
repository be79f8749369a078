import type { Object3D } from 'three';

/** The name of the mesh that holds a generated tyre's lettering. */
export const LETTERING = 'lettering';

/** Turns the lettering over where its tyre is mirrored, so that it still reads rightly. */
export function keepReadable(lettering: Object3D, isMirrored: boolean): void {
  lettering.scale.setY(isMirrored ? -1 : 1);
  lettering.updateMatrix();
}
