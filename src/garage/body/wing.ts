import type { BufferGeometry } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { loft, times, type Point } from '../../modelling/shapes.ts';

export interface AerofoilSection {
  leadingEdge: Vector;
  chord: number;
  /** How far the trailing edge is raised. */
  degrees: number;
  /** The thickness and camber are fractions of the chord. The camber curves downward, for downforce. */
  thickness?: number;
  camber?: number;
}

const CHORD_STEPS = 10;

/** A wing or a faired strut through sections across X. The trailing edges point backward. */
export function aerofoil(sections: AerofoilSection[], density = 1): BufferGeometry {
  return loft(
    sections.map((section) => sectionRing(section, density * CHORD_STEPS)),
    { crease: 60 },
  );
}

function sectionRing(
  { leadingEdge: [x, y, z], chord, degrees, thickness = 0.11, camber = 0.05 }: AerofoilSection,
  steps: number,
): Vector[] {
  const face = (side: number) =>
    times(steps + 1, (step): Point => {
      const along = (step / steps) ** 2;
      const half = thickness * (1.3 * Math.sqrt(along) * (1 - along) + 0.05 * along);
      return [along, side * half - 4 * camber * along * (1 - along)];
    });
  const angle = (degrees * Math.PI) / 180;
  const [cos, sin] = [chord * Math.cos(angle), chord * Math.sin(angle)];
  return [...face(1), ...face(-1).slice(1).toReversed()].map(([back, up]) => [
    x,
    y + back * sin + up * cos,
    z - back * cos + up * sin,
  ]);
}
