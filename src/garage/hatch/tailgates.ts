import type { Vector } from '../../catalog/schema.ts';
import { coarse, fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, circle, cylinder, loft, move, rotate, times, type Point } from '../../modelling/shapes.ts';
import { alongBorder } from '../body/border.ts';
import { split, within, without } from '../body/cut.ts';
import { numberPlate, onSurface } from '../body/fittings.ts';
import { emblem, hoodPin, rivet } from '../body/hardware.ts';
import { outline, type Corner } from '../body/outline.ts';
import { glazing, lining, panel, SHUT_MARGIN } from '../body/panel.ts';
import { probe } from '../body/probe.ts';
import { REAR, seenFrom } from '../body/region.ts';
import { ACCENT, CARBON, PIANO_BLACK, RUBBER } from '../body/surfaces.ts';
import { drapeEvenly, stripSection, sweep } from '../body/sweep.ts';
import { BODY } from './blueprint.ts';
import { ALUMINIUM, CLOTH, FACETED, INNER_PAINT, MOULDED, withTrimAsPaint } from './finishes.ts';
import { CLEAR, cutPanel, OUTLINES } from './seams.ts';
import { tailgateLining } from './tailgate-lining.ts';

const PLATE_Y = 0.728;
/** The black band that joins the two taillights. */
const BAND = outline(
  [-0.3, 0.872, 0],
  [0.37, 0.872, 0.03],
  [0.44, 0.812, 0.03],
  [0.7, 0.812, 0],
  [0.7, 0.95, 0],
  [-0.3, 0.95, 0],
);

const onTail = (model: Model, x: number, y: number) => onSurface(model, probe(BODY.field, REAR, x, y));

/** The wires that heat the glass. */
function heaterWires(): Model {
  const copper: Surface = { material: 'matte', colour: '#4d3420' };
  const wire = (y: number, half: number) =>
    sweep(
      drapeEvenly(
        BODY.field,
        REAR,
        [
          [-half, y],
          [half, y],
        ],
        0.07,
      ),
      circle(0.0007, 3, [0, 0.0002]),
    );
  return fine(times(9, (row) => piece(wire(1.085 + 0.024 * row, 0.545 - 0.0085 * row), copper)));
}

function tailgate(frame: Surface, inside: Surface): Model {
  const skin = cutPanel('tailgate');
  const window = seenFrom(REAR, OUTLINES.backlight, 1.4);
  const [header, lower] = split(without(skin, [window], SHUT_MARGIN), (_, y) => 1.27 - y);
  const [band, painted] = split(lower, (x, y) => BAND(x, y));
  const plateZ = probe(BODY.field, REAR, 0, PLATE_Y).position.z - 0.016;
  return [
    ...bothSides([
      ...panel(painted, { detail: FACETED }),
      ...[header, band].flatMap((black) => panel(black, { surface: PIANO_BLACK, detail: MOULDED })),
      ...glazing(within(skin, window), CLEAR.backlight),
      ...coarse(lining(without(skin, [CLEAR.backlight]), 0.018, inside)),
    ]),
    ...tailgateLining(skin, frame, inside),
    ...onTail(emblem(0.03, ALUMINIUM, PIANO_BLACK), 0, 0.91),
    ...move(rotate(numberPlate(0.03), [0, 180, 0]), [0, PLATE_Y, plateZ]),
  ];
}

function rearWiper(): Model {
  const [pivot, elbow, heel, tip]: [Point, Point, Point, Point] = [
    [0, 1.062],
    [-0.21, 1.08],
    [-0.07, 1.079],
    [-0.37, 1.094],
  ];
  const along = (from: Point, to: Point, spacing: number) => drapeEvenly(BODY.field, REAR, [from, to], spacing);
  const arm = (share: number) =>
    stripSection(0.03 - 0.018 * share, [0.014 - 0.003 * share, 0.028 - 0.009 * share], 0.004);
  const hub = (sides: number) => piece(cylinder([0, 0, -0.005], [0, 0, 0.029], 0.019, { sides, bevel: 0.005 }), RUBBER);
  return [
    ...onTail([...coarse(hub(6)), ...fine(hub(20))], ...pivot),
    piece(sweep(along(pivot, elbow, 0.1), arm, { solid: true }), RUBBER),
    piece(sweep(along(heel, tip, 0.1), stripSection(0.009, [0, 0.012], 0.003), { solid: true }), RUBBER),
  ];
}

export function roadTailgate(): Model {
  return [...withTrimAsPaint(tailgate(INNER_PAINT, CLOTH)), ...rearWiper(), ...heaterWires()];
}

/** Two straps keep the plastic window in at speed, and pins hold the lid shut. */
export function lightTailgate(): Model {
  const path: Corner[] = [
    [0.2, 1.025],
    [0.19, 1.3],
  ];
  const line = drapeEvenly(BODY.field, REAR, path, 0.06);
  const strap = piece(sweep(line, stripSection(0.022, [-0.001, 0.003], 0.001)), ALUMINIUM);
  const window = within(cutPanel('tailgate'), seenFrom(REAR, OUTLINES.backlight, 1.4), 0.014);
  const fixings = [...alongBorder(window.triangles, 0.085, (x) => 0.04 - x), ...line];
  const rivets = fixings.flatMap((at) =>
    onSurface(move(rivet(0.005, ALUMINIUM), [0, 0, line.includes(at) ? 0.003 : 0]), at),
  );
  const plate = piece(cylinder([0, 0, -0.002], [0, 0, 0.003], 0.024, { sides: 10 }), ALUMINIUM);
  const pin = onTail([...coarse(plate), ...hoodPin(ALUMINIUM)], 0.42, 0.7);
  return [...tailgate(CARBON, CARBON), ...bothSides([strap, ...rivets, ...pin])];
}

export function louvredTailgate(): Model {
  const slat = (y: number, halfWidth: number) =>
    times(13, (station): Vector[] => {
      const x = halfWidth * (station / 6 - 1);
      const { z } = probe(BODY.field, REAR, x, y).position;
      const reach = station % 12 === 0 ? 0.04 : 0.085;
      return [
        [x, y + 0.006, z + 0.012],
        [x, y - 0.006, z - reach],
        [x, y - 0.013, z - reach],
        [x, y - 0.012, z],
      ];
    });
  const rail = (x: number) =>
    fine(
      piece(
        sweep(
          drapeEvenly(
            BODY.field,
            REAR,
            [
              [x, 1.07],
              [0.93 * x, 1.27],
            ],
            0.05,
          ),
          stripSection(0.012, [0, 0.022], 0.003),
        ),
        ACCENT,
      ),
    );
  const slats = times(4, (row) => piece(loft(slat(1.1 + 0.052 * row, 0.555 - 0.017 * row)), ACCENT));
  return [...tailgate(INNER_PAINT, CLOTH), ...slats, ...bothSides([0.51, 0.17].flatMap(rail))];
}
