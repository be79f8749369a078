/** The shaders that refine a picture. None of them is a variant of a part's own shader, so refining compiles only these. */
import {
  ConstantAlphaFactor,
  CustomBlending,
  DoubleSide,
  Matrix4,
  NoBlending,
  OneMinusConstantAlphaFactor,
  ShaderMaterial,
  Vector3,
  type Texture,
} from 'three';

const QUAD_VERTEX = `
  varying vec2 at;
  void main() {
    at = uv;
    gl_Position = vec4(position.xy, 0.0, 1.0);
  }`;
const OVER_ALL = { vertexShader: QUAD_VERTEX, depthTest: false, depthWrite: false };

/** Mixes a texture into the target, by the share `blendAlpha`. */
export function mixPass() {
  const uniforms = { source: { value: null as Texture | null } };
  const material = new ShaderMaterial({
    ...OVER_ALL,
    uniforms,
    fragmentShader: 'uniform sampler2D source; varying vec2 at; void main() { gl_FragColor = texture2D(source, at); }',
    blending: CustomBlending,
    blendSrc: ConstantAlphaFactor,
    blendDst: OneMinusConstantAlphaFactor,
  });
  return { material, uniforms };
}

/**
 * Draws how much of one distant light is kept from each point. Red is the light that a part misses, and green the light
 * that it would get in the open. Blue and alpha are the same for the ground.
 */
export function shadePass() {
  const uniforms = {
    depths: { value: null as Texture | null },
    toLight: { value: new Matrix4() },
    direction: { value: new Vector3() },
    texel: { value: 0 },
    seed: { value: 0 },
    isGround: { value: false },
  };
  const material = new ShaderMaterial({
    uniforms,
    side: DoubleSide,
    blending: NoBlending,
    vertexShader: `
      #include <common>
      #include <morphtarget_pars_vertex>
      #include <skinning_pars_vertex>
      varying vec3 world;
      void main() {
        #include <skinbase_vertex>
        #include <begin_vertex>
        #include <morphtarget_vertex>
        #include <skinning_vertex>
        #include <project_vertex>
        world = (modelMatrix * vec4(transformed, 1.0)).xyz;
      }`,
    fragmentShader: `
      #include <common>
      uniform highp sampler2D depths;
      uniform mat4 toLight;
      uniform vec3 direction;
      uniform float texel, seed;
      uniform bool isGround;
      varying vec3 world;
      const int TAPS = 6;
      void main() {
        vec3 normal = normalize(cross(dFdx(world), dFdy(world)));
        float open = max(dot(normal, direction), 0.0);
        // The taps lie in the surface's own plane, so that it never shades itself. They blur one light into the next.
        vec3 across = normalize(cross(normal, abs(normal.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
        float reach = texel * (isGround ? 60.0 : 4.0);
        float turn = PI2 * fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))) + seed);
        float missed = 0.0;
        for (int tap = 0; tap < TAPS; tap++) {
          float angle = turn + float(tap) * 2.39996;
          vec3 aside = (across * cos(angle) + cross(normal, across) * sin(angle)) * sqrt((float(tap) + 0.5) / float(TAPS));
          vec3 point = world + aside * reach + (normal * 1.5 + direction) * texel;
          vec3 seen = (toLight * vec4(point, 1.0)).xyz * 0.5 + 0.5;
          bool isOnMap = all(lessThan(abs(seen.xy - 0.5), vec2(0.5)));
          missed += float(isOnMap && texture2D(depths, seen.xy).r < min(seen.z, 1.0)) / float(TAPS);
        }
        vec2 light = vec2(missed * open, open);
        gl_FragColor = isGround ? vec4(0.0, 0.0, light) : vec4(light, 0.0, 0.0);
      }`,
  });
  return { material, uniforms };
}

/** Draws the mean picture, darkened by the mean shade. The picture is premultiplied, and already in the screen's colours. */
export function finishPass() {
  const uniforms = {
    picture: { value: null as Texture | null },
    shade: { value: null as Texture | null },
    strength: { value: 0 },
    groundLight: { value: 1 },
    hasGround: { value: false },
  };
  const material = new ShaderMaterial({
    ...OVER_ALL,
    uniforms,
    blending: NoBlending,
    fragmentShader: `
      uniform sampler2D picture, shade;
      uniform float strength, groundLight;
      uniform bool hasGround;
      varying vec2 at;
      // Each model has its own occlusion baked in, so this adds only a part of the true shade.
      const float ON_PARTS = 0.46, ON_GROUND = 0.94, ON_DRAWN_GROUND = 0.75;
      void main() {
        vec4 colour = texture2D(picture, at);
        vec4 light = texture2D(shade, at);
        float glow = smoothstep(0.85, 1.0, max(colour.r, max(colour.g, colour.b)));
        float onPart = light.r / (light.g + 0.06) * ON_PARTS * (1.0 - glow);
        float onGround = smoothstep(0.04, 1.0, light.b / groundLight) * ON_GROUND;
        if (hasGround) colour.rgb *= 1.0 - light.b / groundLight * ON_DRAWN_GROUND * strength;
        gl_FragColor = vec4(colour.rgb * (1.0 - onPart * strength), mix(colour.a, max(colour.a, onGround), strength));
      }`,
  });
  return { material, uniforms };
}
