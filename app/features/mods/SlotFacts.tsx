import { entryOf } from '../../../src/assembly/build.ts';
import { slotPathOf } from '../../../src/assembly/merge.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { DecisionMethod, SlotReport } from '../../../src/assembly/tree.ts';
import { placeOf } from '../../../src/beamng/problems.ts';
import { gameSpelling } from '../../../src/beamng/slots.ts';
import { kindsOf } from '../../../src/catalog/parts.ts';
import { Reason } from '../../ui/Tone.tsx';
import { Breakable } from './Breakable.tsx';
import { useMod } from './open-mod.ts';

const MEANINGS: Record<DecisionMethod, string> = {
  user: 'the configuration names a part',
  'user-empty': 'the configuration leaves it empty',
  default: "the slot's default",
  'default-empty': 'empty by default',
};

/** How the game would decide a slot, and where its part is written. */
export function SlotFacts({ report, snapshot }: { report: SlotReport; snapshot: Snapshot }) {
  const { path, slot, part, refused, decisionMethod } = report;
  const mod = useMod();
  const method = mod.decisionsIn(snapshot).get(path);
  const wish = refused && entryOf(snapshot.build.config, path);
  const lacksDefault = !part && decisionMethod === 'default' && slot.default !== 'none';
  const missing = refused?.code === 'unknown-part' ? wish : lacksDefault && slot.default;
  const position = mod.vehicle.parts.get(part ?? '')?.positionOf();
  return (
    <>
      <dl className="mod-facts">
        <dt>Decision</dt>
        <dd>
          {method ? (
            <>
              <code>{method}</code>: {MEANINGS[method]}
            </>
          ) : (
            'None: the slot has no default'
          )}
        </dd>
        <dt>Takes</dt>
        <dd>
          {kindsOf(slot).join(', ')}
          {slot.deny && `, but not ${slot.deny.join(', ')}`}
        </dd>
        <dt>Path</dt>
        <dd>
          <Breakable>{gameSpelling(slotPathOf(path))}</Breakable>
        </dd>
        {position && (
          <>
            <dt>Part in</dt>
            <dd>
              <Breakable>{placeOf({ ...position, column: undefined })}</Breakable>
            </dd>
          </>
        )}
      </dl>
      {missing && (
        <Reason tone="note">{missing} is missing. It may be a part of the game, so an export keeps it.</Reason>
      )}
      {wish && wish !== missing && (
        <Reason tone="caution">The configuration names {wish}, which does not fit here.</Reason>
      )}
    </>
  );
}
