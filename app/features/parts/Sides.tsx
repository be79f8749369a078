import type { Change } from '../../../src/assembly/changes.ts';
import { isChosen } from '../../../src/assembly/effects.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { flatten, type SlotReport } from '../../../src/assembly/tree.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { pairAt, pairedAbove, peersOf, type Pair } from '../../session/pairs.ts';

/** The changes that give a pair's other members all that one of them holds. */
function copyAcross(source: SlotReport, { members }: Pair): Change[] {
  return members
    .filter((member) => member !== source)
    .flatMap((member) =>
      flatten(source).map((report) => ({
        path: member.path + report.path.slice(source.path.length),
        part: report.guid ?? (isChosen(report) ? false : null),
      })),
    );
}

/** The checkboxes that choose which paired slots change together with this one. */
export function Sides({ path, snapshot }: { path: string; snapshot: Snapshot }) {
  const { store, fit } = useSession();
  const separated = useSessionState((state) => state.separated);
  const allRound = useSessionState((state) => state.allRound);
  const report = pairedAbove(path, snapshot);
  const pair = report && pairAt(report, snapshot, separated);
  if (!report || !pair) return null;

  const toggle = () => {
    const others = [...separated].filter((key) => key !== pair.key);
    store.setState({ separated: new Set(pair.isJoined ? [...others, pair.key] : others) });
    if (!pair.isJoined) fit(copyAcross(report, pair), `${pair.label}: match the sides`);
  };
  const peers = [...new Set(peersOf(report, snapshot).map(({ slot }) => slot.group?.toLowerCase()))];
  return (
    <div className="sides">
      <label>
        <input type="checkbox" checked={pair.isJoined} onChange={toggle} /> Change both sides
      </label>
      {pair.isJoined && peers.length > 0 && (
        <label>
          <input type="checkbox" checked={allRound} onChange={() => store.setState({ allRound: !allRound })} /> Also{' '}
          {peers.join(' and ')}
        </label>
      )}
    </div>
  );
}
