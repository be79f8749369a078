import { MathUtils } from 'three';
import type { RangeVariable, Vector } from '../../catalog/schema.ts';
import { type Axle, type Chassis, hubHeight } from './chassis.ts';
import { type Model, piece, type Surface } from '../../modelling/model.ts';
import { bothSides, cylinder, lathe, loft, move, type Point, roundedBox, times, tube } from '../../modelling/shapes.ts';

export interface SuspensionStyle {
  kind: 'street' | 'sport' | 'coilover' | 'air' | 'truck';
  /** The axles with drive shafts: the rear by default, and both on a truck. */
  driven?: 'front' | 'rear' | 'all';
  /** How much lower than stock the wheels hang from the body. */
  liftMm?: number;
}

const LOOKS = {
  street: { spring: '#2b2d31', damper: '#3c3f44', coils: 4, springRadius: 0.056 },
  sport: { spring: '#c21d1d', damper: '#d9a915', coils: 4, springRadius: 0.054 },
  coilover: { spring: '#1f63c9', damper: '#b48f45', coils: 4.5, springRadius: 0.043 },
  air: { spring: '#1b1c1e', damper: '#aeb2b8', coils: 0, springRadius: 0.062 },
  truck: { spring: '#2b2d31', damper: '#aeb2b8', coils: 6, springRadius: 0.054 },
};
type Look = (typeof LOOKS)['street'];

const BLACK: Surface = { material: 'satin', colour: '#1b1c1e' };
const ALLOY: Surface = { material: 'metal', colour: '#8b8f95' };
const WIRE_RADIUS = 0.007;
/** The distance from the hub face in to the middle of the hub carrier, which is part of the brake's model. */
const CARRIER = 0.09;
const CHASSIS_RAIL_X = 0.36;

/** The dimensions of one left corner. Its models are built at z = 0. */
interface Corner {
  carrierX: number;
  /** The strut's centre line. */
  strutX: number;
  hubY: number;
  /** The hub's height without the lift. The pivots on the body are placed relative to it. */
  bodyY: number;
  topY: number;
}

function cornerOf(chassis: Chassis, axle: Axle, look: Look, liftMm: number): Corner {
  const bodyY = hubHeight(chassis);
  return {
    carrierX: axle.hubX - CARRIER,
    strutX: axle.hubX - axle.strutMm / 1000 - look.springRadius - WIRE_RADIUS,
    hubY: bodyY - liftMm / 1000,
    bodyY,
    topY: bodyY + axle.archMm / 1000 - 0.02,
  };
}

function rod(from: Vector, to: Vector, radius: number, surface: Surface) {
  return piece(tube([from, to], radius, { sides: 6, segments: 1, caps: false }), surface);
}

function spring({ spring: colour, coils, springRadius: radius }: Look, from: number, to: number) {
  const surface: Surface = { material: 'satin', colour };
  if (coils === 0) {
    const bellows = times(13, (step): Point => [
      radius * (0.7 + 0.4 * Math.abs(Math.sin((step * Math.PI) / 4))),
      MathUtils.lerp(from, to, step / 12),
    ]);
    return piece(lathe(bellows, { axis: 'y', segments: 14, crease: 70 }), surface);
  }
  const segments = coils * 10;
  const helix = times(segments + 1, (step): Vector => {
    const angle = (step * Math.PI) / 5;
    return [radius * Math.cos(angle), MathUtils.lerp(from, to, step / segments), radius * Math.sin(angle)];
  });
  return piece(tube(helix, WIRE_RADIUS, { sides: 5, segments, caps: false }), surface);
}

function strut({ strutX, hubY, topY }: Corner, look: Look): Model {
  const [seat, wide] = [hubY + 0.13, look.springRadius + WIRE_RADIUS];
  const damper: Point[] = [
    [0.026, hubY - 0.1],
    [0.026, seat - 0.025],
    [wide, seat - 0.01],
    [wide, seat],
    [0.024, seat],
    [0.022, seat + 0.11],
    [0.011, topY - 0.02],
    [wide, topY - 0.02],
    [0, topY],
  ];
  const body = piece(lathe(damper, { axis: 'y', segments: 8, crease: 50 }), { material: 'metal', colour: look.damper });
  return move([body, spring(look, seat, topY - 0.022)], [strutX, 0, 0]);
}

function wishbone(joint: Vector, pivotX: number, pivotY: number, spread: number): Model {
  const arms = [-spread, spread].map((z) => rod(joint, [pivotX, pivotY, z], 0.016, ALLOY));
  const pivot = cylinder([pivotX, pivotY, -spread - 0.03], [pivotX, pivotY, spread + 0.03], 0.022, { sides: 7 });
  return [...arms, piece(pivot, BLACK)];
}

function driveShaft({ carrierX, hubY, bodyY }: Corner): Model {
  const outer: Vector = [carrierX - 0.09, hubY, 0];
  return [
    rod([0.12, bodyY, 0], outer, 0.015, BLACK),
    piece(cylinder([carrierX, hubY, 0], outer, 0.046, { endRadius: 0.02, sides: 8 }), BLACK),
  ];
}

