import type { Vector } from '../../catalog/schema.ts';
import { type Model, piece, type Surface } from '../../modelling/model.ts';
import { bothSides, extrusion, inset, type Point, rounded, times } from '../../modelling/shapes.ts';
import { bolt, box, casting, fin, rod, turned } from '../kit/castings.ts';
import { pipe } from '../kit/pipes.ts';
import { BLACK, CAST, DARK_CAST, MACHINED, POLISHED, YELLOW } from '../kit/finishes.ts';

/** An engine block. Its dimensions are in mm from the centre of the bellhousing face. */
export interface Block {
  /** The number of cylinders in one bank. */
  cylinders: number;
  /** The z of the timing cover. The pulleys are ahead of it. */
  front: number;
  /** The distance from the crank to the cylinder head, along the bores. */
  deck: number;
  heightMm: number;
  cover: Surface;
  coils: Surface;
}

export const HEAD = { width: 186, height: 82, cover: 46 };
/** Every engine has a pulley this far below its top, for a blower's belt to reach. */
export const DRIVE_PULLEY_DROP = 300;
const REAR = 34;

/** Where each cylinder of a bank is along the crank. */
export function bores({ cylinders, front }: Block): number[] {
  const pitch = (front - REAR - 60) / cylinders;
  return times(cylinders, (cylinder) => REAR + 24 + pitch * (cylinder + 0.5));
}

/** Two cam tunnels with the coils in the valley between them. */
function camCover(block: Block): Model {
  const { front, cover, coils } = block;
  const base = block.deck + HEAD.height;
  const [rear, nose, top] = [REAR + 4, front - 6, base + HEAD.cover];
  const tunnel = casting(
    [
      [rear, 50, base, top - 16, 14],
      [rear + 14, 64, base - 4, top - 4, 24],
      [nose - 70, 64, base - 4, top - 4, 24],
      [nose - 48, 72, base - 4, top + 2, 28],
      [nose - 10, 72, base - 4, top + 2, 28],
      [nose, 56, base, top - 10, 18],
    ],
    cover,
  );
  tunnel.geometry.translate(55, 0, 0);
  return [
    box([HEAD.width + 6, 20, nose - rear + 8], [0, base + 8, (rear + nose) / 2], 7, cover),
    ...bothSides([
      tunnel,
      ...[47, 62].map((x) => fin([6, 8, nose - rear - 120], [x, top - 4, (rear + nose) / 2 - 24], MACHINED)),
    ]),
    ...bores(block).flatMap((z) => [
      box([34, 24, 46], [0, base + 30, z], 6, coils),
      ...bothSides(bolt([HEAD.width / 2 - 4, base + 17, z])),
    ]),
    pipe(
      [
        [14, base, rear - 8],
        [14, base + 34, rear + 20],
        [14, base + 34, nose - 70],
      ],
      6,
      BLACK,
    ),
  ];
}

/** An upright row of cylinders with its head. The exhaust side is +X. */
export function bank(block: Block): Model {
  const { front, deck } = block;
  const [length, middle, top] = [front - REAR - 8, (front + REAR) / 2 - 4, deck + HEAD.height + 4];
  const side: Point[] = [
    [50, 20],
    [66, deck - 40],
    [98, deck + 20],
    [92, top],
  ];
  const timingCover = rounded([...side, ...side.map(([x, y]): Point => [-x, y]).toReversed()], 26, 2);
  const camBoss = turned(
    [
      [34, 0],
      [30, 8],
      [0, 10],
    ],
    [52, deck + 44, front - 1],
    MACHINED,
  );
  return [
    box([140, deck - 30, length], [0, deck / 2 + 20, middle], 12, DARK_CAST),
    box([HEAD.width, HEAD.height, length], [0, deck + HEAD.height / 2, middle], 12, CAST),
    piece(extrusion(timingCover, [front - 30, front], { bevel: 6 }), CAST),
    ...bothSides([camBoss]),
    ...camCover(block),
  ];
}

export function oilCap({ deck, front }: Block): Model {
  const top = deck + HEAD.height + HEAD.cover;
  return [
    rod([55, top - 6, front - 36], [55, top + 14, front - 36], 22, BLACK),
    fin([9, 10, 34], [55, top + 16, front - 36], YELLOW),
  ];
}

