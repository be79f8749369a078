/** What a first visit needs of the photo: its button, and the place where it will be shown. */
import { Camera } from 'lucide-react';
import { useStore } from 'zustand';
import { useSession, useSessionState } from '../../session/context.tsx';
import { loadOnDemand } from '../../ui/load-on-demand.ts';
import { onDemand } from '../../ui/OnDemand.tsx';
import { useViewState } from '../../viewer/session-viewer.ts';
import { photoOf, suitsPhoto } from './marked-photo.ts';

const WHAT = 'The photo view';
const load = () => import('./PhotoScreen.tsx');
const PhotoScreen = onDemand(WHAT, load);

export function PhotoButton() {
  const session = useSession();
  const store = photoOf(session);
  const { marked, isShown } = useStore(store);
  const isSuited = useSessionState(({ committed }) => suitsPhoto(committed));
  const canDraw = useViewState(({ status }) => status !== 'unavailable');
  if (!isSuited || !canDraw) return null;
  const onClick = () =>
    loadOnDemand(session, WHAT, load).then(() => store.setState(marked ? { isShown: !isShown } : { isMarking: true }));
  return (
    <button className="button" onClick={() => void onClick()}>
      <Camera /> {isShown ? 'Back to 3D' : 'On a photo'}
    </button>
  );
}

export function Photo() {
  return useStore(photoOf(useSession()), ({ isShown, isMarking }) => isShown || isMarking) && <PhotoScreen />;
}
