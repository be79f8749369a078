import type { Vector3 } from 'three';
import { coarse, fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, cylinder, mirror, type Point } from '../../modelling/shapes.ts';
import { alongBorder, edging, wall, type Station } from '../body/border.ts';
import { refined, within, without } from '../body/cut.ts';
import { ease, ledge, smoothMax } from '../body/field.ts';
import { onSurface } from '../body/fittings.ts';
import { grille, honeycomb, slats } from '../body/grille.ts';
import { piercedPanel, type Intake } from '../body/intake.ts';
import { boxOutline, outline } from '../body/outline.ts';
import { panel } from '../body/panel.ts';
import { patchPiece } from '../body/patch.ts';
import { outside, seenFrom, SIDE, valueAt, type Region } from '../body/region.ts';
import { PLAIN, simplify } from '../body/simplify.ts';
import { meshSkin, type Skin } from '../body/skin.ts';
import { socketScrew } from '../body/socket-screw.ts';
import { ACCENT, PAINT, PIANO_BLACK, RUBBER, SHADOW } from '../body/surfaces.ts';
import { BODY, fromArch, sculpted } from './blueprint.ts';
import { COUPE_CHASSIS } from './chassis.ts';
import { ARCH_LIPS, ARCHES, cutPanel } from './seams.ts';
import { DARK_MESH, SATIN_ALLOY } from './trim.ts';

/** Wider arches are shells laid over the standard panels, so they also cover the ends of any bumper and skirt. */
interface Overlay {
  covers: Region;
  /** Returns the width that is added to the flank at (z, y). */
  width: (z: number, y: number) => number;
  surface: Surface;
}

const FLARE_BAND = 0.07;
/** An overlay stands this far off the panel under it, even where it adds no width. */
const SHELL = 0.003;
const OVERLAY_BOTTOM_Y = 0.19;
const OVERLAY_EDGE: Station[] = [
  [0, 0],
  [0.002, -0.003, 0.6],
];
/** In a close-up an overlay turns in round the wheel, past a skirt's end, and stands on a rubber welt everywhere else. */
const OVERLAY_FLANGE: Station[] = [
  [0.002, -0.003, 0.8, 70],
  [0.003, -0.054, 0.5, 90],
];
const WELT: Station[] = [
  [0.001, -0.001],
  [0.004, -0.0005],
  [0.006, -0.004],
];
const FLAP = { margin: 0.0011, roll: 0.002 };
const RIVET = { spacing: 0.11, inset: 0.013 };

const GILL: Intake = {
  view: SIDE,
  opening: outline([0.675, 0.658, 0.008], [0.928, 0.662, 0.012], [0.8, 0.4, 0.01], [0.8, 0.585, 0.05]),
  depth: 0.03,
  insert: PIANO_BLACK,
  bars: [
    {
      pattern: slats(
        [
          [0.66, 0.64],
          [0.94, 0.64],
        ],
        1,
        -0.02,
      ),
      setBack: -0.004,
      bar: [0.016, 0.016],
      surface: SATIN_ALLOY,
    },
  ],
};

const FLAP_AT: Point = [-1.69, 0.778];
const FUEL_FLAP = seenFrom(SIDE, boxOutline(FLAP_AT, [0.135, 0.115], 0.045), 0.7);

function frontFender(skin: Skin, vents: Intake[]): Model {
  const pattern = honeycomb(
    [
      [0.66, 0.39],
      [0.94, 0.67],
    ],
    0.032,
    0.02,
  );
  const mesh = ({ opening }: Intake) =>
    grille(skin.field, SIDE, { opening, pattern, setBack: 0.012, bar: [0.006, 0.007], surface: DARK_MESH });
  return bothSides([...piercedPanel(skin, vents, { flanged: ARCH_LIPS }), ...fine(vents.flatMap(mesh))]);
}

/** Both rear quarters. In a close-up the left one has the fuel flap, unless an overlay covers its place. */
function quarters(skin: Skin, hasFlap: boolean): Model {
  const plain = panel(skin, { flanged: ARCH_LIPS });
  if (!hasFlap) return bothSides(plain);
  const opened = panel(without(skin, [FUEL_FLAP], FLAP.margin), { flanged: ARCH_LIPS });
  const flap = panel(within(skin, FUEL_FLAP, FLAP.margin), { roll: FLAP.roll });
  return [...coarse(plain), ...fine([...opened, ...flap]), ...mirror(plain)];
}

