/** Projects a livery's atlas on a paint's base coat. It repeats `reachOf` of `src/livery/projection.ts`. */
import { Matrix3, Matrix4, Vector4, type Material, type Texture, type WebGLProgramParametersWithUniforms } from 'three';
import { SIDES } from '../../../src/assembly/livery.ts';
import { FINISHES, type Finish } from '../../../src/catalog/schema.ts';
import { depthLimitOf, FACING, SHEETS, UNDERSIDE, type Bounds } from '../../../src/livery/projection.ts';
import { FINISH_LOOKS } from '../../../src/modelling/finishes.ts';
import { PAINT_EFFECTS } from '../scene/paint-effects.ts';
import { FINISH_CODES, type LiveryAtlas } from './atlas.ts';

const float = (value: number) => value.toFixed(4);

/** GLSL that blends a vector of each finish by the code in `liveryFinish`. */
function blendOf(valuesOf: (finish: Finish) => number[]): string {
  const vectorOf = (finish: Finish) => `vec${valuesOf(finish).length}(${valuesOf(finish).map(float).join()})`;
  const steps = FINISHES.filter((finish) => finish !== 'gloss').map(
    (finish) =>
      `(${vectorOf(finish)} - ${vectorOf('gloss')}) * max(dot(liveryFinish, vec2(${FINISH_CODES[finish].map(float).join()})), 0.0)`,
  );
  return [vectorOf('gloss'), ...steps].join(' + ');
}

function lookOf(finish: Finish): number[] {
  const { metalness, roughness, clearcoat, clearcoatRoughness } = FINISH_LOOKS[finish];
  return [metalness, roughness, clearcoat, clearcoatRoughness];
}

const VARYINGS = 'varying vec3 vLiveryPoint;\nvarying vec3 vLiveryNormal;\n';

const VERTEX = `
  vLiveryPoint = (liveryMatrix * vec4(transformed, 1.0)).xyz;
  vLiveryNormal = normalize(liveryNormalMatrix * objectNormal);
`;

const functions = () => `
  uniform sampler2D liveryColours;
  uniform sampler2D liveryFinishes;
  uniform vec4 liveryMappings[${SHEETS.length}];
  uniform float liveryDepths[${SIDES.length}];

  struct LiverySample { vec4 colour; vec2 finish; float rank; };

  float liveryFacing(float cosine) {
    return clamp((cosine - ${float(FACING.from)}) / ${float(FACING.to - FACING.from)}, 0.0, 1.0);
  }

  // The gradients are given, since neighbouring pixels may read different sheets.
  LiverySample readLivery(vec4 mapping, vec2 at, vec2 alongX, vec2 alongY, float reach) {
    LiverySample read = LiverySample(vec4(0.0), vec2(0.0), 0.0);
    if (reach > 0.0 && mapping.x != 0.0) {
      vec2 uv = at * mapping.xy + mapping.zw;
      read.colour = textureGrad(liveryColours, uv, alongX * mapping.xy, alongY * mapping.xy) * reach;
      if (read.colour.a > 0.0) {
        vec4 code = textureGrad(liveryFinishes, uv, alongX * mapping.xy, alongY * mapping.xy);
        vec3 straight = code.a > 0.0 ? code.rgb / code.a : vec3(0.5, 0.0, 0.5);
        read.finish = straight.rb * 2.0 - 1.0;
        read.rank = straight.g;
      }
    }
    return read;
  }

  // Puts the two in order, with the lower one first.
  void orderLivery(inout LiverySample first, inout LiverySample second) {
    if (first.rank > second.rank) {
      LiverySample higher = first;
      first = second;
      second = higher;
    }
  }

  void coverLivery(inout vec4 colour, inout vec2 finish, LiverySample above) {
    colour = colour * (1.0 - above.colour.a) + above.colour;
    finish = mix(finish, above.finish, above.colour.a);
  }
`;

/** A sorting network for five values. */
const SWAPS = ['ab', 'de', 'ce', 'cd', 'be', 'ad', 'ac', 'bd', 'bc'];

