/** The sizes of the engines, in mm from the centre of the bellhousing face. The vehicles' plumbing is made from them too. */

export interface BlockDimensions {
  /** The number of cylinders in one bank. */
  cylinders: number;
  /** The z of the timing cover. The pulleys are ahead of it. */
  front: number;
  /** The distance from the crank to the cylinder head, along the bores. */
  deck: number;
  heightMm: number;
}

export interface VeeDimensions extends BlockDimensions {
  /** The angle of each bank from upright, in degrees. */
  lean: number;
}

export interface InlineDimensions extends BlockDimensions {
  /** How far the throttle reaches over to the exhaust side, where a turbo hangs. */
  throttleX: number;
}

export type Dimensions = VeeDimensions | InlineDimensions;

/** Each key is the end of an engine's identity. */
export const ENGINES = {
  V6: { cylinders: 3, front: 520, deck: 232, heightMm: 430, lean: 38 },
  V8: { cylinders: 4, front: 560, deck: 240, heightMm: 440, lean: 45 },
  V12: { cylinders: 6, front: 560, deck: 236, heightMm: 500, lean: 36 },
  StraightSix: { cylinders: 6, front: 680, deck: 240, heightMm: 450, throttleX: 170 },
  Four: { cylinders: 4, front: 484, deck: 204, heightMm: 412, throttleX: 134 },
  RaceFour: { cylinders: 4, front: 484, deck: 204, heightMm: 412, throttleX: 134 },
  Diesel: { cylinders: 6, front: 680, deck: 268, heightMm: 480, throttleX: 170 },
} satisfies Record<string, Dimensions>;

/** The throttle's axis is this far below the engine's top. */
export const THROTTLE_DROP = 46;
/** From the bellhousing face back to the end of the output shaft, for every gearbox that lies along the vehicle. */
export const OUTPUT_REACH = 750;
