/** One corner of a build by itself, to be drawn through any camera. */
import {
  Box3,
  CircleGeometry,
  CylinderGeometry,
  Group,
  MathUtils,
  Matrix4,
  Mesh,
  MeshStandardMaterial,
  type Camera,
} from 'three';
import type { Snapshot } from '../../src/assembly/snapshot.ts';
import { rendererOf } from './pictures.ts';
import { withPosedBuild } from './posed-build.ts';
import { drawThrough } from './render/draw-picture.ts';
import type { Layout } from './scene/layout.ts';
import { PartModel } from './scene/part-model.ts';
import type { Viewer } from './viewer.ts';

/** Its space has its origin in the middle of the hub's face, with +X out of the car and +Y up. */
export interface PosedWheel {
  rim: Box3;
  /** The box of the rim and the tyre. */
  whole: Box3;
  draw: (camera: Camera, size: { width: number; height: number }) => HTMLCanvasElement;
}

/** The size of a plain brake disc, as a share of the rim's. */
const DISC_SHARE = 0.62;

/** What shows between the spokes where a build has no brakes: a plain disc in the shade. */
function plainDisc(radius: number): Group {
  const face = new CircleGeometry(radius, 48).rotateY(Math.PI / 2).translate(-0.03, 0, 0);
  const hat = new CylinderGeometry(radius / 2, radius / 2, 0.03, 32).rotateZ(Math.PI / 2).translate(-0.015, 0, 0);
  return new Group().add(
    new Mesh(face, new MeshStandardMaterial({ color: '#55565a', metalness: 0.9, roughness: 0.5 })),
    new Mesh(hat, new MeshStandardMaterial({ color: '#1c1c1e', roughness: 0.8 })),
  );
}

function wheelIn({ places }: Layout, path: string, viewer: Viewer): PosedWheel {
  const wheel = places.get(path);
  if (!wheel?.model) throw new Error('This wheel has no model.');
  const { snapshot, report } = wheel.sceneSlot;
  const figure = (name: string) => Number(snapshot.value(name, path)) || 0;
  // The wheel keeps its camber, its spacer and its mirroring, and loses the rest of its place on the car.
  const toHub = new Matrix4()
    .makeRotationZ(MathUtils.degToRad(-figure('camberDeg')))
    .multiply(
      new Matrix4().makeScale(1, 1, report.slot.mount?.mirror ? -1 : 1).setPosition(figure('spacerMm') / 1000, 0, 0),
    )
    .multiply(wheel.world.clone().invert());
  const placed = (isWanted: (fullPath: string) => boolean) =>
    [...places].flatMap(([fullPath, { model, world }]) =>
      model && isWanted(fullPath) ? { model, world: toHub.clone().multiply(world) } : [],
    );
  const boxOf = (some: ReturnType<typeof placed>) =>
    some.reduce((all, { model, world }) => all.union(model.box.clone().applyMatrix4(world)), new Box3());
  const own = placed((other) => other === path || other.startsWith(`${path}/`));
  const brakes = placed((other) => other === path.replace('wheel', 'brake'));
  const rim = boxOf(placed((other) => other === path));
  return {
    rim,
    whole: boxOf(own),
    draw(camera, size) {
      const scene = brakes.length > 0 ? new Group() : plainDisc(rim.max.y * DISC_SHARE);
      const disc = { model: new PartModel({ scene, animations: [] }), world: new Matrix4() };
      try {
        return drawThrough(rendererOf(viewer), [...own, ...brakes, disc], camera, size);
      } finally {
        for (const { mesh } of disc.model.surfaces) mesh.geometry.dispose();
      }
    },
  };
}

/** Loads a build's models, and calls `work` with a function that gives the wheel in a slot. */
export function withPosedWheels<Result>(
  viewer: Viewer,
  snapshot: Snapshot,
  signal: AbortSignal,
  work: (wheelAt: (path: string) => PosedWheel) => Promise<Result>,
): Promise<Result> {
  return withPosedBuild(viewer, snapshot, signal, (layout) => work((path) => wheelIn(layout, path, viewer)), {
    isFine: true,
  });
}
