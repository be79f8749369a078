// All headgear faces +Z and has its origin in the middle of the skull.
import type { Vector } from '../../catalog/schema.ts';
import { ease, length, smoothMax, smoothMin } from '../body/field.ts';
import type { Field } from '../body/field.ts';
import { allOf, anyOf, grown, outside } from '../body/region.ts';
import { meshSkin } from '../body/skin.ts';
import { span } from '../kit/sheet.ts';
import { piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { bothSides, cylinder, loft, roundedBox, tube } from '../../modelling/shapes.ts';
import { SKULL } from './anatomy.ts';
import { band, blend, ellipsoid, limb, panelled, past } from './solids.ts';
import type { Panel } from './solids.ts';

const WHITE: Surface = { material: 'gloss', colour: '#eeeeea' };
const BLACK: Surface = { material: 'gloss', colour: '#111215' };
const VISOR: Surface = { material: 'chrome', colour: '#27334a' };
const STEEL: Surface = { material: 'chrome', colour: '#c8cacd' };
const LINING: Surface = { material: 'matte', colour: '#1a1b1e' };
const LEATHER: Surface = { material: 'matte', colour: '#5a3820' };
/** The helmet is painted to match the vehicle. */
const LIVERY: Surface = { material: 'paint' };

const across: Field = (x) => x;
const CROWN = ellipsoid([0, 0.012, -0.002], [0.116, 0.132, 0.135]);

function shell(field: Field, panels: Panel[], rest: Surface): Model {
  const skin = meshSkin(
    { field },
    [
      [0, -0.17, -0.17],
      [0.15, 0.17, 0.2],
    ],
    0.004,
  );
  return bothSides(panelled(skin, panels, rest, { error: 0.0003, normalWeight: 0.012 }));
}

function stud(at: Vector, radius: number, surface: Surface): Model {
  const [x, y, z] = at;
  return bothSides([piece(cylinder([x - 0.012, y, z], at, radius, { sides: 14, bevel: 0.002 }), surface)]);
}

/** The peak of a cap or helmet. It starts at a brow of the given half-width, height and depth, and its sides droop. */
function peak([width, y, depth]: Vector, reach: number, slope: number, surface: Surface): Model {
  const sections = span(-1.25, 1.25, 16).map((angle): Vector[] => {
    const out = reach * Math.cos(angle * 1.2) ** 0.6;
    const [x, z] = [width * Math.sin(angle), depth * Math.cos(angle)];
    const tipY = y - out * (slope + 0.3 * angle ** 2);
    return [
      [0.95 * x, y + 0.006, 0.95 * z],
      [x, tipY + 0.002, z + out - 0.003],
      [x, tipY, z + out],
      [x, tipY - 0.002, z + out - 0.003],
      [0.95 * x, y - 0.002, 0.95 * z],
    ];
  });
  return [piece(loft(sections, { crease: 60 }), surface)];
}

export function fullFaceHelmet(): Model {
  const form = blend(0.05, CROWN, ellipsoid([0, -0.075, 0.022], [0.1, 0.09, 0.128]));
  const belowRim = past([0, -0.118, 0], [0, -1, -0.2]);
  const visor: Field = (_x, y, z) => smoothMax(Math.abs(y - 0.006 + 0.06 * z) - 0.024 - 0.14 * z, -0.012 - z, 0.04);
  const vents = anyOf(
    ...[-0.076, -0.094].map((y) => limb([0.018, y, 0.148], [0.042, y + 0.003, 0.138], 0.0065)),
    limb([0.036, 0.1, 0.086], [0.036, 0.118, 0.06], 0.008),
  );
  const field: Field = (x, y, z) => {
    const raised = form(x, y, z) - 0.003 * ease(visor(x, y, z), 0.011, 0.001);
    return smoothMax(raised, belowRim(x, y, z), 0.014);
  };
  const sweep: Field = (_x, y, z) => y + 0.055 + 0.25 * z - 1.6 * z * z;
  const panels: Panel[] = [
    [visor, VISOR],
    [anyOf(grown(visor, 0.006), band(belowRim, -0.012, 1), vents), LINING],
    [anyOf(band(sweep, -1, 0), allOf(band(across, -1, 0.022), outside(sweep))), LIVERY],
    [anyOf(band(sweep, -0.01, 0.008), band(across, 0, 0.028)), BLACK],
  ];
  return [...shell(field, panels, WHITE), ...stud([0.124, 0.006, 0.006], 0.013, BLACK)];
}

/** A shell cut away at the face and hollowed for the head, with a rolled edge of `trim`. */
function openFace(panels: Panel[], rest: Surface, trim: Surface): Model {
  const form = blend(0.04, CROWN, ellipsoid([0, -0.055, -0.005], [0.102, 0.085, 0.105]));
  const opening: Field = (_x, y, z) =>
    smoothMin(smoothMax(y - 0.046, 0.038 - 0.22 * y - z, 0.06), y + 0.098 + 0.22 * z, 0.05);
  const field: Field = (x, y, z) =>
    smoothMax(smoothMax(form(x, y, z), -opening(x, y, z), 0.012), -SKULL(x, y, z) - 0.002, 0.012);
  const strap: Vector[] = [
    [0.078, -0.08, 0.02],
    [0.05, -0.112, 0.035],
    [0, -0.124, 0.042],
    [-0.05, -0.112, 0.035],
    [-0.078, -0.08, 0.02],
  ];
  return [
    ...shell(field, [[grown(form, -0.008), LINING], [grown(opening, 0.011), trim], ...panels], rest),
    piece(tube(strap, 0.006, { sides: 5 }), trim),
  ];
}

export function rallyHelmet(): Model {
  const flash: Field = (_x, y, z) => y - 0.3 * z;
  const boom: Vector[] = [
    [0.106, -0.05, 0.03],
    [0.088, -0.064, 0.085],
    [0.05, -0.066, 0.118],
    [0.02, -0.064, 0.124],
  ];
  return [
    ...openFace(
      [
        [band(flash, 0.03, 0.06), LIVERY],
        [band(flash, 0.015, 0.04), BLACK],
      ],
      WHITE,
      LINING,
    ),
    ...peak([0.108, 0.07, 0.122], 0.065, 0.08, BLACK),
    ...stud([0.119, -0.03, -0.008], 0.03, BLACK),
    piece(tube(boom, 0.0035, { sides: 6 }), LINING),
    piece(roundedBox([0.038, 0.022, 0.02], 0.01, [0.008, -0.064, 0.124], 3), LINING),
  ];
}

export function classicHelmet(): Model {
  const cream: Surface = { material: 'gloss', colour: '#e8dcc0' };
  const strap = band(past([0, 0.045, 0], [0, 1, -0.3]), -0.013, 0.013);
  const eyecup = (out: number): Vector => [0.036 + 0.3 * out, 0.082 + 0.5 * out, 0.1 + 0.8 * out];
  return [
    ...openFace(
      [
        [strap, LINING],
        [band(across, 0.008, 0.028), LIVERY],
      ],
      cream,
      LEATHER,
    ),
    ...bothSides([
      piece(cylinder(eyecup(-0.012), eyecup(0.012), 0.036, { sides: 28, endRadius: 0.032, bevel: 0.004 }), LEATHER),
      piece(cylinder(eyecup(0.01), eyecup(0.017), 0.028, { sides: 28, bevel: 0.003 }), STEEL),
      piece(cylinder(eyecup(0.01), eyecup(0.019), 0.024, { sides: 28, bevel: 0.002 }), VISOR),
    ]),
  ];
}

export function cap(): Model {
  const cloth: Surface = { material: 'suit' };
  const dome = ellipsoid([0, 0.034, -0.003], [0.085, 0.088, 0.105]);
  const belowBand = past([0, 0.026, 0], [0, -1, 0.13]);
  const badge: Field = (x, y, z) => Math.max(length(x * 0.7, y - 0.075) - 0.017, -z);
  const field: Field = (x, y, z) => smoothMax(dome(x, y, z), belowBand(x, y, z), 0.006);
  const white: Surface = { material: 'matte', colour: WHITE.colour };
  return [
    ...shell(
      field,
      [
        [grown(badge, -0.006), LINING],
        [badge, white],
        [band(belowBand, -0.008, 1), LINING],
      ],
      cloth,
    ),
    ...peak([0.084, 0.042, 0.1], 0.072, 0.06, LINING),
    piece(cylinder([0, 0.118, -0.003], [0, 0.126, -0.003], 0.008, { bevel: 0.003 }), LINING),
  ];
}
