/**
 * Turns a skin into a model. Mesh a body with `meshSkin` and cut each panel from it with `within` and `without`, using
 * the margin `SHUT_MARGIN` where two panels meet. Then finish it here, and mirror the result with `bothSides`.
 */
import type { Vector3 } from 'three';
import { coarse, fine, type Model, type Surface } from '../../modelling/model.ts';
import { drawnIn, edging, wall, type Station } from './border.ts';
import { split } from './cut.ts';
import { mix } from './field.ts';
import { flipped, mapVertices, patchPiece, shifted, sunk, type Patch } from './patch.ts';
import { outside, type Region } from './region.ts';
import { PLAIN, ROUGH, simplify, simplifyTogether, type Detail } from './simplify.ts';
import type { Skin } from './skin.ts';
import { GLASS, PAINT, PIANO_BLACK, SHADOW, STRIPE } from './surfaces.ts';

/** Half the width of a shut line. Each of two neighbouring panels is cut back by this much. */
export const SHUT_MARGIN = 0.0018;

/** The width over which the edge of a panel turns into its shut line. */
const ROLL = 0.0036;

/** The rolled edge of a close-up. It starts `roll` inside the panel's outline, and darkens down the gap. */
function rolledEdge(roll: number): Station[] {
  return [
    [0, 0],
    [0.72 * roll, -0.28 * roll, 1, 42],
    [roll, -1.4 * roll, 0.4, 86],
  ];
}

/** The dark floor under a rolled edge. It overlaps its neighbour's, so no light shows through the shut line. */
function gapFloor(roll: number): Station[] {
  return [
    [roll, -1.4 * roll],
    [roll + 0.005, -0.012],
  ];
}

/** The return that carries on from a rolled edge where a panel has no neighbour, and shows its thickness. */
function flange(roll: number): Station[] {
  return [
    [roll, -1.4 * roll, 0.7, 86],
    [roll, -0.018, 0.5, 90],
  ];
}

/** Stands in for all three from afar. It is matte, because a clear coat sparkles on faces under a pixel wide. */
const DARK_RETURN: Station[] = [
  [0, 0],
  [0.005, -0.011],
];

/** The ground edge of a pane, and the black bed that it is bonded to. */
const GLASS_EDGE: Station[] = [
  [0, 0],
  [0.0012, -0.0022, 0.35],
  [0.006, -0.012, 0],
];

const SEAL_DEPTH = 0.016;

export interface PanelFinish {
  surface?: Surface;
  /** The region in which the skin uses the `stripe` material. */
  stripes?: Region;
  /** The cross-section of an edge in the panel's own surface, which replaces the black flange. */
  edge?: Station[];
  detail?: Detail;
  /** The width of the rolled edge, for a panel that is too small for the usual one. */
  roll?: number;
  /** The region in which the edges turn inward in a deep flange, as they do round a wheel arch. */
  flanged?: Region;
}

/** A pressed panel. In a close-up its edges roll into the shut lines, and catch the light. */
export function panel(skin: Skin, finish: PanelFinish = {}): Model {
  const { surface = PAINT, stripes, edge, detail } = finish;
  const [plain = [], striped = []] = simplifyTogether(stripes ? split(skin, stripes).toReversed() : [skin], detail);
  const faces = [patchPiece(plain, surface), patchPiece(striped, STRIPE)];
  const edges = patchPiece(edging([...plain, ...striped], edge ?? DARK_RETURN), edge ? surface : SHADOW);
  if (edge) return [...faces, edges];
  return [...coarse([...faces, edges]), ...fine(rolledPanel(plain, striped, finish))];
}

function rolledPanel(plain: Patch, striped: Patch, finish: PanelFinish): Model {
  const { surface = PAINT, stripes, roll = ROLL, flanged } = finish;
  const face = drawnIn([...plain, ...striped], roll);
  const plainEdge = edging(face, rolledEdge(roll), stripes && outside(stripes));
  const stripedEdge = stripes ? edging(face, rolledEdge(roll), stripes) : [];
  const flanges = flanged ? edging(face, flange(roll), flanged) : [];
  return [
    patchPiece([...face.slice(0, plain.length), ...plainEdge, ...flanges], surface),
    patchPiece([...face.slice(plain.length), ...stripedEdge], STRIPE),
    patchPiece(edging(face, gapFloor(roll), flanged && outside(flanged)), SHADOW),
  ];
}

/** Flush glass. Outside `clear` it is printed black, which hides the pillars and linings behind it. */
export function glazing(skin: Skin, clear: Region): Model {
  const [glass = [], frit = []] = simplifyTogether(split(skin, clear), { error: 0.0006, normalWeight: 0.3 });
  return [patchPiece(glass, GLASS), patchPiece([...frit, ...edging([...glass, ...frit], GLASS_EDGE)], PIANO_BLACK)];
}

/**
 * Fills a hole with a pocket. The cut-out skin is moved by `by` to form its floor, and its walls darken toward that.
 */
export function recess(cutOut: Skin, by: Vector3, walls: Surface = SHADOW, floor: Surface = SHADOW): Model {
  const mouth = sunk(simplify({ ...cutOut, creases: [] }, PLAIN), 0.002);
  const sides = flipped(wall(mouth, (position) => position.add(by), undefined, 0.3));
  return [patchPiece(sides, walls), patchPiece(shifted(mouth, by), floor)];
}

/**
 * The face of a door's edge or of its jamb, from the border of a patch in to the plane at `innerX`. In a close-up it
 * starts with a black seal, which is what shows in the shut line.
 */
export function shutFace(border: Patch, innerX: number, surface: Surface, where?: Region, isJamb = false): Model {
  const face = (from: Patch, reach: (position: Vector3) => Vector3, used: Surface) => {
    const sides = wall(from, reach, where);
    return patchPiece(isJamb ? flipped(sides) : sides, used);
  };
  const toInner = (position: Vector3) => position.setX(innerX);
  const pastSeal = (position: Vector3) => position.setX(Math.max(position.x - SEAL_DEPTH, innerX + 0.001));
  const sealed = mapVertices(border, (vertex) => ({ ...vertex, position: pastSeal(vertex.position.clone()) }));
  return [
    ...coarse(face(border, toInner, surface)),
    ...fine([face(border, pastSeal, SHADOW), face(sealed, toInner, surface)]),
  ];
}

/** A moulding that runs round a piece of skin, such as a grille's surround or a window's trim. */
export function surround(skin: Skin, section: Station[], surface: Surface, where?: Region): Model {
  const swept = (detail: Detail, stations: Station[]) =>
    patchPiece(edging(simplify(skin, detail), stations, where), surface);
  return [
    ...coarse(swept({ error: 0.0007, normalWeight: 0.05 }, section)),
    ...fine(swept({ error: 0.0003, normalWeight: 0.03 }, softened(section))),
  ];
}

/** Cuts the corners of a section, so that a moulding has a round highlight. */
function softened(section: Station[]): Station[] {
  return section.flatMap((station, index) => {
    const [before, after] = [section[index - 1], section[index + 1]];
    if (!before || !after) return [station];
    return [before, after].map(([out, lift]): Station => [
      mix(station[0], out, 0.22),
      mix(station[1], lift, 0.22),
      station[2],
    ]);
  });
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
