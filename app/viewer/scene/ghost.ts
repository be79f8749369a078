import { Color, ShaderMaterial } from 'three';

/** Makes the material of a see-through part: clear where it faces the camera, and denser toward its outline. */
export function createGhostMaterial(): ShaderMaterial {
  return new ShaderMaterial({
    name: 'ghost',
    transparent: true,
    depthWrite: false,
    uniforms: { tint: { value: new Color(0.36, 0.47, 0.66) } },
    vertexShader: `
    #include <common>
    #include <skinning_pars_vertex>
    varying vec3 facing;
    varying vec3 toEye;
    void main() {
      #include <beginnormal_vertex>
      #include <skinbase_vertex>
      #include <skinnormal_vertex>
      #include <begin_vertex>
      #include <skinning_vertex>
      #include <project_vertex>
      facing = normalMatrix * objectNormal;
      toEye = -mvPosition.xyz;
    }`,
    fragmentShader: `
    uniform vec3 tint;
    varying vec3 facing;
    varying vec3 toEye;
    void main() {
      float edge = 1.0 - abs(dot(normalize(facing), normalize(toEye)));
      gl_FragColor = vec4(tint, 0.035 + 0.3 * edge * edge * edge);
    }`,
  });
}
