import { useEffect, useMemo, useRef, useState } from 'react';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { unusedIn } from '../../../src/assembly/unused.ts';
import { SharingError } from '../../../src/sharing/errors.ts';
import { decodeLink } from '../../../src/sharing/link.ts';
import { useSession } from '../../session/context.tsx';
import { usePartsOf } from '../../session/use-parts.ts';
import { partsNamedIn } from '../../session/wanted-parts.ts';
import type { Session } from '../../session/session.ts';
import { Reason } from '../../ui/Tone.tsx';
import { BuildPicture } from '../../viewer/BuildPicture.tsx';
import { usePicture } from '../../viewer/use-picture.ts';
import type { SavedBuild } from './build-store.ts';
import { DifferenceTable } from './DifferenceTable.tsx';
import { savedBuildsOf } from './saved-builds.ts';
import { useSavedPicture } from './use-saved-picture.ts';

export const OPEN = 'open';
export const LINK = 'link';
/** Each side is `OPEN`, `LINK` or the id of a saved build. */
export type Sides = [string, string];

interface Side {
  name: string;
  /** Set while the parts of this build are loading. */
  awaited?: SavedBuild['build'];
  snapshot?: Snapshot;
  problem?: string;
}

function lookUp(session: Session, name: string, build: SavedBuild['build']): Side {
  const { catalog, source } = session;
  if (session.lacksParts(partsNamedIn(build))) return { name, awaited: build };
  const snapshot = savedBuildsOf(session).snapshotOf(build);
  if (!snapshot) return { name, problem: `This build is of a vehicle that ${catalog.name} does not have.` };
  const unused = source.reportsMissingParts ? [] : unusedIn(snapshot).map(({ label }) => label);
  const problem =
    unused.length > 0
      ? `Could not be used here: ${unused.slice(0, 5).join(', ')}${unused.length > 5 ? ' and more' : ''}.`
      : undefined;
  return { name, snapshot, problem };
}

/** Returns the build of a link, or else what is wrong with the link. */
function linked(session: Session, link: string): SavedBuild['build'] | string {
  try {
    const build = decodeLink(link, { bases: session.source.linkBases });
    return build ?? (link.trim() && 'This is not a link to a build, which has “#build=” in it.');
  } catch (error) {
    if (error instanceof SharingError) return error.message;
    throw error;
  }
}

function useSide(choice: string, open: Snapshot, all: readonly SavedBuild[]) {
  const session = useSession();
  const [link, setLink] = useState('');
  const pasted = useMemo(() => linked(session, link), [session, link]);
  const name = 'The link';
  const saved = all.find(({ id }) => id === choice);
  const stored = saved ? lookUp(session, saved.name, saved.build) : { name: 'The open build', snapshot: open };
  const ofLink = typeof pasted === 'string' ? { name, problem: pasted } : lookUp(session, name, pasted);
  const side: Side = choice === LINK ? ofLink : stored;
  usePartsOf([side.awaited]);
  return { ...side, savedBuild: saved, choice: saved || choice === LINK ? choice : OPEN, link, setLink };
}

interface ColumnProps {
  label: string;
  side: ReturnType<typeof useSide>;
  saved: readonly SavedBuild[];
  onChoose: (choice: string) => void;
}

function Column({
  label,
  side: { choice, snapshot, savedBuild, problem, link, setLink },
  saved,
  onChoose,
}: ColumnProps) {
  const [stored, taken] = [useSavedPicture(savedBuild), usePicture(savedBuild ? undefined : snapshot)];
  return (
    <div className="compared">
      <BuildPicture picture={savedBuild ? stored : taken} vehicle={snapshot?.vehicle} />
      <select className="field" aria-label={label} value={choice} onChange={({ target }) => onChoose(target.value)}>
        <option value={OPEN}>The open build</option>
        <option value={LINK}>A link…</option>
        {saved.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      {choice === LINK && (
        <input
          className="field"
          aria-label={`Link to the ${label.toLowerCase()}`}
          placeholder="Paste a link"
          inputMode="url"
          autoComplete="off"
          value={link}
          onChange={({ target }) => setLink(target.value)}
        />
      )}
      <div role="status">{problem && <Reason tone="caution">{problem}</Reason>}</div>
    </div>
  );
}

interface ComparisonProps {
  open: Snapshot;
  saved: readonly SavedBuild[];
  sides: Sides;
  onChange: (sides: Sides) => void;
}

export function Comparison({ open, saved, sides, onChange }: ComparisonProps) {
  const [first, second] = [useSide(sides[0], open, saved), useSide(sides[1], open, saved)];
  const element = useRef<HTMLDivElement>(null);
  // The button that opened this view has been removed, so the focus moves into the view.
  useEffect(
    () => element.current?.querySelector<HTMLElement>('input, .compared:last-child select:not(:has(+ input))')?.focus(),
    [],
  );
  return (
    <div ref={element} className="modal-body comparison">
      <div className="compared-pair">
        <Column label="First build" side={first} saved={saved} onChoose={(choice) => onChange([choice, sides[1]])} />
        <Column label="Second build" side={second} saved={saved} onChoose={(choice) => onChange([sides[0], choice])} />
      </div>
      {first.snapshot && second.snapshot && (
        <DifferenceTable first={first.snapshot} second={second.snapshot} names={[first.name, second.name]} />
      )}
    </div>
  );
}
