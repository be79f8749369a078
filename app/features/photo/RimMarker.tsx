import { Move, Plus } from 'lucide-react';
import { useRef, useState, type CSSProperties, type KeyboardEvent, type MouseEvent, type PointerEvent } from 'react';
import { handleAt, plus, reachOf, withHandle, type Ellipse, type Handle, type Point } from './ellipse.ts';
import { PhotoCanvas } from './PhotoCanvas.tsx';

const HANDLE_NAMES: [Handle, string][] = [
  ['centre', 'Middle of the rim'],
  ['top', 'Top of the rim'],
  ['right', 'Right edge of the rim'],
  ['bottom', 'Bottom of the rim'],
  ['left', 'Left edge of the rim'],
];
const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** A rim fills this share of the view's shorter side while it is marked. */
const RIM_IN_VIEW = 0.56;

function percentOf({ x, y }: Point, { width, height }: HTMLCanvasElement): CSSProperties {
  return { left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` };
}

/** Where a pointer is on the photo, in the photo's pixels. */
function pointOf({ clientX, clientY }: MouseEvent, sheet: Element | null, photo: HTMLCanvasElement): Point {
  const { left = 0, top = 0, width = 1 } = sheet?.getBoundingClientRect() ?? {};
  return plus({ x: 0, y: 0 }, { x: clientX - left, y: clientY - top }, photo.width / width);
}

function keptIn({ width, height }: HTMLCanvasElement, { x, y }: Point): Point {
  return { x: Math.min(Math.max(x, 0), width), y: Math.min(Math.max(y, 0), height) };
}

/** Where an arrow key moves a point. With Shift it goes ten steps. */
function byArrow(event: KeyboardEvent, from: Point, step: number): Point | undefined {
  const arrow = ARROWS[event.key];
  if (arrow) event.preventDefault();
  return arrow && plus(from, arrow, step * (event.shiftKey ? 10 : 1));
}

function Outline({ ellipse: { centre, up, right }, photo }: { ellipse: Ellipse; photo: HTMLCanvasElement }) {
  const transform = `matrix(${[up.x, up.y, right.x, right.y, centre.x, centre.y].join()})`;
  return (
    <svg viewBox={`0 0 ${photo.width} ${photo.height}`} aria-hidden>
      <circle r={1} transform={transform} />
      <circle r={1} transform={transform} />
    </svg>
  );
}

interface PickerProps {
  photo: HTMLCanvasElement;
  /** The other wheel's mark. */
  other: Ellipse | undefined;
  label: string;
  onPick: (point: Point) => void;
}

/** The whole photo, on which the user points at a wheel. The cross is for the keyboard. */
export function WheelPicker({ photo, other, label, onPick }: PickerProps) {
  const [cross, setCross] = useState({ x: photo.width / 2, y: photo.height * 0.65 });
  const onKeyDown = (event: KeyboardEvent) =>
    setCross(keptIn(photo, byArrow(event, cross, photo.width / 150) ?? cross));
  return (
    <div className="photo-room">
      <button
        className="photo-frame picking"
        style={{ '--aspect': photo.width / photo.height } as CSSProperties}
        aria-label={`${label}: move the cross with the arrow keys, and press Enter`}
        autoFocus
        onKeyDown={onKeyDown}
        onClick={(event) => onPick(event.detail === 0 ? cross : pointOf(event, event.currentTarget, photo))}
      >
        <PhotoCanvas of={photo} />
        {other && <Outline ellipse={other} photo={photo} />}
        <span className="rim-handle" style={percentOf(cross, photo)}>
          <Plus />
        </span>
      </button>
    </div>
  );
}

interface MarkerProps {
  photo: HTMLCanvasElement;
  ellipse: Ellipse;
  onChange: (ellipse: Ellipse) => void;
}

/** A close view of one rim, with the handles of its ellipse. */
export function RimMarker({ photo, ellipse, onChange }: MarkerProps) {
  const sheet = useRef<HTMLDivElement>(null);
  const grip = useRef<Point>(undefined);
  const [framed, setFramed] = useState(ellipse);
  const reach = reachOf(framed);
  // The view follows only between moves, and only if the ellipse has come near its edge or grown small.
  const reframe = () => {
    const away = plus(ellipse.centre, framed.centre, -1);
    const size = reachOf(ellipse);
    if (Math.hypot(away.x, away.y) + size > 1.45 * reach || size < 0.65 * reach) setFramed(ellipse);
  };
  const move = (handle: Handle, to: Point | undefined) =>
    to && onChange(withHandle(ellipse, handle, keptIn(photo, to)));
  const follow = (event: PointerEvent, handle: Handle) => {
    const at = pointOf(event, sheet.current, photo);
    if (event.type === 'pointerdown') {
      event.currentTarget.setPointerCapture(event.pointerId);
      grip.current = plus(handleAt(ellipse, handle), at, -1);
    } else if (grip.current && event.currentTarget.hasPointerCapture(event.pointerId))
      move(handle, plus(at, grip.current));
  };
  const style = {
    width: `${(50 * RIM_IN_VIEW * photo.width) / reach}cqmin`,
    aspectRatio: photo.width / photo.height,
    translate: `${(-100 * framed.centre.x) / photo.width}% ${(-100 * framed.centre.y) / photo.height}%`,
  };
  return (
    <div className="photo-room">
      <div ref={sheet} className="photo-close-up" style={style}>
        <PhotoCanvas of={photo} />
        <Outline ellipse={ellipse} photo={photo} />
        {HANDLE_NAMES.map(([handle, name]) => (
          <button
            key={handle}
            className={`rim-handle ${handle}`}
            style={percentOf(handleAt(ellipse, handle), photo)}
            aria-label={name}
            aria-description="Drag it, or move it with the arrow keys"
            autoFocus={handle === 'centre'}
            data-repeats
            onPointerDown={(event) => follow(event, handle)}
            onPointerMove={(event) => follow(event, handle)}
            onLostPointerCapture={reframe}
            onKeyDown={(event) => move(handle, byArrow(event, handleAt(ellipse, handle), reach / 100))}
            onKeyUp={reframe}
          >
            {handle === 'centre' && <Move />}
          </button>
        ))}
      </div>
    </div>
  );
}
