import { invalidate } from '@react-three/fiber';
import { Box3, MathUtils, Scene, Vector3, type Mesh, type WebGLRenderer } from 'three';
import { isWithin } from '../../../src/assembly/paths.ts';
import { useStudio } from '../../session/state.ts';
import { LENS, Rig } from '../camera/rig.ts';
import { MergedCargo } from '../scene/cargo.ts';
import { isItemAt, uncover, type Uncovering } from '../scene/covers.ts';
import { useDrawing } from '../models/build-models.ts';
import { Easings } from '../scene/easing.ts';
import { LampLight } from '../scene/lamps.ts';
import { Layout, type Place } from '../scene/layout.ts';
import { markersIn } from './markers.ts';
import { NIGHT } from '../scene/materials.ts';
import { Quality } from './quality.ts';
import { GroundShadow } from '../scene/shadow.ts';
import { shotFor } from '../camera/shots.ts';
import { Cast } from './SlotNode.tsx';
import { compileSpareShaders } from './spare-shaders.ts';
import { isVehicleAt } from '../state/scene-slots.ts';
import { useEye, useStage } from '../state/view-state.ts';

const DURATION_S = { hinge: 0.7, explode: 0.9, night: 0.6, arrival: 0.28 };
/** By how much the vehicle may change in size along any axis before the camera frames it anew. */
const REFRAME = { untouched: 0.1, orbited: 0.6 };
const NIGHT_LIGHT = 0.17;
const FIRST_STEP_S = 1 / 60;
/** The stillness after which a coarse picture is drawn again sharp. */
const SHARPEN_AFTER_MS = 120;

/** Tells whether any of some values differs from the last time that it was asked. */
function changeDetector(): (...values: unknown[]) => boolean {
  let last: unknown[] = [];
  return (...values) => {
    const hasChanged = values.some((value, at) => value !== last[at]);
    last = values;
    return hasChanged;
  };
}

