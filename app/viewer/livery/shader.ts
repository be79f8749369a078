/** Projects a livery's atlas on a paint's base coat. It repeats `reaches` of `src/livery/projection.ts`. */
import { Matrix3, Matrix4, Vector4, type Material, type Texture, type WebGLProgramParametersWithUniforms } from 'three';
import { SIDES } from '../../../src/assembly/livery.ts';
import { FINISHES, type Finish } from '../../../src/catalog/schema.ts';
import { depthLimitOf, LEAST_FACING, SHEETS, UNDERSIDE, type Bounds } from '../../../src/livery/shapes/projection.ts';
import { FINISH_LOOKS } from '../../../src/modelling/finishes.ts';
import { PAINT_EFFECTS } from '../scene/paint-effects.ts';
import { FINISH_CODES, type LiveryAtlas } from './atlas.ts';

/** Where a pixel covers a strip of a sheet that is more than this many times as long as it is wide, it is blurred. */
const MOST_SLANT = 8;

const float = (value: number) => value.toFixed(4);
const faces = (cosine: string) => `${cosine} > ${float(LEAST_FACING)}`;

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

/** A point shows at most three sheets, one along each axis. */
const READS = ['flank', 'top', 'end'];

/** GLSL for how much of each read shows through those of a higher rank. That is cheaper than sorting them. */
function sharesOf(reads: string[]): string {
  const pairs = reads.flatMap((first, at) =>
    reads.slice(at + 1).map(
      (second) => `
        isAbove = step(${second}.code.z, ${first}.code.z);
        ${second}Share *= 1.0 - ${first}.colour.a * isAbove;
        ${first}Share *= 1.0 - ${second}.colour.a * (1.0 - isAbove);`,
    ),
  );
  return `float isAbove, ${reads.map((read) => `${read}Share = 1.0`).join()};${pairs.join('')}`;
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
  uniform float liveryLevel;
  uniform float liveryDepths[${SIDES.length}];

  // The code holds the finish and then the rank.
  struct LiverySample { vec4 colour; vec3 code; };

  // The mipmap is chosen by a pixel's area on the sheet, and not by its longer side, so text stays sharp at a slant.
  // Anisotropic filtering would add half to the time of a frame that is drawn in software.
  float levelOfLivery(vec2 alongX, vec2 alongY) {
    float area = abs(alongX.x * alongY.y - alongX.y * alongY.x);
    return 0.5 * log2(max(area, (dot(alongX, alongX) + dot(alongY, alongY)) / ${float(MOST_SLANT)})) + liveryLevel;
  }

  LiverySample readLivery(vec4 mapping, vec2 at, float level) {
    LiverySample read = LiverySample(vec4(0.0), vec3(0.0));
    if (mapping.x != 0.0) {
      vec2 uv = at * mapping.xy + mapping.zw;
      read.colour = textureLod(liveryColours, uv, level);
      if (read.colour.a > 0.0) {
        vec4 code = textureLod(liveryFinishes, uv, level - 1.0);
        read.code = (code.rbg * vec3(2.0, 2.0, 1.0) - vec3(code.aa, 0.0)) * (1.0 / max(code.a, 0.001));
      }
    }
    return read;
  }
`;

const baseCoat = () => `
  vec4 liveryColour;
  vec2 liveryFinish;
  {
    vec3 p = vLiveryPoint, dx = dFdx(p), dy = dFdy(p);
    #ifdef FLAT_SHADED
      vec3 n = normalize(cross(dx, dy));
    #else
      vec3 n = normalize(vLiveryNormal) * (gl_FrontFacing ? 1.0 : -1.0);
    #endif
    bool isLeft = n.x > 0.0, isFront = n.z > 0.0;
    vec4 flankSheet = isLeft ? liveryMappings[0] : liveryMappings[1], topSheet = liveryMappings[2];
    vec4 endSheet = isFront ? liveryMappings[3] : liveryMappings[4];
    bool onFlank = ${faces('abs(n.x)')} && (isLeft ? p.x >= liveryDepths[0] : -p.x >= liveryDepths[1]) && flankSheet.x != 0.0;
    bool onTop = ${faces('n.y')} && topSheet.x != 0.0;
    bool onEnd = ${faces('abs(n.z)')} && (isFront ? p.z >= liveryDepths[3] : -p.z >= liveryDepths[4]);
    flankSheet = onFlank ? flankSheet : liveryMappings[5];
    topSheet = onTop ? topSheet : liveryMappings[6] * step(${float(UNDERSIDE)}, n.y);
    endSheet *= float(onEnd);
    LiverySample flank = readLivery(flankSheet, vec2(onFlank && !isLeft ? p.z : -p.z, p.y), levelOfLivery(dx.zy, dy.zy));
    LiverySample top = readLivery(topSheet, vec2(p.x, -p.z), levelOfLivery(dx.xz, dy.xz));
    LiverySample end = readLivery(endSheet, vec2(isFront ? p.x : -p.x, p.y), levelOfLivery(dx.xy, dy.xy));
    ${sharesOf(READS)}
    liveryColour = ${READS.map((read) => `${read}.colour * ${read}Share`).join(' + ')};
    liveryFinish = ${READS.map((read) => `${read}.code.xy * (${read}.colour.a * ${read}Share)`).join(' + ')};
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
    liveryLevel: { value: 0 },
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
  uniforms.liveryLevel.value = Math.log2(atlas.density);
  uniforms.liveryDepths.value = SIDES.map((side) => depthLimitOf(side, bounds));
  material.liveryId = atlas.colours.uuid;
}

export function hideLivery(material: Liveried): void {
  const uniforms = uniformsOf(material);
  uniforms.liveryColours.value = uniforms.liveryFinishes.value = null;
  uniforms.liveryMappings.value = NO_SHEETS;
  material.liveryId = undefined;
}
