import type { Vector } from '../../catalog/schema.ts';
import { coarse, piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, loft, rounded, times, type Point } from '../../modelling/shapes.ts';
import { bolt, facing } from '../body/hardware.ts';
import { OUT } from '../kit/directions.ts';
import { PAINT } from '../body/surfaces.ts';
import type { Axle } from '../kit/chassis.ts';
import { flank, fromArch } from './blueprint.ts';
import { PICKUP_CHASSIS } from './chassis.ts';
import { pin } from './fabrication.ts';
import { ALLOY, CLADDING } from './finishes.ts';
import { BUMPER_Y } from './seams.ts';
import { SILL_Y } from './voids.ts';

/** Points as (distance from the wheel opening, height off the flank). */
type Section = Point[];

const { front, rear } = PICKUP_CHASSIS;
const STEPS = 36;
/** Each flare runs from a height ahead of its wheel to one behind it. */
const ARCHES: [Axle, ahead: number, behind: number][] = [
  [front, BUMPER_Y + 0.003, SILL_Y],
  [rear, SILL_Y + 0.02, 0.575],
];

/**
 * Returns the point on a ray from the height `pivotY` that is `away` from the wheel opening and `lift` off the flank.
 */
function onRay(axle: Axle, pivotY: number, angle: number, [away, lift]: Point): Vector {
  let [y, z] = [pivotY, axle.z];
  for (let round = 0; round < 14; round++) {
    const short = away - fromArch(y, z);
    [y, z] = [y + short * Math.sin(angle), z + short * Math.cos(angle)];
  }
  return [flank(y, z) + lift, y, z];
}

/** Positions along a flare run from 0 at its front end to 1 at its rear end. Both ends are cut level. */
function along([axle, ahead, behind]: (typeof ARCHES)[number], share: number, point: Point): Vector {
  return onRay(axle, ahead + (behind - ahead) * share, Math.PI * share, point);
}

function flares(section: Section, surface: Surface): Model {
  return ARCHES.map((arch) => {
    const swept = (points: Section, steps: number) =>
      loft(
        times(steps + 1, (step) => points.map((point) => along(arch, step / steps, point))),
        { crease: 42 },
      );
    return { ...piece(swept(section, STEPS), surface), fineGeometry: swept(rounded(section, 0.004, 1), 1.5 * STEPS) };
  });
}

/** A lip that stands `out` from the flank, a flat band, and a slope back to the body at `width`. */
function lipped(out: number, band: number, width: number): Section {
  return [
    [-0.006, -0.04],
    [-0.008, out - 0.005],
    [-0.003, out],
    [band, out],
    [band + 0.008, out - 0.003],
    [width - 0.005, 0.006],
    [width, -0.006],
  ];
}

const MOULDING = lipped(0.02, 0.04, 0.068);

/** The standard moulding's last stretch, down the front bumper to `footY`. */
export function bumperMoulding(footY: number): Model {
  const rings = times(5, (step) =>
    MOULDING.map((point) => onRay(front, footY + ((BUMPER_Y - 0.003 - footY) * step) / 4, 0, point)),
  );
  return [piece(loft(rings, { crease: 42 }), CLADDING)];
}

export function archMouldings(): Model {
  return bothSides(flares(MOULDING, CLADDING));
}

export function paintedFlares(): Model {
  const swell: Section = [
    [0.02, 0],
    [0.02, 0.05],
    [0.04, 0.049],
    [0.06, 0.042],
    [0.09, 0.024],
    [0.122, 0.002],
    [0.126, -0.006],
  ];
  return bothSides([...flares(swell, PAINT), ...flares(lipped(0.055, 0.014, 0.034), CLADDING)]);
}

export function boltOnFlares(): Model {
  const section: Section = [
    ...lipped(0.085, 0.035, 0.1).slice(0, 5),
    [0.09, 0.022],
    [0.1, 0.016],
    [0.135, 0.014],
    [0.142, -0.006],
  ];
  const bolts = ARCHES.flatMap((arch) =>
    times(11, (index) => {
      const at = (lift: number) => along(arch, 0.03 + 0.094 * index, [0.116, lift]);
      return [...coarse(pin(at(0.01), at(0.024), 0.009, ALLOY, 6)), ...facing(bolt(0.008, ALLOY), at(0.015), OUT)];
    }).flat(),
  );
  return bothSides([...flares(section, CLADDING), ...bolts]);
}
