import { ChevronLeft } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { designsFor } from '../../../src/livery/ready-made.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import type { Session } from '../../session/session.ts';
import { PanelFrame } from '../../ui/PanelFrame.tsx';
import { Segments } from '../../ui/Segments.tsx';
import { addPictures } from './add-layer.ts';
import { Designs } from './Designs.tsx';
import { liveryEditorOf } from './editor.ts';
import { Layers } from './Layers.tsx';
import { OnVehicle } from './OnVehicle.tsx';
import './livery.css';

const PAGES = [
  ['designs', 'Ready-made'],
  ['layers', 'Your layers'],
] as const;

/** Pictures that are dropped on the screen become layers. The page would otherwise try to open them as a catalog. */
function listenForPictureDrops(session: Session, screen: HTMLElement): () => void {
  const onDrop = (event: DragEvent) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || !files.every(({ type }) => type.startsWith('image/'))) return;
    event.preventDefault();
    void addPictures(session, files);
  };
  screen.addEventListener('drop', onDrop);
  return () => screen.removeEventListener('drop', onDrop);
}

export default function LiveryPanel() {
  const session = useSession();
  const editor = liveryEditorOf(session);
  const vehicle = useSessionState(({ committed }) => committed.vehicle);
  const hasDesigns = useSessionState(
    ({ committed: { build } }) => designsFor(build.vehicle).length > 0 || Boolean(build.livery?.design),
  );
  const page = useStore(editor.store, (state) => (hasDesigns ? state.page : 'layers'));
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const screen = body.current?.closest<HTMLElement>('.screen');
    return screen ? listenForPictureDrops(session, screen) : undefined;
  }, [session]);
  useEffect(() => () => editor.select(undefined), [editor]);
  return (
    <PanelFrame trail={[vehicle.name, 'Paint']} title="Livery">
      <div ref={body} className="livery">
        <div className="row">
          <button className="button quiet small up" onClick={() => session.select({ kind: 'paint' })}>
            <ChevronLeft /> Paint
          </button>
          {hasDesigns && (
            <Segments
              label="Livery"
              options={PAGES}
              value={page}
              onChange={(next) => editor.store.setState({ page: next, selected: undefined })}
            />
          )}
        </div>
        {page === 'designs' ? <Designs /> : <Layers />}
      </div>
      <OnVehicle />
    </PanelFrame>
  );
}
