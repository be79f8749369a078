import type { Vector } from '../../catalog/schema.ts';
import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { fill, loft, meshOf, times } from '../../modelling/shapes.ts';

export interface MirrorHead {
  /** The width and height of the glass, and how far the shell reaches ahead of it. */
  size: [width: number, height: number, depth: number];
  /** 2 is an ellipse; 5 is nearly a rectangle. */
  squareness: number;
  /** How much lower the outer end is than the inner, as a share of the height. */
  taper: number;
  /** How far the outer end rises, as a share of the width. */
  rake: number;
  shell: Surface;
  /** The rim round the glass. */
  rim: Surface;
}

const SIDES = 28;
const NOSE_STEPS = 7;

/** The head of a left door mirror. Its glass is centred on the origin and faces backward. */
export function mirrorHead({ size: [width, height, depth], squareness, taper, rake, shell, rim }: MirrorHead): Model {
  const ring = (scale: number, z: number) =>
    times(SIDES, (side): Vector => {
      const angle = (2 * Math.PI * side) / SIDES;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const reach = scale * (Math.abs(cos) ** squareness + Math.abs(sin) ** squareness) ** (-1 / squareness);
      // The front of the shell leans inboard, which sweeps the shell back toward its tip.
      const x = (width / 2) * reach * cos - 0.3 * Math.max(z, 0) * (z / depth);
      return [x, (height / 2) * reach * sin * (1 - (taper * x) / width) + rake * x, z];
    });
  const nose = times(NOSE_STEPS + 1, (step) => {
    const angle = (0.49 * Math.PI * step) / NOSE_STEPS;
    return ring(Math.cos(angle) ** 0.8, depth * Math.sin(angle));
  });
  return [
    piece(loft(nose, { crease: 80 }), shell),
    piece(
      loft([ring(0.88, -0.002), ring(0.92, -0.012), ring(0.98, -0.01), ring(1, 0)], { caps: false, crease: 70 }),
      rim,
    ),
    piece(meshOf(fill(ring(0.89, -0.003).toReversed())), { material: 'chrome', colour: '#aab4bd' }),
  ];
}
