import type { Preset } from '../../catalog/schema.ts';

type Entries = NonNullable<Preset['config']>;

/** Chooses the same part at several slots. `inner` holds the choices for that part's own slots. */
function atEach(paths: string[], part: string, inner: Entries): Entries {
  const under = (path: string) => Object.entries(inner).map(([name, choice]) => [`${path}/${name}`, choice]);
  return Object.fromEntries(paths.flatMap((path) => [[path, part], ...under(path)]));
}

function corners(kind: string, axle?: 'front' | 'rear'): string[] {
  return ['fl', 'fr', 'rl', 'rr']
    .filter((corner) => !axle || corner[0] === axle[0])
    .map((corner) => `${kind}_${corner}`);
}

export function wheels(wheel: string, inner: Entries = {}, axle?: 'front' | 'rear'): Entries {
  return atEach(corners('wheel', axle), wheel, inner);
}

export function brakes(brake: string, axle?: 'front' | 'rear'): Entries {
  return atEach(corners('brake', axle), brake, {});
}

export function seats(seat: string, inner: Entries = {}): Entries {
  return atEach(['seat', 'seat_passenger'], seat, inner);
}

export function doors(door: string, inner: Entries = {}): Entries {
  return atEach(['door_l', 'door_r'], door, inner);
}
