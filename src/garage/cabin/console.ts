import { MathUtils } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { atBothLevels, fine, piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import {
  bothSides,
  circle,
  extrusion,
  lathe,
  loft,
  move,
  rounded,
  roundedRectangle,
  tube,
} from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';
import { controls, handbrake } from './controls.ts';
import type { DashboardLayout } from './dashboard-layout.ts';
import { pad, rectangle } from './pad.ts';
import { facing, patch } from './printing.ts';
import { span } from '../kit/sheet.ts';
import { stitching } from './stitching.ts';
import { keys } from './switchgear.ts';
import { TRIM } from '../kit/trim.ts';

/** How far the console's deck stands over the tunnel. */
const DECK_HEIGHT = 0.035;
/** These are ahead of the seat. */
const [LEVER_Z, CUPS_Z, ARMREST_Z] = [0.42, 0.245, 0.18];
const PLATE_HEIGHT = 0.004;

export interface Console {
  /** Its top ahead of the lever, as (z, y) in seat space. It goes on under the dashboard. */
  front: Point[];
  surface: Surface;
  /** The plate round the lever. */
  plate: Surface;
  thread: Surface;
  /** A console without an armrest is a short one, with a hydraulic handbrake. */
  armrest?: Surface;
}

/** The height of the console's deck, in seat space. */
export function deckOf({ seat, tunnel }: DashboardLayout): number {
  return tunnel.top + DECK_HEIGHT - seat[1];
}

/** The console narrows between the seats. */
function halfWidthAt(z: number): number {
  return MathUtils.lerp(0.098, 0.118, MathUtils.smoothstep(z, 0.25, 0.55));
}

function body({ seat, tunnel }: DashboardLayout, spine: Point[], { surface, thread }: Console): Model {
  // Its skirts spread to straddle the tunnel.
  const skirt = Math.min(tunnel.halfWidth + 0.006, seat[0] - 0.275);
  const section = ([z, y]: Point, steps: number) => {
    const [top, foot] = [halfWidthAt(z), Math.max(halfWidthAt(z), skirt)];
    return rounded(
      [
        [foot, 0],
        [top, y],
        [-top, y],
        [-foot, 0],
      ],
      0.02,
      steps,
    ).map(([x, height]): Vector => [x, height, z]);
  };
  const spineAt = (along: number): Point => {
    const index = MathUtils.clamp(Math.floor(along), 0, spine.length - 2);
    const [[fromZ, fromY] = [0, 0], [toZ, toY] = [0, 0]] = spine.slice(index);
    return [MathUtils.lerp(fromZ, toZ, along - index), MathUtils.lerp(fromY, toY, along - index)];
  };
  const top = (along: number, inward: number): Vector => {
    const [z, y] = spineAt(along);
    return [halfWidthAt(z) - inward, y, z];
  };
  const last = spine.length - 1;
  const bead = (density: number) =>
    piece(
      tube(
        span(1, last - 1, 2 * last).map((along) => top(along, 0.012)),
        0.0038,
        { sides: 3 * density, segments: 14 * density },
      ),
      TRIM.alloy,
    );
  return [
    ...atBothLevels(
      (density) =>
        piece(
          loft(
            span(0, last, density * last).map((along) => section(spineAt(along), 2 * density)),
            { crease: 50 },
          ),
          surface,
        ),
      3,
    ),
    ...bothSides([
      ...atBothLevels(bead, 3),
      ...(surface.grain === 'carbon' ? [] : stitching(top, [1, 0.024], [last - 1, 0.024], thread)),
    ]),
  ];
}

function cupHolder(): Model {
  const ring: Point[] = [
    [0.036, 0],
    [0.035, 0.004],
    [0.033, 0.004],
  ];
  const well: Point[] = [
    [0.033, 0.004],
    [0.029, 0.001],
  ];
  return atBothLevels(
    (density) => [
      piece(lathe(ring, { axis: 'z', segments: 12 * density, crease: 80 }), TRIM.darkAlloy),
      piece(lathe(well, { axis: 'z', segments: 12 * density }), TRIM.plastic),
      ...patch(circle(0.03, 12 * density), 2, TRIM.hollow),
    ],
    3,
  );
}

/** A bound carpet for each footwell, or in a racing cabin a plate of alloy. */
function floorMats({ seat }: DashboardLayout, { armrest, thread }: Console): Model {
  const finish = armrest ? { surface: TRIM.carpet, thread } : { surface: TRIM.speakerMesh };
  return fine(
    bothSides(
      facing(pad(rectangle(0.36, 0.56), { height: 0.008, radius: 0.05, ...finish }), [seat[0] + 0.02, 0, 0.66], 90),
    ),
  );
}

/** The console between the seats, with the pedals and the lever, in the vehicle's space. */
export function centreConsole(layout: DashboardLayout, design: Console): Model {
  const { seat, tunnel } = layout;
  const { front, plate, armrest, thread } = design;
  const deck = deckOf(layout);
  const endZ = armrest ? tunnel.endZ - seat[2] : 0.18;
  const spine: Point[] = [[endZ, deck - 0.03], [endZ + 0.025, deck], [0.3, deck], [0.5, deck], ...front];
  const lid = (surface: Surface) =>
    pad(rectangle(0.176, ARMREST_Z - endZ - 0.02), { height: 0.04, radius: 0.04, surface, thread });
  const fittings = armrest
    ? [
        ...facing(lid(armrest), [0, deck, (ARMREST_Z + endZ + 0.02) / 2], 90),
        ...bothSides(facing(cupHolder(), [0.038, deck, CUPS_Z], 90)),
        ...fine(facing(keys(['MODE', 'P', 'HOLD'], 0.04, 0.022), [0, deck + PLATE_HEIGHT, LEVER_Z - 0.095], 90)),
      ]
    : move(handbrake(), [0.035, deck, 0.27]);
  const inSeatSpace = [
    ...body(layout, spine, design),
    piece(
      extrusion(roundedRectangle(0.14, 0.2, 0.016), [deck, deck + PLATE_HEIGHT], { axis: 'y', bevel: 0.001 }).translate(
        0,
        0,
        LEVER_Z - 0.02,
      ),
      plate,
    ),
    ...fittings,
    ...floorMats(layout, design),
  ];
  return [
    ...move(inSeatSpace, [0, seat[1], seat[2]]),
    ...controls(seat, [0, seat[1] + deck + PLATE_HEIGHT, seat[2] + LEVER_Z]),
  ];
}
