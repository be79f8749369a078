/** The cabin is one hollow inside the body, so floor, pillars and headliner meet without a gap. */
import { Vector3 } from 'three';
import { piece, type Model } from '../../modelling/model.ts';
import { bothSides, cylinder, roundedBox } from '../../modelling/shapes.ts';
import { wall } from '../body/border.ts';
import { without } from '../body/cut.ts';
import { ease, smoothMax, smoothMin, type Field } from '../body/field.ts';
import { patchPiece, shaded } from '../body/patch.ts';
import { gradientAt, snapToSurface } from '../body/probe.ts';
import { allOf, anyOf, outside, valueAt, type Region } from '../body/region.ts';
import { simplify } from '../body/simplify.ts';
import { meshSkin } from '../body/skin.ts';
import { PIANO_BLACK } from '../body/surfaces.ts';
import { BODY, fromArch } from './blueprint.ts';
import { COUPE_CHASSIS } from './chassis.ts';
import { CARD_X, CLEAR, FIREWALL_Z, regionOf, SILL_Y } from './seams.ts';
import { HEADLINER } from './trim.ts';

const LINING_DEPTH = 0.024;
const FLOOR_Y = 0.2;
const SHELF = { y: 0.72, frontZ: -1, backZ: -1.85 };
const TUNNEL = { halfWidth: 0.17, top: 0.5 };

/** This field is negative inside the cabin. */
const hollow: Field = (x, y, z) => {
  const tunnel = smoothMax(x - TUNNEL.halfWidth, y - (TUNNEL.top - 0.1 * ease(z, 0.1, -0.6)), 0.08);
  const shelf = smoothMax(y - SHELF.y, z - SHELF.frontZ, 0.06);
  const wheelHouse = smoothMax(fromArch(y, z) - 0.05, COUPE_CHASSIS.rear.wellX - 0.03 - x, 0.06);
  const furniture = smoothMin(smoothMin(tunnel, y - FLOOR_Y, 0.04), smoothMin(shelf, wheelHouse, 0.04), 0.04);
  const walls = smoothMax(x - CARD_X, Math.max(z - FIREWALL_Z + 0.01, SHELF.backZ - z), 0.04);
  return smoothMax(smoothMax(walls, -furniture, 0.03), BODY.field(x, y, z) + LINING_DEPTH, 0.02);
};

/** Selects the lining that lies behind a region of the outer skin. */
function behind(region: Region): Region {
  return (x, y, z) => {
    if (y < 0.82) return 1;
    const position = new Vector3(x, y, z);
    return valueAt(region, position.addScaledVector(gradientAt(BODY.field, position).normalize(), LINING_DEPTH));
  };
}

function tub(): Model {
  const windows = anyOf(
    CLEAR.windscreen,
    CLEAR.rear,
    CLEAR.roof,
    CLEAR.side,
    allOf(regionOf('sideGlass'), regionOf('door')),
  );
  const door = regionOf('door');
  const doorway = allOf(door, (_, y) => SILL_Y - y, outside(regionOf('pillars')));
  const skin = meshSkin(
    { field: (x, y, z) => -hollow(x, y, z) },
    [
      [0, 0.16, SHELF.backZ - 0.05],
      [0.78, 1.34, FIREWALL_Z + 0.04],
    ],
    0.022,
  );
  const lining = simplify(without(skin, [anyOf(behind(windows), doorway)]), { error: 0.002, normalWeight: 0.06 });
  const toSkin = (position: Vector3) => {
    const { position: end, normal } = snapToSurface(BODY.field, position);
    return end.addScaledVector(normal, -0.003);
  };
  const reveals = wall(lining, toSkin, (x, y, z) => -BODY.field(x, y, z) - 2 * LINING_DEPTH);
  return [
    patchPiece(
      shaded([...lining, ...reveals], ({ y }) => 0.45 + 0.55 * ease(y, 0.85, 1.05)),
      HEADLINER,
    ),
  ];
}

function rearViewMirror(): Model {
  return [
    piece(roundedBox([0.22, 0.06, 0.025], 0.012, [0, 1.165, 0.1]), PIANO_BLACK),
    piece(cylinder([0, 1.17, 0.105], [0, 1.218, 0.14], 0.01, { sides: 8 }), PIANO_BLACK),
  ];
}

export function interior(): Model {
  return [...bothSides(tub()), ...rearViewMirror()];
}
