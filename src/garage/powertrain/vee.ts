import { MathUtils } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { fine, inNode, type Model } from '../../modelling/model.ts';
import { bothSides, mirror, move, rotate, times } from '../../modelling/shapes.ts';
import { bolt, box, casting, fin, pairs, type Section, turned } from '../kit/castings.ts';
import { BLACK, CARBON, CAST, DARK_CAST, MACHINED, POLISHED } from '../kit/finishes.ts';
import { machine } from '../kit/machine.ts';
import { neck, pipe } from '../kit/pipes.ts';
import type { Port } from '../kit/ports.ts';
import { accessories, DRIVE_PULLEY_DROP } from './accessories.ts';
import { bank, type Block, bores, coverBadge, crankcase, fuelRail, HEAD, oilCap, throttle } from './block.ts';
import { inductionPort, waterPorts } from './connections.ts';
import { THROTTLE_DROP, type VeeDimensions } from './dimensions.ts';
import { downpipe, headers, portFlanges, turboManifold } from './manifolds.ts';

export interface Vee extends Block, VeeDimensions {
  manifold: (engine: Vee) => Model;
}

/** Returns where a point of an upright bank ends up when the bank leans to the left. */
function onLeaningBank({ lean }: Vee, [x, y, z]: Vector): Vector {
  const [sine, cosine] = [Math.sin(MathUtils.degToRad(lean)), Math.cos(MathUtils.degToRad(lean))];
  return [x * cosine + y * sine, y * cosine - x * sine, z];
}

function inletPort(engine: Vee, z: number, away = 0): Vector {
  return onLeaningBank(engine, [-HEAD.width / 2 + 10 - away, engine.deck + 36 + away, z]);
}

function exhaustPorts(engine: Vee): Port[] {
  const direction = onLeaningBank(engine, [1, 0, 0]);
  const radius = engine.cylinders > 4 ? 15 : 19;
  return bores(engine).map((z) => ({
    at: onLeaningBank(engine, [HEAD.width / 2, engine.deck + 36, z]),
    direction,
    radius,
    lead: 40,
  }));
}

/** The log runs forward beside the head, and the downpipe comes back under it. */
function turboPipes(engine: Vee): Model {
  const [x, y] = onLeaningBank(engine, [HEAD.width / 2 + 62, engine.deck + 22, 0]);
  const exit = inductionPort(engine, 'turbineOutlet');
  const lowY = 12;
  return [
    ...turboManifold(exhaustPorts(engine), [x, y], inductionPort(engine, 'turbineInlet')),
    ...downpipe(exit, [exit.at[0], lowY, exit.at[2]], [x + 20, lowY, engine.front - 160]),
  ];
}

/** A tapered carbon plenum between runners that curl down into the ports. */
export function sculptedPlenum(engine: Vee): Model {
  const { front, heightMm: top } = engine;
  const runners = bores(engine).map((z) =>
    pipe(
      [
        [30, top - 56, z - 10],
        [104, top - 38, z - 8],
        [142, top - 66, z - 4],
        [128, top - 112, z],
        inletPort(engine, z, -14),
      ],
      28,
      MACHINED,
    ),
  );
  return [
    casting(
      [
        [44, 110, top - 90, top - 30, 26],
        [62, 168, top - 110, top - 10, 34],
        [130, 184, top - 110, top - 4, 34],
        [front - 170, 170, top - 110, top - 4, 34],
        [front - 96, 130, top - 100, top - 6, 40],
        [front - 50, 84, top - 88, top - 6, 38],
      ],
      CARBON,
    ),
    box([46, 8, front - 270], [0, top - 4, front / 2 - 20], 3, engine.cover),
    ...bothSides([...runners, fin([5, 7, front - 290], [36, top - 4, front / 2 - 20], MACHINED)]),
  ];
}

