/** Renders of the coupe through known cameras, which stand in for photos whose true answer is known. */
import sharp from 'sharp';
import { Matrix4, PerspectiveCamera } from 'three';
import { ellipseOfCircle } from '../../app/features/photo/projection.ts';
import { matrixOf } from '../../app/viewer/scene/placement.ts';
import { takeShots } from '../studio/studio.ts';
import { itemsOf } from '../studio/vehicle.ts';

export const PHOTO = { width: 1600, height: 800 };
const CAMERAS = {
  side: { position: [5.6, 1.3, 0.2], target: [0, 0.55, 0], fov: 30 },
  // From ahead of the right side, so that the mirrored wheels are tested too.
  quarter: { position: [-4.2, 1.25, 4.4], target: [0, 0.45, 0.2], fov: 26 },
};

/** The ellipse of the outer edge of a stock rim, in pixels. */
function rimSeenBy({ position, target, fov }, snapshot, path) {
  const camera = new PerspectiveCamera(fov, PHOTO.width / PHOTO.height);
  camera.position.set(...position);
  camera.lookAt(...target);
  camera.updateMatrixWorld();
  const projection = new Matrix4()
    .makeScale(PHOTO.width / 2, -PHOTO.height / 2, 1)
    .setPosition(PHOTO.width / 2, PHOTO.height / 2, 0)
    .multiply(camera.projectionMatrix)
    .multiply(camera.matrixWorldInverse)
    .multiply(matrixOf(snapshot.placementOf(snapshot.root)))
    .multiply(matrixOf(snapshot.placementOf(snapshot.at(path))))
    .multiply(new Matrix4().makeTranslation(snapshot.value('pokeMm', path) / 1000, 0, 0));
  return ellipseOfCircle(projection, (snapshot.value('rimRadiusMm', path) + 17.5) / 1000);
}

/** For each view: the stock car, the changed car, and the ellipses of the front and rear stock rims. */
export async function coupePhotos(stock, changed) {
  const shots = Object.values(CAMERAS).flatMap((camera) =>
    [stock, changed].map((snapshot) => ({ ...PHOTO, camera, from: [1, 0, 0], coarse: true, items: itemsOf(snapshot) })),
  );
  const pictures = (await takeShots(shots)).map((png) => sharp(png).flatten({ background: '#d8dadd' }));
  return Object.fromEntries(
    Object.entries(CAMERAS).map(([name, camera], at) => {
      const side = camera.position[0] > 0 ? 'l' : 'r';
      const rims = ['f', 'r'].map((axle) => rimSeenBy(camera, stock, `wheel_${axle}${side}`));
      return [name, { before: pictures[2 * at], truth: pictures[2 * at + 1], rims }];
    }),
  );
}
