import { fine, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, circle, rounded, roundedRectangle, times, type Point } from '../../modelling/shapes.ts';
import { fromAfar } from '../body/from-afar.ts';
import { arc, lampUnit, TAIL_CORNER, type Chamber } from '../body/lamp-unit.ts';
import { lightGuide, prisms, projector } from '../body/lamp.ts';
import type { Corner } from '../body/outline.ts';
import { REAR } from '../body/region.ts';
import { PIANO_BLACK, RED_LAMP } from '../body/surfaces.ts';
import { BODY } from './blueprint.ts';
import { cutPanel } from './seams.ts';

const RUBY: Surface = { material: 'chrome', colour: '#b00a12' };
const CLEAR_OPTICS: Surface = { material: 'chrome', colour: '#d5d8dc' };
const BEZEL_DEPTH = 0.014;
const MIDDLE_Y = 0.877;

function guide(path: Corner[], radius: number, view = REAR): Model {
  return lightGuide(BODY.field, view, { path, radius, depth: 0.0015, surface: RED_LAMP, seat: RUBY });
}

function optics(from: Point, to: Point, width: number, surface: Surface, view = REAR): Model {
  return prisms(BODY.field, view, { path: [from, to], width: [width, width], depth: 0.001, pitch: 0.008, surface });
}

/** A light guide and two bands of reflex prisms, on the part of the cluster that wraps round to the side. */
function flank(): Model {
  const start = -0.752;
  const band = (y: number, end: number) => fine(optics([start, y], [end, y], 0.022, RUBY, TAIL_CORNER));
  const marker: Corner[] = [
    [start, 0.924],
    [-0.6, 0.926],
  ];
  return [...guide(marker, 0.0045, TAIL_CORNER), ...band(0.89, -0.625), ...band(0.857, -0.647)];
}

function cluster(colour: string, chambers: Chamber[], insides: Model): Model {
  const housing: Surface = { material: 'gloss', colour };
  const depths: Point = [BEZEL_DEPTH, 0.045];
  const unit = lampUnit(cutPanel('taillamp'), { view: REAR, lean: 0.45, depths, housing, mask: housing, chambers });
  return fromAfar(bothSides([...unit, ...flank(), ...insides]), { chrome: 'gloss' });
}

export function haloTaillights(): Model {
  const radius = 0.045;
  const centres = [0.578, 0.694].map((x): Point => [x, MIDDLE_Y]);
  const chambers = centres.map((at) => ({ mouth: circle(radius - 0.009, 24, at), bowl: 0.022, surface: RUBY }));
  const rings = centres.flatMap(([x, y]) => [
    ...guide(arc([x, y], radius, 120, 420), 0.006),
    ...fine(projector(BODY.field, REAR, { at: [x, y], radius: 0.015, depth: 0.012, ring: RUBY, glass: RED_LAMP })),
  ]);
  return cluster('#2a0507', chambers, [...rings, ...optics([0.525, 0.821], [0.76, 0.821], 0.007, CLEAR_OPTICS)]);
}

export function pixelTaillights(): Model {
  const cells = times(12, (index) => ({
    x: 0.552 + 0.06 * (index % 4),
    y: MIDDLE_Y + 0.038 * (Math.floor(index / 4) - 1),
    reverses: index < 2,
  }));
  const chambers = cells.map(({ x, y, reverses }) => ({
    mouth: roundedRectangle(0.053, 0.031, 0.006, 1).map(([u, v]): Point => [x + u, y + v]),
    bowl: 0.016,
    surface: reverses ? CLEAR_OPTICS : RUBY,
  }));
  const emitters = cells.flatMap(({ x, y, reverses }) =>
    prisms(BODY.field, REAR, {
      path: [
        [x - 0.018, y],
        [x + 0.018, y],
      ],
      width: [0.014, 0.014],
      depth: 0.012,
      pitch: 0.012,
      ...(reverses ? { surface: CLEAR_OPTICS } : { surface: RED_LAMP, between: PIANO_BLACK }),
    }),
  );
  return cluster('#121316', chambers, emitters);
}

export function arrowTaillights(): Model {
  const [rise, sweep, pitch] = [0.046, 0.06, 0.072];
  const starts = times(3, (index) => 0.53 + pitch * index);
  const chevrons = starts.flatMap((x) =>
    guide(
      [
        [x, MIDDLE_Y + rise],
        [x + sweep, MIDDLE_Y, 0.008],
        [x, MIDDLE_Y - rise],
      ],
      0.0065,
    ),
  );
  // Each arm of a chevron has a reflector behind it.
  const chambers = starts.slice(0, 2).flatMap((x) =>
    [1, -1].map((side) => {
      const [near, far] = [MIDDLE_Y + side * 0.003, MIDDLE_Y + side * rise];
      const mouth: Point[] = [
        [x + 0.016, far],
        [x + pitch - 0.016, far],
        [x + sweep + pitch - 0.02, near],
        [x + sweep + 0.012, near],
      ];
      return { mouth: rounded(mouth, 0.005, 2), bowl: 0.016, surface: RUBY };
    }),
  );
  return cluster('#70070b', chambers, [...chevrons, ...optics([0.52, MIDDLE_Y], [0.56, MIDDLE_Y], 0.02, CLEAR_OPTICS)]);
}
