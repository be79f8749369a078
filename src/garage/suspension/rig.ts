/** A rig is a model with the joints that move it. Its pieces are built only when it is baked. */
import { targetOf, type Link } from '../../catalog/linkage.ts';
import type { Vector } from '../../catalog/schema.ts';
import type { Model } from '../../modelling/model.ts';
import { fromMillimetres, mirror, move } from '../../modelling/shapes.ts';
import { withCoarseCopies } from '../kit/coarse-copy.ts';
import type { GaragePart, Joint } from '../kit/model.ts';

const COARSE_ERROR_MM = 6;

/** Its lengths are in mm. */
export interface Rig {
  joints: Joint[];
  model: () => Model;
}

export function joined(...rigs: Rig[]): Rig {
  return { joints: rigs.flatMap(({ joints }) => joints), model: () => rigs.flatMap(({ model }) => model()) };
}

/** A rig of pieces that stay on the body. */
export function fixed(model: () => Model): Rig {
  return { joints: [], model };
}

/** Moves a left corner's rig to a corner such as `fr`, at `z`, and adds a joint `Hub` that follows that corner's brake. */
function atCorner({ joints, model }: Rig, hub: Vector, corner: string, z: number): Rig {
  const side = corner.endsWith('l') ? 1 : -1;
  const all: Joint[] = [{ name: 'Hub', position: hub, link: { follows: `/brake_${corner}` } }, ...joints];
  const named = (name: string) => (all.some((joint) => joint.name === name) ? `${name}_${corner}` : name);
  const linked = (link: Link): Link => {
    const target = named(targetOf(link) ?? '');
    return 'follows' in link ? link : 'aimsAt' in link ? { aimsAt: target } : { stretchesTo: target };
  };
  return {
    joints: all.map(({ name, parent, link, position: [x, y, along] }) => ({
      name: named(name),
      parent: parent && named(parent),
      link: link && linked(link),
      position: [side * x, y, along + z],
    })),
    model: () =>
      move(side > 0 ? model() : mirror(model()), [0, 0, z]).map((piece) => ({
        ...piece,
        joint: piece.joint && named(piece.joint),
      })),
  };
}

/** Puts the rig of a left corner, whose hub is at `hub`, at both ends of the axle at `z`. */
export function onAxle(rig: Rig, hub: Vector, end: 'front' | 'rear', z: number): Rig {
  return joined(...['l', 'r'].map((side) => atCorner(rig, hub, end.charAt(0) + side, z)));
}

/** The fields of a part whose model is a rig. `rest` holds further pieces that stay on the body, in metres. */
export function rigged(
  { joints, model }: Rig,
  rest: () => Model = () => [],
): Required<Pick<GaragePart, 'shape' | 'skeleton' | 'linkage'>> {
  const inMetres = joints.map(({ position: [x, y, z], ...joint }): Joint => ({
    ...joint,
    parent: joint.parent ?? 'Body',
    // Whole millimetres are short in the model's JSON.
    position: [Math.round(x) / 1000, Math.round(y) / 1000, Math.round(z) / 1000],
  }));
  return {
    shape: () => [...fromMillimetres(withCoarseCopies(model(), COARSE_ERROR_MM)), ...rest()],
    skeleton: () => ({ joints: [{ name: 'Body', position: [0, 0, 0] }, ...inMetres], poses: {} }),
    linkage: Object.fromEntries(joints.flatMap(({ name, link }) => (link ? [[name, link]] : []))),
  };
}
