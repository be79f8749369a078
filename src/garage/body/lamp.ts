import { Matrix4, Quaternion, Vector3 } from 'three';
import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { lathe, transform, tube } from '../../modelling/shapes.ts';
import { edging, wall } from './border.ts';
import type { Field } from './field.ts';
import type { Corner } from './outline.ts';
import { patchPiece, sunk, flipped, mapVertices } from './patch.ts';
import { drape, probe } from './probe.ts';
import type { View } from './region.ts';
import { simplify } from './simplify.ts';
import type { Skin } from './skin.ts';
import { CHROME, LENS, PIANO_BLACK, WHITE_LAMP } from './surfaces.ts';

/** A clear lens flush with the body, a seal round it, and a housing that reaches `depth` straight back behind it. */
export function lampHousing(opening: Skin, view: View, depth: number, inside: Surface = PIANO_BLACK): Model {
  const lens = simplify(opening, { error: 0.0005, normalWeight: 0.25 });
  const back = (position: Vector3) => position.addScaledVector(view.toward, -depth);
  const mouth = sunk(lens, 0.001);
  const floor = mapVertices(mouth, ({ position, normal }) => ({
    position: back(position.clone()),
    normal,
    shade: 0.5,
  }));
  const seal = edging(lens, [
    [-0.001, 0],
    [0.003, -0.0005],
    [0.009, -0.01],
  ]);
  return [
    patchPiece(lens, LENS),
    patchPiece([...flipped(wall(mouth, back)), ...floor], inside),
    patchPiece(seal, { ...inside, colour: '#050506' }),
  ];
}

export interface LightGuide {
  path: Corner[];
  radius: number;
  /** The distance behind the body's surface, measured along the view. */
  depth: number;
  surface?: Surface;
}

/** A glowing rod that follows a 2D path under the lens. */
export function lightGuide(field: Field, view: View, { path, radius, depth, surface = WHITE_LAMP }: LightGuide): Model {
  const points = drape(field, view, path, 0.05).map(({ position, normal }) =>
    position.addScaledVector(view.toward, -depth).addScaledVector(normal, -radius).toArray(),
  );
  return [piece(tube(points, radius, { sides: 6, segments: Math.ceil(points.length * 1.3) }), surface)];
}

export interface Projector {
  at: [u: number, v: number];
  radius: number;
  /** The distance from the body's surface back to its face. Under a raked lens, use about twice the radius. */
  depth: number;
  /** The ring round the glass. */
  ring?: Surface;
  glass?: Surface;
}

/** A round lamp module that points along the view: a barrel, a ring and a domed glass. */
export function projector(field: Field, view: View, module: Projector): Model {
  const { at, radius, depth, ring = CHROME, glass = WHITE_LAMP } = module;
  const turned = (profile: [number, number][], surface: Surface) =>
    piece(
      lathe(
        profile.map(([out, along]) => [out * radius, along * radius]),
        { axis: 'z', segments: 20, crease: 60 },
      ),
      surface,
    );
  const model = [
    turned(
      [
        [1, -2],
        [1, -0.1],
      ],
      PIANO_BLACK,
    ),
    turned(
      [
        [1, -0.1],
        [0.92, 0],
        [0.76, -0.02],
      ],
      ring,
    ),
    turned(
      [
        [0.76, -0.02],
        [0.6, -0.25],
      ],
      PIANO_BLACK,
    ),
    turned(
      [
        [0.62, -0.25],
        [0.4, -0.04],
        [0, 0.04],
      ],
      glass,
    ),
  ];
  const face = probe(field, view, ...at).position.addScaledVector(view.toward, -depth);
  const aim = new Quaternion().setFromUnitVectors(new Vector3(0, 0, 1), view.toward);
  return transform(model, new Matrix4().compose(face, aim, new Vector3(1, 1, 1)));
}