/** Makes each frame from the drawing and the stage, and asks for another only while something moves. */
export class Director {
  readonly scene = new Scene();
  readonly cast = new Cast();
  readonly rig: Rig;
  layout = new Layout(new Map(), new Map());
  readonly #shadow = new GroundShadow();
  readonly #cargo = new MergedCargo();
  readonly #lamps = new LampLight();
  readonly #quality = new Quality();
  readonly #easings = new Easings<unknown>();
  readonly #changed = {
    cast: changeDetector(),
    aim: changeDetector(),
    frame: changeDetector(),
    markers: changeDetector(),
  };
  #framedSize = new Vector3();
  #wasMoving = false;
  #sharpening: number | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.rig = new Rig(canvas);
    this.scene.add(this.#shadow, this.#cargo, this.#lamps, this.rig.camera);
  }

  /** The meshes that a ray from the camera can meet, with their places. */
  solids(): Map<Mesh, Place> {
    const places = [...this.layout.places.values()].filter(({ model }) => model?.root.visible && !model.isGhost);
    return new Map(places.flatMap((place) => place.model?.surfaces.map(({ mesh }) => [mesh, place] as const) ?? []));
  }

  frame(gl: WebGLRenderer, sinceLast: number): void {
    const { spots } = useDrawing.getState();
    if (spots.size === 0 || !this.scene.environment) return;
    const seconds = this.#wasMoving ? sinceLast : FIRST_STEP_S;
    if (this.#wasMoving) this.#quality.observe(sinceLast);
    const isFirst = this.layout.places.size === 0;
    if (this.#changed.cast(spots, this.cast.revision)) this.#lay();

    const stage = useStage.getState();
    const uncovering = uncover(spots, stage, useStudio.getState().scope);
    this.#aim(uncovering, !isFirst);
    this.#easings.advance(seconds);
    const night = this.#easings.toward('night', stage.night, DURATION_S.night);
    this.#arrange(uncovering, night, isFirst);
    const isMoving = this.rig.update(seconds, stage.turntable) || this.#easings.hasMoved;

    const ratio = this.#quality.pixelRatio(devicePixelRatio, isMoving || this.#wasMoving);
    if (gl.getPixelRatio() !== ratio) gl.setPixelRatio(ratio);
    NIGHT.value = night;
    this.scene.environmentIntensity = MathUtils.lerp(1, NIGHT_LIGHT, night);
    this.scene.updateMatrixWorld();
    const lit = night > 0 ? [...new Set(this.solids().values())].flatMap(({ model }) => model?.surfaces ?? []) : [];
    this.#lamps.shine(night, gl.domElement.height, lit, this.layout.bodies()[0] ?? new Box3());
    if (stage.status === 'starting') this.#compile(gl);
    gl.render(this.scene, this.rig.camera);
    this.#conclude(isMoving, ratio < this.#quality.pixelRatio(devicePixelRatio, false));
  }

  /** A driver compiles side by side the shaders that it is given before any is used. */
  #compile(gl: WebGLRenderer): void {
    const [{ scene }, { camera }] = [this, this.rig];
    gl.compile(this.cast.groups.get('') ?? scene, camera, scene);
    const surfaces = [...this.cast.models.values()].flatMap((model) => model.surfaces);
    const hasFigures = useStudio.getState().committed.index.parts.some(({ humanoid }) => humanoid);
    window.setTimeout(() => compileSpareShaders(gl, { scene, camera }, surfaces, hasFigures));
  }

  #lay(): void {
    const { spots } = useDrawing.getState();
    for (const { address, carried, snapshot } of spots.values())
      this.cast.models.get(address)?.dress(carried ?? snapshot);
    this.layout = new Layout(spots, this.cast.models);
    const bodies = this.layout.bodies();
    this.rig.keepOutOf(isItemAt(useStudio.getState().scope, spots) ? [] : bodies);
    this.#shadow.castFrom({ bodies, parts: [...this.layout.places.values()].map(({ box }) => box) });
    const names = [...this.cast.models.values()].flatMap(({ surfaces }) => surfaces.map(({ own }) => own.name));
    useStage.setState({ materials: new Set(names) });
  }

  /** Sends the camera where it is asked to go, and frames anew when the view or the vehicle changes shape. */
  #aim({ opened }: Uncovering, eases: boolean): void {
    const { aim, explode, open, turntable, isOrbited } = useStage.getState();
    const { layout, rig } = this;
    const size = layout
      .bodies()
      .reduce((all, box) => all.union(box), new Box3())
      .getSize(new Vector3());
    const isAsked = this.#changed.aim(aim, explode, layout.places.get('')?.spot.report.guid);
    const isReshaped = this.#changed.frame(
      rig.camera.aspect,
      open,
      aim.view === 'Cabin' && layout.places.get('')?.world.elements.join(),
    );
    const growth = size.clone().divide(this.#framedSize).toArray();
    const isResized = growth.some((factor) => Math.abs(factor - 1) > (isOrbited ? REFRAME.orbited : REFRAME.untouched));
    if (!isAsked && !isResized && (!isReshaped || isOrbited)) return;
    this.#framedSize = size;
    const posed = layout.posed({
      explode: Number(explode),
      open: (spot) => Number(opened.has(spot)),
      arrived: () => 1,
    });
    const lens = { fov: LENS.outside, aspect: rig.camera.aspect };
    rig.take(
      shotFor(aim, {
        layout,
        posed,
        lens,
        isExploded: explode,
        isTurning: turntable,
        scope: useStudio.getState().scope,
      }),
      eases,
    );
  }

  #arrange({ opened, ghosted, hidden }: Uncovering, night: number, isFirst: boolean): void {
    const easings = this.#easings;
    const { hovered, preview, scope } = useStudio.getState();
    const explode = easings.toward('explode', useStage.getState().explode, DURATION_S.explode);
    const arrivals = new Map(
      [...this.layout.places.values()].map((place) => [
        place,
        place.model ? easings.toward(place.model, true, DURATION_S.arrival, Number(isFirst)) : 1,
      ]),
    );
    const posed = this.layout.posed({
      explode,
      open: (spot) => easings.toward(`/${spot.address}`, opened.has(spot), DURATION_S.hinge),
      // What arrives with its holder rides on it.
      arrived: (place) => (place.holder && arrivals.get(place.holder) === 1 ? (arrivals.get(place) ?? 1) : 1),
    });
    for (const [{ spot, model }, { local }] of posed) {
      const group = this.cast.groups.get(spot.address);
      group?.matrix.copy(local);
      if (group) group.matrixWorldNeedsUpdate = true;
      if (!model) continue;
      const isHovered =
        !preview &&
        hovered.some((address) => address === spot.address || (address && spot.scope && isWithin(spot.scope, address)));
      model.root.visible = !hidden.has(spot);
      model.show({ isGhost: ghosted.has(spot), isHovered, night });
    }
    const { spots } = useDrawing.getState();
    const scenery = [...posed.keys()].filter(
      ({ spot }) =>
        spot.scope &&
        isVehicleAt(spot.scope, spots) &&
        !scope &&
        explode === 0 &&
        !hidden.has(spot) &&
        !ghosted.has(spot),
    );
    const isSteady = scenery.every((place) => arrivals.get(place) === 1);
    this.#cargo.standInFor(isSteady && !useStage.getState().xray ? scenery : []);
  }

  #conclude(isMoving: boolean, isCoarse: boolean): void {
    this.#wasMoving = isMoving;
    window.clearTimeout(this.#sharpening);
    if (isMoving) invalidate();
    else if (isCoarse) this.#sharpening = window.setTimeout(() => invalidate(), SHARPEN_AFTER_MS);

    const { camera } = this.rig;
    const position = camera.position.toArray();
    if (position.join() !== useEye.getState().eye?.position.join()) {
      useEye.setState({ eye: { position, target: this.rig.controls.getTarget(new Vector3(), false).toArray() } });
    }
    const stage = useStage.getState();
    const isStale = this.#changed.markers(
      isMoving,
      this.layout,
      stage.xray,
      stage.aim,
      camera.aspect,
      camera.position.toArray().join(),
    );
    const markers = isMoving ? stage.markers.length > 0 && [] : isStale && markersIn(this);
    useStage.setState({
      isBusy: isMoving || isCoarse,
      ...(markers && { markers }),
      ...(stage.status === 'starting' && { status: 'ready' }),
    });
  }
}
