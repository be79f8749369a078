/**
 * Averages many renders of one still scene. Each is shifted by a part of a pixel, which cleans the edges, and is tested
 * against another light, which gives soft shadows. It averages copies of the finished canvas, because rendering the parts
 * into a target would need a second shader for every material.
 */
import {
  DepthTexture,
  DoubleSide,
  FloatType,
  FramebufferTexture,
  HalfFloatType,
  Mesh,
  MeshBasicMaterial,
  NearestFilter,
  OrthographicCamera,
  PlaneGeometry,
  RedFormat,
  Sphere,
  Vector2,
  WebGLRenderTarget,
  type Material,
  type PerspectiveCamera,
  type Scene,
  type Texture,
  type Vector3,
  type WebGLRenderer,
} from 'three';
import { boxAround, castersIn, shapeKeyOf, without, type Casters } from './casters.ts';
import { finishPass, mixPass, shadePass } from './passes.ts';
import { jitterOf, overheadLight, SAMPLES } from './samples.ts';

const SHADOW_MAP_SIZE = 2048;
/** The ground that can take shade, as a multiple of the radius of all that casts it. */
const GROUND_REACH = 6;
const MEAN = { type: HalfFloatType, depthBuffer: false, minFilter: NearestFilter, magFilter: NearestFilter } as const;

