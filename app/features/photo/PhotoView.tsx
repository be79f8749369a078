import { ChevronsLeftRight, Download, FlipHorizontal2, Scan, X } from 'lucide-react';
import { useState, type CSSProperties, type PointerEvent } from 'react';
import { useSession, useSessionState } from '../../session/context.tsx';
import { download } from '../../ui/download.ts';
import { Reason } from '../../ui/Tone.tsx';
import { photoOf, type MarkedPhoto } from './marked-photo.ts';
import { PhotoCanvas } from './PhotoCanvas.tsx';
import { useDrawnPhoto } from './use-drawn-photo.ts';

const JPEG_QUALITY = 0.93;

function BeforeAndAfter({ before, after }: { before: HTMLCanvasElement; after: HTMLCanvasElement }) {
  const [split, setSplit] = useState(0);
  const follow = ({ currentTarget, clientX, pointerId, type }: PointerEvent) => {
    if (type === 'pointerdown') currentTarget.setPointerCapture(pointerId);
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    setSplit(Math.round(Math.min(Math.max((clientX - left) / width, 0), 1) * 100));
  };
  const style = { '--aspect': before.width / before.height, '--split': `${split}%` } as CSSProperties;
  return (
    <div className="photo-frame" style={style} onPointerDown={follow} onPointerMove={follow}>
      <PhotoCanvas of={after} role="img" aria-label="Your photo, with the chosen wheels" />
      <PhotoCanvas of={before} className="before" />
      <label className="photo-split">
        <input
          className="unseen"
          type="range"
          aria-label="Before and after"
          aria-valuetext={`${split}% before`}
          step="any"
          value={split}
          onChange={({ target }) => setSplit(Math.round(target.valueAsNumber))}
        />
        <ChevronsLeftRight />
      </label>
      {split > 12 && <span className="photo-tag">Before</span>}
      {split < 88 && <span className="photo-tag after">After</span>}
    </div>
  );
}

/** The photo with the chosen wheels. It lies over the 3D view, so the panels go on choosing the wheels. */
export function PhotoView({ marked }: { marked: MarkedPhoto }) {
  const session = useSession();
  const store = photoOf(session);
  const { picture, failure, isBusy } = useDrawnPhoto(
    marked,
    useSessionState(({ preview, working }) => preview ?? working),
  );
  const save = () =>
    picture?.toBlob(
      (blob) => {
        const name = `${marked.name} with new wheels.jpg`;
        if (!blob) return session.notify({ id: 'photo', tone: 'caution', text: `${name} could not be made.` });
        download(blob, name);
        session.announce(`${name} is in your downloads.`);
      },
      'image/jpeg',
      JPEG_QUALITY,
    );
  return (
    <section className="photo-view" aria-label="On your photo" aria-busy={isBusy}>
      <div className="photo-room">
        <BeforeAndAfter before={marked.photo} after={picture ?? marked.photo} />
        {isBusy && <progress aria-label="Drawing the wheels" />}
      </div>
      <div role="alert">{failure && <Reason tone="caution">{`The wheels could not be drawn. ${failure}`}</Reason>}</div>
      <div className="row">
        <button className="button" onClick={() => store.setState({ isMarking: true })}>
          <Scan /> Adjust
        </button>
        {!(marked.marks.front && marked.marks.rear) && (
          <button
            className="button"
            title="Turns the wheel to face the other way"
            onClick={() => store.setState({ marked: { ...marked, isFlipped: !marked.isFlipped } })}
          >
            <FlipHorizontal2 /> Turn
          </button>
        )}
        <button
          className="button primary"
          disabled={!picture}
          aria-disabled={isBusy}
          onClick={isBusy ? undefined : save}
        >
          <Download /> Download
        </button>
        <button className="button" aria-label="Close the photo" onClick={() => store.setState({ isShown: false })}>
          <X /> <span className="wide-only">Close</span>
        </button>
      </div>
    </section>
  );
}
