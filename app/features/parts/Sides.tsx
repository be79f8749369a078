import type { Change } from '../../../src/assembly/changes.ts';
import { isChosen } from '../../../src/assembly/effects.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { flatten, type SlotReport } from '../../../src/assembly/tree.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { slotNames } from '../../session/names.ts';
import { allRoundKey, pairAt, pairedAbove, peersOf, together, type Pair } from '../../session/pairs.ts';
import { changeTo } from './offers.ts';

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

function withKey(keys: ReadonlySet<string>, key: string, isIn: boolean): Set<string> {
  return new Set([...[...keys].filter((other) => other !== key), ...(isIn ? [key] : [])]);
}

interface SidesProps {
  path: string;
  snapshot: Snapshot;
}

/** The checkbox that gives the other pairs what this slot holds, at once and with each later choice. */
function AllRound({ path, snapshot, peers }: SidesProps & { peers: readonly SlotReport[] }) {
  const { store, fit } = useSession();
  const key = allRoundKey(path, snapshot);
  const isTicked = useSessionState(({ allRound }) => allRound.has(key));
  const toggle = () => {
    const { allRound, separated } = store.getState();
    store.setState({ allRound: withKey(allRound, key, !isTicked) });
    const part = snapshot.at(path)?.fill?.part;
    const changes = together(path, snapshot, separated, true)
      .filter((other) => snapshot.at(other)?.fill?.part !== part)
      .map((other) => changeTo(part, other, snapshot));
    if (!isTicked && changes.length > 0) fit(changes, `${slotNames(changes, snapshot)}: ${part?.name ?? 'None'}`);
  };
  const names = new Set(peers.map(({ slot }) => slot.group?.toLowerCase()));
  return (
    <label>
      <input type="checkbox" checked={isTicked} onChange={toggle} /> Also {[...names].join(' and ')}
    </label>
  );
}

/** The checkboxes that choose which paired slots change together with this one. */
export function Sides({ path, snapshot }: SidesProps) {
  const { store, fit } = useSession();
  const separated = useSessionState((state) => state.separated);
  const report = pairedAbove(path, snapshot);
  const pair = report && pairAt(report, snapshot, separated);
  if (!report || !pair) return null;

  const toggle = () => {
    store.setState({ separated: withKey(separated, pair.key, pair.isJoined) });
    if (!pair.isJoined) fit(copyAcross(report, pair), `${pair.label}: match the sides`);
  };
  const peers = peersOf(report, snapshot);
  return (
    <div className="sides">
      <label>
        <input type="checkbox" checked={pair.isJoined} onChange={toggle} /> Change both sides
      </label>
      {pair.isJoined && peers.length > 0 && <AllRound path={path} snapshot={snapshot} peers={peers} />}
    </div>
  );
}
