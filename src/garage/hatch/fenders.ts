/** Front fenders and rear quarters. Wider arches are solids laid over them, and over the ends of any bumper and skirt. */
import { without } from '../body/cut.ts';
import { ease, smoothMax, type Field } from '../body/field.ts';
import { boxOutline } from '../body/outline.ts';
import { panel } from '../body/panel.ts';
import type { Bounds } from '../body/skin.ts';
import { PAINT, PLASTIC, SHADOW } from '../body/surfaces.ts';
import type { Axle } from '../kit/chassis.ts';
import type { Model, Surface } from '../kit/model.ts';
import { bothSides } from '../kit/shapes.ts';
import { exposed, twoTone } from './add-on.ts';
import { archGap, BODY } from './blueprint.ts';
import { AXLES } from './chassis.ts';
import { cutPanel } from './seams.ts';

export const EXTRA_WIDTH_MM = { flares: 20, box: 45 };
const HEM_Y = 0.19;

function panels(hidden: Field[]): Model {
  const quarter = without(cutPanel('quarter'), hidden);
  return [...panel(without(cutPanel('fender'), hidden)), ...panel(quarter)];
}

export function roadFenders(): Model {
  return bothSides(panels([]));
}

function widened(solidAt: (axle: Axle) => Field, surface: Surface, vents: Field): Model {
  const arches = AXLES.flatMap((axle) => {
    const solid = solidAt(axle);
    const opened: Field = (x, y, z) => smoothMax(solid(x, y, z), Math.max(-archGap(y, z) - 0.002, HEM_Y - y), 0.014);
    // prettier-ignore
    const bounds: Bounds = [[0.76, 0.16, axle.z - 0.56], [0.99, 0.98, axle.z + (axle.z > 0 ? 0.6 : 0.76)]];
    return twoTone(exposed(opened, bounds), surface, vents, SHADOW);
  });
  // Skin under an arch would bake black, and smear into what shows.
  const hidden = AXLES.map(solidAt).map(
    (solid): Field =>
      (x, y, z) =>
        solid(x, y, z) + 0.002,
  );
  return bothSides([...panels(hidden), ...arches]);
}

export function flaredFenders(): Model {
  const flare: Field = (x, y, z) => {
    const out = archGap(y, z);
    const proud = EXTRA_WIDTH_MM.flares / 1000 - 0.25 * Math.max(out - 0.025, 0);
    return smoothMax(BODY.field(x, y, z) - 0.85 * proud, out - 0.068, 0.012);
  };
  return widened(
    () => flare,
    PLASTIC,
    () => 1,
  );
}

function box({ z: axleZ, hubX, fenderMm }: Axle): Field {
  const face = hubX + (fenderMm + EXTRA_WIDTH_MM.box) / 1000;
  return (x, y, z) => {
    const [ahead, proud] = [z - axleZ, x - face];
    const side = proud + 0.09 * (y - 0.62) ** 2;
    const brow =
      axleZ > 0
        ? 0.785 - 0.045 * ahead - 0.16 * ease(ahead, 0, 0.9)
        : 0.835 - 0.055 * ahead - 0.2 * ease(ahead, -0.1, -0.9);
    const top = 0.87 * (y - brow + 0.55 * proud);
    const rake = 0.45 * Math.max(y - 0.5, 0);
    const leading =
      axleZ > 0 ? 0.66 * (proud + 1.1 * (ahead - 0.39 + 0.4 * rake)) : 0.93 * (proud + 0.36 * (ahead - 0.42 + rake));
    const trailing = axleZ > 0 ? -0.405 - ahead - 0.12 * proud : 0.6 * (proud - 1.4 * (ahead + 0.4));
    return smoothMax(smoothMax(side, top, 0.022), Math.max(leading, trailing), 0.022);
  };
}

export function boxFenders(): Model {
  const outlet = boxOutline([0.908, 0.55], [0.034, 0.36], 0.012);
  const inlet = boxOutline([-0.815, 0.56], [0.11, 0.25], 0.02);
  return widened(box, PAINT, (x, y, z) =>
    Math.min(Math.max(outlet(x, y), Math.abs(z - 0.86) - 0.025), inlet(z + 0.3 * (y - 0.56), y)),
  );
}
