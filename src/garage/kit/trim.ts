import type { Surface } from '../../modelling/model.ts';

/** The cabin's surfaces. The hides take the colour that the user picks. */
export const TRIM = {
  hide: { material: 'upholstery', grain: 'leather' },
  shadedHide: { material: 'upholstery', colour: '#c4c4c4', grain: 'leather' },
  darkHide: { material: 'upholstery', colour: '#6e6e6e', grain: 'leather' },
  perforatedHide: { material: 'upholstery', colour: '#e4e4e4', grain: 'perforated' },
  quiltedHide: { material: 'upholstery', grain: 'quilted' },
  dyedCloth: { material: 'upholstery', colour: '#e4e4e4', grain: 'cloth' },
  dyedSuede: { material: 'upholstery', colour: '#e4e4e4', grain: 'suede' },
  leather: { material: 'satin', colour: '#222326', grain: 'leather' },
  perforatedLeather: { material: 'satin', colour: '#26272a', grain: 'perforated' },
  plastic: { material: 'satin', colour: '#17181a', grain: 'stippled' },
  greyPlastic: { material: 'satin', colour: '#3a3d42', grain: 'stippled' },
  hollow: { material: 'satin', colour: '#030304', grain: 'suede' },
  thread: { material: 'satin', colour: '#d9d0bf' },
  red: { material: 'satin', colour: '#d41f1a' },
  yellow: { material: 'satin', colour: '#f0c018' },
  suede: { material: 'matte', colour: '#26272a', grain: 'suede' },
  carpet: { material: 'satin', colour: '#1b1c1e', grain: 'suede' },
  cloth: { material: 'matte', colour: '#35373a', grain: 'cloth' },
  carbon: { material: 'gloss', colour: '#17191c', grain: 'carbon' },
  walnut: { material: 'gloss', colour: '#5a3018', grain: 'wood' },
  glass: { material: 'gloss', colour: '#050608' },
  alloy: { material: 'metal', colour: '#c9ccd1', grain: 'brushed' },
  darkAlloy: { material: 'metal', colour: '#4b4e54', grain: 'brushed' },
  speakerMesh: { material: 'metal', colour: '#8d9096', grain: 'mesh' },
} satisfies Record<string, Surface>;

/** A surface that gives off this colour in a close-up. */
export function lit(colour: string): Surface {
  return { material: 'satin', colour, grain: 'lit' };
}

/** The colours of the instruments. */
export const INK = {
  white: lit('#f4f8ff'),
  grey: lit('#8494aa'),
  dim: lit('#33415a'),
  night: lit('#0b1220'),
  blue: lit('#35b8ff'),
  green: lit('#2fe06a'),
  amber: lit('#ffb02e'),
  red: lit('#ff3524'),
};
