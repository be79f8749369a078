/** What all engines share: banks, crankcase and throttle. They are in mm from the centre of the bellhousing face. */
import type { Vector } from '../../catalog/schema.ts';
import { fine, type Model, piece, type Surface } from '../../modelling/model.ts';
import {
  around,
  bothSides,
  extrusion,
  inset,
  move,
  type Point,
  rotate,
  rounded,
  times,
} from '../../modelling/shapes.ts';
import { bolt, box, casting, fin, pairs, rod, type Section, slab, turned, turnedAlong } from '../kit/castings.ts';
import { AHEAD, UP } from '../kit/directions.ts';
import { BLACK, BLUE, CAST, DARK_CAST, GOLD, MACHINED, POLISHED, RUBBER, YELLOW } from '../kit/finishes.ts';
import { bentPipe, pipe } from '../kit/pipes.ts';
import { raisedLetters } from '../kit/raised-letters.ts';
import { type BlockDimensions, THROTTLE_DROP } from './dimensions.ts';

export interface Block extends BlockDimensions {
  cover: Surface;
  coils: Surface;
}

export const HEAD = { width: 186, height: 82, cover: 46 };
const REAR = 34;
/** From the middle of a head to each of its cams. */
const CAM_X = 55;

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
  tunnel.geometry.translate(CAM_X, 0, 0);
  return [
    box([HEAD.width + 6, 20, nose - rear + 8], [0, base + 8, (rear + nose) / 2], 7, cover),
    ...bothSides([tunnel]),
    ...bores(block).flatMap((z) => [
      box([34, 24, 40], [0, base + 30, z], 6, coils),
      ...fine(box([16, 14, 20], [0, base + 32, z - 27], 3, DARK_CAST)),
      ...bolt([0, base + 18, z + 27], UP, 4),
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

/** The maker's name on one cam tunnel, which reads from that side, and two machined stripes on the other. */
export function coverBadge({ deck, front, cover }: Block, side: 1 | -1): Model {
  const [top, length, middle] = [deck + HEAD.height + HEAD.cover - 4, front - REAR - 130, (front + REAR) / 2 - 26];
  const name = rotate(raisedLetters('Coachwork', 19, cover.material === 'metal' ? BLACK : MACHINED), [0, 90 * side, 0]);
  return [
    ...move(name, [CAM_X * side, top, middle]),
    ...[-7, 7].map((apart) => fin([6, 8, length], [apart - CAM_X * side, top, middle], MACHINED)),
  ];
}

/** The rail on the inlet side of an upright bank, with an injector for each cylinder and the line that feeds it. */
export function fuelRail(block: Block): Model {
  const [x, y] = [-HEAD.width / 2 - 14, block.deck + HEAD.height + 26];
  const injector = (z: number) => rod([x, y, z], [x + 12, y - 44, z], 7, BLACK);
  const line: Vector[] = [
    [x, y, 62],
    [x, y, 26],
    [x + 30, y - 150, 22],
  ];
  return [
    rod([x, y, 60], [x, y, block.front - 60], 8, GOLD),
    ...fine([...bores(block).map((z) => injector(z - 30)), bentPipe(line, 5, RUBBER)]),
  ];
}

/** The cover over the chains, with a boss for each cam, two ribs and the bolts round its edge. */
function timingCover({ front, deck }: Block): Model {
  const side = pairs(50, 20, 66, deck - 40, 98, deck + 20, 92, deck + HEAD.height + 4);
  const outline = [...side, ...side.map(([x, y]): Point => [-x, y]).toReversed()];
  const cam: Vector = [CAM_X - 9, deck + 40, front - 1];
  const boss = [
    turned(pairs(33, 0, 30, 9, 21, 10, 19, 6, 0, 6), cam, MACHINED),
    ...move(around(bolt([0, 25, 9], AHEAD, 3), 3, 'z'), cam),
  ];
  const rib = rod([18, 70, front], [cam[0] - 8, deck + 4, front], 4, CAST);
  const edge = inset(outline, 13).flatMap(([x, y]) => bolt([x, y, front], AHEAD, 4.5));
  return [
    piece(extrusion(rounded(outline, 26, 2), [front - 30, front], { bevel: 6 }), CAST),
    ...bothSides([...boss, ...fine(rib)]),
    ...edge,
  ];
}

/** An upright row of cylinders with its head. The exhaust side is +X. */
export function bank(block: Block): Model {
  const { front, deck } = block;
  const along = (width: number, bottom: number, top: number, surface: Surface) =>
    casting(
      [REAR, front - 8].map((z): Section => [z, width, bottom, top, 12]),
      surface,
    );
  const rib = (z: number) => box([152, deck - 60, 12], [0, deck / 2 + 26, z], 4, DARK_CAST);
  return [
    along(140, 35, deck + 5, DARK_CAST),
    along(HEAD.width, deck, deck + HEAD.height, CAST),
    ...fine(bores(block).map(rib)),
    ...timingCover(block),
    ...camCover(block),
  ];
}

export function oilCap({ deck, front }: Block): Model {
  const top = deck + HEAD.height + HEAD.cover;
  return [
    rod([CAM_X, top - 6, front - 36], [CAM_X, top + 14, front - 36], 22, BLACK),
    fin([9, 10, 34], [CAM_X, top + 16, front - 36], YELLOW),
  ];
}

/** The crankcase's ribs, the sump's flange with its bolts, and the oil filter. */
function crankcaseFittings({ front }: Block): Model {
  const stations = times(Math.floor(front / 80) - 1, (at) => 90 + 80 * at);
  const station = (z: number) => [slab([10, 104, 8], [125, -2, z], DARK_CAST), ...bolt([128, -58, z - 40], UP, 4)];
  const filter = pairs(30, 0, 39, 4, 39, 74, 32, 82, 0, 82);
  return fine([
    slab([272, 9, front - 50], [0, -63, front / 2 + 10], CAST),
    ...bothSides(stations.flatMap(station)),
    ...turnedAlong(filter, [-118, 10, front * 0.58], [-1, -0.3, 0], BLUE),
  ]);
}

export function crankcase(block: Block): Model {
  const { front } = block;
  return [
    ...crankcaseFittings(block),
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

/** The throttle body, in the space of the forced induction mount. The gauze over its mouth fits inside a hose. */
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
