import type { Model, Surface } from '../../modelling/model.ts';
import { times } from '../../modelling/shapes.ts';
import { split, within, without } from '../body/cut.ts';
import { onSurface } from '../body/fittings.ts';
import { boxOutline } from '../body/outline.ts';
import { glazing, panel } from '../body/panel.ts';
import { patchPiece } from '../body/patch.ts';
import { probe } from '../body/probe.ts';
import { SIDE, type Region } from '../body/region.ts';
import { ROUGH, simplify } from '../body/simplify.ts';
import { meshSkin } from '../body/skin.ts';
import { PAINT } from '../body/surfaces.ts';
import { doorCard, type CardDesign, type CardLayout } from '../cabin/door-card.ts';
import { INK, TRIM } from '../kit/trim.ts';
import { CAB } from './blueprint.ts';
import { CARD_X, doorEdge, doorway, reveals, walls } from './cab-interior.ts';
import { CUPPED, doorFittings } from './door-fittings.ts';
import { beam, pin } from './fabrication.ts';
import { CLADDING, HOLLOW, MOULDED, PRESSED, remapMaterials } from './finishes.ts';
import { cabPanel, CLEAR, REGIONS } from './seams.ts';

const CARD: CardLayout = {
  x: CARD_X,
  rear: { foot: [-0.15, 0.74], top: [-0.19, 1.28] },
  front: { foot: [1, 0.74], top: [0.99, 1.26] },
};
const CARD_DESIGN: CardDesign = {
  padding: TRIM.leather,
  insert: TRIM.perforatedHide,
  inlay: TRIM.darkAlloy,
  thread: TRIM.thread,
  glow: INK.amber,
};
const LINING: Surface = { ...TRIM.plastic, colour: '#2b2c30' };
const BRIGHT: Surface = { material: 'satin', colour: '#a9adb3' };

const onDoor = (model: Model, z: number, y: number) => onSurface(model, probe(CAB.field, SIDE, z, y));

function card(): Model {
  const field = (x: number, y: number, z: number) => -walls(x, y, z);
  const skin = without(
    within(
      meshSkin(
        { field },
        [
          [0.5, 0.62, -0.28],
          [0.84, 1.84, 1.12],
        ],
        0.02,
      ),
      doorway,
      0.003,
    ),
    [CLEAR.side],
  );
  const face = simplify(skin, MOULDED);
  return [patchPiece([...face, ...reveals(simplify(skin, ROUGH), CLEAR.side)], LINING), ...doorCard(CARD, CARD_DESIGN)];
}

function door(...extras: Model): Model {
  const skin = cabPanel('door', CUPPED);
  const [window, pressing] = split(skin, REGIONS.sideGlass);
  const model = [
    ...panel(pressing, { detail: PRESSED }),
    ...glazing(window, CLEAR.side),
    patchPiece(doorEdge(skin), { ...PAINT, colour: '#a8a8a8' }),
    ...doorFittings(window),
    ...card(),
    ...extras,
  ];
  return remapMaterials(model, { matte: 'satin', gloss: 'satin' });
}

export function standardDoor(): Model {
  return door();
}

/** A bolted guard over the door's lower half, and a deflector along the top of its window. */
export function trailDoor(): Model {
  const shape = boxOutline([0.43, 0.72], [1.08, 0.23], 0.06);
  const guard: Region = (_, y, z) => shape(z, y);
  const edge: [number, number][] = [
    [0.86, 1.4],
    [0.68, 1.565],
    [0.44, 1.735],
    [0.1, 1.752],
    [-0.16, 1.748],
  ];
  const deflector = edge.map(([z, y]) => probe(CAB.field, SIDE, z, y).position.toArray());
  const raised = { ...CAB, field: (x: number, y: number, z: number) => CAB.field(x, y, z) - 0.01 };
  const bolt = [pin([0, 0, 0], [0, 0, 0.016], 0.009, BRIGHT, 6)];
  return door(
    ...panel(within(cabPanel('door', raised), guard), { surface: CLADDING, detail: MOULDED }),
    ...times(10, (index) => onDoor(bolt, -0.05 + 0.24 * (index >> 1), index % 2 ? 0.8 : 0.64)).flat(),
    beam(deflector, [0.035, 0.04], HOLLOW, 0.12),
  );
}
