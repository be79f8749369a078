import { childPath } from '../../../src/assembly/paths.ts';
import { useSession } from '../../session/context.tsx';
import { usePresence } from './presence.ts';

/** Shows who else in the room has one of these slots selected. */
export function PeerBadge({ paths }: { paths: readonly string[] }) {
  const { store } = useSession();
  const names = usePresence(({ others }) => {
    const fullPaths = paths.map((path) => childPath(store.getState().scope, path));
    return others.flatMap(({ name, selected }) => (selected && fullPaths.includes(selected) ? name : [])).join(', ');
  });
  if (!names) return null;
  return (
    <span className="avatar small" role="img" aria-label={`Selected by ${names}`} title={`Selected by ${names}`}>
      {Array.from(names)[0]}
    </span>
  );
}
