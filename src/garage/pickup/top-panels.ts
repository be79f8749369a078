/** Hoods and roofs. */
import { within } from '../body/cut.ts';
import { dish } from '../body/dish.ts';
import { bell, ease, ledge } from '../body/field.ts';
import { slats } from '../body/grille.ts';
import { piercedPanel, type Intake } from '../body/intake.ts';
import { boxOutline, outline } from '../body/outline.ts';
import { bead, glazing, lining, panel } from '../body/panel.ts';
import { TOP, type Region } from '../body/region.ts';
import { ACCENT, PAINT } from '../body/surfaces.ts';
import { piece, type Model } from '../../modelling/model.ts';
import { bothSides, loft, rounded } from '../../modelling/shapes.ts';
import type { Vector } from '../../catalog/schema.ts';
import { sculptedCab, hoodRidge, type Sculpt } from './blueprint.ts';
import { LINING, LINING_DEPTH } from './cab-interior.ts';
import { block } from './fabrication.ts';
import { CLADDING, HOLLOW, PRESSED, UNDERSEAL } from './finishes.ts';
import { cabPanel, CLEAR } from './seams.ts';

const PAD = boxOutline([0, 1.88], [1.24, 1], 0.12);
const stripes: Region = (x, _, z) => Math.max(x - hoodRidge(z) + 0.1, z - 2.46);

function hood(sculpt: Sculpt, intakes: Intake[] = []): Model {
  const skin = cabPanel('hood', sculptedCab(sculpt));
  const pad = within(skin, (x, _, z) => PAD(x, z));
  const underside = [...lining(skin, 0.02, { ...PAINT, colour: '#909090' }), ...lining(pad, 0.03, UNDERSEAL)];
  return bothSides([...piercedPanel(skin, intakes, { stripes, detail: PRESSED }), ...underside]);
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

export function scoopHood(): Model {
  const section = (z: number, half: number, top: number, foot = 1.27): Vector[] =>
    rounded(
      [
        [half + 0.05, foot],
        [half, top],
        [-half, top],
        [-half - 0.05, foot],
      ],
      0.045,
      4,
    ).map(([x, y]) => [x, y, z]);
  const outer = [
    section(1.34, 0.2, 1.33),
    section(1.5, 0.24, 1.4),
    section(1.75, 0.26, 1.435),
    section(2.1, 0.27, 1.44),
  ];
  const lip = [section(2.13, 0.265, 1.435), section(2.13, 0.25, 1.42)];
  return [
    ...hood({}),
    piece(loft([...outer, ...lip], { caps: false, crease: 60 }), ACCENT),
    piece(loft([section(2.131, 0.25, 1.42), section(2, 0.25, 1.42)]), { ...HOLLOW, material: 'matte' }),
    ...[-0.09, 0.09].map((x) => block([0.012, 0.13, 0.03], [x, 1.36, 2.125], ACCENT, 0.004)),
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
  return bothSides([...panel(cabPanel('roof', body), { surface: ACCENT, detail: PRESSED }), vent, ...headliner()]);
}

export function glassRoof(): Model {
  return bothSides(glazing(cabPanel('roof'), CLEAR.roof));
}
