/** Draws a place's sky and endless ground behind the vehicle. Each pixel follows its own ray, so it is sharp at any size. */
import { Matrix4, Mesh, PlaneGeometry, ShaderMaterial, type Texture } from 'three';
import type { Place } from '../places/place.ts';

const vertexShader = `
  varying vec3 ray;
  varying vec2 onScreen;
  void main() {
    onScreen = uv;
    vec2 slope = (position.xy + projectionMatrix[2].xy) / vec2(projectionMatrix[0].x, projectionMatrix[1].y);
    ray = vec3(slope, -1.0) * mat3(viewMatrix);
    gl_Position = vec4(position.xy, 0.0, 1.0);
  }`;

const SCENERY_TOOLS = `
  /** "gloss" is the share of a reflection that it shows, and "ripple" bends that reflection. */
  struct Ground { vec3 colour; float gloss; float ripple; };

  float hash(vec2 cell) {
    vec3 mixed = fract(cell.xyx * 0.1031);
    mixed += dot(mixed, mixed.yzx + 33.33);
    return fract((mixed.x + mixed.y) * mixed.z);
  }

  float noise(vec2 at) {
    vec2 cell = floor(at), share = smoothstep(0.0, 1.0, fract(at)), next = vec2(1.0, 0.0);
    return mix(mix(hash(cell), hash(cell + next), share.x), mix(hash(cell + next.yx), hash(cell + 1.0), share.x), share.y);
  }

  /** Noise in five octaves, from 0 to 1. Octaves that are finer than "pixel" fade out, so that they do not flicker. */
  float rough(vec2 at, float pixel) {
    float sum = 0.5, weight = 0.52;
    for (int octave = 0; octave < 5 && pixel < 1.5; octave++) {
      sum += (noise(at) - 0.5) * weight * (1.0 - smoothstep(0.5, 1.5, pixel));
      at = mat2(1.7, 1.3, -1.3, 1.7) * at;
      pixel *= 2.14;
      weight *= 0.5;
    }
    return sum;
  }

  float below(float value, float edge, float soft) {
    return 1.0 - smoothstep(edge - soft, edge + soft, value);
  }

  /** How much of a pixel a line covers. */
  float stripe(float away, float halfWidth, float pixel) {
    return below(away, max(halfWidth, pixel * 0.5), pixel * 0.5) * min(1.0, 2.0 * halfWidth / pixel);
  }`;

const MAIN = `
  uniform mat4 toPlace;
  uniform sampler2D reflection;
  uniform float blur, roughness;
  varying vec3 ray;
  varying vec2 onScreen;
  const float RIPPLE_ANGLE = 0.02;

  vec3 groundSeen(vec3 direction, vec2 at, float pixel, float angle, float rippleHeight) {
    Ground here = ground(at, pixel);
    float gloss = min(1.0, here.gloss * (0.6 + 1.6 * pow(1.0 + direction.y, 8.0)));
    vec3 mirrored = normalize(vec3(direction.x, abs(direction.y * (1.0 + here.ripple)), direction.z));
    vec3 above = sky(mirrored, angle + roughness * vec2(0.04, 0.2 + 3.0 * mirrored.y));
    vec4 vehicle = texture2D(reflection, vec2(1.0 - onScreen.x, onScreen.y + here.ripple * rippleHeight));
    return mix(here.colour, above * (1.0 - vehicle.a) + pow(vehicle.rgb, vec3(2.2)), gloss);
  }

  void main() {
    vec3 eye = (toPlace * vec4(cameraPosition, 1.0)).xyz;
    vec3 direction = normalize(mat3(toPlace) * ray);
    float angle = length(dFdy(direction));
    float rippleHeight = dFdy(onScreen.y) / angle * RIPPLE_ANGLE;
    float reach = eye.y / max(-direction.y, 0.0001);
    vec2 at = eye.xz + direction.xz * reach;
    float pixel = sqrt(length(dFdx(at)) * length(dFdy(at))) + 0.0001;

    vec3 colour = sky(normalize(vec3(direction.x, max(direction.y, 0.0), direction.z)), vec2(angle + blur));
    if (direction.y < 0.0) {
      vec3 haze = sky(normalize(vec3(direction.x, 0.0, direction.z)), vec2(0.02));
      vec3 near = mix(haze, groundSeen(direction, at, pixel, angle, rippleHeight), exp(-length(at) / HAZE_M));
      colour = mix(near, colour, below(-direction.y, angle + blur, angle + blur));
    }
    // Bright light rolls off to white, as it does on the vehicle.
    colour = min(colour, 0.8) + 0.2 * (1.0 - exp(-max(colour - 0.8, 0.0) * 5.0));
    gl_FragColor = linearToOutputTexel(vec4(colour, 1.0));
    // The dither is the same in every sample, so that it outlasts their averaging.
    gl_FragColor.rgb += (hash(gl_FragCoord.xy) - 0.5) / 255.0;
  }`;

export class Backdrop extends Mesh<PlaneGeometry, ShaderMaterial> {
  readonly uniforms = {
    /** From the world to the place's own space, which is in metres. */
    toPlace: { value: new Matrix4() },
    /** The vehicle as the ground mirrors it, flipped from left to right. */
    reflection: { value: null as Texture | null },
    /** The angle by which the sky is blurred, which fills the gaps between the samples of an open lens. */
    blur: { value: 0 },
    roughness: { value: 0 },
  };

  constructor() {
    super(new PlaneGeometry(2, 2), new ShaderMaterial({ vertexShader, depthTest: false, depthWrite: false }));
    this.material.uniforms = this.uniforms;
    Object.assign(this, { frustumCulled: false, renderOrder: -3 });
  }

  show({ scenery, roughness }: Place): void {
    this.uniforms.roughness.value = roughness;
    const fragmentShader = ['#include <common>', SCENERY_TOOLS, scenery, MAIN].join('\n');
    if (fragmentShader !== this.material.fragmentShader)
      Object.assign(this.material, { fragmentShader, needsUpdate: true });
  }
}
