import type { Model, Surface } from '../../modelling/model.ts';
import type { Point } from '../../modelling/shapes.ts';
import { edging, wall, type Station } from '../body/border.ts';
import { split, within, without } from '../body/cut.ts';
import { onSurface } from '../body/fittings.ts';
import { boxOutline } from '../body/outline.ts';
import { glazing, lining, panel, SHUT_MARGIN, shutFace } from '../body/panel.ts';
import { flipped, patchPiece, sunk } from '../body/patch.ts';
import { probe } from '../body/probe.ts';
import { handleCup, pullHandle } from '../body/pull-handle.ts';
import { allOf, anyOf, grown, outside, seenFrom, SIDE, type Region } from '../body/region.ts';
import { PLAIN, simplify, simplifyTogether, type Detail } from '../body/simplify.ts';
import type { Skin } from '../body/skin.ts';
import { ACCENT, PAINT, PIANO_BLACK, SHADOW } from '../body/surfaces.ts';
import { windowSeal } from '../body/window-seal.ts';
import { doorCard, strippedCard, type CardDesign, type CardLayout } from '../cabin/door-card.ts';
import { INK, TRIM } from '../kit/trim.ts';
import { BODY, sculpted } from './blueprint.ts';
import { FACETED, INNER_PAINT, withTrimAsPaint } from './finishes.ts';
import { latch } from './jambs.ts';
import { CARD_X, CLEAR, cutPanel, regionOf } from './seams.ts';

const HANDLE = { z: -0.37, y: 0.842, size: [0.21, 0.03] satisfies Point };

const CARD: CardLayout = {
  x: CARD_X,
  rear: { foot: [-0.44, 0.35], top: [-0.5, 0.965] },
  front: { foot: [0.75, 0.34], top: [0.74, 0.925] },
};
const CARD_DESIGN: CardDesign = {
  padding: TRIM.leather,
  insert: TRIM.dyedCloth,
  inlay: TRIM.darkAlloy,
  thread: TRIM.red,
  glow: INK.red,
};
const LINING: Surface = { material: 'matte', colour: '#26272a', grain: 'stippled' };

const NUMBER_PANEL = { z: 0.47, y: 0.575, size: [0.42, 0.25] satisfies Point, radius: 0.03 };
const DIGIT = { width: 0.1, height: 0.17, stroke: 0.027, radius: 0.038, pitch: 0.122 };
/** This keeps the digits' corners round. */
const PRINTED: Detail = { error: 0.0002, normalWeight: 0.2 };

/** The seal tucks under the pillar and the roof, so that no light leaks into the cabin there. */
const WINDOW_SEAL: Station[] = [
  [-0.003, -0.005],
  [0.03, -0.011],
];

/** A hollow door with a frameless window. */
function door(card: Surface, handle: Surface, face = (skin: Skin) => panel(skin, { detail: FACETED })): Model {
  const skin = cutPanel('door', sculpted({ side: (y, z) => -handleCup(z - HANDLE.z, y - HANDLE.y) }));
  const pane = within(cutPanel('sideGlass'), regionOf('door'), SHUT_MARGIN);
  const rim = sunk(simplify({ ...skin, creases: [] }, PLAIN), 0.003);
  const belt = grown(regionOf('sideGlass'), 0.015);
  const edge = (where: Region) => wall(rim, (at) => at.setX(CARD_X), where);
  return [
    ...face(skin),
    ...glazing(pane, CLEAR.side),
    patchPiece(flipped(edging(simplify(pane, PLAIN), WINDOW_SEAL)), SHADOW),
    ...lining(without(pane, [CLEAR.side]), 0.007, SHADOW),
    ...shutFace(rim, CARD_X, INNER_PAINT, outside(belt)),
    patchPiece([...edge(belt), ...simplify(cutPanel('door', { field: (x) => CARD_X - x }), PLAIN)], card),
    ...onSurface(pullHandle(HANDLE.size, handle), probe(BODY.field, SIDE, HANDLE.z, HANDLE.y)),
    ...windowSeal(pane, 0.011, (_, y, z) => y - 0.995 + 0.03 * (z + 0.3)),
    ...latch(),
  ];
}

export function roadDoor(): Model {
  return [...withTrimAsPaint(door(LINING, PAINT)), ...doorCard(CARD, CARD_DESIGN)];
}

/** A rounded box on the door, whose centre is measured from that of the number panel. */
function onNumberPanel([along, up]: Point, size: Point, radius: number): Region {
  return seenFrom(SIDE, boxOutline([NUMBER_PANEL.z + along, NUMBER_PANEL.y + up], size, radius), 0);
}

/** The number 808, which reads the same on the mirrored door. */
function raceNumber(): Region {
  const { width, height, stroke, radius, pitch } = DIGIT;
  const loop = (centre: Point, tall: number) => {
    const outer = onNumberPanel(centre, [width, tall], radius);
    return allOf(outer, outside(grown(outer, -stroke)));
  };
  const [half, rise] = [(height + stroke) / 2, (height - stroke) / 4];
  const eight = (along: number) => [loop([along, rise], half), loop([along, -rise], half)];
  return anyOf(...eight(-pitch), loop([0, 0], height), ...eight(pitch));
}

/** The panel has the contrast paint. So it shows when the stripes match the body, and a livery can cover it. */
function numberPanel(skin: Skin): Model {
  const [digits = [], ground = []] = simplifyTogether(split(skin, raceNumber()), PRINTED);
  return [patchPiece(digits, PAINT), patchPiece(ground, ACCENT)];
}

/** A door with three diagonal stripes behind a number panel. */
export function competitionDoor(): Model {
  const slashes: Region = (_, y, z) => {
    const along = z + 0.62 * (y - 0.6);
    return (
      0.85 * Math.min(Math.abs(along + 0.25) - 0.1, Math.abs(along + 0.06) - 0.05, Math.abs(along - 0.055) - 0.025)
    );
  };
  const plate = onNumberPanel([0, 0], NUMBER_PANEL.size, NUMBER_PANEL.radius);
  const face = (skin: Skin) => [
    ...panel(without(skin, [plate]), { stripes: slashes }),
    ...numberPanel(within(skin, plate)),
  ];
  return [...door(TRIM.carbon, PIANO_BLACK, face), ...strippedCard(CARD, '#d3150f')];
}