export class Accumulator {
  readonly #gl: WebGLRenderer;
  readonly #size: Vector2;
  readonly #copy: FramebufferTexture;
  readonly #picture: WebGLRenderTarget;
  readonly #shade: WebGLRenderTarget;
  readonly #oneShade: WebGLRenderTarget;
  readonly #shadowMap = new WebGLRenderTarget(SHADOW_MAP_SIZE, SHADOW_MAP_SIZE, {
    format: RedFormat,
    depthTexture: new DepthTexture(SHADOW_MAP_SIZE, SHADOW_MAP_SIZE, FloatType),
  });
  readonly #passes = { mix: mixPass(), shade: shadePass(), finish: finishPass() };
  readonly #depthOnly = new MeshBasicMaterial({ colorWrite: false, side: DoubleSide });
  readonly #quad = Object.assign(new Mesh<PlaneGeometry, Material>(new PlaneGeometry(2, 2)), { frustumCulled: false });
  readonly #ground = new Mesh(new PlaneGeometry().rotateX(-Math.PI / 2), this.#passes.shade.material);
  readonly #light = new OrthographicCamera();
  readonly #bounds = new Sphere();
  #casters: Casters = { solids: [], panes: [], others: [] };
  #lights: readonly Vector3[] = [];
  #shapeKey = '';
  #pictures = 0;
  #shades = 0;

  /** It serves the canvas at the size that it has now. */
  constructor(gl: WebGLRenderer) {
    this.#gl = gl;
    this.#size = gl.getDrawingBufferSize(new Vector2());
    const { x, y } = this.#size;
    this.#copy = new FramebufferTexture(x, y);
    this.#picture = new WebGLRenderTarget(x, y, MEAN);
    this.#shade = new WebGLRenderTarget(x, y, MEAN);
    this.#oneShade = new WebGLRenderTarget(x, y);
  }

  get fitsCanvas(): boolean {
    return this.#size.equals(this.#gl.getDrawingBufferSize(new Vector2()));
  }

  get isDone(): boolean {
    return this.#pictures >= this.#lights.length;
  }

  /**
   * Starts a new picture, with a sample for each of the directions in `lights`. Returns whether it keeps the last one's
   * shade, as it does if only colours have changed.
   */
  restart(
    scene: Scene,
    camera: PerspectiveCamera,
    lights = Array.from({ length: SAMPLES }, (_, sample) => overheadLight(sample, SAMPLES)),
  ): boolean {
    this.#lights = lights;
    this.#casters = castersIn(scene);
    const view = [camera.matrixWorld, camera.projectionMatrix, ...lights].map((each) => each.toArray());
    const key = [shapeKeyOf(this.#casters), view].join();
    if (key !== this.#shapeKey) {
      this.#shades = 0;
      boxAround(this.#casters).getBoundingSphere(this.#bounds);
    }
    [this.#shapeKey, this.#pictures] = [key, 0];
    return this.#shades > 0;
  }

  /** For a change that `restart` cannot see, such as that of a lens's opening. */
  forgetShade(): void {
    this.#shades = 0;
  }

  /** Takes what has just been rendered on the canvas as a sample. */
  addCanvas(): void {
    this.#gl.copyFramebufferToTexture(this.#copy);
    this.#mix(this.#copy, this.#picture, ++this.#pictures);
  }

  /** Renders the next sample, which leaves the canvas unfinished until `show`. */
  addSample(scene: Scene, camera: PerspectiveCamera): void {
    const still = camera.projectionMatrix.clone();
    const [right, up] = jitterOf(this.#pictures);
    const { elements } = camera.projectionMatrix;
    elements[8] += (2 * right) / this.#size.x;
    elements[9] += (2 * up) / this.#size.y;
    try {
      this.#gl.render(scene, camera);
      this.addCanvas();
      for (const direction of this.#lights.slice(this.#shades, this.#pictures))
        this.#addShade(scene, camera, direction);
    } finally {
      camera.projectionMatrix.copy(still);
    }
  }

  /**
   * Draws the mean on the canvas. The shade fades in with its samples, so that no single hard shadow shows. `hasGround`
   * says that the scene draws its own ground, and does not let the page show through.
   */
  show(shadeStrength: number, { hasGround = false } = {}): void {
    const { material, uniforms } = this.#passes.finish;
    const lights = this.#lights.slice(0, this.#shades).map(({ y }) => y);
    uniforms.picture.value = this.#picture.texture;
    uniforms.shade.value = this.#shade.texture;
    uniforms.strength.value = (shadeStrength * this.#shades) / this.#lights.length;
    uniforms.hasGround.value = hasGround;
    uniforms.groundLight.value = lights.reduce((sum, light) => sum + light, 0) / lights.length || 1;
    this.#drawQuad(material, null);
  }

  dispose(): void {
    const materials = [...Object.values(this.#passes).map(({ material }) => material), this.#depthOnly];
    const images = [this.#copy, this.#picture, this.#shade, this.#oneShade, this.#shadowMap];
    for (const owned of [...materials, ...images, this.#quad.geometry, this.#ground.geometry]) owned.dispose();
  }

  #addShade(scene: Scene, camera: PerspectiveCamera, direction: Vector3): void {
    const [gl, light, ground] = [this.#gl, this.#light, this.#ground];
    const { material, uniforms } = this.#passes.shade;
    const { center, radius } = this.#bounds;
    Object.assign(light, { left: -radius, right: radius, top: radius, bottom: -radius, near: 0, far: 2 * radius });
    light.position.copy(center).addScaledVector(direction, radius);
    light.lookAt(center);
    light.updateProjectionMatrix();
    const renderAs = (override: Material, from: OrthographicCamera | PerspectiveCamera, target: WebGLRenderTarget) => {
      scene.overrideMaterial = override;
      gl.setRenderTarget(target);
      gl.render(scene, from);
      scene.overrideMaterial = null;
    };
    without(this.#casters.others, () => {
      without(this.#casters.panes, () => renderAs(this.#depthOnly, light, this.#shadowMap));
      uniforms.depths.value = this.#shadowMap.depthTexture;
      uniforms.toLight.value.multiplyMatrices(light.projectionMatrix, light.matrixWorldInverse);
      uniforms.direction.value = direction;
      uniforms.texel.value = (2 * radius) / SHADOW_MAP_SIZE;
      uniforms.seed.value = (this.#shades * 0.618034) % 1;
      uniforms.isGround.value = false;
      renderAs(material, camera, this.#oneShade);
    });
    uniforms.isGround.value = true;
    ground.position.copy(center).setY(0);
    ground.scale.setScalar(radius * GROUND_REACH);
    this.#drawOver(ground, camera, this.#oneShade);
    this.#mix(this.#oneShade.texture, this.#shade, ++this.#shades);
  }

  /** Makes `target` the mean of `count` samples, of which `source` is the last. */
  #mix(source: Texture, target: WebGLRenderTarget, count: number): void {
    const { material, uniforms } = this.#passes.mix;
    uniforms.source.value = source;
    material.blendAlpha = 1 / count;
    this.#drawQuad(material, target);
  }

  #drawQuad(material: Material, target: WebGLRenderTarget | null): void {
    this.#quad.material = material;
    this.#drawOver(this.#quad, this.#light, target);
  }

  #drawOver(mesh: Mesh, camera: OrthographicCamera | PerspectiveCamera, target: WebGLRenderTarget | null): void {
    const gl = this.#gl;
    gl.setRenderTarget(target);
    gl.autoClear = false;
    gl.render(mesh, camera);
    gl.autoClear = true;
    gl.setRenderTarget(null);
  }
}
