import { fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, cylinder, roundedBox, tube, type Point } from '../../modelling/shapes.ts';
import { bell, ease, type Field } from './field.ts';
import { onSurface } from './fittings.ts';
import { rivet, ZINC } from './hardware.ts';
import { behindSkin, innerPanel } from './inner-panel.ts';
import type { Outline } from './outline.ts';
import { probe } from './probe.ts';
import { TOP } from './region.ts';
import type { Skin } from './skin.ts';
import { RUBBER } from './surfaces.ts';

const FELT: Surface = { material: 'matte', colour: '#45474b' };
const LABEL: Surface = { material: 'matte', colour: '#d9d6c8' };
const DEPTH = { hem: 0.007, frame: 0.03, pad: 0.022, groove: 0.009 };

export interface HoodLining {
  /** The hood's border and the pad's, in top view. */
  edge: Outline;
  pad: Outline;
  /** Where the pad starts and ends on the centre line, and its width from there. */
  padZ: [back: number, front: number];
  padX: number;
  surface: Surface;
}

/** The whole inner side of a hood, for a close-up: a pressed frame, a quilted pad on clips, buffers and the striker. */
export function hoodLining(skin: Skin, { edge, pad, padZ: [back, front], padX, surface }: HoodLining): Model {
  const middle = (back + front) / 2;
  const lean = (front - back) / (2 * padX);
  const depth: Field = (x, _, z) => {
    const frame = DEPTH.hem + (DEPTH.frame - DEPTH.hem) * ease(-edge(x, z), 0.012, 0.065);
    const cross = (Math.abs(z - middle) - lean * x) / Math.hypot(1, lean);
    const groove = Math.max(bell(cross, 0.04), bell(pad(x, z) + 0.07, 0.035));
    return frame - (DEPTH.frame - DEPTH.pad + DEPTH.groove * groove) * ease(pad(x, z), 0.03, -0.01);
  };
  const under = (model: Model, [x, z]: Point) =>
    onSurface(model, behindSkin(probe(skin.field, TOP, x, z), depth), [0, 0, 1]);

  const clips: Point[] = [
    [0.3 * padX, back + 0.035],
    [0.85 * padX, middle],
    [0.3 * padX, front - 0.035],
    [0.7 * padX, front - 0.13],
    [0.8 * padX, back + 0.04],
  ];
  const buffer = piece(cylinder([0, 0, -0.004], [0, 0, 0.012], 0.013, { endRadius: 0.01, bevel: 0.002 }), RUBBER);
  const label = piece(roundedBox([0.11, 0.045, 0.004], 0.001, [0, 0, 0], 1), LABEL);
  const half = [
    ...innerPanel(skin, { depth, surface, pad: [(x, _, z) => pad(x, z), FELT] }),
    ...clips.flatMap((at) => under(rivet(0.014, RUBBER), at)),
    ...under([buffer], [padX + 0.01, front - 0.06]),
  ];
  return fine([...bothSides(half), ...under(striker(), [0, front + 0.055]), ...under([label], [0.2, front + 0.045])]);
}

function striker(): Model {
  const loop = tube(
    [
      [0, -0.016, 0],
      [0, -0.014, 0.022],
      [0, 0.014, 0.022],
      [0, 0.016, 0],
    ],
    0.004,
    { sides: 6 },
  );
  return [loop, roundedBox([0.08, 0.045, 0.008], 0.003, [0, 0, 0], 1)].map((geometry) => piece(geometry, ZINC));
}
