import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, roundedBox } from '../../modelling/shapes.ts';
import { ease, smoothMax, type Field } from '../body/field.ts';
import { atEach, bolt, spaced } from '../body/hardware.ts';
import { OUT } from '../kit/directions.ts';
import { panel } from '../body/panel.ts';
import { patchPiece } from '../body/patch.ts';
import { simplify } from '../body/simplify.ts';
import { CARBON, PAINT, PLASTIC } from '../body/surfaces.ts';
import { exposed } from './add-on.ts';
import { facet, facetCreases, sculpted } from './blueprint.ts';
import { ALUMINIUM, MOULDED } from './finishes.ts';
import { cutPanel } from './seams.ts';

/** A sill with a chamfered step along it, `reach` deep in the middle of the door. */
function sill(reach: number, surface: Surface): Model {
  const under: Field = (_, y, z) => 0.26 - 0.02 * z - y;
  const side = (y: number, z: number) => reach * facet(under(0, y, z), 0.045) * ease(Math.abs(z + 0.03), 1.05, 0.6);
  const body = sculpted({ side, creases: facetCreases(under, 0.045, (x) => 0.75 - x) });
  const detail = surface === PAINT ? undefined : MOULDED;
  // The rolled edge is in the sill's own surface, which keeps a plain sill to one draw call.
  return panel(cutPanel('skirt', body), {
    surface,
    detail,
    edge: [
      [0, 0],
      [0.006, -0.011, 0],
    ],
  });
}

export function roadSkirts(): Model {
  return bothSides(sill(0.03, PLASTIC));
}

export function bladeSkirts(): Model {
  const blade: Field = (x, y, z) => {
    const winglet = 0.1 * ease(z, -0.6, -1) * ease(x, 0.88, 0.925);
    const plan = smoothMax(x - 0.915 + 0.015 * z, Math.abs(z + 0.03) - 0.89, 0.04);
    return smoothMax(Math.max(0.158 - y, 0.5 * (y - 0.178 - winglet)), plan, 0.008);
  };
  const skin = exposed(
    blade,
    [
      [0.78, 0.13, -0.96],
      [0.96, 0.31, 0.9],
    ],
    0.008,
  );
  return bothSides([...sill(0.04, PAINT), patchPiece(simplify(skin, MOULDED), CARBON)]);
}

export function sillGuards(): Model {
  return bothSides([
    ...sill(0.02, PLASTIC),
    piece(roundedBox([0.1, 0.075, 1.56], 0.018, [0.83, 0.182, -0.03]), ALUMINIUM),
    ...atEach(bolt(0.007, PLASTIC), spaced([0.88, 0.188, -0.7], [0.88, 0.188, 0.64], 6), OUT),
  ]);
}
