/** Hoods and roofs. */
import { CatmullRomCurve3, Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { coarse, fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, lift, loft, repeat, rounded, type Point } from '../../modelling/shapes.ts';
import { within } from '../body/cut.ts';
import { dish } from '../body/dish.ts';
import { bell, ease, ledge } from '../body/field.ts';
import { onSurface } from '../body/fittings.ts';
import { slats } from '../body/grille.ts';
import { washerJet } from '../body/hardware.ts';
import { hoodLining } from '../body/hood-lining.ts';
import { piercedPanel, type Intake } from '../body/intake.ts';
import { gasStrut, swanNeck, type Link } from '../body/lid-fittings.ts';
import { boxOutline, outline, type Outline } from '../body/outline.ts';
import { bead, glazing, lining, panel } from '../body/panel.ts';
import { probe } from '../body/probe.ts';
import { TOP, type Region } from '../body/region.ts';
import { ACCENT, PAINT, RUBBER, SHADOW } from '../body/surfaces.ts';
import { hoodRidge, nose, sculptedCab, type Sculpt } from './blueprint.ts';
import { LINING, LINING_DEPTH } from './cab-interior.ts';
import { block } from './fabrication.ts';
import { CLADDING, HOLLOW, PRESSED, UNDERSEAL } from './finishes.ts';
import { PLATED } from './fixings.ts';
import { HOOD_HINGE } from './hinges.ts';
import { cabPanel, CLEAR, REGIONS } from './seams.ts';

const PAD = boxOutline([0, 1.88], [1.24, 1], 0.12);
const HOOD_EDGE: Outline = (x, z) => Math.max(REGIONS.hood(x, 1.3, z), z - nose(x, 1.2));
const HOOD_STRUT: Link = { onLid: [0.715, 1.255, 1.85], onBody: [0.73, 1.25, 1.45] };
const INNER_PAINT: Surface = { ...PAINT, colour: '#909090' };
const stripes: Region = (x, _, z) => Math.max(x - hoodRidge(z) + 0.1, z - 2.46);

function hood(sculpt: Sculpt, intakes: Intake[] = []): Model {
  const skin = cabPanel('hood', sculptedCab(sculpt));
  const pad = within(skin, (x, _, z) => PAD(x, z));
  const underside = [...lining(skin, 0.02, INNER_PAINT), ...lining(pad, 0.03, UNDERSEAL)];
  return [
    ...bothSides([
      ...piercedPanel(skin, intakes, { stripes, detail: PRESSED }),
      ...coarse(underside),
      ...onSurface(washerJet(), probe(skin.field, TOP, 0.48, 1.3), [0, 0, -1]),
      ...gasStrut(HOOD_HINGE, HOOD_STRUT, { ...RUBBER, colour: PLATED.colour }),
      ...swanNeck(HOOD_HINGE, [0.71, 1.285, 1.24], INNER_PAINT),
    ]),
    ...hoodLining(skin, { edge: HOOD_EDGE, pad: PAD, padZ: [1.38, 2.38], padX: 0.62, surface: INNER_PAINT }),
  ];
}

function louvres(opening: Intake['opening'], pitch: number): Intake {
  const pattern = slats(
    [
      [0, 1.4],
      [0.7, 2.3],
    ],
    pitch,
  );
  const bars: Intake['bars'] = [{ pattern, setBack: -0.006, bar: [pitch * 0.7, 0.018], surface: CLADDING }];
  return { view: TOP, opening, depth: 0.014, bars, frame: { section: bead(-0.004, 0.016, 0.005), surface: CLADDING } };
}

export function standardHood(): Model {
  return hood({});
}

export function domeHood(): Model {
  const dome = dish(
    [
      [-0.37, 1.3],
      [0.37, 1.3],
      [0.3, 2.42],
      [-0.3, 2.42],
    ],
    0.2,
  );
  const sculpt: Sculpt = {
    hood: (x, z) => 0.07 * dome.depth(x, z),
    creases: [{ line: (x, _, z) => dome.rim(x, z), where: (_, y) => 1.2 - y }],
  };
  const gill = outline([0.45, 1.5, 0.015], [0.56, 1.46, 0.015], [0.53, 2, 0.015], [0.43, 2.1, 0.015]);
  return hood(sculpt, [louvres(gill, 0.05), louvres(boxOutline([0, 1.98], [0.3, 0.26], 0.03), 0.045)]);
}

/** The stations of the scoop: z, its half width and the height of its top. */
// prettier-ignore
const SCOOP: Vector[] = [[1.34, 0.2, 1.33], [1.5, 0.24, 1.4], [1.75, 0.26, 1.435], [2.1, 0.27, 1.44]];
// prettier-ignore
const SCOOP_LIP: Vector[] = [[2.122, 0.269, 1.439], [2.132, 0.263, 1.433], [2.13, 0.255, 1.425], [2.11, 0.25, 1.42]];
const SCOOP_FOOT_Y = 1.27;

function scoopShell(stations: Vector[], steps: number) {
  const sections = stations.map(([z, half, top]) => {
    const corners: Point[] = [
      [half + 0.05, SCOOP_FOOT_Y],
      [half, top],
      [-half, top],
      [-half - 0.05, SCOOP_FOOT_Y],
    ];
    return rounded(corners, 0.045, steps).map((point) => lift(point, z, 'z'));
  });
  return loft(sections, { caps: stations.length === 2, crease: 60 });
}

export function scoopHood(): Model {
  const smooth = new CatmullRomCurve3(SCOOP.map((station) => new Vector3(...station)))
    .getPoints(15)
    .map((station) => station.toArray());
  const throat = scoopShell(
    [
      [2.111, 0.25, 1.42],
      [2, 0.25, 1.42],
    ],
    4,
  );
  const slat = block([0.5, 0.004, 0.012], [0, 1.335, 2.114], { ...UNDERSEAL, colour: '#55575c' }, 0.001);
  return [
    ...hood({}),
    {
      ...piece(scoopShell([...SCOOP, ...SCOOP_LIP], 4), ACCENT),
      fineGeometry: scoopShell([...smooth, ...SCOOP_LIP], 10),
    },
    piece(throat, { ...HOLLOW, material: 'matte' }),
    ...fine(repeat([slat], 5, [0, 0.017, 0])),
    ...[-0.09, 0.09].map((x) => block([0.012, 0.13, 0.03], [x, 1.36, 2.115], ACCENT, 0.004)),
  ];
}

const headliner = () => lining(cabPanel('roof'), LINING_DEPTH, LINING);

export function ribbedRoof(): Model {
  const ribs = (x: number) => bell(x - 0.12, 0.07) + bell(x - 0.36, 0.07);
  const body = sculptedCab({ roof: (x, z) => 0.007 * ribs(x) * ease(Math.abs(z + 0.085), 0.47, 0.33) });
  return bothSides([...panel(cabPanel('roof', body), { surface: PAINT, detail: PRESSED }), ...headliner()]);
}

/** A second skin on a raised edge, which shades the cab. */
export function safariRoof(): Model {
  const edge = boxOutline([0, -0.085], [1.08, 0.94], 0.12);
  const body = sculptedCab({
    roof: (x, z) => 0.03 * ledge(-edge(x, z), 0.06),
    creases: [{ line: (x, _, z) => edge(x, z), where: (_, y) => 1.7 - y }],
  });
  const vent = block([0.22, 0.03, 0.16], [0.24, 1.882, 0.18], ACCENT, 0.014);
  const slots = repeat([block([0.036, 0.01, 0.006], [0.168, 1.886, 0.258], SHADOW, 0.002)], 4, [0.048, 0, 0]);
  return bothSides([
    ...panel(cabPanel('roof', body), { surface: ACCENT, detail: PRESSED }),
    vent,
    ...fine(slots),
    ...headliner(),
  ]);
}

export function glassRoof(): Model {
  return bothSides(glazing(cabPanel('roof'), CLEAR.roof));
}
