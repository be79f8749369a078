/** A place for a photo. In its own space the vehicle stands at the origin, and the key light towards +Z. */
export interface Place {
  label: string;
  /** The baked light, and the factor by which it is shown. */
  lightUrl: string;
  brightness: number;
  /** The key light's height above the horizon, its angular radius, and the share of the shadows that it casts. */
  key: { heightDeg: number; radiusDeg: number; share: number };
  /** How strongly the vehicle's lamps glow and light the ground, from 0 to 1. */
  darkness: number;
  /** How far a reflection in the ground spreads, for each unit of height. */
  roughness: number;
  /** The angle of the light that suits it, which choosing it applies. */
  lightDeg: number;
  /**
   * GLSL that defines `vec3 sky(vec3 direction, vec2 blur)` and `Ground ground(vec2 at, float pixel)`, in linear colours.
   * `blur` is in radians, across and up. `at` and `pixel` are in metres. It may use what render/backdrop.ts declares.
   */
  scenery: string;
}
