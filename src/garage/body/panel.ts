/**
 * Turns a skin into a model. Mesh a body with `meshSkin` and cut each panel from it with `within` and `without`, using
 * the margin `SHUT_MARGIN` where two panels meet. Then finish it here, and mirror the result with `bothSides`.
 */
import type { Vector3 } from 'three';
import type { Model, Surface } from '../../modelling/model.ts';
import { edging, wall, type Station } from './border.ts';
import { split } from './cut.ts';
import { flipped, patchPiece, shifted, sunk } from './patch.ts';
import type { Region } from './region.ts';
import { PLAIN, ROUGH, simplify, simplifyTogether, type Detail } from './simplify.ts';
import type { Skin } from './skin.ts';
import { GLASS, PAINT, PIANO_BLACK, SHADOW, STRIPE } from './surfaces.ts';

/** Half the width of a shut line. Each of two neighbouring panels is cut back by this much. */
export const SHUT_MARGIN = 0.0025;

/** A rolled edge with a black flange. The flange overlaps its neighbour's, so no light shows through the shut line. */
export const ROLLED_EDGE: Station[] = [
  [0, 0],
  [0.0016, -0.0022, 0.35],
  [0.007, -0.012, 0],
];

/** The black flange without the rolled edge. It is matte, because a clear coat sparkles on faces under a pixel wide. */
const DARK_RETURN: Station[] = [
  [0, 0],
  [0.006, -0.011],
];

export interface PanelFinish {
  surface?: Surface;
  /** The region in which the skin uses the `stripe` material. */
  stripes?: Region;
  /** The cross-section of an edge in the panel's own surface, which replaces the black flange. */
  edge?: Station[];
  detail?: Detail;
}

/** A pressed panel whose edges are folded back. */
export function panel(skin: Skin, { surface = PAINT, stripes, edge, detail }: PanelFinish = {}): Model {
  const [plain = [], striped = []] = simplifyTogether(stripes ? split(skin, stripes).toReversed() : [skin], detail);
  const edges = edging([...plain, ...striped], edge ?? DARK_RETURN);
  return [patchPiece(plain, surface), patchPiece(edges, edge ? surface : SHADOW), patchPiece(striped, STRIPE)];
}

/** Flush glass. Outside `clear` it is printed black, which hides the pillars and linings behind it. */
export function glazing(skin: Skin, clear: Region): Model {
  const [glass = [], frit = []] = simplifyTogether(split(skin, clear), { error: 0.0006, normalWeight: 0.3 });
  return [patchPiece(glass, GLASS), patchPiece([...frit, ...edging([...glass, ...frit], ROLLED_EDGE)], PIANO_BLACK)];
}

/**
 * Fills a hole with a pocket. The cut-out skin is moved by `by` to form its floor, and its walls darken toward that.
 */
export function recess(cutOut: Skin, by: Vector3, walls: Surface = SHADOW, floor: Surface = SHADOW): Model {
  const mouth = sunk(simplify({ ...cutOut, creases: [] }, PLAIN), 0.002);
  const sides = flipped(wall(mouth, (position) => position.add(by), undefined, 0.3));
  return [patchPiece(sides, walls), patchPiece(shifted(mouth, by), floor)];
}

/** A moulding that runs round a piece of skin, such as a grille's surround or a window's trim. */
export function surround(skin: Skin, section: Station[], surface: Surface, where?: Region): Model {
  return [patchPiece(edging(simplify(skin, { error: 0.0004, normalWeight: 0.05 }), section, where), surface)];
}

/** A half-round section for `surround`, from `from` to `to` metres outside the border. */
export function bead(from: number, to: number, height: number): Station[] {
  const width = to - from;
  return [
    [from, -0.006],
    [from + 0.15 * width, height * 0.8],
    [from + 0.7 * width, height],
    [to, -0.001],
  ];
}

/** The inner face of a panel, such as a headliner. It lies `depth` behind the panel and is closed round the edges. */
export function lining(skin: Skin, depth: number, surface: Surface): Model {
  const outer = simplify({ ...skin, creases: [] }, ROUGH);
  const rim = edging(outer, [
    [0, -0.004],
    [0, -depth],
  ]);
  return [patchPiece([...flipped(sunk(outer, depth)), ...rim], surface)];
}
