/** The vehicle of a photo, with its doors, steering and lamps as the shot has them. */
import { Box3, Group, MeshStandardMaterial, Vector3, type Raycaster } from 'three';
import type { Snapshot } from '../../../../src/assembly/snapshot.ts';
import { LampLight } from '../../../viewer/scene/lamps.ts';
import type { Layout } from '../../../viewer/scene/layout.ts';
import type { Surface } from '../../../viewer/scene/part-model.ts';
import { applyPose } from '../../../viewer/scene/pose.ts';
import { GroundShadow } from '../../../viewer/scene/shadow.ts';
import { hubsOf, poseOf, type Hub } from '../../wheel/pose/vehicle-pose.ts';
import { PLACES } from '../places/places.ts';
import type { Shot } from './shot.ts';
import type { Bounds } from './lens.ts';

/** The factor on what a lamp gives off. One that is off keeps a little, which stands for its reflector. */
const LAMP = { on: 1.8, off: 0.04 };

function boundsOf(layout: Layout): Bounds {
  const points = [...layout.places.values()].flatMap(
    ({ model, world }) => model?.outline.map((point) => point.clone().applyMatrix4(world)) ?? [],
  );
  const box = layout.bodies().reduce((all, body) => all.union(body), new Box3());
  const centre = box.getCenter(new Vector3());
  const radius = points.reduce((most, { x, z }) => Math.max(most, Math.hypot(x - centre.x, z - centre.z)), 0);
  return { centre, radius, height: box.max.y };
}

export class PosedVehicle extends Group {
  readonly bounds: Bounds;
  /** The steering angle at full lock. It is 0 if the catalog does not say how the wheels steer. */
  readonly lockDeg: number;
  readonly hasLamps: boolean;
  readonly #layout: Layout;
  readonly #snapshot: Snapshot;
  readonly #hubs: Hub[];
  readonly #surfaces: Surface[];
  readonly #groups = new Map<string, Group>();
  readonly #lamps = new LampLight();
  #arranged = '';

  constructor(layout: Layout, snapshot: Snapshot) {
    super();
    this.#layout = layout;
    this.#snapshot = snapshot;
    this.#hubs = hubsOf(snapshot);
    this.#surfaces = [...layout.places.values()].flatMap(({ model }) => model?.surfaces ?? []);
    this.bounds = boundsOf(layout);
    this.lockDeg = Math.max(0, ...this.#hubs.map(({ sweep }) => sweep.lockDeg));
    this.hasLamps = this.#surfaces.some(({ own }) => own instanceof MeshStandardMaterial && own.emissive.getHex() > 0);
    for (const [path, { holder, model }] of layout.places) {
      const group = Object.assign(new Group(), { matrixAutoUpdate: false });
      if (model) group.add(model.root);
      ((holder && this.#groups.get(holder.sceneSlot.fullPath)) ?? this).add(group);
      this.#groups.set(path, group);
    }
    const shadow = new GroundShadow();
    shadow.castFrom(layout.shadowCasters());
    this.add(shadow, this.#lamps);
  }

  /** `heightPx` is that of the drawing buffer. */
  arrange({ place, opened, steer, hasLamps }: Shot, heightPx: number): void {
    const wanted = JSON.stringify([place, opened, steer, hasLamps, heightPx]);
    if (wanted === this.#arranged) return;
    this.#arranged = wanted;
    const posed = this.#layout.posed({
      explode: 0,
      open: ({ fullPath }) => Number(opened.includes(fullPath)),
      arrived: () => 1,
    });
    for (const [{ sceneSlot }, { local }] of posed) this.#groups.get(sceneSlot.fullPath)?.matrix.copy(local);
    const pose = steer === 0 ? undefined : poseOf(this.#snapshot, this.#hubs, { steer, bump: 0 }, '');
    if (pose) applyPose(pose, '', this.#groups);
    this.#layout.link(pose);
    this.updateMatrixWorld(true);

    for (const { own, shared } of this.#surfaces)
      if (own instanceof MeshStandardMaterial && shared instanceof MeshStandardMaterial)
        own.emissiveIntensity = shared.emissiveIntensity * (hasLamps ? LAMP.on : LAMP.off);
    const glow = hasLamps ? PLACES[place].darkness : 0;
    this.#lamps.shine(glow, heightPx, this.#surfaces, this.#layout.bodies()[0] ?? new Box3());
  }

  /** The nearest point at which a ray meets it. */
  hitBy(raycaster: Raycaster): Vector3 | undefined {
    return raycaster.intersectObjects(
      this.#surfaces.map(({ mesh }) => mesh),
      false,
    )[0]?.point;
  }
}
