import type { Vector } from '../../catalog/schema.ts';
import { coarse, fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { cylinder, roundedBox, type Point } from '../../modelling/shapes.ts';
import { facing, turned } from './hardware.ts';

const metal = (colour: string): Surface => ({ material: 'metal', colour });
const SOOT = metal('#0a0a0a');
const INNER_PIPE = metal('#6b655e');
const BAND = metal('#c9ccd0');
/** The colours that heat leaves on titanium, from the mouth of a tip forward. */
const HEAT_TINTS = ['#6f8fdc', '#5a72d6', '#5f5cc4', '#7d58b0', '#9c6890', '#b8857a', '#c9a877'];
const TINT_WIDTH = 0.006;

/** An exhaust's tip, whose mouth is at the origin and faces +Z. Close up it has a rolled lip round an inner pipe. */
export function tailpipe(radius: number, length: number, surface: Surface): Model {
  const [bore, inner] = [radius - 0.007, 0.7 * radius];
  // prettier-ignore
  const profiles = {
    plain: [[0.6 * radius, -length - 0.03], [radius, -length], [radius, -0.002], [bore, 0]],
    plainBore: [[bore, 0], [0, -0.02]],
    sleeve: [[0.6 * radius, -length - 0.03], [radius, -length], [radius, -0.006], [radius - 0.001, -0.002], [radius - 0.0035, 0], [bore + 0.001, -0.002], [bore, -0.006], [bore, -0.014]],
    gap: [[bore, -0.014], [bore, -0.034], [inner, -0.034]],
    pipe: [[inner, -0.034], [inner, -0.012], [inner - 0.003, -0.012], [inner - 0.003, -0.033]],
    throat: [[inner - 0.003, -0.033], [0, -0.035]],
  } satisfies Record<string, Point[]>;
  return [
    ...coarse([turned(profiles.plain, 18, surface), turned(profiles.plainBore, 18, SOOT)]),
    ...fine([
      turned(profiles.sleeve, 40, surface, 60),
      turned(profiles.gap, 40, SOOT),
      turned(profiles.pipe, 24, INNER_PIPE),
      turned(profiles.throat, 24, SOOT),
    ]),
  ];
}

/** A titanium tip, whose colour runs from straw to blue toward its mouth. */
export function burntTip(radius: number, length: number): Model {
  const bands = HEAT_TINTS.map((colour, band) => {
    const front = -0.006 - band * TINT_WIDTH;
    const back = band === HEAT_TINTS.length - 1 ? -length : front - TINT_WIDTH;
    const profile = [back, front].map((along): Point => [radius + 0.0006, along]);
    return turned(profile, 40, { material: 'chrome', colour });
  });
  return [...tailpipe(radius, length, { material: 'chrome', colour: '#7f95d8' }), ...fine(bands)];
}

/** A band round a joint in a pipe, with the lug that its bolt closes. */
export function pipeClamp(at: Vector, direction: Vector, radius: number): Model {
  // prettier-ignore
  const band: Point[] = [[radius, -0.016], [radius + 0.004, -0.014], [radius + 0.004, 0.014], [radius, 0.016]];
  const lug = piece(roundedBox([0.016, 0.03, 0.022], 0.004, [radius + 0.008, 0, 0], 1), BAND);
  return fine(facing([turned(band, 14, BAND), lug], at, direction));
}

/** A silencer's or a catalyst's welded can along Z, with cones at its ends. */
export function exhaustCan(radius: number, halfLength: number, surface: Surface): Model {
  // prettier-ignore
  const end: Point[] = [[radius, halfLength - 0.034], [radius + 0.003, halfLength - 0.03], [radius, halfLength - 0.024], [0.8 * radius, halfLength - 0.008], [0, halfLength]];
  const profile = [
    ...end.map(([out, along]): Point => [out, -along]).toReversed(),
    [radius, 0] satisfies Point,
    ...end,
  ];
  const plain = cylinder([0, 0, -halfLength], [0, 0, halfLength], radius, { bevel: 0.015, sides: 10 });
  return [...coarse(piece(plain, surface)), ...fine(turned(profile, 20, surface, 70))];
}
