import { Redo2, Undo2 } from 'lucide-react';
import { useStore } from 'zustand';
import { ReceivedQuote } from '../features/buying/quote/ReceivedQuote.tsx';
import { Catalogs } from '../features/catalogs/Catalogs.tsx';
import { EditButton, EditCopyButton } from '../features/editor/EditButton.tsx';
import { useOpenEditor } from '../features/editor/editor-mode.ts';
import { GoLive } from '../features/live/GoLive.tsx';
import { SettingsMenu } from '../features/preferences/SettingsMenu.tsx';
import { Builds } from '../features/saved-builds/Builds.tsx';
import { Share } from '../features/share/Share.tsx';
import { Presets, Vehicles } from '../features/showroom/Showroom.tsx';
import { useSession } from '../session/context.tsx';
import { InUnits } from '../ui/InUnits.tsx';
import { OfflineStatus } from './offline/OfflineStatus.tsx';
import { undoableOf } from './shortcuts.ts';
import { exportedSiteName } from './site-name.ts';
import { SiteMark } from './SiteMark.tsx';

function UndoRedo() {
  const history = undoableOf(useSession(), useOpenEditor());
  const { temporal } = history.store;
  const step = useStore(history.store, (state) => state.step);
  const canUndo = useStore(temporal, ({ pastStates }) => pastStates.length > 0);
  const undone = useStore(temporal, ({ futureStates }) => futureStates.at(-1)?.step);
  return (
    <>
      <span className="last-step clipped">{canUndo && <InUnits>{step}</InUnits>}</span>
      <button
        className="button quiet"
        aria-label="Undo"
        data-repeats
        title={canUndo ? `Undo ${step}` : 'Nothing to undo'}
        disabled={!canUndo}
        onClick={history.undo}
      >
        <Undo2 /> <span className="wide-only">Undo</span>
      </button>
      <button
        className="button quiet"
        aria-label="Redo"
        data-repeats
        title={undone ? `Redo ${undone}` : 'Nothing to redo'}
        disabled={undone === undefined}
        onClick={history.redo}
      >
        <Redo2 /> <span className="wide-only">Redo</span>
      </button>
    </>
  );
}

export function TopBar() {
  // Files that are dropped on an exported site still open, and their owner needs the way back.
  const isForCustomers = useSession().source.ref.kind !== 'local' && exportedSiteName() !== undefined;
  return (
    <header className="top-bar">
      <h1>
        <SiteMark />
      </h1>
      <Vehicles />
      <Presets />
      <UndoRedo />
      <span className="extras">
        <EditButton />
        {!isForCustomers && <Catalogs actions={(close) => <EditCopyButton onClick={close} />} />}
        <Builds />
        <GoLive />
        <SettingsMenu>
          <OfflineStatus />
        </SettingsMenu>
      </span>
      <Share />
      <ReceivedQuote />
    </header>
  );
}
