import { ImageUp, ShieldCheck } from 'lucide-react';
import { useRef, useState, type DragEvent, type ReactNode } from 'react';
import { useSession } from '../../session/context.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { Segments } from '../../ui/Segments.tsx';
import { Reason } from '../../ui/Tone.tsx';
import { AXLES, photoOf, type Axle, type MarkedPhoto } from './marked-photo.ts';
import { isReadable, MarkStep } from './MarkStep.tsx';
import { readPhoto } from './read-photo.ts';

const AXLE_NAMES = [
  ['front', 'Front wheel'],
  ['rear', 'Rear wheel'],
] as const;

interface FileButtonProps {
  className: string;
  onPick: (file: File | undefined) => void;
  children: ReactNode;
}

function FileButton({ className, onPick, children }: FileButtonProps) {
  return (
    <label className={className}>
      {children}
      <input
        className="unseen"
        type="file"
        accept="image/*"
        onChange={({ target }) => {
          onPick(target.files?.[0]);
          // Clearing the input lets the user pick the same file again.
          target.value = '';
        }}
      />
    </label>
  );
}

/** Takes a photo, and then a mark for each wheel in it. Closing it keeps what has been marked. */
export function PhotoDialog() {
  const store = photoOf(useSession());
  const [marked, setMarked] = useState(store.getState().marked);
  const [axle, setAxle] = useState<Axle>('front');
  const [reading, setReading] = useState<{ name: string; failure?: string }>();
  const latest = useRef<File>(undefined);

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    const { name } = (latest.current = file);
    setReading({ name });
    try {
      const photo = await readPhoto(file);
      if (latest.current !== file) return;
      setMarked({ photo, name: name.replace(/\.\w+$/, ''), marks: {}, isFlipped: false });
      setAxle('front');
      setReading(undefined);
    } catch (error) {
      if (latest.current === file) setReading({ name, failure: (error as Error).message });
    }
  }

  const onDrag = (event: DragEvent) => {
    // The page would take the file for a catalog.
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'drop') void open(event.dataTransfer.files[0]);
  };
  const isComplete = ({ marks }: MarkedPhoto) =>
    AXLES.some((each) => marks[each]) && AXLES.every((each) => isReadable(marks[each]));
  const close = () =>
    store.setState({ isMarking: false, ...(marked && isComplete(marked) && { marked, isShown: true }) });
  const isRearNext = axle === 'front' && !marked?.marks.rear;

  return (
    <Modal title="On a photo of your car" onClose={close}>
      <div className="modal-body photo-marking" onDragOverCapture={onDrag} onDropCapture={onDrag}>
        {marked ? (
          <>
            <div className="row">
              <Segments label="Wheel to mark" options={AXLE_NAMES} value={axle} onChange={setAxle} />
            </div>
            <MarkStep
              key={axle}
              marked={marked}
              axle={axle}
              onChange={(mark) => setMarked({ ...marked, marks: { ...marked.marks, [axle]: mark } })}
            />
          </>
        ) : (
          <div className="photo-invitation">
            <ImageUp />
            <p>Take it from the side or at an angle, a few steps back, with both wheels of one side in view.</p>
            <FileButton className="button primary" onPick={(file) => void open(file)}>
              Choose a photo
            </FileButton>
            <small className="row">
              <ShieldCheck /> It stays in your browser. Nothing is uploaded.
            </small>
          </div>
        )}
        <div role="status">
          {reading?.failure ? <Reason tone="caution">{reading.failure}</Reason> : reading && `Reading ${reading.name}…`}
        </div>
        {marked && (
          <div className="row photo-steps">
            <FileButton className="button" onPick={(file) => void open(file)}>
              Another photo
            </FileButton>
            <button
              className="button primary"
              disabled={isRearNext ? !isReadable(marked.marks.front) : !isComplete(marked)}
              onClick={isRearNext ? () => setAxle('rear') : close}
            >
              {isRearNext ? 'Next: the rear wheel' : 'Show the new wheels'}
            </button>
          </div>
        )}
      </div>
    </Modal>
  );
}
