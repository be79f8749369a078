import { opened } from '../../session/session.ts';
import { hover, select, stage, useStudio } from '../../session/state.ts';
import { announce, dismiss } from '../../ui/notices.ts';
import { useStage } from '../../viewer/state/view-state.ts';
import { history } from './state/editor.ts';
import './editor.css';
import { resumeWith, useMode } from './editor-mode.ts';
import { Outline } from './Outline.tsx';
import { Panel } from './Panel.tsx';
import { takePictures } from './scene/pictures.ts';
import { listenForClicks, listenForDrops } from './scene/pointer.ts';
import { followSelection, open } from './state/subject.ts';

/** Pictures are taken once the 3D view has come to rest after an edit. */
function followWithPictures(): () => void {
  return useStage.subscribe(({ isBusy }, before) => before.isBusy && !isBusy && void takePictures());
}

function undo(): void {
  announce(`Undone: ${history.store.getState().step}`);
  history.undo();
}

function redo(): void {
  history.redo();
  announce(`Redone: ${history.store.getState().step}`);
}

export function openEditor(): void {
  if (useMode.getState().editor) return;
  const running = new AbortController();
  stage(undefined);
  const stops = [followSelection(), followWithPictures()];
  listenForClicks(running.signal);
  listenForDrops(running.signal);

  const close = () => {
    running.abort();
    for (const stop of stops) stop();
    void takePictures();
    hover([]);
    dismiss('editor');
    resumeWith(undefined);
    useMode.setState({ editor: undefined });
    select({ ...useStudio.getState().selection });
  };
  resumeWith(opened.shelved?.id);
  useMode.setState({ editor: { Outline, Panel, history: { store: history.store, undo, redo }, close } });
  open({ kind: useStudio.getState().committed.root.slots.length > 0 ? 'pieces' : 'size' });
}
