/**
 * Lights the night view with a halo around each emissive mesh and beams on the floor. It uses two draw calls and no
 * lights.
 */
import {
  Box3,
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  Group,
  Mesh,
  MeshStandardMaterial,
  PlaneGeometry,
  Points,
  ShaderMaterial,
  Vector3,
  Vector4,
} from 'three';
import { memoised } from '../../../src/catalog/parts.ts';
import type { Surface } from './part-model.ts';

const MOST_BEAMS = 4;
const HALO_SPACING_M = 0.045;

const halo = {
  vertexShader: `
    uniform float height;
    attribute vec3 glow;
    varying vec3 tint;
    void main() {
      vec4 seen = modelViewMatrix * vec4(position, 1.0);
      // The halo moves toward the camera, so that the bodywork around the lamp does not clip it.
      seen.xyz -= normalize(seen.xyz) * 0.1;
      tint = glow;
      gl_Position = projectionMatrix * seen;
      gl_PointSize = height * projectionMatrix[1][1] * 0.17 / max(-seen.z, 2.0);
    }`,
  fragmentShader: `
    uniform float night;
    varying vec3 tint;
    void main() {
      float near = max(0.0, 1.0 - 2.0 * length(gl_PointCoord - 0.5));
      gl_FragColor = vec4(tint, night * 0.11 * near * near * near);
    }`,
};

const spill = {
  vertexShader: `
    varying vec2 ground;
    void main() {
      vec4 world = modelMatrix * vec4(position, 1.0);
      ground = world.xz;
      gl_Position = projectionMatrix * viewMatrix * world;
    }`,
  fragmentShader: `
    uniform vec4 beams[${MOST_BEAMS}];
    uniform vec3 tints[${MOST_BEAMS}];
    uniform float night;
    varying vec2 ground;
    void main() {
      vec4 light = vec4(0.0);
      for (int i = 0; i < ${MOST_BEAMS}; i++) {
        float along = max((ground.y - beams[i].y) * beams[i].z + 0.15, 0.0);
        float across = (ground.x - beams[i].x) / (0.3 + along * 0.42);
        float reach = max(beams[i].w, 0.001);
        float lit = smoothstep(0.0, reach * 0.4, along) * exp(-across * across - along / reach);
        light += vec4(tints[i], 1.0) * lit;
      }
      gl_FragColor = vec4(light.rgb / max(light.a, 0.0001), night * (1.0 - exp(-light.a * 0.62)));
    }`,
};

/** Samples one vertex for every few centimetres of a lamp. */
const sparksOf = memoised((mesh: Mesh): Vector3[] => {
  const position = mesh.geometry.getAttribute('position');
  const cell = HALO_SPACING_M / mesh.matrixWorld.getMaxScaleOnAxis();
  const sparks = new Map<string, Vector3>();
  for (let at = 0; at < position.count; at++) {
    const point = new Vector3().fromBufferAttribute(position, at);
    sparks.set(point.clone().divideScalar(cell).round().toArray().join(), point);
  }
  return [...sparks.values()];
});

export class LampLight extends Group {
  readonly #uniforms = {
    night: { value: 0 },
    height: { value: 1 },
    beams: { value: Array.from({ length: MOST_BEAMS }, () => new Vector4()) },
    tints: { value: Array.from({ length: MOST_BEAMS }, () => new Color()) },
  };
  readonly #halos = new Points(new BufferGeometry(), this.#material(halo));

  constructor() {
    super();
    const floor = new Mesh(new PlaneGeometry(40, 60).rotateX(-Math.PI / 2), this.#material(spill));
    Object.assign(this.#halos, { frustumCulled: false, renderOrder: 1 });
    floor.renderOrder = -2;
    this.add(this.#halos, floor);
  }

  /** `heightPx` is that of the drawing buffer. `body` is the vehicle's box: only lamps at its ends light the floor. */
  shine(night: number, heightPx: number, surfaces: readonly Surface[], body: Box3): void {
    this.visible = night > 0;
    if (!this.visible) return;
    this.#uniforms.night.value = night;
    this.#uniforms.height.value = heightPx;
    const sparks = surfaces.flatMap(({ mesh, shared }) => {
      if (!(shared instanceof MeshStandardMaterial) || shared.emissive.getHex() === 0) return [];
      const tint = shared.emissive.clone().convertLinearToSRGB();
      return sparksOf(mesh).map((spark) => ({ at: spark.clone().applyMatrix4(mesh.matrixWorld), tint }));
    });
    this.#halos.geometry.dispose();
    this.#halos.geometry = new BufferGeometry().setFromPoints(sparks.map(({ at }) => at)).setAttribute(
      'glow',
      new Float32BufferAttribute(
        sparks.flatMap(({ tint }) => tint.toArray()),
        3,
      ),
    );
    this.#aimBeams(sparks, body);
  }

  /** White lamps cast a long beam forward, and red lamps a short one backward. Each side has one of each. */
  #aimBeams(sparks: { at: Vector3; tint: Color }[], body: Box3): void {
    const end = (body.max.z - body.min.z) * 0.2;
    const kinds = [
      { heading: 1, reach: 3.4, has: (at: Vector3, { b }: Color) => b > 0.5 && at.z > body.max.z - end },
      { heading: -1, reach: 0.7, has: (at: Vector3, { g }: Color) => g < 0.3 && at.z < body.min.z + end },
    ];
    for (const beam of this.#uniforms.beams.value) beam.set(0, 0, 0, 0);
    for (const [index, [{ heading, reach, has }, side]] of kinds
      .flatMap((kind) => [[kind, 1] as const, [kind, -1] as const])
      .entries()) {
      const lamp = sparks.filter(({ at, tint }) => at.x * side > 0 && has(at, tint));
      if (!lamp[0]) continue;
      const centre = lamp.reduce((sum, { at }) => sum.add(at), new Vector3()).divideScalar(lamp.length);
      this.#uniforms.beams.value[index]?.set(centre.x, centre.z, heading, reach);
      this.#uniforms.tints.value[index]?.copy(lamp[0].tint);
    }
  }

  #material(shaders: { vertexShader: string; fragmentShader: string }): ShaderMaterial {
    return new ShaderMaterial({ ...shaders, uniforms: this.#uniforms, transparent: true, depthWrite: false });
  }
}