const baseCoat = () => `
  vec4 liveryColour = vec4(0.0);
  vec2 liveryFinish = vec2(0.0);
  {
    vec3 p = vLiveryPoint, dx = dFdx(p), dy = dFdy(p);
    #ifdef FLAT_SHADED
      vec3 n = normalize(cross(dx, dy));
    #else
      vec3 n = normalize(vLiveryNormal) * (gl_FrontFacing ? 1.0 : -1.0);
    #endif
    bool isLeft = n.x > 0.0, isFront = n.z > 0.0;
    vec2 flank = vec2(isLeft ? -1.0 : 1.0, 1.0), end = vec2(isFront ? 1.0 : -1.0, 1.0);
    const vec2 LEFT = vec2(-1.0, 1.0), TOP = vec2(1.0, -1.0);
    float onFlank = liveryFacing(abs(n.x)) * (isLeft ? step(liveryDepths[0], p.x) : step(liveryDepths[1], -p.x));
    float onEnd = liveryFacing(abs(n.z)) * (isFront ? step(liveryDepths[3], p.z) : step(liveryDepths[4], -p.z));
    LiverySample a = readLivery(isLeft ? liveryMappings[0] : liveryMappings[1], p.zy * flank, dx.zy * flank, dy.zy * flank, onFlank);
    LiverySample b = readLivery(liveryMappings[2], p.xz * TOP, dx.xz * TOP, dy.xz * TOP, liveryFacing(n.y));
    LiverySample c = readLivery(isFront ? liveryMappings[3] : liveryMappings[4], p.xy * end, dx.xy * end, dy.xy * end, onEnd);
    LiverySample d = readLivery(liveryMappings[5], p.zy * LEFT, dx.zy * LEFT, dy.zy * LEFT, 1.0);
    LiverySample e = readLivery(liveryMappings[6], p.xz * TOP, dx.xz * TOP, dy.xz * TOP, step(${float(UNDERSIDE)}, n.y));
    ${SWAPS.map(([first, second]) => `orderLivery(${first}, ${second});`).join('\n')}
    ${['a', 'b', 'c', 'd', 'e'].map((each) => `coverLivery(liveryColour, liveryFinish, ${each});`).join('\n')}
  }
  float liveryCover = liveryColour.a;
  liveryFinish /= max(liveryCover, 0.001);
  vec3 liveryTint = sRGBTransferEOTF(vec4(min(liveryColour.rgb / max(liveryCover, 0.001), 1.0), 1.0)).rgb;
  #if defined(USE_COLOR) || defined(USE_COLOR_ALPHA)
    liveryTint *= vColor.rgb;
  #endif
  vec4 liveryLook = ${blendOf(lookOf)};
  #ifndef USE_CLEARCOAT
    liveryLook.y = min(liveryLook.y, liveryLook.w + 0.2);
  #endif
  diffuseColor.rgb = mix(diffuseColor.rgb, liveryTint, liveryCover);
  metalnessFactor = mix(metalnessFactor, liveryLook.x, liveryCover);
  roughnessFactor = mix(roughnessFactor, liveryLook.y, liveryCover);
`;

/** From here on, the code that reads the uniform `paintEffects` gets those of the livery's finish. */
const effects = () => `
  vec2 liveryEffects = mix(paintEffects, ${blendOf((finish) => PAINT_EFFECTS[finish])}, liveryCover);
  #define paintEffects liveryEffects
`;

const CLEAR_COAT = `
  #ifdef USE_CLEARCOAT
    material.clearcoat = mix(material.clearcoat, liveryLook.z, liveryCover);
    material.clearcoatRoughness = mix(material.clearcoatRoughness, min(max(liveryLook.w, 0.0525) + geometryRoughness, 1.0), liveryCover);
  #endif
  #ifdef USE_IRIDESCENCE
    material.iridescence *= 1.0 - liveryCover;
  #endif
`;

const NO_SHEETS = SHEETS.map(() => new Vector4(0, 0, 0, 0));

function createUniforms() {
  return {
    liveryMatrix: { value: new Matrix4() },
    liveryNormalMatrix: { value: new Matrix3() },
    liveryColours: { value: null as Texture | null },
    liveryFinishes: { value: null as Texture | null },
    liveryMappings: { value: NO_SHEETS },
    liveryDepths: { value: SIDES.map(() => 0) },
  };
}
type Uniforms = ReturnType<typeof createUniforms>;

/** `liveryId` tells `MergedCargo` which materials show the same livery. */
type Liveried = Material & { liveryUniforms?: () => Uniforms; liveryId?: string };

function addLivery(shader: WebGLProgramParametersWithUniforms, uniforms: Uniforms): void {
  Object.assign(shader.uniforms, uniforms);
  const before = (chunk: string, code: string) => [`#include <${chunk}>`, `${code}\n#include <${chunk}>`] as const;
  shader.vertexShader =
    `uniform mat4 liveryMatrix;\nuniform mat3 liveryNormalMatrix;\n${VARYINGS}${shader.vertexShader}`.replace(
      ...before('project_vertex', VERTEX),
    );
  const hasEffects = 'paintEffects' in shader.uniforms;
  shader.fragmentShader = `${VARYINGS}${functions()}${shader.fragmentShader}`
    .replace(...before('normal_fragment_begin', baseCoat() + (hasEffects ? effects() : '')))
    .replace(...before('lights_fragment_begin', CLEAR_COAT));
}

/** A material's shader is changed once, when it first has a livery. All else is in uniforms. */
function uniformsOf(material: Liveried): Uniforms {
  if (material.liveryUniforms) return material.liveryUniforms();
  const uniforms = createUniforms();
  const [key, change] = [material.customProgramCacheKey(), material.onBeforeCompile.bind(material)];
  material.liveryUniforms = () => uniforms;
  material.customProgramCacheKey = () => `${key} livery`;
  material.onBeforeCompile = (shader, renderer) => {
    change(shader, renderer);
    addLivery(shader, uniforms);
  };
  material.needsUpdate = true;
  return uniforms;
}

/** `matrix` leads from the mesh's space to the vehicle's at rest, so the livery moves with a door that opens. */
export function showLivery(material: Liveried, matrix: Matrix4, atlas: LiveryAtlas, bounds: Bounds): void {
  const uniforms = uniformsOf(material);
  uniforms.liveryMatrix.value.copy(matrix);
  uniforms.liveryNormalMatrix.value.getNormalMatrix(matrix);
  uniforms.liveryColours.value = atlas.colours;
  uniforms.liveryFinishes.value = atlas.finishes;
  uniforms.liveryMappings.value = atlas.mappings;
  uniforms.liveryDepths.value = SIDES.map((side) => depthLimitOf(side, bounds));
  material.liveryId = atlas.colours.uuid;
}

export function hideLivery(material: Liveried): void {
  const uniforms = uniformsOf(material);
  uniforms.liveryColours.value = uniforms.liveryFinishes.value = null;
  uniforms.liveryMappings.value = NO_SHEETS;
  material.liveryId = undefined;
}
