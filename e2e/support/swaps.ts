/** Helpers for the tests and the benchmark of part swaps. The probes run in the page, before the app. */

/** Counts in `window.gpu` the WebGL objects that are alive, the bytes in buffers, and all shaders ever compiled. */
export function probeGpu() {
  const gl = WebGL2RenderingContext.prototype;
  const gpu = (window.gpu = { Buffer: 0, Texture: 0, VertexArray: 0, Program: 0, bytes: 0, compiled: 0 });
  const [sizes, bound] = [new WeakMap(), new Map()];
  const watch = (name, note) => {
    gl[name] = new Proxy(gl[name], { apply: (call, context, given) => (note(...given), call.apply(context, given)) });
  };
  for (const kind of ['Buffer', 'Texture', 'VertexArray', 'Program']) {
    watch(`create${kind}`, () => gpu[kind]++);
    watch(`delete${kind}`, (object) => {
      gpu[kind]--;
      gpu.bytes -= sizes.get(object) ?? 0;
    });
  }
  watch('bindBuffer', (target, buffer) => bound.set(target, buffer));
  watch('bufferData', (target, data) => {
    gpu.bytes += (data.byteLength ?? data) - (sizes.get(bound.get(target)) ?? 0);
    sizes.set(bound.get(target), data.byteLength ?? data);
  });
  watch('compileShader', () => gpu.compiled++);
}

/**
 * Lists in `window.rendered` the components that React renders, through the hook of its developer tools. Their names are
 * minified, so each goes by the slot that it is given, or else by the row or panel that it is in.
 */
export function probeReact() {
  const PERFORMED_WORK = 1;
  const PANELS = '[role=treeitem], .slots, .panel, .top-bar, .figures, .notices, .viewport, .app';
  const elementOf = (fiber) =>
    !fiber || fiber.stateNode instanceof Element ? fiber?.stateNode : elementOf(fiber.child);
  const around = (fiber) => fiber && (fiber.stateNode instanceof Element ? fiber.stateNode : around(fiber.return));
  const placeOf = (fiber) => {
    const panel = (elementOf(fiber) ?? around(fiber))?.closest(PANELS);
    if (panel) return panel.dataset.row ? `row ${panel.dataset.row}` : panel.classList[0];
    return `scene /${fiber.memoizedProps?.fullPath ?? ''}`;
  };
  const walk = (fiber) => {
    const isComponent = typeof (fiber.type?.render ?? fiber.type) === 'function';
    if (isComponent && fiber.flags & PERFORMED_WORK) window.rendered.push(placeOf(fiber));
    if (fiber.child === fiber.alternate?.child) return;
    for (let child = fiber.child; child; child = child.sibling) walk(child);
  };
  window.rendered = [];
  window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot: (_, root) => walk(root.current),
  };
}

/**
 * Makes `count` swaps on the open vehicle, five to a slot, going down the tree from a row. Each is drawn before the
 * next. The clicks are made in the page, where a thousand take a fraction of the time.
 */
export function swapParts({ page }, count, firstRow = 0) {
  const swap = async ([wanted, start]) => {
    const drawn = async () => {
      do await new Promise(requestAnimationFrame);
      while (document.querySelector('.viewport[aria-busy=true]'));
    };
    for (let [made, at] = [0, start]; made < wanted; at++) {
      const rows = document.querySelectorAll('[data-row^="/"]');
      rows[at % rows.length].click();
      await drawn();
      for (let turn = 0; turn < 5 && made < wanted; turn++) {
        const others = document.querySelectorAll('[role=group][aria-label=Fits] .choice[aria-pressed=false]');
        const choice = others[(at + turn) % others.length];
        choice?.click();
        await drawn();
        if (choice?.ariaPressed === 'true') made++;
      }
    }
  };
  return page.evaluate(swap, [count, firstRow]);
}
