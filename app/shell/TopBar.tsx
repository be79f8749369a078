import { Redo2, Settings2, Undo2 } from 'lucide-react';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { Builds } from '../features/saved-builds/Builds.tsx';
import { Share } from '../features/share/Share.tsx';
import { Presets, Vehicles } from '../features/showroom/Showroom.tsx';
import { Catalogs } from '../features/catalogs/Catalogs.tsx';
import { EditButton } from '../features/editor/EditButton.tsx';
import { useMode, type Undoable } from '../features/editor/editor-mode.ts';
import { GoLive } from '../features/live/GoLive.tsx';
import { OfflineState } from './offline/OfflineStatus.tsx';
import { redo, undo } from '../session/edits.ts';
import { assembly } from '../session/session.ts';
import { usePreferences } from '../features/preferences/preferences.ts';
import { useStudio } from '../session/state.ts';
import { Popover } from '../ui/Popover.tsx';
import { Segments } from '../ui/Segments.tsx';

const OF_BUILD: Undoable = { store: assembly.store, undo, redo };

function onShortcut(event: KeyboardEvent): void {
  const { target, ctrlKey, metaKey, altKey, shiftKey } = event;
  const key = event.key?.toLowerCase();
  // A field that is being typed in has an undo of its own.
  const isTyping = target instanceof HTMLInputElement && ['text', 'search'].includes(target.type) && !target.readOnly;
  if (isTyping || altKey || !(ctrlKey || metaKey) || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  const history = useMode.getState().editor?.history ?? OF_BUILD;
  if (key === 'y' || shiftKey) history.redo();
  else history.undo();
}

function UndoRedo() {
  const history = useMode(({ editor }) => editor?.history) ?? OF_BUILD;
  const { temporal } = history.store;
  const step = useStore(history.store, (state) => state.step);
  const canUndo = useStore(temporal, ({ pastStates }) => pastStates.length > 0);
  const isStaging = useStudio(({ staged }) => staged !== undefined);
  const undone = useStore(temporal, ({ futureStates }) => futureStates.at(-1)?.step);
  useEffect(() => {
    window.addEventListener('keydown', onShortcut);
    return () => window.removeEventListener('keydown', onShortcut);
  }, []);
  return (
    <>
      <span className="last-step clipped">{canUndo && step}</span>
      <button
        className="button quiet"
        aria-label="Undo"
        title={isStaging ? 'Undo the last choice' : canUndo ? `Undo ${step}` : 'Nothing to undo'}
        disabled={!canUndo && !isStaging}
        onClick={history.undo}
      >
        <Undo2 /> <span className="wide-only">Undo</span>
      </button>
      <button
        className="button quiet"
        aria-label="Redo"
        title={undone ? `Redo ${undone}` : 'Nothing to redo'}
        disabled={undone === undefined}
        onClick={history.redo}
      >
        <Redo2 /> <span className="wide-only">Redo</span>
      </button>
    </>
  );
}

function Settings() {
  const { units, theme } = usePreferences();
  return (
    <Popover label="Settings" className="button quiet icon" button={<Settings2 />}>
      {() => (
        <div className="sheet">
          <h2>Units</h2>
          <Segments
            label="Units"
            options={[
              ['metric', 'Metric'],
              ['us', 'US'],
            ]}
            value={units}
            onChange={(chosen) => usePreferences.setState({ units: chosen })}
          />
          <h2>Theme</h2>
          <Segments
            label="Theme"
            options={[
              ['system', 'System'],
              ['light', 'Light'],
              ['dark', 'Dark'],
            ]}
            value={theme}
            onChange={(chosen) => usePreferences.setState({ theme: chosen })}
          />
          <OfflineState />
        </div>
      )}
    </Popover>
  );
}

export function TopBar() {
  return (
    <header className="top-bar">
      <h1>
        <img src="icon.svg" alt="" /> Coachwork
      </h1>
      <Vehicles />
      <Presets />
      <UndoRedo />
      <span className="extras">
        <EditButton />
        <Catalogs />
        <Builds />
        <GoLive />
        <Settings />
      </span>
      <Share />
    </header>
  );
}
