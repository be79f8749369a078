import type { Vector } from '../../catalog/schema.ts';
import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { extrusion, loft, rounded, times } from '../../modelling/shapes.ts';
import { mix } from './field.ts';
import { squircle } from './outline.ts';

/** A roof aerial, with its origin on the skin of a roof that slopes down toward the back. */
export function sharkFin(surface: Surface): Model {
  const profile = rounded(
    [
      [0.12, -0.01],
      [0, 0.036],
      [-0.065, 0.056],
      [-0.055, -0.03],
    ],
    0.02,
  );
  const plain = piece(extrusion(profile, [-0.013, 0.013], { axis: 'x', bevel: 0.008 }), surface);
  const layers = times(9, (layer) => {
    const share = Math.sin((Math.PI * layer) / 16.4);
    const [nose, tail] = [mix(0.13, -0.04, share ** 0.85), mix(-0.07, -0.064, share)];
    const width = 0.008 + 0.05 * (1 - share) ** 2;
    return squircle([width, nose - tail], 2.2, 28).map(([x, z]): Vector => {
      const along = z + (nose + tail) / 2;
      return [x * (1 - (0.7 * z) / (nose - tail)), 0.056 * share - 0.003 + 0.1 * along * (1 - share), along];
    });
  });
  return [{ ...plain, fineGeometry: loft(layers, { crease: 70 }) }];
}
