/** Draws a build's wheels on a photo whose rims are marked. */
import { Box2, Camera, Matrix4, Vector2, Vector3, type Box3 } from 'three';
import { runSlice, type Sliced } from '../../../src/assembly/slices.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { stockOf } from '../../../src/assembly/stock.ts';
import { contextOf } from '../../ui/canvas.ts';
import type { Viewer } from '../../viewer/viewer.ts';
import { withPosedWheels, type PosedWheel } from '../../viewer/wheel-picture.ts';
import { blendWheel, type Swap } from './blend.ts';
import { poseOfCar } from './car-pose.ts';
import { AXLES, wheelPathOf, type MarkedPhoto } from './marked-photo.ts';
import { photoWheelOf, type PhotoWheel } from './photo-wheel.ts';
import { projectionFor } from './projection.ts';

/** A wheel is drawn larger than it is shown, up to this size, which smooths its spokes. */
const DRAWING = { oversampling: 2, longestSide: 1080 };
/** The room over the tyre and beside it, in metres, where the car's own is not known. */
const USUAL_GAP = { arch: 0.045, fender: 0.015 };

function swapOf(old: PhotoWheel, { rim, whole }: PosedWheel): Omit<Swap, 'projection'> {
  const fitted = { rimRadius: rim.max.z, tyreRadius: whole.max.z, face: rim.max.x - old.poke };
  const radius = Math.max(old.archRadius ?? old.tyreRadius + USUAL_GAP.arch, fitted.tyreRadius);
  return { old: { ...old, face: 0 }, fitted, arch: { radius, lip: old.fenderGap ?? USUAL_GAP.fender } };
}

/** The pixels of the photo that the old wheel or the new one may cover. */
function areaOf(photo: HTMLCanvasElement, projection: Matrix4, old: PhotoWheel, { min, max }: Box3): Box2 {
  const reach = Math.max(old.tyreRadius, max.y) * 1.25;
  const corners = [min.x - old.poke, Math.max(max.x - old.poke, 0)].flatMap((x) =>
    [-reach, reach].flatMap((y) => [-reach, reach].map((z) => new Vector3(x, y, z).applyMatrix4(projection))),
  );
  const area = new Box2().setFromPoints(corners.map(({ x, y }) => new Vector2(x, y)));
  area.set(area.min.floor(), area.max.ceil());
  return area.intersect(new Box2(new Vector2(), new Vector2(photo.width, photo.height)));
}

function* drawWheel(
  target: CanvasRenderingContext2D,
  wheel: PosedWheel,
  old: PhotoWheel,
  pose: Matrix4,
  lens: Matrix4,
): Sliced<void> {
  const area = areaOf(target.canvas, lens.clone().multiply(pose), old, wheel.whole);
  const { width, height } = area.getSize(new Vector2());
  if (!(width > 0 && height > 0)) return;
  const ontoArea = new Matrix4().makeTranslation(-area.min.x, -area.min.y, 0).multiply(lens);

  const camera = new Camera();
  camera.applyMatrix4(new Matrix4().makeTranslation(old.poke, 0, 0).multiply(pose.clone().invert()));
  camera.projectionMatrix
    .makeScale(2 / width, -2 / height, 1)
    .setPosition(-1, 1, 0)
    .multiply(ontoArea);
  const scale = Math.min(DRAWING.oversampling, DRAWING.longestSide / Math.max(width, height));
  const drawing = wheel.draw(camera, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  const drawn = contextOf(width, height, { willReadFrequently: true });
  drawn.drawImage(drawing, 0, 0, width, height);

  const pixels = target.getImageData(area.min.x, area.min.y, width, height);
  const swap = { ...swapOf(old, wheel), projection: ontoArea.multiply(pose) };
  yield* blendWheel(pixels, drawn.getImageData(0, 0, width, height), swap);
  target.putImageData(pixels, area.min.x, area.min.y);
}

/** Gives a copy of the photo with the build's wheels on it. It throws an error whose message can be shown to the user. */
export function drawWheels(
  viewer: Viewer,
  { photo, marks, isFlipped }: MarkedPhoto,
  snapshot: Snapshot,
  signal: AbortSignal,
): Promise<HTMLCanvasElement> {
  const { front, rear } = marks;
  // A car whose nose points to the right shows its right side.
  const side = front && rear && front.ellipse.centre.x > rear.ellipse.centre.x ? 'r' : 'l';
  const rims = AXLES.flatMap((axle) => {
    const [mark, path] = [marks[axle], wheelPathOf(axle, side)];
    const old = mark && photoWheelOf(mark.size, stockOf(snapshot), path);
    return old ? { ellipse: mark.ellipse, radius: old.rimRadius, old, path } : [];
  });
  return withPosedWheels(viewer, snapshot, signal, async (wheelAt) => {
    const car = poseOfCar(rims, photo, isFlipped);
    const target = contextOf(photo.width, photo.height, { willReadFrequently: true });
    target.drawImage(photo, 0, 0);
    for (const [at, rim] of rims.entries()) {
      const pose = car.rims[at];
      const work = pose && drawWheel(target, wheelAt(rim.path), rim.old, pose, projectionFor(rim, pose, car.lens));
      do {
        await new Promise((resolve) => setTimeout(resolve));
        signal.throwIfAborted();
      } while (work && !runSlice(work));
    }
    return target.canvas;
  });
}
