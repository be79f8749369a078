/**
 * Turns a skin into a model. Mesh a body with `meshSkin` and cut each panel from it with `within` and `without`, using
 * the margin `SHUT_MARGIN` where two panels meet. Then finish it here, and mirror the result with `bothSides`.
 */
import type { Vector3 } from 'three';
import { coarse, fine, type Model, type Surface } from '../../modelling/model.ts';
import { drawnIn, edging, wall, type Station } from './border.ts';
import { split } from './cut.ts';
import { mix } from './field.ts';
import { flipped, patchPiece, shifted, sunk, type Patch } from './patch.ts';
import { outside, type Region } from './region.ts';
import { closeUp, PLAIN, ROUGH, simplify, simplifyTogether, type Detail } from './simplify.ts';
import type { Skin } from './skin.ts';
import { GLASS, PAINT, PIANO_BLACK, SHADOW, STRIPE } from './surfaces.ts';

/** Half the width of a shut line. Each of two neighbouring panels is cut back by this much. */
export const SHUT_MARGIN = 0.0018;

/** The radius over which the edge of a panel turns into its shut line. */
const ROLL = 0.0026;

/** The rolled edge of a close-up. It starts `ROLL` inside the panel's outline, and darkens down the gap. */
const ROLLED_EDGE: Station[] = [
  [0, 0],
  [0.62 * ROLL, -0.22 * ROLL],
  [0.96 * ROLL, -0.8 * ROLL, 0.7],
  [ROLL, -0.007, 0.04],
];

/** The floor of the gap under a rolled edge. It overlaps its neighbour's, so no light shows through the shut line. */
const GAP_FLOOR: Station[] = [
  [ROLL, -0.007],
  [ROLL + 0.005, -0.01],
];

/** Stands in for both from afar. It is matte, because a clear coat sparkles on faces under a pixel wide. */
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

export interface PanelFinish {
  surface?: Surface;
  /** The region in which the skin uses the `stripe` material. */
  stripes?: Region;
  /** The cross-section of an edge in the panel's own surface, which replaces the black flange. */
  edge?: Station[];
  detail?: Detail;
}

/** A pressed panel. In a close-up its edges roll into the shut lines, and catch the light. */
export function panel(skin: Skin, { surface = PAINT, stripes, edge, detail }: PanelFinish = {}): Model {
  const skins = stripes ? split(skin, stripes).toReversed() : [skin];
  const [plain = [], striped = []] = simplifyTogether(skins, detail);
  const faces = [patchPiece(plain, surface), patchPiece(striped, STRIPE)];
  const edges = patchPiece(edging([...plain, ...striped], edge ?? DARK_RETURN), edge ? surface : SHADOW);
  if (edge) return [...faces, edges];
  return [...coarse([...faces, edges]), ...fine(rolledPanel(simplifyTogether(skins, closeUp(detail)), surface, stripes))];
}

function rolledPanel([plain = [], striped = []]: Patch[], surface: Surface, stripes?: Region): Model {
  const face = drawnIn([...plain, ...striped], ROLL);
  const plainEdge = edging(face, ROLLED_EDGE, stripes && outside(stripes));
  const stripedEdge = stripes ? edging(face, ROLLED_EDGE, stripes) : [];
  return [
    patchPiece([...face.slice(0, plain.length), ...plainEdge], surface),
    patchPiece([...face.slice(plain.length), ...stripedEdge], STRIPE),
    patchPiece(edging(face, GAP_FLOOR), SHADOW),
  ];
}

/** Flush glass. Outside `clear` it is printed black, which hides the pillars and linings behind it. */
export function glazing(skin: Skin, clear: Region): Model {
  const skins = split(skin, clear);
  return atBothLevels({ error: 0.0006, normalWeight: 0.3 }, (detail) => {
    const [glass = [], frit = []] = simplifyTogether(skins, detail);
    return [patchPiece(glass, GLASS), patchPiece([...frit, ...edging([...glass, ...frit], GLASS_EDGE)], PIANO_BLACK)];
  });
}

/** Builds a model twice: with `detail` for the view from afar, and with truer outlines for a close-up. */
export function atBothLevels(detail: Detail, build: (detail: Detail) => Model): Model {
  return [...coarse(build(detail)), ...fine(build(closeUp(detail)))];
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
  const swept = (detail: Detail, stations: Station[]) =>
    patchPiece(edging(simplify(skin, detail), stations, where), surface);
  const detail = { error: 0.0004, normalWeight: 0.05 };
  return [...coarse(swept(detail, section)), ...fine(swept(closeUp(detail), softened(section)))];
}

/** Cuts the corners of a section, so that a moulding has a round highlight. */
function softened(section: Station[]): Station[] {
  return section.flatMap((station, index) => {
    const [before, after] = [section[index - 1], section[index + 1]];
    if (!before || !after) return [station];
    return [before, after].map(([out, lift]): Station => [mix(station[0], out, 0.22), mix(station[1], lift, 0.22), station[2]]);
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
