import { Brush, CircleSlash2, SlidersHorizontal } from 'lucide-react';
import { useMemo } from 'react';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { PartPicture } from '../../session/PartPicture.tsx';
import { useFormat } from '../../ui/format.ts';
import { InUnits } from '../../ui/InUnits.tsx';
import { useUnits } from '../../ui/units.ts';
import { useViewState } from '../../viewer/session-viewer.ts';
import { changesFromStock, type Change } from './changes.ts';

function Thumbnail({ label, text, colour, part }: Change) {
  // The pictures of parts wait for the vehicle, so that they take nothing from its download.
  const isWaiting = useViewState(({ status }) => status === 'starting');
  if (part && !isWaiting) return <PartPicture of={part} />;
  const Icon = text === 'None' ? CircleSlash2 : label === 'Livery' ? Brush : SlidersHorizontal;
  return <span className="picture">{colour ? <i style={{ backgroundColor: colour }} /> : !part && <Icon />}</span>;
}

export function ChangeList({ snapshot }: { snapshot: Snapshot }) {
  const [units, format] = [useUnits(), useFormat()];
  const groups = useMemo(() => changesFromStock(snapshot, units, format), [snapshot, units, format]);
  const count = groups.reduce((sum, { changes }) => sum + changes.length, 0);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The list scrolls, and holds nothing else to focus.
    <section className="showcase-changes" aria-label="Changes from stock" tabIndex={0}>
      <h2>{count === 0 ? 'As it leaves the factory' : `${count} ${count === 1 ? 'change' : 'changes'} from stock`}</h2>
      {count === 0 && <p className="muted">Nothing has been changed yet.</p>}
      {groups.map(({ title, changes }, group) => (
        <div key={group}>
          {title && <h3 className="heading">{title}</h3>}
          <ul>
            {changes.map((change, at) => (
              <li key={at} className="row">
                <Thumbnail {...change} />
                <span className="grow">
                  <small>{change.label}</small>{' '}
                  <b>
                    <InUnits>{change.text}</InUnits>
                  </b>
                </span>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
