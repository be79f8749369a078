// Vents, knobs and switches. They stand on the XY plane and face +Z.
import { atBothLevels, coarse, fine, piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import {
  around,
  circle,
  cylinder,
  extrusion,
  inset,
  lathe,
  move,
  rotate,
  roundedBox,
  roundedRectangle,
} from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';
import { bezel } from './instruments.ts';
import { rectangle } from './pad.ts';
import { label, LAYER, patch } from './printing.ts';
import { span } from '../kit/sheet.ts';
import { INK, TRIM } from '../kit/trim.ts';

const KNOB_HEIGHT = 0.013;
const KEY_HEIGHT = 0.005;

function blade(width: number, thickness: number, depth: number, at: Point, surface: Surface): Model {
  return [piece(extrusion(rectangle(width, thickness, at), [0, depth]), surface)];
}

/** A knob, which is knurled in a close-up. */
export function knob(radius: number, face: Surface = TRIM.plastic, text = ''): Model {
  const profile: Point[] = [
    [radius, -0.01],
    [radius, KNOB_HEIGHT - 0.002],
    [0.8 * radius, KNOB_HEIGHT],
  ];
  const knurl = circle(radius, 48).map(([x, y], index): Point => (index % 2 ? [1.07 * x, 1.07 * y] : [x, y]));
  const top = KNOB_HEIGHT / LAYER;
  return [
    ...atBothLevels(
      (density) => [
        piece(lathe(profile, { axis: 'z', segments: 9 * density, crease: 80 }), TRIM.alloy),
        ...patch(circle(0.82 * radius, 9 * density), top, face),
      ],
      3,
    ),
    ...fine(radius > 0.012 ? [piece(extrusion(knurl, [0, KNOB_HEIGHT - 0.004]), TRIM.darkAlloy)] : []),
    ...label(text, [0, 0], (radius * 1.5) / Math.max(2.5, text.length + 0.5), INK.white, top + 1),
  ];
}

/** A vent whose vanes are set like a turbine's. */
export function roundVent(radius: number): Model {
  const vane = move(
    rotate(blade(0.7 * radius, 0.0012, 0.007, [0.65 * radius, 0], TRIM.darkAlloy), [35, 0, 0]),
    [0, 0, 0.001],
  );
  return [
    ...bezel(radius, 0.008),
    ...patch(circle(1.03 * radius, 14), 0, TRIM.hollow),
    ...fine(around(vane, 14, 'z')),
    ...knob(radius / 3.2),
  ];
}

export function slattedVent(width: number, height: number, frameSurface: Surface = TRIM.alloy): Model {
  const slats = span(-height / 2, height / 2, Math.round(height / 0.011)).slice(1, -1);
  const frame = (density: number) => {
    const outline = roundedRectangle(width, height, 0.012, density);
    return piece(
      extrusion(outline, [-0.02, 0.008], { holes: [inset(outline, 0.004)], bevel: density > 1 ? 0.001 : 0 }),
      frameSurface,
    );
  };
  return [
    ...atBothLevels(frame, 4),
    ...patch(roundedRectangle(width - 0.003, height - 0.003, 0.012, 1), 0, TRIM.hollow),
    ...fine([
      ...slats.flatMap((y) => blade(width - 0.008, 0.0022, 0.006, [0, y], TRIM.greyPlastic)),
      piece(roundedBox([Math.min(0.022, width / 3), 0.007, 0.008], 0.002, [0, 0, 0.007], 1), TRIM.alloy),
    ]),
  ];
}

/** A row of keys with lit legends. The key that is named `!` is the hazard warning's. */
export function keys(legends: string[], pitch: number, height = 0.016): Model {
  const top = KEY_HEIGHT / LAYER + 1;
  const row = legends.flatMap((legend, index) => {
    const key = [
      piece(
        extrusion(roundedRectangle(pitch - 0.002, height, 0.003, 1), [0, KEY_HEIGHT], { bevel: 0.001 }),
        TRIM.plastic,
      ),
      ...(legend === '!'
        ? patch(
            circle(0.005, 3).map(([u, v]): Point => [v, u - 0.001]),
            top,
            INK.red,
          )
        : label(legend, [0, 0], pitch / 6, INK.white, top)),
    ];
    return move(key, [pitch * (index - (legends.length - 1) / 2), 0, 0]);
  });
  return [...fine(row), ...coarse(patch(rectangle(pitch * legends.length, height), 2, TRIM.greyPlastic))];
}

/** A row of toggle switches, each with a lamp over it and a legend under it. */
export function toggles(legends: string[], pitch: number): Model {
  return legends.flatMap((legend, index) => {
    const toggle = [
      piece(cylinder([0, 0, 0], [0, 0.008, 0.022], 0.002, { sides: 6, endRadius: 0.003 }), TRIM.alloy),
      ...fine([
        piece(cylinder([0, 0, 0], [0, 0, 0.004], 0.0065, { sides: 6 }), TRIM.alloy),
        ...patch(circle(0.002, 8, [0, 0.014]), 2, index % 3 ? INK.green : INK.amber),
      ]),
      ...label(legend, [0, -0.013], 0.005),
    ];
    return move(toggle, [pitch * (index - (legends.length - 1) / 2), 0, 0]);
  });
}

/** A plate that carries switches on its face, which is at z = 0. */
export function switchPanel(width: number, height: number, surface: Surface): Model {
  return [piece(extrusion(roundedRectangle(width, height, 0.014, 3), [-0.03, 0], { bevel: 0.002 }), surface)];
}

export function climatePanel(knobRadius: number, surface: Surface): Model {
  return [
    ...switchPanel(0.19, 0.115, surface),
    ...['21', 'AUTO', '21'].flatMap((text, index) =>
      move(knob(knobRadius, TRIM.glass, text), [0.06 * (index - 1), 0.02, 0]),
    ),
    ...move(keys(['A/C', 'MAX', '!', 'HEAT', 'ESC'], 0.033), [0, -0.03, 0]),
  ];
}

export function racePanel(): Model {
  const knobs: [Surface, string][] = [
    [TRIM.red, 'OFF'],
    [TRIM.plastic, 'MAP'],
    [TRIM.plastic, 'ABS'],
  ];
  return [
    ...switchPanel(0.19, 0.115, TRIM.carbon),
    ...knobs.flatMap(([face, text], index) => move(knob(0.017, face, text), [0.058 * (index - 1), 0.026, 0])),
    ...move(toggles(['IGN', 'FUEL', 'FAN', 'WIPE', 'LAMP'], 0.033), [0, -0.026, 0]),
  ];
}
