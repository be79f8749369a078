import type { Mount, Slot, Vector } from '../../catalog/schema.ts';
import { BALL_HEIGHT } from './ball-height.ts';
import { HOOP_TOP, SPARE } from './bed-gear.ts';
import { CORNER_SPECS } from './chassis.ts';
import { BALL_Z } from './equipment.ts';
import { HOOD_HINGE, TAILGATE_HINGE } from './hinges.ts';
import { DECK } from './roof-racks.ts';
import { BOX } from './seams.ts';

function slot(name: string, label: string, category: string, view: Vector, rest: Partial<Slot>): Slot {
  return { name, label, category, kind: `pickup-${name.replaceAll('_', '-')}`, view, ...rest };
}

const stock = (name: string) => ({ default: `pickup.${name}`, required: true });

const DOOR: Partial<Slot> = {
  ...stock('StandardDoor'),
  kind: 'pickup-door',
  group: 'Doors',
  hinge: { pivot: [0.93, 1, 1.05], axis: [0, 1, 0], degrees: -60 },
};

function loadSlot(name: string, label: string, position: Vector): Slot {
  return slot(name, label, 'Equipment', [0.7, 0.9, -0.6], {
    kind: 'pickup-load',
    mount: { position },
    marker: [0, 0.1, 0],
  });
}

// prettier-ignore
export const BODY_SLOTS: Slot[] = [
  slot('front_bumper', 'Front bumper', 'Body', [0.55, 0.15, 1], stock('StandardBumper')),
  slot('rear_bumper', 'Rear bumper', 'Body', [0.55, 0.2, -1], stock('StepBumper')),
  slot('grille', 'Grille', 'Body', [0.3, 0.15, 1], stock('BarGrille')),
  slot('hood', 'Hood', 'Body', [0.6, 0.7, 1], { ...stock('StandardHood'), hinge: HOOD_HINGE }),
  slot('fenders', 'Fender flares', 'Body', [1, 0.2, 0.7], stock('ArchMouldings')),
  slot('door_l', 'Left door', 'Body', [1, 0.2, 0.2], DOOR),
  slot('door_r', 'Right door', 'Body', [-1, 0.2, 0.2], { ...DOOR, mount: { mirror: true } }),
  slot('roof', 'Roof', 'Body', [0.8, 0.9, 0.7], stock('RibbedRoof')),
  slot('tailgate', 'Tailgate', 'Body', [0.4, 0.25, -1], { ...stock('StandardTailgate'), hinge: TAILGATE_HINGE }),
  slot('steps', 'Side steps', 'Body', [1, 0.15, 0.35], { marker: [0.96, 0.42, 0.3] }),
  slot('mud_flaps', 'Mud flaps', 'Body', [0.8, 0.1, -1], { marker: [0.9, 0.4, -2.02] }),
  slot('headlights', 'Headlights', 'Lights', [0.5, 0.15, 1], stock('ClampHeadlights')),
  slot('taillights', 'Taillights', 'Lights', [0.6, 0.15, -1], stock('ClampTaillights')),
  slot('snorkel', 'Snorkel', 'Equipment', [-1, 0.3, 0.8], { marker: [-0.86, 1.5, 0.92] }),
  slot('bed', 'Bed', 'Equipment', [0.9, 0.6, -0.8], { marker: [0, 1.42, -1.3] }),
  { ...loadSlot('bed_load', 'Load in the bed', [0, BOX.floorY + 0.012, -2.05]), coveredBy: ['/bed', '/tailgate'] },
  slot('rack', 'Roof rack', 'Equipment', [0.9, 0.6, 0.7], { marker: [0, 1.92, -0.1] }),
  slot('hitch', 'Tow hitch', 'Equipment', [1, 0.22, -0.55], { marker: [0, 0.5, -2.72] }),
  slot('exhaust', 'Exhaust', 'Powertrain', [-0.9, 0.08, -0.8], stock('SingleExhaust')),
];

export const MIRROR_SLOT = slot('mirror', 'Mirror', 'Body', [0.8, 0.25, 1], {
  default: 'pickup.StandardMirror',
  marker: [0.98, 1.4, 0.8],
  viewSpan: 1,
});

export const WINCH_SLOT = slot('winch', 'Winch', 'Equipment', [0.4, 0.4, 1], { marker: [0, 0.8, 2.76], viewSpan: 1 });

export function lampsSlot(position: Vector): Slot {
  return slot('lamps', 'Lamps', 'Lights', [0.45, 0.3, 1], { mount: { position }, marker: [0, 0.08, 0], viewSpan: 1.2 });
}

export const HOOP_LAMPS_SLOT = lampsSlot(HOOP_TOP);

export const RACK_SLOTS: Slot[] = [
  slot('light_bar', 'Light bar', 'Lights', [0.45, 0.3, 1], {
    mount: { position: [0, DECK.y, DECK.frontZ - 0.02] },
    marker: [0, 0.06, 0],
  }),
  loadSlot('load', 'Load on the rack', [0, DECK.y, -0.09]),
];

export const TENT_SLOT = slot('tent', 'Roof tent', 'Equipment', [1, 0.4, -0.7], {
  mount: { position: [0, DECK.y, -1.52] },
  marker: [0, 0.1, 0],
});

/** A spare wheel is judged as if it were on a rear hub, because it may have to be fitted there. */
export const SPARE_SLOT = slot('spare', 'Spare wheel', 'Equipment', [0.4, 0.6, -1], {
  kind: 'wheel',
  default: 'parts.TruckWheel',
  specs: { corner: 'rr', axle: 'rear', spare: true, ...CORNER_SPECS },
  mount: { position: SPARE.at, rotation: [SPARE.leanDegrees, 90, 0] },
  marker: [0, 0, 0],
});

/** Cancels the vehicle's stance, so that a point `below` the ball keeps its height with any lift kit and tyres. */
function levelled(below: number): Mount {
  const ballY = `(${BALL_HEIGHT} - vehicle.heaveMm / 1000 - ${-BALL_Z} * sin(vehicle.rake)) / cos(vehicle.rake)`;
  return {
    position: [0, `${ballY} - ${below} * cos(vehicle.rake)`, `${below} * sin(vehicle.rake) - ${-BALL_Z}`],
    rotation: ['-deg(vehicle.rake)', 0, 0],
  };
}

export const HITCH_SLOTS: Slot[] = [
  slot('ball', 'Tow ball', 'Equipment', [1, 0.35, -0.55], {
    ...stock('TowBall'),
    mount: levelled(0),
    coveredBy: ['../trailer'],
    viewSpan: 0.7,
  }),
  slot('trailer', 'Trailer', 'Equipment', [1, 0.4, -0.6], {
    kind: 'trailer',
    mount: levelled(BALL_HEIGHT),
    marker: [0, BALL_HEIGHT, -0.3],
  }),
];
