/** What a renderer's device can do, and when it has done it. */
import type { WebGLRenderer } from 'three';

/** Without a GPU, drawing takes the processor from the page. */
export function hasGpu(gl: WebGLRenderer): boolean {
  const context = gl.getContext();
  const names = context.getExtension('WEBGL_debug_renderer_info');
  const name = String(context.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
  return !/swiftshader|llvmpipe|softpipe|basic render/i.test(name);
}

/** Whether it can draw into the buffers that hold a mean of many frames. */
export function canAverage(gl: WebGLRenderer): boolean {
  return ['EXT_color_buffer_float', 'EXT_color_buffer_half_float'].some((extension) => gl.extensions.has(extension));
}

/**
 * Waits, without blocking, until the GPU has done all that it was given, and asks it again after each `pause`. Gives the
 * milliseconds for which it was known to be busy.
 */
export async function untilDrawn(gl: WebGLRenderer, pause: (resume: () => void) => void): Promise<number> {
  const context = gl.getContext() as WebGL2RenderingContext;
  const fence = context.fenceSync(context.SYNC_GPU_COMMANDS_COMPLETE, 0);
  if (!fence) return Infinity;
  context.flush();
  const start = performance.now();
  let pendingAt = start;
  do {
    pendingAt = performance.now();
    await new Promise<void>((resume) => pause(resume));
  } while (context.getSyncParameter(fence, context.SYNC_STATUS) === context.UNSIGNALED);
  context.deleteSync(fence);
  return pendingAt - start;
}
