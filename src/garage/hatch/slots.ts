import type { Slot, Vector } from '../../catalog/schema.ts';
import { HOOD_HINGE, TAILGATE_HINGE } from './hinges.ts';

/** A slot that takes the hatch's own parts. They are modelled in the vehicle's space, so it needs no mount. */
function slot(name: string, label: string, category: string, view: Vector, rest: Partial<Slot>): Slot {
  return { name, label, category, view, kind: `hatch-${name.replaceAll('_', '-')}`, ...rest };
}

/** A slot that is never empty. */
const always = (part: string) => ({ default: `hatch.${part}`, required: true });

const DOOR: Partial<Slot> = {
  ...always('RoadDoor'),
  kind: 'hatch-door',
  group: 'Doors',
  hinge: { pivot: [0.89, 0.6, 0.83], axis: [0, 1, 0], degrees: -56 },
};

// prettier-ignore
export const SHELL_SLOTS: Slot[] = [
  slot('front_bumper', 'Front bumper', 'Body', [0.55, 0.2, 1], always('RoadBumper')),
  slot('rear_bumper', 'Rear bumper', 'Body', [0.55, 0.2, -1], always('RoadRearBumper')),
  slot('hood', 'Hood', 'Body', [0.6, 0.7, 1], { ...always('RoadHood'), hinge: HOOD_HINGE }),
  slot('fenders', 'Fenders', 'Body', [1, 0.25, 0.7], always('RoadFenders')),
  slot('skirts', 'Side skirts', 'Body', [1, 0.15, 0.35], always('RoadSkirts')),
  slot('door_l', 'Left door', 'Body', [1, 0.25, 0.2], DOOR),
  slot('door_r', 'Right door', 'Body', [-1, 0.25, 0.2], { ...DOOR, mount: { mirror: true } }),
  slot('roof', 'Roof', 'Body', [0.8, 0.9, 0.7], always('ContrastRoof')),
  slot('tailgate', 'Tailgate', 'Body', [0.5, 0.4, -1], { ...always('RoadTailgate'), hinge: TAILGATE_HINGE }),
  slot('headlights', 'Headlights', 'Lights', [0.45, 0.2, 1], always('HaloHeadlights')),
  slot('taillights', 'Taillights', 'Lights', [0.45, 0.2, -1], always('HaloTaillights')),
  slot('mud_flaps', 'Mud flaps', 'Equipment', [1, 0.15, -0.8], { marker: [0.92, 0.2, -1.69] }),
  slot('rear_cabin', 'Rear cabin', 'Cabin', [1, 0.85, 0.12], { default: 'hatch.RearBench', marker: [0, 0.75, -1.3], coveredBy: ['/', '/cage'], viewSpan: 1.1 }),
];

// prettier-ignore
export const NESTED = {
  splitter: slot('splitter', 'Splitter or guard', 'Aero', [0.6, 0.22, 1], { marker: [0, 0.17, 2.11] }),
  spotLamps: slot('spot_lamps', 'Spot lamps', 'Lights', [0.45, 0.2, 1], { marker: [0.385, 0.53, 2.08] }),
  diffuser: slot('diffuser', 'Diffuser or guard', 'Aero', [0.45, 0.1, -1], always('RoadDiffuser')),
  lampPod: slot('lamp_pod', 'Lamp pod', 'Lights', [0.5, 0.35, 1], { marker: [0, 0.86, 1.95] }),
  mirror: slot('mirror', 'Mirror', 'Body', [0.8, 0.3, 1], { default: 'hatch.RoadMirror', marker: [0.92, 1, 0.54], viewSpan: 0.8 }),
  wing: slot('wing', 'Roof spoiler', 'Aero', [0.8, 0.4, -1], { default: 'hatch.RoofSpoiler', marker: [0, 1.4, -1.58] }),
  exhaust: slot('exhaust', 'Exhaust', 'Powertrain', [0.4, 0.1, -1], { ...always('TwinExhaust'), keepsCover: true }),
};
