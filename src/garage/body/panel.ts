/**
 * From skin to model. Mesh a body with `meshSkin`, cut each panel from it with `within` and `without` (with the margin
 * SHUT where two panels meet), finish it here, and reflect the result with `bothSides`.
 */
import type { Vector3 } from 'three';
import type { Model, Surface } from '../kit/model.ts';
import { edging, wall, type Station } from './border.ts';
import { split } from './cut.ts';
import { flipped, patchPiece, shifted, sunk } from './patch.ts';
import type { Region } from './region.ts';
import { PLAIN, ROUGH, simplify, simplifyTogether, type Detail } from './simplify.ts';
import type { Skin } from './skin.ts';
import { GLASS, PAINT, PIANO_BLACK, SHADOW, STRIPE } from './surfaces.ts';

/** The margin that each of two neighbouring panels leaves. */
export const SHUT = 0.0025;

/** A rolled edge, then a black flange that crosses its neighbour's and so keeps daylight out of the shut line. */
export const ROLLED_EDGE: Station[] = [
  [0, 0],
  [0.0016, -0.0022, 0.35],
  [0.007, -0.012, 0],
];

/** The same return without the roll. It is matte: a clear coat sparkles on faces narrower than a pixel. */
const DARK_RETURN: Station[] = [
  [0, 0],
  [0.006, -0.011],
];

export interface PanelFinish {
  surface?: Surface;
  /** Where the skin takes the `stripe` material. */
  stripes?: Region;
  /** A section in the panel's own surface, in place of the dark return. */
  edge?: Station[];
  detail?: Detail;
}

/** A pressed panel with returned edges. */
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

/** Fills a hole with a pocket: the skin that was cut out, moved `by`, and walls that darken toward it. */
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

/** The inner face of a panel, `depth` behind it and closed round the edges: a headliner, a pillar's trim, a hood's pad. */
export function lining(skin: Skin, depth: number, surface: Surface): Model {
  const outer = simplify({ ...skin, creases: [] }, ROUGH);
  const rim = edging(outer, [
    [0, -0.004],
    [0, -depth],
  ]);
  return [patchPiece([...flipped(sunk(outer, depth)), ...rim], surface)];
}
