import { coarse, fine, type Model, type Surface } from '../../modelling/model.ts';
import { edging, type Station } from '../body/border.ts';
import { split } from '../body/cut.ts';
import { surround } from '../body/panel.ts';
import { flipped, patchPiece, sunk } from '../body/patch.ts';
import type { Region } from '../body/region.ts';
import { simplifyTogether } from '../body/simplify.ts';
import type { Skin } from '../body/skin.ts';
import { GLASS, PIANO_BLACK, RUBBER, SHADOW } from '../body/surfaces.ts';
import { CLEAR, regionOf } from './seams.ts';

const TRIM_WIDTH = 0.014;
/** The seal extends under the neighbouring panels, so no light shows round the frame from inside the cabin. */
const SEAL: Station[] = [
  [-0.002, -0.001],
  [0.018, -0.007],
];

/** In a close-up the trim is a raised moulding, with a rubber lip that wipes the glass. */
const MOULDING: Station[] = [
  [-0.0125, -0.001],
  [-0.0115, 0.0024],
  [-0.003, 0.0036],
  [0, -0.001],
];
const LIP: Station[] = [
  [-0.019, 0],
  [-0.017, 0.0016],
  [-0.012, 0.0016],
];
/** This leaves out the edge at which the door's glass meets the quarter light. */
const ROUND_OPENING: Region = (x, y, z) => -0.0035 - regionOf('sideGlass')(x, y, z);

/** A piece of the side glass, with its share of the trim that runs round the whole opening. */
export function sideWindow(skin: Skin, trimSurface: Surface): Model {
  const [pane, band] = split(skin, regionOf('sideGlass'), TRIM_WIDTH);
  const detail = { error: 0.0005, normalWeight: 0.2 };
  const [glass = [], frit = [], trim = []] = simplifyTogether([...split(pane, CLEAR.side), band], detail);
  const seal = edging([...glass, ...frit, ...trim], SEAL);
  const inside = flipped([...sunk([...frit, ...trim], 0.002), ...seal]);
  return [
    patchPiece(glass, GLASS),
    ...coarse(patchPiece(trim, trimSurface)),
    ...fine([
      patchPiece([...trim, ...edging([...glass, ...frit, ...trim], LIP, ROUND_OPENING)], RUBBER),
      ...surround(skin, MOULDING, trimSurface, ROUND_OPENING),
    ]),
    patchPiece(frit, PIANO_BLACK),
    patchPiece([...seal, ...inside], SHADOW),
  ];
}
