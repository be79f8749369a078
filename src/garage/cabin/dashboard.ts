// What the dashboards of all vehicles share. They are left-hand drive, and are modelled in the vehicle's space.
import type { Slot, Vector } from '../../catalog/schema.ts';
import { atBothLevels, fine, piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { bothSides, cylinder, loft, move, rotate, roundedBox, roundedRectangle } from '../../modelling/shapes.ts';
import type { GaragePart } from '../kit/model.ts';
import type { DashboardLayout } from './dashboard-layout.ts';
import { fromSeat, DRIVING_POSITION } from '../kit/driving-position.ts';
import { DASHBOARD_NODES } from './gear-nodes.ts';
import { facing } from './printing.ts';
import { interpolate, span } from '../kit/sheet.ts';
import { BOSS_DEPTH } from './steering-wheels.ts';
import { stitching } from './stitching.ts';
import type { Cover } from './stitching.ts';
import { TRIM } from '../kit/trim.ts';

export const DASHBOARD = { shownIf: DASHBOARD_NODES, pictureFrom: [0.3, 0.45, -1] } satisfies Partial<GaragePart>;

/** Returns a function that faces a fitting toward the seats. Its x is from the centre line, and its y and z from the seat. */
export function fitterOf({ seat }: DashboardLayout): (fitting: Model, at: Vector, leanDegrees?: number) => Model {
  return (fitting, [x, y, z], leanDegrees) => facing(fitting, [x, seat[1] + y, seat[2] + z], leanDegrees);
}

/** The rings of a binnacle, from the back of its hood, over its rim, to its face. */
const HOOD = {
  size: [-0.04, 0, 0.011, 0.013, 0.007, 0, -0.003],
  z: [-0.3, -0.16, -0.05, 0.006, 0.018, 0.008, -0.002],
  sink: [0.045, 0.018, 0.002, 0, 0, 0, 0],
  peak: [0, 0, 0.006, 0.024, 0.026, 0.024, 0],
};

/** A hooded pod for the instruments, whose origin is the middle of its face. A smaller `roundness` squares it. */
export function binnacle(surface: Surface, thread: Surface, roundness = 0.62): Model {
  const at: Cover = (ring, angle) => {
    const [size = 0, z = 0, sink = 0, peak = 0] = Object.values(HOOD).map((values) => interpolate(values, ring));
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const reach = (Math.abs(cos) ** (2 / roundness) + Math.abs(sin) ** (2 / roundness)) ** (-roundness / 2);
    const [u, v] = [cos * reach, sin * reach];
    return [u * (0.165 + size) * (1 - 0.07 * v), v * (0.07 + size) - sink, z + peak * (1 + v)];
  };
  const last = HOOD.z.length - 1;
  const pod = (density: number) => {
    const rings = span(0, last, density * last).map((ring) =>
      span(0, 2 * Math.PI, 24 * density)
        .slice(1)
        .map((angle) => at(ring, angle)),
    );
    return piece(loft(rings, { crease: 70 }), surface);
  };
  return [
    ...atBothLevels(pod, 3),
    ...[2.85, 3.5].flatMap((ring) => stitching(at, [ring, -0.4], [ring, Math.PI + 0.4], thread)),
  ];
}

function onColumn({ seat }: DashboardLayout, model: Model): Model {
  return move(rotate(model, [DRIVING_POSITION.wheelTiltDegrees, 0, 0]), fromSeat(seat, DRIVING_POSITION.wheelCentre));
}

export function bareColumn(layout: DashboardLayout): Model {
  return onColumn(layout, [piece(cylinder([0, 0, BOSS_DEPTH], [0, 0, 0.4], 0.024, { sides: 16 }), TRIM.darkAlloy)]);
}

/** A steering column in its shroud, with a stalk on each side. */
export function shroudedColumn(layout: DashboardLayout): Model {
  const shroud = (density: number) => {
    const ring = (width: number, z: number) =>
      roundedRectangle(width, 0.09, 0.03, 3 * density).map(([x, y]): Vector => [x, y - 0.006, z]);
    return [
      piece(loft([ring(0.09, BOSS_DEPTH), ring(0.115, 0.11), ring(0.14, 0.32)]), TRIM.plastic),
      ...bothSides([
        piece(
          cylinder([0.04, 0, 0.115], [0.16, 0.02, 0.085], 0.006, { endRadius: 0.01, sides: 6 * density }),
          TRIM.plastic,
        ),
      ]),
    ];
  };
  const tip = piece(cylinder([0.159, 0.02, 0.085], [0.166, 0.021, 0.083], 0.0102, { bevel: 0.002 }), TRIM.alloy);
  return onColumn(layout, [...atBothLevels(shroud), ...bothSides(fine(tip))]);
}

export function gloveBoxLatch(): Model {
  return [piece(roundedBox([0.09, 0.014, 0.03], 0.005, [0, 0, -0.008], 1), TRIM.alloy)];
}

export function dashboardSlots({ seat }: DashboardLayout, steeringWheel = 'parts.LeatherSteering'): Slot[] {
  const position = fromSeat(seat, DRIVING_POSITION.wheelCentre).map((metres) => Number(metres.toFixed(4))) as Vector;
  return [
    {
      name: 'steering_wheel',
      kind: 'steering-wheel',
      label: 'Steering wheel',
      default: steeringWheel,
      required: true,
      mount: { position, rotation: [DRIVING_POSITION.wheelTiltDegrees, 0, 0] },
      view: [0.55, 0.4, -0.75],
    },
  ];
}
