import { MathUtils } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import type { Model } from '../../modelling/model.ts';
import { bothSides, move, rotate, times } from '../../modelling/shapes.ts';
import { accessories, bank, type Block, bores, crankcase, HEAD, oilCap, throttle, THROTTLE_DROP } from './block.ts';
import { bolt, box, casting, fin, rod } from '../kit/castings.ts';
import { pipe } from '../kit/pipes.ts';
import { BLACK, CARBON, CAST, DARK_CAST, EXHAUST, GOLD, MACHINED, POLISHED } from '../kit/finishes.ts';
import { machine } from '../kit/machine.ts';

export interface Vee extends Block {
  /** The angle of each bank from upright, in degrees. */
  lean: number;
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

function headers(engine: Vee): Model {
  const port = (z: number, away: number) => onLeaningBank(engine, [HEAD.width / 2 + away, engine.deck + 36, z]);
  const [x, y] = port(0, 60);
  const primaries = bores(engine).map((z, cylinder) => {
    const [out, down] = [(cylinder % 2) * 28 - 14, cylinder * 9];
    const path: Vector[] = [
      port(z, -8),
      port(z - 6, 48),
      [x + out, y - 70 - down, z * 0.8 + 10],
      [x - 30 + out / 2, -70 - down, 90],
    ];
    return pipe(path, engine.cylinders > 4 ? 16 : 20, EXHAUST);
  });
  return [
    ...primaries,
    pipe(
      [
        [x - 26, -66, 130],
        [x - 36, -100, 60],
        [x - 44, -120, 30],
      ],
      42,
      EXHAUST,
    ),
  ];
}

function fuelRail(engine: Vee): Model {
  const at = (z: number) => onLeaningBank(engine, [-HEAD.width / 2 - 4, engine.deck + HEAD.height + 16, z]);
  return [rod(at(60), at(engine.front - 60), 8, GOLD)];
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

export function veeModel(engine: Vee): Model {
  const { front, heightMm, deck, lean } = engine;
  const hose: Vector[] = [
    [30, deck - 10, front - 20],
    [60, deck - 16, front + 14],
    [150, deck - 90, front + 16],
    [175, 60, front - 30],
  ];
  return machine([
    ...crankcase(engine),
    ...bothSides([...rotate(bank(engine), [0, 0, -lean]), ...headers(engine), ...fuelRail(engine)]),
    ...rotate(oilCap(engine), [0, 0, -lean]),
    box([190, 150, front - 60], [0, deck - 70, front / 2 + 22], 20, DARK_CAST),
    rod([0, deck - 10, front - 40], [0, deck - 10, front + 6], 40, CAST),
    pipe(hose, 17, BLACK),
    ...engine.manifold(engine),
    ...move(throttle(), [0, heightMm, front]),
    ...accessories(engine, 185),
  ]);
}
