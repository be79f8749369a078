import { Vector3 } from 'three';
import { within } from '../body/cut.ts';
import { grille, honeycomb, slats, uprights, type Extent, type Grille } from '../body/grille.ts';
import { recess, surround } from '../body/panel.ts';
import { probe } from '../body/probe.ts';
import { FRONT } from '../body/region.ts';
import { AMBER_LAMP, CHROME, PAINT } from '../body/surfaces.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { bothSides, times } from '../../modelling/shapes.ts';
import type { Vector } from '../../catalog/schema.ts';
import { CAB } from './blueprint.ts';
import { across, beam, block } from './fabrication.ts';
import { ALLOY, CLADDING, HOLLOW } from './finishes.ts';
import { BUMPER_Y, cabPanel, GRILLE } from './seams.ts';

const EXTENT: Extent = [
  [0, BUMPER_Y],
  [0.64, 1.16],
];
const MESH: Surface = { material: 'satin', colour: '#3a3c41' };

const opening = (x: number, y: number) => Math.max(GRILLE(x, y), BUMPER_Y - y) + 0.015;

function onNose(x: number, y: number, proud: number): Vector {
  return [x, y, probe(CAB.field, FRONT, x, y).position.z + proud];
}

/** The pocket, its frame, and the bars that fill it. */
function framed(frame: Surface, width: number, ...sets: Omit<Grille, 'opening'>[]): Model {
  const mouth = within(cabPanel('grille'), (_, y) => BUMPER_Y - y);
  const rim = surround(
    mouth,
    [
      [-width, -0.03],
      [0.006 - width, 0.01],
      [0.011 - width, 0.013],
      [-0.006, 0.012],
      [0, 0.006],
      [0.003, -0.015],
    ],
    frame,
  );
  const bars = sets.flatMap((set) => grille(CAB.field, FRONT, { ...set, opening }));
  return bothSides([...recess(mouth, new Vector3(0, 0, -0.06), HOLLOW, HOLLOW), ...rim, ...bars]);
}

function crossBar(y: number, height: number, surface: Surface) {
  const half = 0.59 - 0.4 * Math.abs(y - 0.965);
  return beam(across(times(4, (step) => onNose(half * (1 - step / 3.5), y, -0.008))), [0.05, height], surface, 0);
}

export function barGrille(): Model {
  const fins = { pattern: uprights(EXTENT, 0.045), setBack: 0.02, surface: MESH };
  const ribs = { pattern: slats(EXTENT, 0.048), setBack: 0.016, surface: MESH };
  return [
    ...framed(CLADDING, 0.034, { ...fins, bar: [0.012, 0.025] }, { ...ribs, bar: [0.014, 0.025] }),
    ...[0.9, 1.02].map((y) => crossBar(y, 0.036, ALLOY)),
  ];
}

export function meshGrille(): Model {
  const markers = [-0.17, 0, 0.17].map((x) => block([0.075, 0.02, 0.03], onNose(x, 1.095, 0), AMBER_LAMP));
  const cells = { pattern: honeycomb(EXTENT, 0.1, 0.055), setBack: 0.004, surface: MESH };
  return [...framed(CLADDING, 0.042, { ...cells, bar: [0.022, 0.03] }), ...markers];
}

export function chromeGrille(): Model {
  return framed(CHROME, 0.04, {
    pattern: uprights(EXTENT, 0.075),
    setBack: -0.006,
    bar: [0.028, 0.018],
    surface: CHROME,
  });
}

export function heritageGrille(): Model {
  const posts = [-0.36, -0.12, 0.12, 0.36].map((x) =>
    beam(
      [0.79, 0.96, 1.125].map((y) => onNose(x, y, -0.012)),
      [0.05, 0.05],
      PAINT,
      0,
    ),
  );
  const gauze = { pattern: slats(EXTENT, 0.022), setBack: 0.03, surface: MESH };
  return [...framed(PAINT, 0.05, { ...gauze, bar: [0.01, 0.012] }), ...posts, crossBar(0.96, 0.05, PAINT)];
}
