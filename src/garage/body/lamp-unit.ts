import { Vector3 } from 'three';
import { fine, type Model, type Surface } from '../../modelling/model.ts';
import { times, type Point } from '../../modelling/shapes.ts';
import type { Field } from './field.ts';
import { bezel, lampHousing, reflector, type Reflector } from './lamp.ts';
import type { Corner } from './outline.ts';
import type { View } from './region.ts';
import type { Skin } from './skin.ts';

/** An opening in a lamp's bezel, with a reflector behind it. */
export type Chamber = Omit<Reflector, 'depth'>;

export interface LampUnit {
  view: View;
  /** How far inboard the housing goes for each metre of its depth. It gives depth to a lamp that wraps round a corner. */
  lean: number;
  /** The distances from the lens back to the bezel and to the housing's floor. */
  depths: [bezel: number, floor: number];
  housing: Surface;
  mask: Surface;
  chambers: Chamber[];
}

/** A lens over a housing. A close-up also has the bezel and the reflectors, for which the housing stands in from afar. */
export function lampUnit(
  opening: Skin,
  { view, lean, depths: [depth, floor], housing, mask, chambers }: LampUnit,
): Model {
  const leaning = { ...view, toward: view.toward.clone().addScaledVector(view.u, lean) };
  const openings = chambers.map(({ mouth }) => mouth.map(([u, v]): Point => [u + lean * depth, v]));
  const inner = slidBack(opening.field, leaning, depth);
  return [
    ...lampHousing(opening, leaning, floor, housing),
    ...fine(bezel(opening, leaning, { depth, openings, surface: mask })),
    ...fine(chambers.flatMap((chamber) => reflector(inner, view, { ...chamber, depth: 0 }))),
  ];
}

/** The surface on which a bezel lies. */
function slidBack(field: Field, { toward }: View, depth: number): Field {
  return (x, y, z) => field(x + depth * toward.x, y + depth * toward.y, z + depth * toward.z);
}

/** Points of an arc, anticlockwise from and to an angle in degrees. */
export function arc([u, v]: Point, radius: number, from: number, to: number): Corner[] {
  const steps = Math.round((to - from) / 30);
  const step = (((to - from) / steps) * Math.PI) / 180;
  const at = (turns: number, reach: number): Corner => {
    const angle = (from * Math.PI) / 180 + turns * step;
    return [u + reach * Math.cos(angle), v + reach * Math.sin(angle)];
  };
  return [at(0, radius), ...times(steps, (index) => at(index + 0.5, radius / Math.cos(step / 2))), at(steps, radius)];
}

/** A view at 45°, for a lamp that wraps round a corner. `u` runs outward and then along the flank. */
function cornerView(end: 1 | -1): View {
  const half = Math.SQRT1_2;
  return { u: new Vector3(half, 0, -end * half), v: new Vector3(0, 1, 0), toward: new Vector3(half, 0, end * half) };
}

export const NOSE_CORNER = cornerView(1);
export const TAIL_CORNER = cornerView(-1);
