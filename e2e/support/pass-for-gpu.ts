/** Runs in the page. It gives the emulated GPU another name, and has it finish each frame before it is asked. */
export function passForGpu() {
  const UNMASKED_RENDERER = 0x9246;
  const gl = WebGL2RenderingContext.prototype;
  const wrap = (name, apply) => (gl[name] = new Proxy(gl[name], { apply }));
  window.samples = 0;
  wrap('getParameter', (call, context, [name]) => (name === UNMASKED_RENDERER ? 'A GPU' : call.call(context, name)));
  wrap('copyTexSubImage2D', (call, context, given) => (window.samples++, call.apply(context, given)));
  gl.getSyncParameter = function () {
    if (!window.isQuick)
      return performance.now() > (window.readyAt ??= performance.now() + 200) ? this.SIGNALED : this.UNSIGNALED;
    this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
    return this.SIGNALED;
  };
  wrap('deleteSync', (call, context, given) => ((window.readyAt = undefined), call.apply(context, given)));
}
