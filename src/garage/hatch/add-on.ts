/** Mouldings that stand on the body, each a solid of its own: arches, spoilers and scoops. */
import { refined, split, within, without } from '../body/cut.ts';
import { smoothMax, type Field } from '../body/field.ts';
import { patchPiece } from '../body/patch.ts';
import { probe } from '../body/probe.ts';
import { grown, TOP } from '../body/region.ts';
import { simplifyTogether } from '../body/simplify.ts';
import { meshSkin, type Bounds, type Crease, type Skin } from '../body/skin.ts';
import { SHADOW } from '../body/surfaces.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { BODY } from './blueprint.ts';

/** A moulding extends this far under the skin, so that no gap shows at its base. */
const BURIED = 0.004;

/** Meshes the left half of the part of a solid that lies outside the body. The bounds must enclose that part. */
export function exposed(solid: Field, bounds: Bounds, cell = 0.01): Skin {
  return within(refined(meshSkin({ field: solid }, bounds, cell)), (x, y, z) => -BURIED - BODY.field(x, y, z));
}

/**
 * Removes the parts of a panel that mouldings hide. It also adds rows of vertices round each moulding, or the shadow
 * that is baked at its base would smear along the panel's long triangles.
 */
export function clearOf(skin: Skin, solids: Field[]): Skin {
  const rings = solids.flatMap((solid) =>
    [0.018, 0.055].map((gap): Crease => ({ line: (x, y, z) => solid(x, y, z) - gap, where: () => -1 })),
  );
  const hidden = solids.map((solid) => grown(solid, -0.002));
  return { ...without(skin, hidden), creases: [...(skin.creases ?? []), ...rings] };
}

/** Gives a skin the surface `other` inside a region, and `surface` elsewhere. */
export function twoTone(skin: Skin, surface: Surface, region: Field, other: Surface): Model {
  const [inside = [], rest = []] = simplifyTogether(split(skin, region), { error: 0.0007, normalWeight: 0.3 });
  return [patchPiece(rest, surface), patchPiece(inside, other)];
}

export interface Scoop {
  mouthZ: number;
  length: number;
  halfWidth: number;
  /** The height of the mouth. */
  height: number;
}

/** The left half of an air scoop on the centre line, and the solid behind its throat. */
export function scoop({ mouthZ, length, halfWidth, height }: Scoop, surface: Surface): [Model, Field] {
  const skinY = (z: number) => probe(BODY.field, TOP, 0, z).position.y;
  const [lipY, tailY] = [skinY(mouthZ) + height, skinY(mouthZ - length) - 0.006];
  const hull: Field = (x, y, z) => {
    const back = (mouthZ - z) / length;
    const top = lipY + (tailY - lipY) * back + 0.1 * back * (1 - back) - 0.2 * x * x;
    return smoothMax(y - top, 0.85 * (x - halfWidth * (1 - 0.2 * back) + 0.55 * (y - lipY)), 0.035);
  };
  const face: Field = (x, y, z) => z - mouthZ + 0.5 * x * x + 0.35 * (lipY - y);
  const throat: Field = (x, y, z) => Math.max(hull(x, y, z) + 0.011, -0.07 - face(x, y, z));
  const filled: Field = (x, y, z) => smoothMax(hull(x, y, z), face(x, y, z), 0.01);
  const low = Math.min(lipY - height, tailY) - 0.04;
  const bounds: Bounds = [
    [0, low, mouthZ - length - 0.05],
    [halfWidth + 0.09, Math.max(lipY, tailY) + 0.05, mouthZ + 0.03],
  ];
  const skin = exposed((x, y, z) => smoothMax(filled(x, y, z), -throat(x, y, z), 0.006), bounds, 0.006);
  return [
    twoTone(skin, surface, (x, y, z) => Math.max(throat(x, y, z) - 0.003, face(x, y, z) + 0.006), SHADOW),
    (x, y, z) => Math.max(hull(x, y, z), face(x, y, z) + 0.085),
  ];
}
