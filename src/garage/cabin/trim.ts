import type { Surface } from '../../modelling/model.ts';

/** The cabin's surfaces. The leathers take the colour that the user picks. */
export const TRIM = {
  hide: { material: 'upholstery' },
  shadedHide: { material: 'upholstery', colour: '#c4c4c4' },
  darkHide: { material: 'upholstery', colour: '#6e6e6e' },
  leather: { material: 'satin', colour: '#222326' },
  plastic: { material: 'satin', colour: '#17181a' },
  greyPlastic: { material: 'satin', colour: '#3a3d42' },
  hollow: { material: 'satin', colour: '#030304' },
  thread: { material: 'satin', colour: '#d9d0bf' },
  red: { material: 'satin', colour: '#d41f1a' },
  yellow: { material: 'satin', colour: '#f0c018' },
  suede: { material: 'matte', colour: '#26272a' },
  carbon: { material: 'gloss', colour: '#17191c' },
  glass: { material: 'gloss', colour: '#050608' },
  alloy: { material: 'metal', colour: '#c9ccd1' },
  darkAlloy: { material: 'metal', colour: '#4b4e54' },
  lit: { material: 'whiteLamp' },
} satisfies Record<string, Surface>;
