import { childPath } from '../../../src/assembly/paths.ts';
import { useStudio } from '../../session/state.ts';
import { usePresence } from './presence.ts';

/** Marks who else has one of some slots selected. */
export function Onlookers({ paths }: { paths: readonly string[] }) {
  const names = usePresence(({ others }) => {
    const addresses = paths.map((path) => childPath(useStudio.getState().scope, path));
    return others.flatMap(({ name, selected }) => (selected && addresses.includes(selected) ? name : [])).join(', ');
  });
  if (!names) return null;
  return (
    <span className="avatar small" role="img" aria-label={`Selected by ${names}`} title={`Selected by ${names}`}>
      {Array.from(names)[0]}
    </span>
  );
}
