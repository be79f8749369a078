/** Where the engines and turbos meet each other's pipes and the vehicle's, in mm. */
import { type Frame, opposite, placed, type Port } from '../kit/ports.ts';
import { type Dimensions, THROTTLE_DROP } from './dimensions.ts';

const WATER_RADIUS = 18;

/** Every engine's exhaust ends here, so one system fits them all. A V engine has a second outlet on the other side. */
export const EXHAUST_OUTLET: Port = { at: [225, -60, 150], direction: [0, -1, 0], radius: 30, lead: 80 };

/** These ports are in the space of the forced induction mount. A pair of turbos has them on both sides. */
export const INDUCTION = {
  throttle: { at: [0, -THROTTLE_DROP, 20], direction: [0, 0, 1], radius: 38, lead: 90 },
  compressor: { at: [125, -172, 72], direction: [-1, 0, 0], radius: 38, lead: 0 },
  /** The far end of a closed intake on a single turbo. */
  intake: { at: [-141, -172, 72], direction: [-1, 0, 0], radius: 38, lead: 90 },
  turbineInlet: { at: [271, -262, 26], direction: [0, -1, 0], radius: 24, lead: 50 },
  turbineOutlet: { at: [354, -270, 72], direction: [0, -1, 0], radius: 29, lead: 70 },
} satisfies Record<string, Port>;

/** The forced induction mount is over the throttle's flange. It faces forward on a V engine, and else faces +X. */
export function inductionFrame(engine: Dimensions): Frame {
  const { heightMm, front } = engine;
  return 'lean' in engine
    ? { origin: [0, heightMm, front], turn: 0 }
    : { origin: [engine.throttleX, heightMm, front - 108], turn: 90 };
}

/** Takes one of the induction's ports to the engine's space. */
export function inductionPort(engine: Dimensions, name: keyof typeof INDUCTION): Port {
  return placed(INDUCTION[name], inductionFrame(engine));
}

/** The necks for the radiator's upper and lower hoses. */
export interface WaterPorts {
  hot: Port;
  cold: Port;
}

/** A V engine's necks lie between its belt and any turbos. An inline engine's are on the side away from the exhaust. */
export function waterPorts(engine: Dimensions): WaterPorts {
  const { front, deck } = engine;
  if ('lean' in engine) {
    const cold: Port = { at: [128, 140, front + 56], direction: [0, 0, 1], radius: WATER_RADIUS, lead: 130 };
    return { hot: opposite(cold), cold };
  }
  const neck = (x: number, y: number, z: number): Port => ({
    at: [x, y, z],
    direction: [-1, 0, 0],
    radius: WATER_RADIUS,
    lead: 90,
  });
  return { hot: neck(-150, deck + 44, front - 14), cold: neck(-170, -44, front - 30) };
}

/** An electric drive's necks are on its gear case. */
export const MOTOR_WATER: WaterPorts = {
  hot: { at: [-186, 40, 55], direction: [-1, 0, 0], radius: 12, lead: 50 },
  cold: { at: [-186, -30, 55], direction: [-1, 0, 0], radius: 12, lead: 50 },
};

/** The conditions for a `shownIf`, for the forced induction slot at the end of a route. */
export function inductionAt(route: string) {
  const has = (tag: string) => `contains(at('${route}').tags or {}, '${tag}')`;
  return {
    none: `not at('${route}').name`,
    singleTurbo: has('single-turbo'),
    twinTurbos: has('twin-turbo'),
  };
}
