import { useStore } from 'zustand';
import { useSession, useSessionState } from '../../session/context.tsx';
import { photoOf, suitsPhoto } from './marked-photo.ts';
import { PhotoDialog } from './PhotoDialog.tsx';
import { PhotoView } from './PhotoView.tsx';
import './photo.css';

export default function PhotoScreen() {
  const { marked, isShown, isMarking } = useStore(photoOf(useSession()));
  if (!useSessionState(({ committed }) => suitsPhoto(committed))) return null;
  return (
    <>
      {marked && isShown && <PhotoView marked={marked} />}
      {isMarking && <PhotoDialog />}
    </>
  );
}
