/** Draws the vehicle as the ground mirrors it. It copies the canvas, so that the parts need no second shader. */
import {
  FramebufferTexture,
  LinearFilter,
  Matrix4,
  PerspectiveCamera,
  Vector2,
  type Scene,
  type Texture,
  type WebGLRenderer,
} from 'three';
import { MIRROR } from '../../../viewer/scene/placement.ts';

const UPSIDE_DOWN = new Matrix4().makeScale(1, -1, 1);

export class Reflection {
  readonly #camera = new PerspectiveCamera();
  #texture = new FramebufferTexture(1, 1);

  /**
   * The picture is flipped from left to right, which keeps the triangles facing as they did. `lean` shifts each point
   * across the view and up, by shares of its height, so that many samples blur what is far from the ground.
   */
  draw(gl: WebGLRenderer, scene: Scene, camera: PerspectiveCamera, lean: Vector2): Texture {
    const below = this.#camera;
    const world = UPSIDE_DOWN.clone().multiply(camera.matrixWorld).multiply(MIRROR);
    world.decompose(below.position, below.quaternion, below.scale);
    const [rightX, , rightZ] = camera.matrixWorld.elements;
    const leaning = new Matrix4().makeShear(0, 0, rightX * lean.x, rightZ * lean.x, 0, 0);
    leaning.elements[5] = -1 - lean.y;
    below.projectionMatrix
      .multiplyMatrices(MIRROR, camera.projectionMatrix)
      .multiply(camera.matrixWorldInverse)
      .multiply(leaning)
      .multiply(world);
    gl.render(scene, below);

    const { x: width, y: height } = gl.getDrawingBufferSize(new Vector2());
    if (this.#texture.image.width !== width || this.#texture.image.height !== height) {
      this.#texture.dispose();
      this.#texture = Object.assign(new FramebufferTexture(width, height), {
        magFilter: LinearFilter,
        minFilter: LinearFilter,
      });
    }
    gl.copyFramebufferToTexture(this.#texture);
    return this.#texture;
  }
}
