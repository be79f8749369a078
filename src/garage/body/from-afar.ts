import { Color } from 'three';
import type { MaterialName } from '../../modelling/materials.ts';
import { coarse, fine, type Model } from '../../modelling/model.ts';
import type { Detail } from './simplify.ts';

/** A mirror shows the dark floor as well as the lights, so its stand-in is darker than its own colour. */
const CHROME_SHADE = 0.45;

/** Draws pieces from afar in materials that the part already uses. Each material that is left out saves a draw call. */
export function fromAfar(model: Model, into: Partial<Record<MaterialName, MaterialName>>): Model {
  return model.flatMap((each) => {
    const material = into[each.material];
    if (!material) return [each];
    const colour = new Color(each.colour ?? '#ffffff').multiplyScalar(each.material === 'chrome' ? CHROME_SHADE : 1);
    return [...coarse({ ...each, material, colour: `#${colour.getHexString()}` }), ...fine(each)];
  });
}

/** Makes a moulding twice: with this detail for afar, and with a tighter one for a close-up. */
export function atBothLevels(far: Detail, make: (detail: Detail) => Model): Model {
  const near = { error: far.error / 2, normalWeight: Math.max(far.normalWeight, 0.12) };
  return [...coarse(make(far)), ...fine(make(near))];
}
