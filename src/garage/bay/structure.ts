/** What belongs to the body in an engine bay. Sizes are in mm, unless a comment says otherwise. */
import type { Vector } from '../../catalog/schema.ts';
import { coarse, fine, type Model, piece, type Surface } from '../../modelling/model.ts';
import { around, fromMillimetres, meshOf, rotate, stitch, times } from '../../modelling/shapes.ts';
import type { Field } from '../body/field.ts';
import { onSurface } from '../body/fittings.ts';
import { patchPiece } from '../body/patch.ts';
import { probe } from '../body/probe.ts';
import { TOP } from '../body/region.ts';
import { simplify } from '../body/simplify.ts';
import type { Skin } from '../body/skin.ts';
import { bolt, box, pairs, rod, slab, turnedAlong } from '../kit/castings.ts';
import { ORIGIN, UP } from '../kit/directions.ts';
import { BLACK, CAST, GOLD, MACHINED, RUBBER, WHITE, YELLOW } from '../kit/finishes.ts';
import { sticker } from './fittings.ts';

const FOIL: Surface = { material: 'metal', colour: '#9fa2a6' };
/** Further out, the firewall meets the wheel houses. */
const WIDEST_BULGE = 400;
const QUILT = { pitch: 44, depth: 7 };

/** The walls of a bay, from their skin in metres. */
export function bayWalls(skin: Skin, surface: Surface): Model {
  return [
    ...coarse(patchPiece(simplify(skin, { error: 0.004, normalWeight: 0.02 }), surface)),
    ...fine(patchPiece(simplify(skin, { error: 0.001, normalWeight: 0.05 }), surface)),
  ];
}

/** A pressed dome with the top mount of a strut. The origin is the middle of its top. */
export function strutTower(height: number, paint: Surface): Model {
  const dome = pairs(116, -height, 108, -height / 2, 104, -height / 2 + 6, 94, -28, 88, -8, 80, -1, 70, 0, 0, 0);
  const mount = pairs(68, 0, 68, 4, 38, 5, 34, 13, 24, 13, 22, 6, 0, 6);
  return [
    ...turnedAlong(dome, ORIGIN, UP, paint),
    ...turnedAlong(mount, ORIGIN, UP, CAST),
    ...around(bolt([53, 4, 0], UP, 6.5), 3, 'y'),
    ...bolt([0, 6, 0], UP, 10, GOLD),
    ...fine(rod([0, 16, 0], [0, 24, 0], 4.5, MACHINED)),
  ];
}

/** A quilted foil on the firewall. It is centred on the origin, and faces +Z. */
export function heatShield(width: number, height: number): Model {
  const step = QUILT.pitch / 2;
  const [columns, rows] = [2 * Math.round(width / QUILT.pitch), 2 * Math.round(height / QUILT.pitch)];
  const point = (column: number, row: number): Vector => [
    (column - columns / 2) * step,
    (row - rows / 2) * step,
    column % 2 && row % 2 ? QUILT.depth : 0,
  ];
  const grid = times(rows + 1, (row) => times(columns + 1, (column) => point(column, row)));
  const studs = [1, columns / 2, columns - 1].flatMap((column) => bolt(point(column, rows - 1), [0, 0, 1], 7));
  return fine([piece(meshOf(stitch(grid, false), 5), FOIL), ...studs]);
}

/** How far ahead of `flatZ` a firewall that follows the cowl is, at each distance from the centre line. All is in mm. */
export function bulgeOf(air: Field, flatZ: number, y: number): (x: number) => number {
  return (x) => {
    let bulge = 0;
    while (air(Math.min(Math.abs(x), WIDEST_BULGE) / 1000, y / 1000, (flatZ + bulge) / 1000) > 0) bulge++;
    return bulge;
  };
}

/** Bends what lies on a flat firewall, so that it lies on the true one. */
export function bentBy(bulge: (x: number) => number, model: Model): Model {
  for (const { geometry } of model) {
    const position = geometry.getAttribute('position');
    for (let at = 0; at < position.count; at++) position.setZ(at, position.getZ(at) + bulge(position.getX(at)));
  }
  return model;
}

/**
 * The hood's latch and buffers, and the bolts and stickers of the panel ahead of the radiator, in metres. `air` is
 * negative inside the bay, and `zAt` gives the middle of the panel at each distance from the centre line.
 */
export function slamPanelFittings(air: Field, zAt: (x: number) => number): Model {
  const solid: Field = (x, y, z) => -air(Math.abs(x), y, z);
  const place = (model: Model, x: number) =>
    onSurface(fromMillimetres(rotate(model, [90, 0, 0])), probe(solid, TOP, x, zAt(x)), [0, 0, -1]);
  const latch = [
    box([120, 8, 52], ORIGIN, 3, CAST),
    slab([14, 9, 34], [0, 1, 4], BLACK),
    box([44, 5, 12], [6, 7, -6], 2, GOLD),
    ...[-46, 46].flatMap((x) => bolt([x, 4, 0])),
  ];
  const buffer = turnedAlong(pairs(14, -4, 14, 8, 11, 10, 11, 16, 0, 16), ORIGIN, UP, RUBBER);
  return fine([
    ...place(latch, 0),
    ...[-0.5, 0.5].flatMap((x) => place(buffer, x)),
    ...[-0.41, -0.14, 0.14, 0.41].flatMap((x) => place(bolt(ORIGIN, UP, 6), x)),
    ...place(sticker([110, 46], [0, 3, 0], WHITE), -0.275),
    ...place(sticker([70, 46], [0, 3, 0], YELLOW), 0.275),
  ]);
}
