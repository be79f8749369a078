/** Lamps that stand on a tube or a rack. Each has its origin at the middle of its feet. */
import { AMBER_LAMP, CHROME, WHITE_LAMP } from '../body/surfaces.ts';
import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, lathe, move, times, type Point } from '../../modelling/shapes.ts';
import { block, pin } from './fabrication.ts';
import { CLADDING, HOLLOW } from './finishes.ts';

const foot = (x: number) => block([0.035, 0.05, 0.04], [x, 0.012, 0], CLADDING);

function row(lamp: Model, count: number, pitch: number): Model {
  return times(count, (index) => move(lamp, [(index - (count - 1) / 2) * pitch, 0, 0])).flat();
}

function roundLamp(radius: number, glow: Surface): Model {
  const turned = (profile: Point[], surface: Surface) =>
    piece(
      lathe(
        profile.map(([out, along]) => [out * radius, along * radius]),
        { axis: 'z', segments: 20, crease: 50 },
      ),
      surface,
    );
  const lamp = [
    turned(
      [
        [0, -0.6],
        [0.6, -0.5],
        [1, 0.1],
        [1, 0.45],
        [0.88, 0.45],
        [0.86, 0.38],
      ],
      CLADDING,
    ),
    turned(
      [
        [0.86, 0.38],
        [0.74, 0.36],
      ],
      glow,
    ),
    turned(
      [
        [0.74, 0.36],
        [0.6, 0.08],
        [0.3, -0.08],
      ],
      CHROME,
    ),
    turned(
      [
        [0.36, -0.08],
        [0.3, 0.2],
        [0, 0.3],
      ],
      glow,
    ),
  ];
  return [...move(lamp, [0, radius + 0.02, 0.01]), foot(0)];
}

/** A housing with a grid of emitters, each in its own reflector. */
function emitters(columns: number, rows: number, pitch: number, glow: Surface): Model {
  const [width, height] = [columns * pitch, rows * pitch];
  const middle = 0.04 + height / 2;
  const cells = times(rows, (line) => {
    const y = 0.04 + (line + 0.5) * pitch;
    return row([pin([0, y, 0.03], [0, y, 0.04], pitch * 0.4, glow, 8)], columns, pitch);
  });
  return [
    block([width + 0.03, height + 0.024, 0.07], [0, middle, 0], CLADDING, 0.012),
    block([width, height, 0.01], [0, middle, 0.032], HOLLOW, 0.002),
    ...cells.flat(),
  ];
}

export function drivingLamps(): Model {
  return row(roundLamp(0.095, WHITE_LAMP), 2, 0.42);
}

export function amberPods(): Model {
  return row([...emitters(2, 2, 0.036, AMBER_LAMP), foot(0)], 4, 0.15);
}

export function shortBar(): Model {
  return [...emitters(14, 1, 0.04, WHITE_LAMP), ...bothSides([foot(0.24)])];
}

export function longBar(): Model {
  return [...emitters(34, 2, 0.032, WHITE_LAMP), ...bothSides([foot(0.5)])];
}

export function lampRow(): Model {
  return row(roundLamp(0.078, WHITE_LAMP), 6, 0.185);
}
