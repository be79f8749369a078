import { Vector3 } from 'three';
import type { Model, Surface } from '../../modelling/model.ts';
import { edging } from './border.ts';
import { split } from './cut.ts';
import type { Field } from './field.ts';
import { flipped, mapVertices, patchPiece, type Vertex } from './patch.ts';
import { gradientAt } from './probe.ts';
import { valueAt, type Region } from './region.ts';
import { simplifyTogether, type Detail } from './simplify.ts';
import type { Skin } from './skin.ts';

const DETAIL: Detail = { error: 0.001, normalWeight: 0.016 };
/** The lip that closes the gap between the inner panel's border and the skin. */
const HEM = 0.004;

export interface InnerPanel {
  /** How far it lies behind the skin, at each point of the skin. This should fall to about 6 mm at the border. */
  depth: Field;
  surface: Surface;
  /** An area in another surface, such as a hood's sound-deadening pad. */
  pad?: [Region, Surface];
}

/** The point of an inner panel behind a point of the skin. Its normal points away from the skin. */
export function behindSkin({ position, normal }: Vertex, depth: Field): Vertex {
  const slope = gradientAt(depth, position).projectOnPlane(normal);
  const inner = new Vector3().copy(position).addScaledVector(normal, -valueAt(depth, position));
  return { position: position.x === 0 ? inner.setX(0) : inner, normal: slope.add(normal).normalize().negate() };
}

/** The pressed inner side of a hood or a tailgate. */
export function innerPanel(skin: Skin, { depth, surface, pad }: InnerPanel): Model {
  const [padded = [], bare = []] = (pad ? split(skin, pad[0]) : [{ triangles: [] }, skin]).map(
    (each) => each.triangles,
  );
  const pressed = mapVertices([...padded, ...bare], (vertex) => {
    const { position, normal } = behindSkin(vertex, depth);
    return { position, normal: normal.negate() };
  });
  const zones = [pressed.slice(0, padded.length), pressed.slice(padded.length)];
  const skins = zones.map((triangles) => ({ field: skin.field, triangles }));
  const [cover = [], frame = []] = simplifyTogether(skins, DETAIL);
  const hem = edging(
    [...cover, ...frame],
    [
      [0, HEM],
      [0, 0],
    ],
  );
  return [patchPiece([...flipped(frame), ...hem], surface), patchPiece(flipped(cover), pad?.[1] ?? surface)];
}
