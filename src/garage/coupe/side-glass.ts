import { edging, type Station } from '../body/border.ts';
import { split } from '../body/cut.ts';

import { flipped, patchPiece, sunk } from '../body/patch.ts';
import { simplifyTogether } from '../body/simplify.ts';
import type { Skin } from '../body/skin.ts';
import { GLASS, PIANO_BLACK, SHADOW } from '../body/surfaces.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { CLEAR, regionOf } from './seams.ts';

const TRIM_WIDTH = 0.014;
/** The seal extends under the neighbouring panels, so no light shows round the frame from inside the cabin. */
const SEAL: Station[] = [
  [-0.002, -0.001],
  [0.018, -0.007],
];

/** A piece of the side glass, with its share of the trim that runs round the whole opening. */
export function sideWindow(skin: Skin, trimSurface: Surface): Model {
  const [pane, band] = split(skin, regionOf('sideGlass'), TRIM_WIDTH);
  const detail = { error: 0.0005, normalWeight: 0.2 };
  const [glass = [], frit = [], trim = []] = simplifyTogether([...split(pane, CLEAR.side), band], detail);
  const seal = edging([...glass, ...frit, ...trim], SEAL);
  const inside = flipped([...sunk([...frit, ...trim], 0.002), ...seal]);
  return [
    patchPiece(glass, GLASS),
    patchPiece(trim, trimSurface),
    patchPiece(frit, PIANO_BLACK),
    patchPiece([...seal, ...inside], SHADOW),
  ];
}
