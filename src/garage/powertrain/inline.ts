import { fine, inNode, type Model, type Surface } from '../../modelling/model.ts';
import { move, rotate } from '../../modelling/shapes.ts';
import { casting, rod } from '../kit/castings.ts';
import { BLACK, CAST, GOLD, MACHINED, YELLOW } from '../kit/finishes.ts';
import { machine } from '../kit/machine.ts';
import { coupler, neck, pipe } from '../kit/pipes.ts';
import type { Port } from '../kit/ports.ts';
import { accessories } from './accessories.ts';
import { bank, type Block, bores, coverBadge, crankcase, fuelRail, HEAD, oilCap, throttle } from './block.ts';
import { EXHAUST_OUTLET, inductionFrame, inductionPort, waterPorts } from './connections.ts';
import { type InlineDimensions, THROTTLE_DROP } from './dimensions.ts';
import { downpipe, headers, portFlanges, turboManifold } from './manifolds.ts';

export interface Inline extends Block, InlineDimensions {
  intake: Surface;
  /** A race engine has a slim airbox on straight trumpets, and a tank for the dry sump. */
  isRace?: boolean;
}

/** The middle of the plenum, on the side away from the exhaust. */
const PLENUM_X = -208;

function intake(engine: Inline): Model {
  const { deck, front, heightMm: top } = engine;
  const [throttleX, , z] = inductionFrame(engine).origin;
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
    ...coupler([-60, cross, z], [1, 0, 0], 33, BLACK, 64),
  ];
}

function raceIntake(engine: Inline): Model {
  const { deck, front, heightMm: top } = engine;
  const [throttleX, , z] = inductionFrame(engine).origin;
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
  ];
}

function exhaustPorts(engine: Inline): Port[] {
  return bores(engine).map((z) => ({
    at: [HEAD.width / 2, engine.deck + 26, z],
    direction: [1, 0, 0],
    radius: 18,
    lead: 34,
  }));
}

/** The log lies under the turbo, and the downpipe passes outside it. */
function turboPipes(engine: Inline): Model {
  const [feed, exit] = [inductionPort(engine, 'turbineInlet'), inductionPort(engine, 'turbineOutlet')];
  const close = exhaustPorts(engine).map((port) => ({ ...port, radius: 16, lead: 20 }));
  const logY = feed.at[1] - feed.lead;
  return [
    ...turboManifold(close, [HEAD.width / 2 + 24, logY], feed),
    ...downpipe(exit, [Math.max(exit.at[0], EXHAUST_OUTLET.at[0]), logY - 40, exit.at[2]]),
  ];
}

export function inlineModel(engine: Inline): Model {
  const { deck } = engine;
  const ports = exhaustPorts(engine);
  const { hot, cold } = waterPorts(engine);
  return machine([
    ...crankcase(engine),
    ...bank(engine),
    ...oilCap(engine),
    ...(engine.isRace ? raceIntake(engine) : intake(engine)),
    ...move(rotate(throttle(), [0, 90, 0]), inductionFrame(engine).origin),
    ...fuelRail(engine),
    // A four may lie across its car, with the inlet side toward the viewer.
    ...coverBadge(engine, engine.cylinders > 4 ? 1 : -1),
    ...portFlanges(ports),
    ...neck(hot, 54, CAST),
    ...neck(cold, 46, CAST),
    ...inNode('LeftHeaders', fine(headers(ports))),
    ...inNode('LeftTurboPipes', fine(turboPipes(engine))),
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