export function crankcase({ front }: Block): Model {
  return [
    turned(
      [
        [0, 0],
        [168, 0],
        [168, 16],
        [150, 22],
        [110, 60],
      ],
      [0, 0, 0],
      CAST,
    ),
    casting(
      [
        [20, 250, -70, 90, 40],
        [front - 2, 250, -70, 90, 40],
      ],
      DARK_CAST,
    ),
    casting(
      [
        [40, 226, -178, -60, 24],
        [front * 0.5, 226, -178, -60, 24],
        [front * 0.64, 226, -118, -60, 20],
        [front - 24, 210, -110, -60, 20],
      ],
      CAST,
    ),
  ];
}

type Pulley = [x: number, y: number, radius: number];

/** A belt round the outside of pulleys that are given anticlockwise. */
export function belt(pulleys: Pulley[], span: Point) {
  const outline = pulleys.flatMap((pulley, index) => {
    const outward = ([x, y, radius]: Pulley, [toX, toY, toRadius]: Pulley) =>
      Math.atan2(toY - y, toX - x) - Math.acos((radius - toRadius) / Math.hypot(toX - x, toY - y));
    const from = outward(pulleys.at(index - 1) ?? pulley, pulley);
    const sweep =
      (outward(pulley, pulleys[(index + 1) % pulleys.length] ?? pulley) - from + 4 * Math.PI) % (2 * Math.PI);
    const steps = Math.ceil(sweep / 0.4);
    const [x, y, radius] = pulley;
    return times(steps + 1, (step): Point => {
      const angle = from + (sweep * step) / steps;
      return [x + (radius + 4) * Math.cos(angle), y + (radius + 4) * Math.sin(angle)];
    });
  });
  return piece(extrusion(outline, span, { holes: [inset(outline, 5)] }), BLACK);
}

export function pulley([x, y, radius]: Pulley, [from, to]: Point) {
  const rim: Point[] = [
    [14, from - 12],
    [radius, from],
    [radius, to],
    [radius - 7, to],
    [radius - 12, to - 8],
    [0, to - 3],
  ];
  return turned(rim, [x, y, 0], radius > 50 ? DARK_CAST : MACHINED);
}

/** Alternator, pumps and their belt. `reach` is how far to each side they hang. */
export function accessories({ front, heightMm }: Block, reach: number): Model {
  const alternator: Pulley = [-reach, 50, 28];
  const compressor: Pulley = [reach, -20, 46];
  const pulleys: Pulley[] = [[0, 0, 72], compressor, [0, heightMm - DRIVE_PULLEY_DROP, 48], alternator];
  const behind = ([x, y]: Pulley, depth: number): Vector => [x, y, front - depth];
  return [
    ...pulleys.map((each) => pulley(each, [front + 8, front + 34])),
    belt(pulleys, [front + 11, front + 31]),
    turned(
      [
        [0, -130],
        [52, -130],
        [62, -112],
        [62, -20],
        [48, 0],
        [0, 0],
      ],
      behind(alternator, 0),
      CAST,
    ),
    turned(
      [
        [63, -88],
        [63, -48],
      ],
      behind(alternator, 0),
      BLACK,
    ),
    rod(behind(compressor, 150), behind(compressor, 0), 52, DARK_CAST),
  ];
}

/**
 * The throttle's axis is this far below the engine's top. It faces +Z, and its flange is at the forced induction mount.
 */
export const THROTTLE_DROP = 46;

/** The throttle body. The gauze over its mouth is small enough to fit inside a turbo's hose. */
export function throttle(): Model {
  const centre: Vector = [0, -THROTTLE_DROP, 0];
  return [
    turned(
      [
        [30, -52],
        [THROTTLE_DROP, -52],
        [THROTTLE_DROP, -44],
        [38, -42],
        [38, 4],
        [41, 14],
        [41, 20],
        [36, 20],
      ],
      centre,
      POLISHED,
    ),
    turned(
      [
        [36, 19],
        [30, 32],
        [16, 40],
        [0, 42],
      ],
      centre,
      BLACK,
    ),
    box([26, 44, 36], [-48, -THROTTLE_DROP, -22], 6, BLACK),
  ];
}
