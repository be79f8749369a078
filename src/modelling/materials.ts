export interface MaterialLook {
  metalness: number;
  roughness: number;
  /** Base colour, as #rrggbb. A piece's own colour multiplies it. */
  colour?: string;
  clearcoat?: number;
  clearcoatRoughness?: number;
  opacity?: number;
  emissive?: string;
  glow?: number;
}

/**
 * Every material of the garage. A part costs one draw call for each that it uses, so colour comes from the
 * pieces, and a new entry is only for a new kind of surface.
 */
export const MATERIALS = {
  // The vehicle's paint channels recolour these materials. A piece's own colour only shades them.
  paint: { colour: '#a3101c', metalness: 0.6, roughness: 0.36, clearcoat: 1 },
  stripe: { colour: '#a3101c', metalness: 0.6, roughness: 0.36, clearcoat: 1 },
  accent: { colour: '#15171a', metalness: 0, roughness: 0.36, clearcoat: 1 },
  wheel: { colour: '#c4c7cc', metalness: 0.85, roughness: 0.32, clearcoat: 1 },
  caliper: { colour: '#f2b705', metalness: 0, roughness: 0.36, clearcoat: 1 },
  upholstery: { colour: '#9a5b34', metalness: 0, roughness: 0.62 },
  suit: { colour: '#b5202a', metalness: 0, roughness: 0.78 },
  window: { colour: '#05080b', metalness: 0, roughness: 0.02, opacity: 0.62 },
  /** The face of a number plate, on which the app draws the plate's text. A part may have only one. */
  plate: { metalness: 0, roughness: 0.42 },

  /** Use this for rubber, carpet, cloth and raw plastic. */
  matte: { metalness: 0, roughness: 0.85 },
  tyre: { metalness: 0, roughness: 0.62 },
  /** A tyre's lettering, which the viewer turns over on the mirrored side of a vehicle. */
  lettering: { metalness: 0, roughness: 0.5 },
  /** Use this for moulded trim, powder coat and leather. */
  satin: { metalness: 0, roughness: 0.48 },
  /** Use this for piano black, lacquered carbon and screens. */
  gloss: { metalness: 0, roughness: 0.1 },
  /** Use this for cast, brushed and anodised metal. */
  metal: { metalness: 1, roughness: 0.4 },
  chrome: { metalness: 1, roughness: 0.1 },
  /** The clear cover of a lamp. */
  lens: { colour: '#020304', metalness: 0, roughness: 0.02, opacity: 0.08 },
  /** The faint skin of a wire frame. */
  veil: { colour: '#0c0f12', metalness: 0, roughness: 0.02, opacity: 0.25 },
  whiteLamp: { metalness: 0, roughness: 0.3, emissive: '#e4f1ff', glow: 2.2 },
  amberLamp: { colour: '#5a2c00', metalness: 0, roughness: 0.3, emissive: '#ff9a14', glow: 1 },
  redLamp: { colour: '#330000', metalness: 0, roughness: 0.3, emissive: '#ff0808', glow: 1 },
} satisfies Record<string, MaterialLook>;

export type MaterialName = keyof typeof MATERIALS;
