import type { Material, WebGLProgramParametersWithUniforms } from 'three';

/**
 * Blending dims a surface's reflections by its opacity, so a clear lens would hardly show. This makes the lens as opaque
 * as its reflection is bright. A uniform switches it on, so that a lens shares its shader with the windows.
 */
export function addLensReflections(shader: WebGLProgramParametersWithUniforms, { name, opacity }: Material): void {
  shader.uniforms.lensOpacity = { value: name === 'lens' ? opacity : 0 };
  shader.fragmentShader = `uniform float lensOpacity;\n${shader.fragmentShader}`.replace(
    '#include <premultiplied_alpha_fragment>',
    `#ifndef OPAQUE
    if (lensOpacity > 0.0) {
      float cover = clamp(max3(gl_FragColor.rgb), lensOpacity, 1.0);
      gl_FragColor = vec4(gl_FragColor.rgb / cover, cover * gl_FragColor.a / lensOpacity);
    }
    #endif
    #include <premultiplied_alpha_fragment>`,
  );
}
