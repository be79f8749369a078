/** Takes the 3D view's pointer and keys while the livery is edited, and draws the selected layer's frame over it. */
import { RotateCw } from 'lucide-react';
import { useEffect } from 'react';
import { createPortal } from 'react-dom';
import { useStore } from 'zustand';
import type { Layer } from '../../../src/assembly/livery.ts';
import { turned, type Flat } from '../../../src/livery/shapes/projection.ts';
import type { Handle } from '../../../src/livery/transforms.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { useViewer } from '../../viewer/session-viewer.ts';
import { useLayers } from './editor.ts';
import { dragHandle, listenForDrags } from './gestures.ts';
import { onLayerKey } from './keys.ts';
import { surfaceOf } from './surface.ts';

/** Places on a layer, in halves of its width and its height. */
const CORNERS: Flat[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];
const LINE: Flat[] = [
  [-1, 0],
  [1, 0],
];
/** How far the handle that turns a layer stands off it, in pixels. */
const STALK_PX = 34;
/** A handle is left out if it is nearer than this to the centre, where it would keep the layer from being moved. */
const LEAST_APART_PX = { mouse: 10, touch: 26 };

function handlesOf({ kind }: Layer): [Handle, Flat][] {
  if (kind === 'split') return [];
  const edges: [Handle, Flat][] = [
    ['width', [1, 0]],
    ['width', [-1, 0]],
    ['height', [0, -1]],
  ];
  return kind === 'stripe' ? edges : [...edges, ...CORNERS.map((corner): [Handle, Flat] => ['scale', corner])];
}

function Frame({ layer, canvas }: { layer: Layer; canvas: HTMLCanvasElement }) {
  const session = useSession();
  // The view's state is set after each frame, so this follows the camera and the size of the view.
  const { open, explode, status } = useStore(useViewer().view);
  const surface = surfaceOf(session);
  if (!surface?.isFacing(layer) || layer.isHidden || open || explode || status !== 'ready') return null;

  const depth = surface.depthOf(layer);
  const pixelAt = ([along, across]: Flat): Flat | undefined => {
    const [x, y] = turned([(along * layer.width) / 2, (across * layer.height) / 2], layer.turn);
    const shown = surface.inView(layer.side, [layer.x + x, layer.y + y], depth);
    return shown && [(shown[0] * canvas.clientWidth) / 100, (shown[1] * canvas.clientHeight) / 100];
  };
  const isSplit = layer.kind === 'split';
  const [centre, top, outline] = [pixelAt([0, 0]), pixelAt([0, 1]), (isSplit ? LINE : CORNERS).map(pixelAt)];
  if (!centre || !top || outline.includes(undefined)) return null;
  const apart = ([x, y]: Flat) => Math.hypot(x - centre[0], y - centre[1]);
  const foot = isSplit ? centre : top;
  const stalk = STALK_PX / (apart(top) || 1);
  const knob: Flat = [foot[0] + (top[0] - centre[0]) * stalk, foot[1] + (top[1] - centre[1]) * stalk];
  const least = matchMedia('(pointer: coarse)').matches ? LEAST_APART_PX.touch : LEAST_APART_PX.mouse;
  const handles = handlesOf(layer).flatMap(([handle, place]) => {
    const at = pixelAt(place);
    return at && apart(at) >= least ? [{ handle, at, key: place.join() }] : [];
  });
  const path = `M${outline.join('L')}ZM${foot.join()}L${knob.join()}`;
  return (
    <div className="layer-frame" aria-hidden>
      <svg>
        <path d={path} />
        <path d={path} />
      </svg>
      {[...handles, { handle: 'turn' as const, at: knob, key: 'turn' }].map(({ handle, at: [left, down], key }) => (
        <span
          key={key}
          data-handle={handle}
          style={{ left, top: down }}
          onPointerDown={(event) => {
            event.preventDefault();
            canvas.focus({ preventScroll: true });
            dragHandle(session, event.nativeEvent, layer, handle);
          }}
        >
          {handle === 'turn' && <RotateCw />}
        </span>
      ))}
    </div>
  );
}

export function OnVehicle() {
  const [session, viewer] = [useSession(), useViewer()];
  const canvas = useStore(viewer.renderer, (renderer) => renderer?.gl.domElement);
  const { selected } = useLayers();
  const previewed = useSessionState(({ preview }) =>
    preview?.build.livery?.layers?.find(({ id }) => id === selected?.id),
  );
  useEffect(() => {
    if (!canvas) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    viewer.view.setState({ isPickable: false });
    listenForDrags(session, canvas, signal);
    const onKey = (event: KeyboardEvent) => event.target === canvas && onLayerKey(session, event);
    canvas.parentElement?.addEventListener('keydown', onKey, { capture: true, signal });
    return () => {
      listening.abort();
      viewer.view.setState({ isPickable: true });
    };
  }, [session, viewer, canvas]);
  const layer = previewed ?? selected;
  return layer && canvas?.parentElement && createPortal(<Frame layer={layer} canvas={canvas} />, canvas.parentElement);
}