/** Runners that arch over the valley from side to side, past one another. */
export function crossRam(engine: Vee): Model {
  const { front, heightMm: top } = engine;
  const runner = (z: number, side: number) => {
    const path: Vector[] = [
      inletPort(engine, z),
      inletPort(engine, z, 34),
      [104, top - 74, z],
      [30, top - 25, z],
      [-56, top - 42, z],
      [-70, top - 110, z],
    ];
    return pipe(
      path.map(([x, y]) => [side * x, y, z]),
      24,
      POLISHED,
    );
  };
  return [
    casting(
      [
        [50, 130, top - 190, top - 90, 30],
        [70, 190, top - 200, top - 74, 40],
        [front - 110, 190, top - 200, top - 74, 40],
        [front - 70, 96, top - 130, top - 10, 44],
        [front - 50, 84, top - 88, top - 6, 40],
      ],
      BLACK,
    ),
    ...bores(engine).flatMap((z) => [runner(z - 40, 1), runner(z + 14, -1)]),
  ];
}

/** A ribbed plenum over each bank, on tall runners. */
export function twinPlenums(engine: Vee): Model {
  const { front, heightMm: top } = engine;
  const [x, nose] = [112, front - 130];
  const plenum = [
    casting(
      [
        [40, 84, top - 62, top - 20, 18],
        [56, 124, top - 76, top - 4, 24],
        [nose - 20, 124, top - 76, top - 4, 24],
        [nose + 16, 76, top - 76, top - 14, 30],
      ],
      engine.cover,
    ),
    ...times(5, (rib) => fin([6, 8, nose - 120], [(rib - 2) * 17, top - 4, nose / 2 + 18], MACHINED)),
    ...[70, nose - 30].flatMap((z) => bothSides(bolt([34, top - 8, z]))),
  ];
  return bothSides([
    ...move(plenum, [x, 0, 0]),
    pipe(
      [
        [x, top - THROTTLE_DROP, nose],
        [x - 20, top - THROTTLE_DROP, nose + 44],
        [0, top - THROTTLE_DROP, front - 62],
      ],
      31,
      POLISHED,
    ),
    ...bores(engine).map((z) =>
      pipe(
        [inletPort(engine, z), [34, top - 120, z], [30, top - 62, z * 0.84 + 20], [x - 40, top - 40, z * 0.84 + 20]],
        17,
        POLISHED,
      ),
    ),
  ]);
}

/** The casting between the banks, with the water pump's housing on its front. */
function valley({ front, deck, heightMm }: Vee): Model {
  const pump = pairs(64, -30, 62, -6, 40, 2, 0, 2);
  return [
    casting(
      [52, front - 8].map((z): Section => [z, 190, deck - 145, deck + 5, 20]),
      DARK_CAST,
    ),
    turned(pump, [0, heightMm - DRIVE_PULLEY_DROP, front], CAST),
    box([150, 130, 10], [0, deck - 58, front - 8], 4, CAST),
  ];
}

export function veeModel(engine: Vee): Model {
  const { front, heightMm, lean } = engine;
  const leaning = (model: Model) => rotate(model, [0, 0, -lean]);
  const ports = exhaustPorts(engine);
  const { hot, cold } = waterPorts(engine);
  return machine([
    ...crankcase(engine),
    ...bothSides([...leaning([...bank(engine), ...fuelRail(engine)]), ...portFlanges(ports)]),
    ...leaning([...oilCap(engine), ...coverBadge(engine, 1)]),
    ...rotate(coverBadge(engine, -1), [0, 0, lean]),
    ...valley(engine),
    ...[hot, cold].flatMap((port) => neck(port, port.at[2] - front, CAST)),
    ...engine.manifold(engine),
    ...move(throttle(), [0, heightMm, front]),
    ...accessories(engine, 185),
    ...inNode('LeftHeaders', fine(headers(ports))),
    ...inNode('LeftTurboPipes', fine(turboPipes(engine))),
    ...inNode('RightHeaders', fine(mirror(headers(ports)))),
    ...inNode('RightTurboPipes', fine(mirror(turboPipes(engine)))),
  ]);
}
