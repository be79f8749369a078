/** The ready-made liveries, each pictured on the user's own build. */
import { useEffect, useState } from 'react';
import { withLivery } from '../../../src/assembly/build.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { capitalised } from '../../../src/catalog/words.ts';
import type { Design } from '../../../src/livery/designs/design.ts';
import { designsFor, hasOwnPaint, readyMadeOf, withDesign } from '../../../src/livery/ready-made.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { usePreview } from '../../session/use-preview.ts';
import { usePicture } from '../../viewer/use-picture.ts';
import { DesignColours } from './DesignColours.tsx';
import { liveryEditorOf } from './editor.ts';

/** The pictures wait until a colour is no longer being dragged. */
const REST_MS = 400;

/** The build that a design's card shows. It stays the same object until the card would look different. */
function usePictured(design: Design, keepsPaint: boolean): Snapshot | undefined {
  const { store } = useSession();
  const buildOf = ({ vehicle, build }: Snapshot) =>
    withDesign({ vehicle, build: withLivery(build) }, design, keepsPaint);
  const json = useSessionState(({ committed }) => JSON.stringify(buildOf(committed)));
  const [pictured, setPictured] = useState(() => ({
    json,
    snapshot: store.getState().committed.with(JSON.parse(json)),
  }));
  useEffect(() => {
    if (json === pictured.json) return undefined;
    const update = () => setPictured({ json, snapshot: store.getState().committed.with(JSON.parse(json)) });
    const timer = window.setTimeout(update, REST_MS);
    return () => clearTimeout(timer);
  }, [store, json, pictured]);
  return pictured.snapshot;
}

function DesignCard({ design, isChosen, keepsPaint }: { design: Design; isChosen: boolean; keepsPaint: boolean }) {
  const { store, editAndAnnounce } = useSession();
  const picture = usePicture(usePictured(design, keepsPaint), 'tile');
  const previewing = usePreview(() => {
    const { working } = store.getState();
    return isChosen ? undefined : working.with(withDesign(working, design, keepsPaint));
  });
  const name = capitalised(design.name);
  const choose = () =>
    editAndAnnounce((car) => car.load(withDesign(car.snapshot, design, keepsPaint), `${name} livery`, 'edit'));
  const colours = [design.paint.colour, ...design.colours];
  const bands = colours.map((colour, at) => `${colour} 0 ${50 + (50 * at) / design.colours.length}%`);
  return (
    <button className="design" aria-pressed={isChosen} onClick={() => isChosen || choose()} {...previewing}>
      <span
        className="picture"
        aria-busy={picture === undefined}
        style={picture === null ? { background: `linear-gradient(120deg, ${bands.join()})` } : {}}
      >
        {picture && <img src={picture} alt="" />}
      </span>
      {name}
    </button>
  );
}

export function Designs() {
  const session = useSession();
  const committed = useSessionState((state) => state.committed);
  const [wantsOwnPaint, setWantsOwnPaint] = useState(true);
  const [readyMade, isPaintOwn] = [readyMadeOf(committed.build), hasOwnPaint(committed)];
  const keepsPaint = isPaintOwn && wantsOwnPaint;
  const remove = () =>
    session.editAndAnnounce((car) =>
      car.load(withDesign(car.snapshot, undefined, isPaintOwn), 'Remove the livery', 'edit'),
    );
  return (
    <>
      <div className="designs" role="group" aria-label="Ready-made liveries">
        {designsFor(committed.build.vehicle).map((design) => (
          <DesignCard
            key={design.name}
            design={design}
            isChosen={design === readyMade?.design}
            keepsPaint={keepsPaint}
          />
        ))}
      </div>
      {readyMade && <DesignColours key={readyMade.design.name} readyMade={readyMade} />}
      {committed.build.livery?.design && (
        <div className="row">
          {readyMade ? (
            <button className="button small" onClick={() => liveryEditorOf(session).unpackDesign()}>
              Edit its layers
            </button>
          ) : (
            <span className="grow caution">This build names a livery that this vehicle does not have.</span>
          )}
          <button className="button quiet small" onClick={remove}>
            Remove
          </button>
        </div>
      )}
      {isPaintOwn && (
        <label className="tick">
          <input type="checkbox" checked={wantsOwnPaint} onChange={() => setWantsOwnPaint(!wantsOwnPaint)} />
          Keep my paint when I choose a livery
        </label>
      )}
    </>
  );
}