/** `inboard` is the direction along Z to the middle of the vehicle. */
function independent(corner: Corner, look: Look, inboard: number): Model {
  const { carrierX, strutX, hubY, bodyY } = corner;
  const barY = bodyY - 0.12;
  const bar: Vector[] = [
    [0, barY, inboard * 0.22],
    [CHASSIS_RAIL_X, barY, inboard * 0.22],
    [strutX - 0.06, barY, inboard * 0.19],
    [strutX, hubY - 0.09, inboard * 0.05],
  ];
  return [
    ...strut(corner, look),
    ...wishbone([carrierX, hubY - 0.1, 0], CHASSIS_RAIL_X, bodyY - 0.11, 0.15),
    rod([carrierX, hubY + 0.09, 0], [strutX, hubY + 0.07, 0], 0.022, ALLOY),
    rod([carrierX, hubY - 0.03, -inboard * 0.03], [CHASSIS_RAIL_X, bodyY - 0.04, -inboard * 0.14], 0.009, ALLOY),
    piece(tube(bar, 0.012, { sides: 5, segments: 6, caps: false }), { material: 'satin', colour: look.spring }),
  ];
}

function leafSpring({ strutX, hubY, bodyY }: Corner): Model {
  const [half, eyeY, middleY] = [0.62, bodyY + 0.17, hubY + 0.075];
  const leaf = times(13, (step) => {
    const along = step / 6 - 1;
    const y = MathUtils.lerp(middleY, eyeY, along ** 2);
    const thickness = 0.01 + 0.035 * (1 - Math.abs(along));
    const corners: Point[] = [
      [-0.032, 0],
      [0.032, 0],
      [0.032, -thickness],
      [-0.032, -thickness],
    ];
    return corners.map(([x, drop]): Vector => [strutX + x, y + drop, along * half]);
  });
  return [
    piece(loft(leaf), BLACK),
    piece(roundedBox([0.085, 0.14, 0.11], 0.015, [strutX, hubY + 0.02, 0], 1), ALLOY),
    ...[-half, half].map((z) => piece(cylinder([CHASSIS_RAIL_X, eyeY, z], [strutX + 0.04, eyeY, z], 0.022), BLACK)),
  ];
}

function liveAxle(corner: Corner, look: Look): Model {
  const { carrierX, strutX, hubY, topY } = corner;
  const housing: Point[] = [
    [0.125, 0],
    [0.115, 0.07],
    [0.06, 0.17],
    [0.042, 0.24],
    [0.042, carrierX],
  ];
  const foot: Vector = [strutX - 0.08, hubY - 0.04, 0.06];
  const head: Vector = [strutX - 0.1, topY - 0.08, 0.2];
  const middle: Vector = [strutX - 0.09, (foot[1] + head[1]) / 2, 0.13];
  return [
    piece(lathe(housing, { segments: 14, crease: 60 }).translate(0, hubY, 0), BLACK),
    ...leafSpring(corner),
    piece(cylinder(foot, middle, 0.03), { material: 'metal', colour: look.damper }),
    piece(cylinder(middle, head, 0.022), { material: 'satin', colour: look.spring }),
  ];
}

/** All four corners, in the vehicle's space. */
export function suspensionModel(chassis: Chassis, style: SuspensionStyle): Model {
  const { kind, liftMm = 0, driven = kind === 'truck' ? 'all' : 'rear' } = style;
  const look = liftMm > 0 ? { ...LOOKS[kind], spring: LOOKS.sport.spring } : LOOKS[kind];
  return (['front', 'rear'] as const).flatMap((end) => {
    const corner = cornerOf(chassis, chassis[end], look, liftMm);
    const shaft = driven === end || driven === 'all' ? driveShaft(corner) : [];
    const left =
      kind === 'truck' && end === 'rear'
        ? liveAxle(corner, look)
        : [...independent(corner, look, end === 'front' ? -1 : 1), ...shaft];
    return move(bothSides(left), [0, 0, chassis[end].z]);
  });
}

/** The variables of an adjustable suspension. A negative ride is lower, and a negative camber leans the wheel in. */
export function adjustments(
  rideMm: Pick<RangeVariable, 'min' | 'max' | 'default'>,
  mostCamberDeg: number,
): RangeVariable[] {
  const ride = { unit: 'mm', step: 5, ...rideMm };
  const camber = { unit: '°', step: 0.5, min: mostCamberDeg, max: 0, default: -1 };
  return [
    { name: 'rideFrontMm', label: 'Front ride height', ...ride },
    { name: 'rideRearMm', label: 'Rear ride height', ...ride },
    { name: 'camberFrontDeg', label: 'Front camber', ...camber },
    { name: 'camberRearDeg', label: 'Rear camber', ...camber },
  ];
}
