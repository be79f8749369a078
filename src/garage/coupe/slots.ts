import type { Slot } from '../../catalog/schema.ts';

// Every body part is modelled in the vehicle's space, so only the right door needs a mount.
const door = {
  kind: 'coupe-door',
  category: 'Body',
  group: 'Doors',
  default: 'coupe.StandardDoor',
  required: true,
  hinge: { pivot: [0.885, 0.6, 0.65], axis: [0, 1, 0], degrees: -58 },
} satisfies Partial<Slot>;

export const HOOD_HINGE = { pivot: [0, 0.93, 0.68], axis: [1, 0, 0], degrees: -52 } satisfies Slot['hinge'];

export const COUPE_BODY_SLOTS: Slot[] = [
  {
    name: 'front_bumper',
    kind: 'coupe-front-bumper',
    label: 'Front bumper',
    category: 'Body',
    default: 'coupe.TouringBumper',
    required: true,
    view: [0.55, 0.18, 1],
  },
  {
    name: 'rear_bumper',
    kind: 'coupe-rear-bumper',
    label: 'Rear bumper',
    category: 'Body',
    default: 'coupe.TouringRearBumper',
    required: true,
    view: [0.55, 0.2, -1],
  },
  {
    name: 'hood',
    kind: 'coupe-hood',
    label: 'Hood',
    category: 'Body',
    default: 'coupe.StandardHood',
    required: true,
    view: [0.6, 0.7, 1],
    hinge: HOOD_HINGE,
  },
  {
    name: 'fenders',
    kind: 'coupe-fenders',
    label: 'Fenders',
    category: 'Body',
    default: 'coupe.StandardFenders',
    required: true,
    view: [1, 0.25, 0.7],
  },
  {
    name: 'skirts',
    kind: 'coupe-skirts',
    label: 'Side skirts',
    category: 'Body',
    default: 'coupe.StandardSkirts',
    required: true,
    view: [1, 0.15, 0.35],
  },
  { ...door, name: 'door_l', label: 'Left door', view: [1, 0.25, 0.2] },
  { ...door, name: 'door_r', label: 'Right door', view: [-1, 0.25, 0.2], mount: { mirror: true } },
  {
    name: 'roof',
    kind: 'coupe-roof',
    label: 'Roof',
    category: 'Body',
    default: 'coupe.PaintedRoof',
    required: true,
    view: [0.8, 0.9, 0.7],
  },
  {
    name: 'wing',
    kind: 'coupe-wing',
    label: 'Rear wing',
    category: 'Aero',
    view: [0.8, 0.4, -1],
    marker: [0, 1.07, -2.05],
  },
  {
    name: 'headlights',
    kind: 'coupe-headlights',
    label: 'Headlights',
    category: 'Lights',
    default: 'coupe.ProjectorHeadlights',
    required: true,
    view: [0.45, 0.22, 1],
  },
  {
    name: 'taillights',
    kind: 'coupe-taillights',
    label: 'Taillights',
    category: 'Lights',
    default: 'coupe.LightBarTaillights',
    required: true,
    view: [0.4, 0.2, -1],
  },
  {
    name: 'exhaust',
    kind: 'coupe-exhaust',
    label: 'Exhaust',
    category: 'Powertrain',
    default: 'coupe.TwinExhaust',
    required: true,
    view: [0.4, 0.1, -1],
  },
];

export const SPLITTER_SLOT: Slot = {
  name: 'splitter',
  kind: 'coupe-splitter',
  label: 'Splitter',
  category: 'Aero',
  view: [0.6, 0.25, 1],
  marker: [0, 0.15, 2.27],
};

export const DIFFUSER_SLOT: Slot = {
  name: 'diffuser',
  kind: 'coupe-diffuser',
  label: 'Diffuser',
  category: 'Aero',
  default: 'coupe.StandardDiffuser',
  required: true,
  view: [0.45, 0.1, -1],
};

export const MIRROR_SLOT: Slot = {
  name: 'mirror',
  kind: 'coupe-mirror',
  label: 'Mirror',
  category: 'Body',
  default: 'coupe.StandardMirror',
  view: [0.8, 0.3, 1],
  marker: [0.9, 0.95, 0.28],
  viewSpan: 0.8,
};
