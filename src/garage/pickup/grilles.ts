import { Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { coarse, fine, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, move, repeat, times } from '../../modelling/shapes.ts';
import { within } from '../body/cut.ts';
import { grille, honeycomb, slats, uprights, type Extent, type Grille } from '../body/grille.ts';
import { emblem } from '../body/hardware.ts';
import { recess, surround } from '../body/panel.ts';
import { probe } from '../body/probe.ts';
import { FRONT } from '../body/region.ts';
import { AMBER_LAMP, CHROME, PAINT } from '../body/surfaces.ts';
import { CAB } from './blueprint.ts';
import { across, beam, block, pin } from './fabrication.ts';
import { ALLOY, CLADDING, HOLLOW } from './finishes.ts';
import { PLATED } from './fixings.ts';
import { BUMPER_Y, cabPanel, GRILLE } from './seams.ts';

const EXTENT: Extent = [
  [0, BUMPER_Y],
  [0.64, 1.16],
];
const MESH: Surface = { material: 'satin', colour: '#3a3c41' };
const RADIATOR: Surface = { material: 'satin', colour: '#62656b' };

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
  const radiator = grille(CAB.field, FRONT, {
    opening,
    pattern: slats(EXTENT, 0.016),
    setBack: 0.053,
    bar: [0.007, 0.006],
    surface: RADIATOR,
  });
  return bothSides([...recess(mouth, new Vector3(0, 0, -0.06), HOLLOW, HOLLOW), ...rim, ...bars, ...fine(radiator)]);
}

function crossBar(y: number, height: number, surface: Surface) {
  const half = 0.59 - 0.4 * Math.abs(y - 0.965);
  const bar = (steps: number) =>
    beam(
      across(times(steps, (step) => onNose(half * (1 - step / (steps - 0.5)), y, -0.008))),
      [0.05, height],
      surface,
      0,
      0.3,
    );
  return [...coarse(bar(4)), ...fine(bar(10))];
}

function badge(surface: Surface): Model {
  return move(
    [...emblem(0.062, surface, HOLLOW), ...fine(pin([0, 0, -0.06], [0, 0, -0.01], 0.05, HOLLOW))],
    onNose(0, 0.96, 0.028),
  );
}

export function barGrille(): Model {
  const fins = { pattern: uprights(EXTENT, 0.045), setBack: 0.02, surface: MESH };
  const ribs = { pattern: slats(EXTENT, 0.048), setBack: 0.016, surface: MESH };
  return [
    ...framed(CLADDING, 0.034, { ...fins, bar: [0.012, 0.025] }, { ...ribs, bar: [0.014, 0.025] }),
    ...[0.9, 1.02].flatMap((y) => crossBar(y, 0.036, ALLOY)),
    ...badge(ALLOY),
  ];
}

export function meshGrille(): Model {
  const marker = [
    block([0.09, 0.034, 0.03], [0, 0, -0.004], CLADDING, 0.008),
    ...coarse(block([0.075, 0.02, 0.03], [0, 0, 0], AMBER_LAMP)),
    ...fine(repeat([block([0.017, 0.02, 0.01], [-0.0285, 0, 0.009], AMBER_LAMP, 0.003)], 4, [0.019, 0, 0])),
  ];
  const markers = [-0.17, 0, 0.17].flatMap((x) => move(marker, onNose(x, 1.085, 0)));
  const cells = { pattern: honeycomb(EXTENT, 0.1, 0.055), setBack: 0.004, surface: MESH };
  return [...framed(CLADDING, 0.042, { ...cells, bar: [0.022, 0.03] }), ...markers, ...badge(PLATED)];
}

export function chromeGrille(): Model {
  const bars = { pattern: uprights(EXTENT, 0.075), setBack: -0.006, surface: CHROME };
  return [...framed(CHROME, 0.04, { ...bars, bar: [0.028, 0.018] }), ...badge(CHROME)];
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
  return [
    ...framed(PAINT, 0.05, { ...gauze, bar: [0.01, 0.012] }),
    ...posts,
    ...crossBar(0.96, 0.05, PAINT),
    ...badge(PLATED),
  ];
}
