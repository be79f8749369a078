import { Box3, MathUtils, Scene, Vector3, type Mesh, type WebGLRenderer } from 'three';
import type { StoreApi } from 'zustand';
import { isWithin } from '../../../src/assembly/paths.ts';
import { LENS, OrbitCamera } from '../camera/orbit-camera.ts';
import { shotFor } from '../camera/shots.ts';
import { MergedCargo } from '../scene/cargo.ts';
import { isItemAt, uncover, type Uncovering } from '../scene/covers.ts';
import { Easings } from '../scene/easing.ts';
import { createGhostMaterial } from '../scene/ghost.ts';
import { LampLight } from '../scene/lamps.ts';
import { Layout, type Place } from '../scene/layout.ts';
import { applyPose, shownMarks } from '../scene/pose.ts';
import { GroundShadow } from '../scene/shadow.ts';
import { filledSocketsAt, hiddenNodesAt, isVehicleAt } from '../state/scene-slots.ts';
import { scopeOf } from '../state/view-state.ts';
import type { DrawnBuild } from './drawn-build.ts';
import { Liveries } from './liveries.ts';
import { markersIn } from './markers.ts';
import { Quality } from './quality.ts';
import { Refinement } from './refinement.ts';
import { SceneRegistry } from './scene-registry.ts';
import { compileSpareShaders } from './spare-shaders.ts';
import type { ViewerCore } from './viewer-core.ts';

const DURATION_S = { hinge: 0.7, explode: 0.9, night: 0.6, arrival: 0.28 };
/** If the vehicle's size changes by more than this share along any axis, the camera frames it again. */
const REFRAME = { untouched: 0.1, orbited: 0.6 };
/** If the selected slot's parts need this many times the distance of its last shot, the camera moves back. */
const OUTGROWN = 1.3;
/** The camera is near once the user has zoomed in to this share of the distance that frames the whole vehicle. */
const NEAR_SHARE = 0.8;
/** Under a see-through body, a full shadow would hide the dark parts above it. */
const GHOST_SHADOW = 0.3;
const NIGHT_LIGHT = 0.17;
const FIRST_STEP_S = 1 / 60;
/** After a frame at reduced resolution, a full one is rendered once nothing has moved for this long. */
const SHARPEN_AFTER_MS = 120;

/** Makes a function that tells whether any of its arguments differs from its last call. */
function changeDetector(): (...values: unknown[]) => boolean {
  let last: unknown[] = [];
  return (...values) => {
    const hasChanged = values.some((value, at) => value !== last[at]);
    last = values;
    return hasChanged;
  };
}

/** A part slides in when this changes. One that only changes size, or gets another model, stays in place. */
function arrivalOf({ sceneSlot }: Place): string {
  return `${sceneSlot.report.fill?.part.identity} at ${sceneSlot.fullPath}`;
}

