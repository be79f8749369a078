import { Download } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { useSession } from '../../session/context.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { LoadStatusLine } from '../../ui/OnDemand.tsx';
import { titleOf } from '../saved-builds/opened-from.ts';
import { KindChoice, OutputControls } from './OutputControls.tsx';
import { settingsOf, type Settings } from './settings.ts';
import { sizeOf } from './render/shot.ts';
import { CameraControls, PlaceControls, VehicleControls } from './ShotControls.tsx';
import { useRenderer } from './use-renderer.ts';
import { useSaving, type Saving } from './use-saving.ts';
import { Viewfinder } from './Viewfinder.tsx';
import './photo-mode.css';

function SaveBar({
  settings,
  saving,
  onSave,
}: {
  settings: Settings;
  saving: Saving;
  onSave: (() => void) | undefined;
}) {
  const { kind, size } = useStore(settings.output);
  const { width, height } = sizeOf(
    useStore(settings.shot, ({ shape }) => shape),
    size,
  );
  const { percent, saved, cancel } = saving;
  const isSaving = percent !== undefined;
  return (
    <div className="photo-save row">
      {isSaving && <progress className="grow" aria-label={`Making the ${kind}`} value={percent} max={100} />}
      <small className={isSaving ? undefined : 'grow'}>
        {isSaving ? `${percent}%` : `${kind === 'video' ? 'MP4' : 'PNG'}, ${width} × ${height}`}
      </small>
      {/* One button does both, so that it keeps the focus. */}
      <button
        className={isSaving ? 'button' : 'button primary'}
        disabled={!onSave}
        onClick={isSaving ? cancel : onSave}
      >
        {!isSaving && <Download />} {isSaving ? 'Cancel' : `Save ${kind}`}
      </button>
      <span className="unseen" role="status">
        {saved && `${saved} is in your downloads.`}
      </span>
    </div>
  );
}

/** Takes the whole screen, and shows the build as it was when this opened. */
export default function PhotoMode({ onClose }: { onClose: () => void }) {
  const session = useSession();
  const [{ snapshot, settings }] = useState(() => ({
    snapshot: session.assembly.snapshot,
    settings: settingsOf(session),
  }));
  const [attempt, setAttempt] = useState(0);
  const [error, setError] = useState<Error>();
  const renderer = useRenderer(snapshot, attempt, setError);
  const saving = useSaving(settings, titleOf(session, snapshot));
  const isSaving = saving.percent !== undefined;
  const retry = () => {
    setError(undefined);
    setAttempt(attempt + 1);
  };
  return (
    <Modal
      title="Photo mode"
      actions={<KindChoice store={settings.output} isDisabled={isSaving} />}
      isSticky
      onClose={onClose}
    >
      <div className="photo-mode">
        <div className="viewfinder">
          <div className="viewfinder-room">
            <div className="viewfinder-fit">
              <Viewfinder
                renderer={renderer}
                settings={settings}
                isPaused={isSaving || error !== undefined}
                onError={setError}
              />
            </div>
          </div>
          {error ? (
            <LoadStatusLine tone="caution" text={error.message} actions={[{ label: 'Retry', run: retry }]} />
          ) : (
            <small>
              <span className="with-mouse">
                Drag to turn. Drag with Shift to move. Scroll to come closer. Click to focus.
              </span>
              <span className="with-touch">Drag to turn. Two fingers move it. Tap to focus.</span>
            </small>
          )}
        </div>
        <div className="photo-controls">
          <fieldset className="photo-fields" disabled={isSaving}>
            <PlaceControls store={settings.shot} />
            <CameraControls store={settings.shot} />
            {renderer && <VehicleControls store={settings.shot} vehicle={renderer.vehicle} snapshot={snapshot} />}
            <OutputControls store={settings.output} />
          </fieldset>
        </div>
        <SaveBar
          settings={settings}
          saving={saving}
          onSave={renderer && !error ? () => void saving.save(renderer) : undefined}
        />
      </div>
    </Modal>
  );
}
