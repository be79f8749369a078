import type { MaterialName } from '../../modelling/materials.ts';
import { coarse, fine, type Model, type Surface } from '../../modelling/model.ts';
import { edging, type Station } from '../body/border.ts';
import { split } from '../body/cut.ts';
import { panel } from '../body/panel.ts';
import { patchPiece } from '../body/patch.ts';
import type { Region } from '../body/region.ts';
import { simplifyTogether, type Detail } from '../body/simplify.ts';
import type { Skin } from '../body/skin.ts';
import { SHADOW } from '../body/surfaces.ts';

export const CLADDING: Surface = { material: 'satin', colour: '#1e1f22' };
export const POWDER_COAT: Surface = { material: 'satin', colour: '#26282b' };
/** The frame is lighter than other steelwork, because it is always in the shade. */
export const FRAME_PAINT: Surface = { material: 'satin', colour: '#45484e' };
export const HOLLOW: Surface = { material: 'satin', colour: '#060607' };
export const RECOVERY_RED: Surface = { material: 'satin', colour: '#c8231a' };
export const UNDERSEAL: Surface = { material: 'matte', colour: '#303134' };
export const BED_LINER: Surface = { material: 'matte', colour: '#3b3c40' };
export const ALLOY: Surface = { material: 'metal', colour: '#b9bdc3' };
export const GUNMETAL: Surface = { material: 'metal', colour: '#55585e' };

/** Broad, nearly flat panels need fewer triangles than a sports car's to keep their reflections smooth. */
export const PRESSED: Detail = { error: 0.0007, normalWeight: 0.45 };
export const BUMPER: Detail = { error: 0.001, normalWeight: 0.3 };
export const MOULDED: Detail = { error: 0.0012, normalWeight: 0.12 };

const FLANGE: Station[] = [
  [0, 0],
  [0.006, -0.011],
];

/**
 * Gives areas of one skin different surfaces. Where areas overlap, the first one wins. From afar there is no gap between
 * them, and open borders get a dark flange. In a close-up, each area is a panel of its own with rolled edges.
 */
export function inlaid(skin: Skin, areas: [Region, Surface][], rest: Surface, detail = PRESSED): Model {
  let remaining = skin;
  const pieces = areas.map(([region]) => {
    const [inside, beyond] = split(remaining, region);
    remaining = beyond;
    return inside;
  });
  const patches = simplifyTogether([...pieces, remaining], detail);
  const finished = patches.map((patch, index) => patchPiece(patch, areas[index]?.[1] ?? rest));
  const flange = edging(patches.flat(), FLANGE, (x) => 0.002 - x);
  const panels = [...pieces, remaining].flatMap((area, index) => {
    const model = panel(area, { surface: areas[index]?.[1] ?? rest, detail });
    return model.map((each) => (each.colour === SHADOW.colour ? { ...each, ...HOLLOW } : each));
  });
  return [...coarse([...finished, patchPiece(flange, HOLLOW)]), ...fine(panels)];
}

/** Moves pieces to materials that the part already uses. Each material that becomes unused saves a draw call. */
export function remapMaterials(model: Model, into: Partial<Record<MaterialName, MaterialName>>): Model {
  return model.map((part) => ({ ...part, material: into[part.material] ?? part.material }));
}
