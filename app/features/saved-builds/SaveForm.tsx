import { useId, useState } from 'react';
import { useStore } from 'zustand';
import { sameBuild } from '../../../src/assembly/build-fields.ts';
import { paintOf } from '../../../src/assembly/paints.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { SAVED_BUILDS_LIMITS, tidyName } from '../../../src/sharing/saved-builds-file.ts';
import { swatchOf } from '../../session/paint-name.ts';
import { useDrafts } from '../drafts/drafts.ts';
import { useSavedBuilds } from './saved-builds.ts';

/** Suggests a name, such as "Carmine GT coupe". */
function suggestedName({ vehicle, build }: Snapshot): string {
  const channel = vehicle.paints?.[0];
  return `${swatchOf(channel && paintOf(channel, vehicle, build), channel)?.name ?? ''} ${vehicle.name}`.trim();
}

export function SaveForm({ snapshot }: { snapshot: Snapshot }) {
  const id = useId();
  const [name, setName] = useState('');
  const { store, attempt, saveAs, saveOver } = useSavedBuilds();
  const origin = useDrafts().autosave?.currentDraft()?.savedAs;
  // The saved build may have been renamed or deleted since.
  const listed = useStore(store.list, ({ all }) => all?.find((other) => other.id === origin?.id));
  const saved = origin && listed && { ...origin, name: listed.name };
  const { build } = snapshot;
  const isEdited = saved && !sameBuild(saved.build, build);
  return (
    <form
      className="save-form"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(() => saveAs(tidyName(name) || suggestedName(snapshot), build).then(() => setName('')));
      }}
    >
      <label htmlFor={id}>Save this build as</label>
      <input
        id={id}
        className="field"
        autoComplete="off"
        maxLength={SAVED_BUILDS_LIMITS.nameLength}
        placeholder={suggestedName(snapshot)}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      {/* The second click of a double click would save it again. */}
      <button className="button primary" onClick={(event) => event.detail > 1 && event.preventDefault()}>
        Save
      </button>
      {isEdited && (
        <button type="button" className="button shrinks" onClick={() => attempt(() => saveOver(saved, build))}>
          <span className="clipped">Update “{saved.name}”</span>
        </button>
      )}
    </form>
  );
}
