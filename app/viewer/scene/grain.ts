/**
 * Draws leather, cloth, carbon and the like from a surface's position in its part, so that they need no UVs and no
 * textures. Only a mesh with the attribute `_grain` gets this shader, and no coarse model has one.
 */
import type { WebGLProgramParametersWithUniforms } from 'three';
import { GRAINS, grainNumber, type Grain } from '../../../src/modelling/grains.ts';

/**
 * Each grain sets `relief` in millimetres, and may change `tone` and `roughnessFactor`. `at` is the position in
 * millimetres, and `uv` is its two coordinates that lie most nearly in the surface.
 */
const PATTERNS: Record<Grain, string> = {
  leather: 'hide = 1.0;',
  perforated: 'hide = 0.6; tone -= 0.8 * holes(uv, 6.0, 0.17, pixel);',
  quilted: `hide = 1.0;
    vec2 cell = vec2(uv.x + uv.y * 0.7, uv.x - uv.y * 0.7) / 54.0;
    vec2 toSeam = (0.5 - abs(fract(cell) - 0.5)) * 44.0;
    vec2 swell = 1.0 - exp(-toSeam / (4.0 + pixel));
    relief = 2.6 * swell.x * swell.y * seen(30.0, pixel);
    tone = 0.72 + 0.32 * swell.x * swell.y;
    tone += 0.8 * (1.0 - smoothstep(0.0, 0.5 + pixel, min(toSeam.x, toSeam.y))) * seen(4.0, pixel);`,
  cloth: `float weave = sin(uv.x * 1.9) * sin(uv.y * 1.9) * seen(3.3, pixel);
    float yarn = (blotch(at * vec3(0.09, 0.6, 0.6)) + blotch(at * vec3(0.6, 0.09, 0.09))) * seen(4.5, pixel);
    relief = 0.1 * weave;
    tone += 0.24 * weave + 0.26 * yarn + 0.9 * slant * slant;
    roughnessFactor = 0.92;`,
  suede: `tone += 0.16 * blotch(at / 31.0) + 0.1 * blotch(at / 9.0) + 0.3 * blotch(at / 1.8) * seen(3.6, pixel) + 1.1 * slant * slant;
    roughnessFactor = 1.0;`,
  stippled: 'relief = 0.07 * blotch(at / 1.1) * seen(2.2, pixel); roughnessFactor = 0.56;',
  carbon: `vec2 tow = uv / 3.2;
    float over = step(2.0, mod(floor(tow.x) + floor(tow.y), 4.0));
    float crown = sin(PI * fract(mix(tow.x, tow.y, over)));
    tone = mix(1.7, 0.5 + crown * (0.8 + 3.2 * over), seen(9.0, pixel));`,
  brushed: `float streak = blotch(at * vec3(0.015, 1.1, 1.1)) * seen(1.8, pixel) + 0.4 * blotch(at * vec3(0.006, 0.3, 0.3));
    tone = 0.9 + 0.12 * streak;
    roughnessFactor = 0.3 + 0.06 * streak;`,
  wood: `float ring = sin((at.y + at.z) * 0.8 + 7.0 * blotch(at * vec3(0.007, 0.04, 0.04)));
    tone += 0.3 * ring * seen(7.0, pixel) + 0.35 * blotch(at * vec3(0.008, 0.12, 0.12));`,
  mesh: 'tone -= 0.95 * holes(uv, 4.5, 0.33, pixel);',
  lit: 'totalEmissiveRadiance += diffuseColor.rgb; tone = 0.0;',
};

const FUNCTIONS = `
  float corner(vec3 p) {
    p = fract(p * 0.1031);
    p += dot(p, p.zyx + 31.32);
    return fract((p.x + p.y) * p.z) * 2.0 - 1.0;
  }
  float blotch(vec3 p) {
    vec3 i = floor(p), f = smoothstep(0.0, 1.0, p - i);
    vec2 o = vec2(0.0, 1.0);
    vec4 near = vec4(corner(i), corner(i + o.yxx), corner(i + o.xyx), corner(i + o.yyx));
    vec4 far = vec4(corner(i + o.xxy), corner(i + o.yxy), corner(i + o.xyy), corner(i + o.yyy));
    vec4 square = mix(near, far, f.z);
    vec2 line = mix(square.xy, square.zw, f.y);
    return mix(line.x, line.y, f.x);
  }
  float seen(float period, float pixel) {
    return 1.0 - smoothstep(0.3, 0.8, pixel / period);
  }
  float holes(vec2 uv, float pitch, float radius, float pixel) {
    uv /= pitch;
    uv.x += 0.5 * floor(uv.y);
    float blur = 0.5 * pixel / pitch;
    float hole = 1.0 - smoothstep(radius - blur, radius + blur, length(fract(uv) - 0.5));
    return mix(PI * radius * radius, hole, seen(pitch * 0.8, pixel));
  }`;

// `seen` fades a pattern out as its period nears the size of a pixel, where it would only flicker.
const SURFACE = `{
  int grain = int(vGrain.w + 0.5);
  vec3 at = vGrain.xyz, facing = abs(vGrainNormal);
  vec2 uv = facing.x > max(facing.y, facing.z) ? at.zy : facing.y > facing.z ? at.xz : at.xy;
  float pixel = max(length(dFdx(at)), length(dFdy(at)));
  float slant = 1.0 - abs(dot(normal, normalize(vViewPosition)));
  float relief = 0.0, tone = 1.0, hide = 0.0;
  ${GRAINS.map((grain) => `if (grain == ${grainNumber(grain)}) { ${PATTERNS[grain]} }`).join(' else ')}
  if (hide > 0.0) {
    float pebble = (abs(blotch(at / 1.9)) - 0.3) * seen(3.0, pixel), crease = blotch(at * vec3(0.035, 0.09, 0.09));
    relief += hide * (0.16 * pebble + 0.22 * crease);
    tone *= 0.92 + 0.16 * pebble + 0.035 * crease;
    roughnessFactor = 0.42 - 0.1 * pebble;
  }
  diffuseColor.rgb *= tone;
  vec3 right = dFdx(-vViewPosition), up = dFdy(-vViewPosition);
  vec3 acrossUp = cross(up, normal), acrossRight = cross(normal, right);
  float area = dot(right, acrossUp);
  if (area != 0.0) normal = normalize(normal - (dFdx(relief) * acrossUp + dFdy(relief) * acrossRight) * 0.001 / area);
}`;

export function addGrain(shader: WebGLProgramParametersWithUniforms): void {
  const varyings = 'varying vec4 vGrain;\nvarying vec3 vGrainNormal;\n';
  // A quantised model keeps its scale in its node, which is the same along every axis.
  shader.vertexShader = `attribute float _grain;\n${varyings}${shader.vertexShader}`.replace(
    '#include <begin_vertex>',
    `#include <begin_vertex>
    vGrain = vec4(position * length(modelMatrix[0].xyz) * 1000.0, _grain);
    vGrainNormal = normal;`,
  );
  shader.fragmentShader = shader.fragmentShader
    .replace('void main() {', `${varyings}${FUNCTIONS}\nvoid main() {`)
    .replace('#include <emissivemap_fragment>', `#include <emissivemap_fragment>\n${SURFACE}`);
}
