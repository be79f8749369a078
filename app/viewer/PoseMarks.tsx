import { useSame } from '../ui/same.ts';
import { ToneIcon } from '../ui/Tone.tsx';
import { useViewState } from './session-viewer.ts';
import './pose-marks.css';

/** Rings over the view at the marked places of the pose. The panel that set the pose says the same in words. */
export default function PoseMarks() {
  return useViewState(useSame((view) => view.marks)).map(({ key, text, isContact, left, top }) => (
    <div
      key={key}
      className="pose-mark"
      data-contact={isContact || undefined}
      style={{ left: `${left}%`, top: `${top}%` }}
      aria-hidden
    >
      {/* The label slides along its line, so that it never leaves the view. */}
      <span style={{ translate: `${-left}%` }}>
        <ToneIcon tone={isContact ? 'caution' : 'pass'} /> {text}
      </span>
    </div>
  ));
}
