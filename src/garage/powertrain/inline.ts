import type { Vector } from '../../catalog/schema.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { move, rotate } from '../../modelling/shapes.ts';
import { accessories, bank, type Block, bores, crankcase, HEAD, oilCap, throttle, THROTTLE_DROP } from './block.ts';
import { box, casting, rod } from '../kit/castings.ts';
import { pipe } from '../kit/pipes.ts';
import { BLACK, EXHAUST, GOLD, MACHINED, YELLOW } from '../kit/finishes.ts';
import { machine } from '../kit/machine.ts';

export interface Inline extends Block {
  intake: Surface;
  /** How far the throttle reaches over to the exhaust side, where a turbo hangs. */
  throttleX: number;
  /** A race engine has a slim airbox on straight trumpets, and a tank for the dry sump. */
  isRace?: boolean;
}

/** The middle of the plenum, on the side away from the exhaust. */
const PLENUM_X = -208;

/** The throttle's flange, at the height of the engine's top. It faces +X. */
export function throttleOf({ throttleX, heightMm, front }: Inline): Vector {
  return [throttleX, heightMm, front - 108];
}

function intake(engine: Inline): Model {
  const { deck, front, heightMm: top } = engine;
  const [throttleX, , z] = throttleOf(engine);
  const [y, port] = [deck + 10, -HEAD.width / 2];
  const cross = top - THROTTLE_DROP;
  const plenum = casting(
    [
      [56, 60, y - 36, y + 30, 26],
      [76, 100, y - 54, y + 46, 42],
      [front - 110, 124, y - 64, y + 56, 52],
      [front - 56, 110, y - 56, y + 50, 48],
      [front - 40, 70, y - 36, y + 30, 30],
    ],
    engine.intake,
  );
  const runners = bores(engine).map((bore) =>
    pipe(
      [
        [port + 8, deck + 44, bore],
        [port - 44, deck + 92, bore],
        [PLENUM_X + 8, deck + 104, bore],
        [PLENUM_X - 14, y + 20, bore],
      ],
      22,
      engine.intake,
    ),
  );
  return [
    ...move([plenum], [PLENUM_X, 0, 0]),
    ...runners,
    rod([port - 14, deck + 112, 60], [port - 14, deck + 112, front - 50], 8, GOLD),
    pipe(
      [
        [PLENUM_X - 10, y, z],
        [PLENUM_X - 22, cross - 70, z],
        [PLENUM_X + 50, cross - 6, z],
        [-60, cross, z],
        [throttleX - 48, cross, z],
      ],
      32,
      MACHINED,
    ),
    rod([-90, cross, z], [-30, cross, z], 37, BLACK),
    ...move(rotate(throttle(), [0, 90, 0]), throttleOf(engine)),
  ];
}

function raceIntake(engine: Inline): Model {
  const { deck, front, heightMm: top } = engine;
  const [throttleX, , z] = throttleOf(engine);
  const [port, boxX, y, cross] = [-HEAD.width / 2, PLENUM_X - 22, deck + 96, top - THROTTLE_DROP];
  const trumpets = bores(engine).flatMap((bore) => [
    rod([port + 8, deck + 44, bore], [boxX + 20, y - 8, bore], 23, engine.intake),
    rod([port - 26, deck + 54, bore], [port - 58, deck + 64, bore], 31, GOLD),
  ]);
  const airbox = casting(
    [
      [40, 44, y - 30, y + 24, 16],
      [60, 60, y - 44, y + 38, 20],
      [front - 70, 76, y - 56, y + 52, 24],
      [front - 46, 56, y - 40, y + 36, 18],
    ],
    BLACK,
  );
  return [
    ...move([airbox], [boxX, 0, 0]),
    ...trumpets,
    rod([boxX + 24, -70, 110], [boxX + 24, deck - 20, 110], 58, engine.intake),
    rod([boxX + 24, deck - 20, 110], [boxX + 24, deck + 2, 110], 22, GOLD),
    pipe(
      [
        [boxX + 24, -50, 150],
        [boxX + 40, -70, 260],
        [-110, -60, front - 90],
      ],
      11,
      BLACK,
    ),
    pipe(
      [
        [boxX, y + 30, z],
        [boxX + 30, cross - 14, z],
        [-90, cross, z],
        [throttleX - 48, cross, z],
      ],
      32,
      BLACK,
    ),
    ...move(rotate(throttle(), [0, 90, 0]), throttleOf(engine)),
  ];
}

function headers(engine: Inline): Model {
  const { deck, front } = engine;
  const [port, gather] = [HEAD.width / 2, front * 0.3];
  const primaries = bores(engine).map((z) =>
    pipe(
      [
        [port - 8, deck + 26, z],
        [port + 32, deck + 6, z],
        [port + 44, deck - 90, z * 0.8 + gather * 0.2],
        [port + 66, 30, gather + (z - gather) * 0.14],
      ],
      19,
      EXHAUST,
    ),
  );
  return [
    box([12, 56, front - 110], [port + 3, deck + 26, front / 2 + 10], 4, EXHAUST),
    ...primaries,
    pipe(
      [
        [port + 64, 60, gather + 14],
        [port + 76, -30, gather - 10],
        [port + 90, -100, 40],
      ],
      40,
      EXHAUST,
    ),
  ];
}

export function inlineModel(engine: Inline): Model {
  const { deck } = engine;
  return machine([
    ...crankcase(engine),
    ...bank(engine),
    ...oilCap(engine),
    ...(engine.isRace ? raceIntake(engine) : intake(engine)),
    ...headers(engine),
    ...accessories(engine, 150),
    pipe(
      [
        [-110, 40, 44],
        [-128, deck, 36],
        [-124, deck + 90, 36],
      ],
      4,
      MACHINED,
    ),
    rod([-124, deck + 90, 36], [-124, deck + 120, 36], 9, YELLOW),
  ]);
}