export function standardFenders(): Model {
  return [...frontFender(cutPanel('frontFender'), [GILL]), ...quarters(cutPanel('quarter'), true)];
}

function overlayShells({ covers, width, surface }: Overlay): Model {
  const { field, creases } = sculpted({ flank: width });
  const body = { field: (x: number, y: number, z: number) => field(x, y, z) - SHELL, creases };
  const inboard = (position: Vector3) => position.setX(position.x - 1.3 * valueAt(BODY.field, position) - 0.012);
  const rivet = [
    ...coarse(piece(cylinder([0, 0, -0.002], [0, 0, 0.003], 0.006, { sides: 6 }), SATIN_ALLOY)),
    ...socketScrew(0.008),
  ];
  const onRim: Region = (x, y, z) => Math.max(-1.3 * RIVET.inset - covers(x, y, z), OVERLAY_BOTTOM_Y + 0.01 - y);

  return [COUPE_CHASSIS.front, COUPE_CHASSIS.rear].flatMap((axle) => {
    const whole = meshSkin(
      body,
      [
        [0.68, 0.12, axle.z - 0.7],
        [1.08, 1.06, axle.z + 0.66],
      ],
      0.014,
    );
    const skin = without(within(refined(whole), covers), [ARCHES, (_, y) => y - OVERLAY_BOTTOM_Y]);
    const face = simplify(skin);
    const rivetLine = simplify(within({ ...skin, creases: [] }, covers, RIVET.inset), PLAIN);
    return [
      patchPiece([...face, ...edging(face, OVERLAY_EDGE)], surface),
      patchPiece(wall(face, inboard), SHADOW),
      ...fine([
        patchPiece(edging(face, OVERLAY_FLANGE, ARCH_LIPS), surface),
        patchPiece(edging(face, WELT, outside(ARCH_LIPS)), RUBBER),
      ]),
      ...alongBorder(rivetLine, RIVET.spacing, onRim).flatMap((place) => onSurface(rivet, place)),
    ];
  });
}

function widened(overlay: Overlay, vents: Intake[]): Model {
  // Skin under an overlay would bake black and smear into the visible skin, so it is cut just outside the overlay.
  const exposed = (name: 'frontFender' | 'quarter') => without(cutPanel(name), [overlay.covers], 0.003);
  const hasFlap = overlay.covers(1, FLAP_AT[1], FLAP_AT[0]) > 0.08;
  return [
    ...frontFender(exposed('frontFender'), vents),
    ...quarters(exposed('quarter'), hasFlap),
    ...bothSides(overlayShells(overlay)),
  ];
}

export function flaredFenders(): Model {
  return widened(
    {
      covers: (_, y, z) => fromArch(y, z) - FLARE_BAND,
      width: (z, y) => 0.027 * ledge(FLARE_BAND + 0.005 - fromArch(y, z), 0.07),
      surface: ACCENT,
    },
    [GILL],
  );
}

export function wideFenders(): Model {
  const front = outline(
    [0.8, 0.1, 0],
    [0.76, 0.4],
    [0.73, 1.1, 0],
    [1.5, 1.1, 0],
    [1.76, 0.68],
    [1.9, 0.45],
    [1.9, 0.1, 0],
  );
  const rear = outline([-0.76, 0.1, 0], [-0.8, 0.6], [-0.82, 1.1, 0], [-1.62, 1.1, 0], [-1.8, 0.66], [-1.82, 0.1, 0]);
  // The width builds up from the leading edge. It stays at the trailing edge, which is an open vent below the shoulder.
  const width = (z: number, y: number) => {
    const [leading, trailing] = z > 0 ? [1.9 - 1.3 * (y - 0.35) ** 2, 0.74] : [-0.78, -1.76];
    const closed = ease(y, 0.58, 0.9) * ease(z - trailing, 0.5, -0.05);
    return 0.057 * ease(leading - z, -0.04, 0.3) * (1 - closed);
  };
  const covers: Region = (x, y, z) => smoothMax(z > 0 ? front(z, y) : rear(z, y), 0.765 - x, 0.08);
  return widened({ covers, width, surface: PAINT }, []);
}
