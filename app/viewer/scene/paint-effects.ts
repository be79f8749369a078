/** The flakes and the colour shift of a paint's base coat. They need no UVs, and the clear coat over them stays smooth. */
import type { Vector2, WebGLProgramParametersWithUniforms } from 'three';
import type { Finish } from '../../../src/catalog/schema.ts';

/** How far the flakes tilt, and how far the colour shifts where the surface turns away. Only a paint with flakes shifts. */
export const PAINT_EFFECTS: Record<Finish, [tilt: number, shift: number]> = {
  gloss: [0, 0],
  metallic: [0.07, 0],
  pearl: [0.03, 1],
  satin: [0.02, 0],
  matte: [0, 0],
};

/** The width of a flake, in metres. Real ones are finer, but would never be as large as a pixel. */
const FLAKE_M = 0.0005;

const BASE_COAT = `
  vec3 flakeAt = (cameraPosition - vViewPosition * mat3(viewMatrix)) / ${FLAKE_M};
  vec3 flake = fract(floor(flakeAt) * vec3(0.1031, 0.1030, 0.0973));
  flake += dot(flake, flake.yxz + 33.33);
  flake = fract((flake.xxy + flake.yxx) * flake.zyx) * 2.0 - 1.0;
  // Flakes that are smaller than a pixel would only flicker, so they fade into the roughness.
  float flakeTilt = paintEffects.x * (1.0 - smoothstep(3.0, 10.0, length(fwidth(flakeAt))));
  roughnessFactor -= flakeTilt * 0.5;
  float turnedAway = 1.0 - abs(dot(normal, normalize(vViewPosition)));
  normal = normalize(normal + flake * flakeTilt);

  // A pearl's hue turns with the angle of view. A white or grey one has no hue, so it is tinted from warm to cool.
  float hueTurn = paintEffects.y * (0.75 * smoothstep(0.1, 0.9, turnedAway) - 0.12);
  vec3 grey = vec3(dot(diffuseColor.rgb, vec3(1.0 / 3.0)));
  vec3 hue = diffuseColor.rgb - grey;
  vec3 shifted = grey + hue * cos(hueTurn) + cross(vec3(0.57735), hue) * sin(hueTurn);
  diffuseColor.rgb = clamp(shifted * (1.0 + vec3(-0.3, -0.06, 0.3) * hueTurn), 0.0, 1.0);`;

/** `effects` holds the flakes' tilt and the shift. They are uniforms, so that choosing a finish compiles nothing. */
export function addPaintEffects(shader: WebGLProgramParametersWithUniforms, effects: { value: Vector2 }): void {
  shader.uniforms.paintEffects = effects;
  shader.fragmentShader = `uniform vec2 paintEffects;\n${shader.fragmentShader}`.replace(
    '#include <lights_physical_fragment>',
    `if (paintEffects.x > 0.0) {${BASE_COAT}\n}\n#include <lights_physical_fragment>`,
  );
}
