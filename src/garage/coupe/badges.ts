/** The small things on the coupe's skin that only a close-up has. */
import { fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { loft, times, type Point } from '../../modelling/shapes.ts';
import { ease, type Field } from '../body/field.ts';
import { onSurface } from '../body/fittings.ts';
import { emblem, parkingSensor } from '../body/hardware.ts';
import { lettering } from '../body/lettering.ts';
import { probe } from '../body/probe.ts';
import { FRONT, REAR, TOP, type View } from '../body/region.ts';
import { PIANO_BLACK } from '../body/surfaces.ts';
import { BODY } from './blueprint.ts';
import { SATIN_ALLOY } from './trim.ts';

const NOSE_EMBLEM = { y: 0.603, radius: 0.03 };
const TAIL_LETTERS_Y = 0.972;
const FIN = { frontZ: -0.7, length: 0.165, height: 0.052, halfWidth: 0.023 };

export function noseEmblem(field: Field): Model {
  return onSurface(emblem(NOSE_EMBLEM.radius, SATIN_ALLOY, PIANO_BLACK), probe(field, FRONT, 0, NOSE_EMBLEM.y));
}

export function tailLettering(): Model {
  const word = (text: string, x: number, width: number) =>
    lettering(BODY.field, REAR, { text, centre: [x, TAIL_LETTERS_Y], size: [width, 0.019], surface: SATIN_ALLOY });
  return [...word('C O A C H W O R K', 0, 0.44), ...word('GT', -0.47, 0.058)];
}

export function parkingSensors(field: Field, view: View, places: Point[]): Model {
  return places.flatMap((at) => onSurface(parkingSensor(), probe(field, view, ...at)));
}

/** The aerial, at the back of a roof. */
export function sharkFin(field: Field, surface: Surface): Model {
  const sections = times(15, (step) => {
    const along = Math.sin((Math.PI * step) / 28);
    const z = FIN.frontZ - FIN.length * along;
    const tail = Math.sqrt(1.0001 - ease(along, 0.8, 1.2) * 2);
    const halfWidth = FIN.halfWidth * Math.sqrt(along + 0.002) * tail;
    const height = 0.003 + FIN.height * along ** 1.3 * tail ** 0.4;
    return times(13, (point) => {
      const across = Math.cos((Math.PI * point) / 12);
      const x = halfWidth * across * (0.35 + 0.65 * across * across);
      const { position } = probe(field, TOP, x, z);
      return position.setY(position.y - 0.001 + height * (1 - across * across) ** 0.9).toArray();
    });
  });
  return fine(piece(loft(sections, { crease: 70 }), surface));
}
