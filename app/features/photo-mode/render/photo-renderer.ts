/**
 * Renders shots of one vehicle. The preview, the picture and each frame of the video all come from `render`, so they show
 * the same. It has a WebGL context of its own, which leaves the 3D view's as it is.
 */
import {
  MathUtils,
  NeutralToneMapping,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
  type PerspectiveCamera,
  type Texture,
} from 'three';
import type { Vector } from '../../../../src/catalog/schema.ts';
import { loadLighting } from '../../../viewer/models/lighting.ts';
import { Accumulator } from '../../../viewer/refine/accumulator.ts';
import { canAverage, untilDrawn } from '../../../viewer/render/gpu.ts';
import { unitOf } from '../../../viewer/scene/shadow.ts';
import type { Place } from '../places/place.ts';
import { PLACES } from '../places/places.ts';
import type { Shot, Size } from './shot.ts';
import { Backdrop } from './backdrop.ts';
import { apertureOf, cameraFor, discPoint, throughLens } from './lens.ts';
import { lightsOf } from './lights.ts';
import type { PosedVehicle } from './posed-vehicle.ts';
import { Reflection } from './reflection.ts';

export interface Exposure extends Size {
  /** With one sample, there is no depth of field and only a simple shadow. */
  samples: number;
  /** The part of the frame to render, in pixels. Without it, the whole is rendered. */
  part?: Size & { left: number; top: number };
  /** How far the turntable has turned the vehicle. The focus stays at its distance. */
  spinDeg?: number;
  /** Called after each sample, when `canvas` shows the picture so far. */
  onSample?: (share: number) => void;
}

export class PhotoRenderer {
  readonly vehicle: PosedVehicle;
  readonly #gl = new WebGLRenderer({
    antialias: true,
    alpha: true,
    preserveDrawingBuffer: true,
    powerPreference: 'high-performance',
  });
  readonly #scene = new Scene();
  readonly #backdrop = new Backdrop();
  readonly #reflection = new Reflection();
  readonly #lights = new Map<Place, Promise<Texture>>();
  /** The length of a metre of the place, in the vehicle's units. */
  readonly #unit: number;
  #accumulator: Accumulator | undefined;

  constructor(vehicle: PosedVehicle) {
    this.vehicle = vehicle;
    this.#unit = unitOf(Math.max(vehicle.bounds.radius * 2, vehicle.bounds.height));
    this.#gl.toneMapping = NeutralToneMapping;
    this.#scene.add(this.#backdrop, vehicle);
  }

  get canvas(): HTMLCanvasElement {
    return this.#gl.domElement;
  }

  /** Downloads a place's light, once. An abort ends the wait, and lets the download go on. */
  lightOf(place: Place, signal: AbortSignal): Promise<Texture> {
    const light =
      this.#lights.get(place) ??
      loadLighting(place.lightUrl).catch((error: Error) => {
        this.#lights.delete(place);
        throw new Error(`The light for “${place.label}” did not load. ${error.message}`);
      });
    this.#lights.set(place, light);
    return new Promise((resolve, reject) => {
      const giveUp = () => reject(signal.reason);
      signal.addEventListener('abort', giveUp);
      void light.then(resolve, reject).finally(() => signal.removeEventListener('abort', giveUp));
    });
  }

  /** Leaves the picture on `canvas`. Abort one call before making the next. Its errors can be shown to the user. */
  async render(shot: Shot, exposure: Exposure, signal: AbortSignal): Promise<void> {
    const place = PLACES[shot.place];
    const environment = await this.lightOf(place, signal);
    signal.throwIfAborted();
    const [gl, scene] = [this.#gl, this.#scene];
    const { width, height, part = { width, height, left: 0, top: 0 }, spinDeg = 0 } = exposure;
    const samples = canAverage(gl) ? exposure.samples : 1;
    if (this.canvas.width !== part.width || this.canvas.height !== part.height)
      gl.setSize(part.width, part.height, false);
    const camera = cameraFor({ ...shot, turnDeg: shot.turnDeg + spinDeg }, this.vehicle.bounds);
    camera.focus = cameraFor(shot, this.vehicle.bounds).focus;
    camera.setViewOffset(width, height, part.left, part.top, part.width, part.height);
    const bearing = MathUtils.degToRad(shot.turnDeg + spinDeg + shot.lightDeg);
    const aperture = samples > 1 ? apertureOf(shot) * this.#unit : 0;
    this.#setPlace(place, environment, bearing);
    this.#backdrop.uniforms.blur.value = (2 * aperture) / camera.focus / Math.sqrt(samples);
    this.vehicle.arrange(shot, part.height);

    const accumulator = samples > 1 ? this.#accumulatorForCanvas() : undefined;
    accumulator?.restart(scene, camera, lightsOf(place, bearing, samples));
    accumulator?.forgetShade();
    for (let sample = 0; sample < samples; sample++) {
      const view = throughLens(camera, discPoint(sample).multiplyScalar(aperture));
      this.#reflect(view, discPoint(sample).multiplyScalar(place.roughness));
      if (accumulator) accumulator.addSample(scene, view);
      else gl.render(scene, view);
      accumulator?.show(1, { hasGround: true });
      await untilDrawn(gl, setTimeout);
      signal.throwIfAborted();
      if (gl.getContext().isContextLost())
        throw new Error('The browser has taken back its graphics memory. Try a smaller size.');
      exposure.onSample?.((sample + 1) / samples);
    }
  }

  /** The point of the vehicle that a shot shows at shares of its width and height. */
  pointAt(shot: Shot, left: number, top: number): Vector | undefined {
    const raycaster = new Raycaster();
    raycaster.setFromCamera(new Vector2(2 * left - 1, 1 - 2 * top), cameraFor(shot, this.vehicle.bounds));
    return this.vehicle.hitBy(raycaster)?.toArray();
  }

  /** Losing the context frees all that is on the GPU. */
  dispose(): void {
    this.#gl.dispose();
    if (!this.#gl.getContext().isContextLost()) this.#gl.forceContextLoss();
  }

  #setPlace(place: Place, environment: Texture, bearing: number): void {
    Object.assign(this.#scene, { environment, environmentIntensity: place.brightness });
    this.#scene.environmentRotation.y = bearing;
    this.#backdrop.show(place);
    const { x, z } = this.vehicle.bounds.centre;
    const scale = new Vector3().setScalar(this.#unit);
    this.#backdrop.uniforms.toPlace.value.makeRotationY(bearing).scale(scale).setPosition(x, 0, z).invert();
  }

  #reflect(camera: PerspectiveCamera, lean: Vector2): void {
    this.#backdrop.visible = false;
    this.#backdrop.uniforms.reflection.value = this.#reflection.draw(this.#gl, this.#scene, camera, lean);
    this.#backdrop.visible = true;
  }

  #accumulatorForCanvas(): Accumulator {
    if (this.#accumulator?.fitsCanvas) return this.#accumulator;
    this.#accumulator?.dispose();
    return (this.#accumulator = new Accumulator(this.#gl));
  }
}