/** Renders each frame from the drawn build and the view state, and requests another only while something moves. */
export class FrameLoop {
  readonly scene = new Scene();
  readonly registry: SceneRegistry;
  readonly orbit: OrbitCamera;
  readonly refinement: Refinement;
  readonly liveries: Liveries;
  layout = new Layout(new Map(), new Map());
  readonly #viewer: ViewerCore;
  readonly #drawnBuild: StoreApi<DrawnBuild>;
  readonly #invalidate: () => void;
  readonly #ghost = createGhostMaterial();
  readonly #shadow = new GroundShadow();
  readonly #cargo = new MergedCargo();
  readonly #lamps = new LampLight();
  readonly #quality = new Quality();
  readonly #easings = new Easings<string>();
  readonly #changed = {
    registry: changeDetector(),
    aim: changeDetector(),
    frame: changeDetector(),
    layout: changeDetector(),
    markers: changeDetector(),
  };
  #framedSize = new Vector3();
  #framedDistance = 0;
  #wholeDistance = 0;
  /** Something has changed since the last frame began. */
  #isOutdated = false;
  #wasMoving = false;
  #wasCoarse = false;
  #sharpening: number | undefined;
  #marking: number | undefined;

  constructor(canvas: HTMLCanvasElement, viewer: ViewerCore, drawnBuild: StoreApi<DrawnBuild>, invalidate: () => void) {
    this.#viewer = viewer;
    this.#drawnBuild = drawnBuild;
    this.#invalidate = invalidate;
    this.registry = new SceneRegistry(invalidate);
    this.orbit = new OrbitCamera(canvas);
    this.refinement = new Refinement(this.scene, this.orbit.camera);
    this.liveries = new Liveries(viewer, () => {
      this.registry.revision++;
      invalidate();
    });
    this.scene.add(this.#shadow, this.#cargo, this.#lamps, this.orbit.camera);
  }

  get #scope(): string {
    return scopeOf(this.#viewer.subject.getState());
  }

  /** The meshes that a ray from the camera can hit, with their places. */
  solids(): Map<Mesh, Place> {
    const places = [...this.layout.places.values()].filter(({ model }) => model?.root.visible && !model.isGhost);
    return new Map(places.flatMap((place) => place.model?.surfaces.map(({ mesh }) => [mesh, place] as const) ?? []));
  }

  /** Asks for a frame, and marks the view as busy until it is drawn. */
  redraw(): void {
    const { view } = this.#viewer;
    this.#isOutdated = true;
    if (!view.getState().isBusy) view.setState({ isBusy: true });
    this.#invalidate();
  }

  dispose(): void {
    window.clearTimeout(this.#sharpening);
    window.clearTimeout(this.#marking);
    this.refinement.release();
    this.liveries.dispose();
  }

  frame(gl: WebGLRenderer, sinceLast: number): void {
    this.#isOutdated = false;
    this.refinement.stop();
    const { sceneSlots } = this.#drawnBuild.getState();
    if (sceneSlots.size === 0 || !this.scene.environment) return;
    // The first picture waits for its livery, so that the paint's shader is compiled once.
    if (this.layout.places.size === 0 && this.liveries.isAwaited) return;
    const seconds = this.#wasMoving ? sinceLast : FIRST_STEP_S;
    if (this.#wasMoving) this.#quality.observe(sinceLast);
    const isFirst = this.layout.places.size === 0;
    if (this.#changed.registry(sceneSlots, this.registry.revision)) this.#layOut();

    const view = this.#viewer.view.getState();
    const uncovering = uncover(sceneSlots, view, this.#scope);
    this.#aim(uncovering, !isFirst);
    this.#easings.advance(seconds);
    const night = this.#easings.toward('night', view.night, DURATION_S.night);
    this.#arrange(uncovering, night, isFirst);
    if (view.pose) applyPose(view.pose, this.#scope, this.registry.groups);
    this.layout.link(view.pose, this.#scope);
    const isMoving = this.orbit.update(seconds, view.turntable) || this.#easings.hasMoved;

    const ratio = this.#quality.pixelRatio(devicePixelRatio, isMoving || this.#wasMoving);
    if (gl.getPixelRatio() !== ratio) gl.setPixelRatio(ratio);
    this.scene.environmentIntensity = MathUtils.lerp(1, NIGHT_LIGHT, night);
    this.scene.updateMatrixWorld();
    const lit = night > 0 ? [...new Set(this.solids().values())].flatMap(({ model }) => model?.surfaces ?? []) : [];
    this.#lamps.shine(night, gl.domElement.height, lit, this.layout.bodies()[0] ?? new Box3());
    if (view.status === 'starting') this.#compile(gl);
    gl.render(this.scene, this.orbit.camera);
    const isCoarse = ratio < this.#quality.pixelRatio(devicePixelRatio, false);
    // At night the light comes from the lamps, and not from above.
    if (!isMoving && !isCoarse) this.refinement.start(gl, 1 - night);
    this.#finishFrame(isMoving, isCoarse);
  }

  /** Compiles all shaders before any is used, since a graphics driver can then compile them in parallel. */
  #compile(gl: WebGLRenderer): void {
    const [{ scene }, { camera }] = [this, this.orbit];
    gl.compile(this.registry.groups.get('') ?? scene, camera, scene);
    const surfaces = [...this.registry.models.values()].flatMap((model) => model.surfaces);
    const { parts } = this.#viewer.subject.getState().snapshot.index;
    const compile = () => compileSpareShaders(gl, { scene, camera, ghost: this.#ghost }, surfaces, parts);
    // They wait until the first frame is on screen, since compiling them would hold it up.
    requestAnimationFrame(() => window.setTimeout(() => gl.getContext().isContextLost() || compile()));
  }

  #layOut(): void {
    const { sceneSlots } = this.#drawnBuild.getState();
    for (const sceneSlot of sceneSlots.values()) {
      const model = this.registry.models.get(sceneSlot.fullPath);
      model?.hideNodes(hiddenNodesAt(sceneSlot));
      model?.applyBuild(sceneSlot.carried ?? sceneSlot.snapshot, filledSocketsAt(sceneSlot));
    }
    this.layout = new Layout(sceneSlots, this.registry.models);
    this.liveries.paint(this.layout);
    const casters = this.layout.shadowCasters();
    this.orbit.keepOutOf(isItemAt(this.#scope, sceneSlots) ? [] : casters.bodies);
    this.#shadow.castFrom(casters);
    const names = [...this.registry.models.values()].flatMap(({ surfaces }) => surfaces.map(({ own }) => own.name));
    this.#viewer.view.setState({ materials: new Set(names) });
  }

  /** Moves the camera to its aim, and frames the vehicle again when it, the view or the selected part changes shape. */
  #aim({ opened }: Uncovering, eases: boolean): void {
    const { aim, explode, open, turntable, isOrbited } = this.#viewer.view.getState();
    const { layout, orbit } = this;
    const size = layout
      .bodies()
      .reduce((all, box) => all.union(box), new Box3())
      .getSize(new Vector3());
    const isAsked = this.#changed.aim(aim, explode, layout.places.get('')?.sceneSlot.report.guid);
    const isReshaped = this.#changed.frame(
      orbit.camera.aspect,
      open,
      aim.view === 'Cabin' && layout.places.get('')?.world.elements.join(),
    );
    const growth = size.clone().divide(this.#framedSize).toArray();
    const isResized = growth.some((factor) => Math.abs(factor - 1) > (isOrbited ? REFRAME.orbited : REFRAME.untouched));
    const isDue = isAsked || isResized || (isReshaped && !isOrbited);
    const mayHaveGrown = this.#changed.layout(layout) && aim.view === 'slot';
    if (!isDue && !mayHaveGrown) return;
    const posed = layout.posed({
      explode: Number(explode),
      open: (sceneSlot) => Number(opened.has(sceneSlot)),
      arrived: () => 1,
    });
    const lens = { fov: LENS.outside, aspect: orbit.camera.aspect };
    const shot = shotFor(aim, { layout, posed, lens, isExploded: explode, isTurning: turntable, scope: this.#scope });
    const distance = shot.position.distanceTo(shot.target);
    if (!isDue && distance < this.#framedDistance * OUTGROWN) return;
    [this.#framedSize, this.#framedDistance, this.#wholeDistance] = [size, distance, shot.whole];
    orbit.moveTo(shot, eases);
  }

  #arrange({ opened, ghosted, hidden }: Uncovering, night: number, isFirst: boolean): void {
    const easings = this.#easings;
    const [{ highlighted }, scope] = [this.#viewer.subject.getState(), this.#scope];
    const explode = easings.toward('explode', this.#viewer.view.getState().explode, DURATION_S.explode);
    const arrivals = new Map(
      [...this.layout.places.values()].map((place) => [
        place,
        place.model ? easings.toward(arrivalOf(place), true, DURATION_S.arrival, Number(isFirst)) : 1,
      ]),
    );
    const posed = this.layout.posed({
      explode,
      open: (sceneSlot) => easings.toward(`/${sceneSlot.fullPath}`, opened.has(sceneSlot), DURATION_S.hinge),
      // A part that arrives together with its holder moves with the holder, and not by itself.
      arrived: (place) => (place.holder && arrivals.get(place.holder) === 1 ? (arrivals.get(place) ?? 1) : 1),
    });
    for (const [{ sceneSlot, model }, { local }] of posed) {
      const group = this.registry.groups.get(sceneSlot.fullPath);
      group?.matrix.copy(local);
      if (group) group.matrixWorldNeedsUpdate = true;
      if (!model) continue;
      const isHighlighted = highlighted.some(
        (fullPath) =>
          fullPath === sceneSlot.fullPath || (fullPath && sceneSlot.scope && isWithin(sceneSlot.scope, fullPath)),
      );
      model.root.visible = !hidden.has(sceneSlot);
      model.show({ ghost: ghosted.has(sceneSlot) ? this.#ghost : undefined, isHighlighted, night });
    }
    this.#shadow.strength.value = this.layout.places.get(scope)?.model?.isGhost ? GHOST_SHADOW : 1;
    const { sceneSlots } = this.#drawnBuild.getState();
    const scenery = [...posed.keys()].filter(
      ({ sceneSlot }) =>
        sceneSlot.scope &&
        isVehicleAt(sceneSlot.scope, sceneSlots) &&
        !scope &&
        explode === 0 &&
        !hidden.has(sceneSlot) &&
        !ghosted.has(sceneSlot),
    );
    const isSteady = scenery.every((place) => arrivals.get(place) === 1);
    this.#cargo.standInFor(isSteady && !this.#viewer.view.getState().xray ? scenery : []);
  }

  #isNear(): boolean {
    const { aim, open, xray, explode } = this.#viewer.view.getState();
    const isZoomedIn = this.orbit.controls.distance < this.#wholeDistance * NEAR_SHARE;
    return aim.view === 'slot' || open || xray || explode || isZoomedIn;
  }

  get #isBusy(): boolean {
    const isUnfinished = this.#wasMoving || this.#wasCoarse || this.#marking !== undefined;
    return isUnfinished || this.#isOutdated || this.liveries.isLoading;
  }

  /** Casting the markers' rays takes about as long as a frame, so it has a task of its own. */
  #placeMarkers(): void {
    this.#marking = undefined;
    const { layout, orbit, registry } = this;
    const { view } = this.#viewer;
    const scene = { layout, camera: orbit.camera, groups: registry.groups, solids: [...this.solids().keys()] };
    const markers = this.#wasMoving ? [] : markersIn(scene, view.getState(), this.#scope);
    view.setState({ markers, isBusy: this.#isBusy });
  }

  #finishFrame(isMoving: boolean, isCoarse: boolean): void {
    [this.#wasMoving, this.#wasCoarse] = [isMoving, isCoarse];
    window.clearTimeout(this.#sharpening);
    if (isMoving) this.#invalidate();
    else if (isCoarse) this.#sharpening = window.setTimeout(this.#invalidate, SHARPEN_AFTER_MS);

    const { camera } = this.orbit;
    const { cameraPose } = this.#viewer;
    const position = camera.position.toArray();
    if (position.join() !== cameraPose.getState()?.position.join()) {
      cameraPose.setState({ position, target: this.orbit.controls.getTarget(new Vector3(), false).toArray() });
    }
    const view = this.#viewer.view.getState();
    const isStale = this.#changed.markers(
      isMoving,
      this.layout,
      view.xray,
      view.pose,
      view.aim,
      camera.aspect,
      camera.position.toArray().join(),
    );
    if (isStale && !isMoving) this.#marking ??= window.setTimeout(() => this.#placeMarkers());
    this.#viewer.view.setState({
      isBusy: this.#isBusy,
      ...(!isMoving && { isNear: this.#isNear() }),
      ...(isMoving && view.markers.length > 0 && { markers: [] }),
      marks: view.pose ? shownMarks(view.pose, this.registry.groups.get(this.#scope), camera) : [],
      ...(view.status === 'starting' && { status: 'ready' }),
    });
  }
}
