import { fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { fill, lift, meshOf, roundedRectangle, times } from '../../modelling/shapes.ts';
import { edging } from './border.ts';
import { within } from './cut.ts';
import { onSurface } from './fittings.ts';
import { bead } from './panel.ts';
import { patchPiece, sunk } from './patch.ts';
import { probe } from './probe.ts';
import { TOP, type Region } from './region.ts';
import { simplify } from './simplify.ts';
import type { Skin } from './skin.ts';
import { RUBBER, SHADOW } from './surfaces.ts';

/** A rubber moulding along a pane's border, or along the part of it in a region. Only a close-up has it. */
export function windowSeal(pane: Skin, width: number, where?: Region, surface = RUBBER): Model {
  const border = simplify({ ...pane, creases: [] }, { error: 0.0003, normalWeight: 0.02 });
  return fine(patchPiece(edging(border, bead(-width, 0.0015, 0.0035), where), surface));
}

export interface Cowl {
  /** This is zero along the cowl's rear edge, and negative ahead of it. */
  edge: Region;
  /** The z of the row of air slots, at each x. */
  slotZ: (x: number) => number;
  halfWidth: number;
}

const COWL: Surface = { material: 'matte', colour: '#232427' };
const SLOT_PITCH = 0.022;

/** The left half of the plastic panel at the foot of a windscreen, with its air slots. Only a close-up has it. */
export function cowlPanel(windscreen: Skin, { edge, slotZ, halfWidth }: Cowl): Model {
  const face = sunk(simplify(within(windscreen, edge), { error: 0.0006, normalWeight: 0.06 }), -0.003);
  const lip = edging(face, [
    [0, 0],
    [0.002, -0.004],
  ]);
  const slot = piece(meshOf(fill(roundedRectangle(0.009, 0.028, 0.004, 1).map((at) => lift(at, 0.0045, 'z')))), SHADOW);
  const slots = times(Math.floor(halfWidth / SLOT_PITCH), (index) => {
    const x = (index + 0.5) * SLOT_PITCH;
    return index % 8 === 7 ? [] : onSurface([slot], probe(windscreen.field, TOP, x, slotZ(x)), [0, 0, -1]);
  });
  return fine([patchPiece([...face, ...lip], COWL), ...slots.flat()]);
}
