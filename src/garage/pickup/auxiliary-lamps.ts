/** Lamps that stand on a tube or a rack. Each has its origin at the middle of its feet. */
import { fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { around, bothSides, lathe, move, times, type Point } from '../../modelling/shapes.ts';
import { bolt, facing } from '../body/hardware.ts';
import { OUT } from '../kit/directions.ts';
import { lightBar } from '../body/light-bar.ts';
import { roundLampFace } from '../body/round-lamp.ts';
import { AMBER_LAMP, WHITE_LAMP } from '../body/surfaces.ts';
import { block, plate, slab } from './fabrication.ts';
import { CLADDING, POWDER_COAT } from './finishes.ts';
import { PLATED } from './fixings.ts';

/** A bracket on a clamp, with the bolt that the lamp tilts on. */
function foot(x: number): Model {
  const cheek = slab(
    [
      [-0.024, -0.002],
      [0.024, -0.002],
      [0.012, 0.046],
      [-0.012, 0.046],
    ],
    [0.012, 0.001],
    [0.0175, 0.022],
    'x',
    POWDER_COAT,
  );
  const bracket = [cheek, ...facing(bolt(0.006, PLATED), [0.022, 0.028, 0], OUT)];
  return move([block([0.035, 0.05, 0.04], [0, 0.012, 0], CLADDING), ...fine(bothSides(bracket))], [x, 0, 0]);
}

function row(lamp: Model, count: number, pitch: number): Model {
  return times(count, (index) => move(lamp, [(index - (count - 1) / 2) * pitch, 0, 0])).flat();
}

function roundLamp(radius: number, light: Surface): Model {
  // prettier-ignore
  const bowl: Point[] = [[0, -0.85], [0.4, -0.8], [0.78, -0.6], [1.04, -0.25]];
  const back = (segments: number) =>
    lathe(
      bowl.map(([out, along]) => [out * radius, along * radius]),
      { axis: 'z', segments, crease: 60 },
    );
  const fin = plate(
    [
      [-0.88 * radius, 0.2 * radius],
      [-0.85 * radius, 0.6 * radius],
      [-0.3 * radius, radius],
      [-0.3 * radius, 0.9 * radius],
    ],
    [-0.0015, 0.0015],
    'x',
    CLADDING,
  );
  const lamp = [
    { ...piece(back(18), CLADDING), fineGeometry: back(32) },
    ...fine(around([fin], 14, 'z')),
    ...roundLampFace(radius, light, CLADDING),
  ];
  return [...move(lamp, [0, radius + 0.024, 0.3 * radius + 0.005]), ...foot(0)];
}

function emitters(columns: number, rows: number, pitch: number, light: Surface): Model {
  return move(lightBar({ columns, rows, pitch, light, housing: CLADDING }), [0, 0.04 + (rows * pitch) / 2, 0]);
}

export function drivingLamps(): Model {
  return row(roundLamp(0.095, WHITE_LAMP), 2, 0.42);
}

export function amberPods(): Model {
  return row([...emitters(2, 2, 0.036, AMBER_LAMP), ...foot(0)], 4, 0.15);
}

export function shortBar(): Model {
  return [...emitters(14, 1, 0.04, WHITE_LAMP), ...bothSides(foot(0.24))];
}

export function longBar(): Model {
  return [...emitters(34, 2, 0.032, WHITE_LAMP), ...bothSides(foot(0.5))];
}

export function lampRow(): Model {
  return row(roundLamp(0.078, WHITE_LAMP), 6, 0.185);
}
