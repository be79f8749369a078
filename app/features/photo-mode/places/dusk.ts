import lightUrl from './dusk.light?url';
import type { Place } from './place.ts';

/** A concrete airfield on a plain, with three ranges of hills and a low sun. */
export const DUSK: Place = {
  label: 'Dusk',
  lightUrl,
  brightness: 0.9,
  key: { heightDeg: 16, radiusDeg: 3, share: 0.6 },
  darkness: 0.25,
  roughness: 0.16,
  lightDeg: 130,
  scenery: `
    const vec3 ZENITH = vec3(0.05, 0.1, 0.27), HIGH = vec3(0.24, 0.25, 0.44), SUN = vec3(1.0, 0.62, 0.24);
    const vec3 TOWARD_SUN = vec3(1.15, 0.5, 0.16), FROM_SUN = vec3(0.66, 0.36, 0.38), HILLS = vec3(0.035, 0.035, 0.07);
    const vec3 CONCRETE = vec3(0.088, 0.074, 0.082);
    const float HAZE_M = 500.0, SUN_HEIGHT = 0.075, SLAB_M = 6.0;

    vec3 sky(vec3 direction, vec2 blur) {
      float height = direction.y;
      vec2 bearing = normalize(direction.xz);
      vec3 horizon = mix(FROM_SUN, TOWARD_SUN, smoothstep(-0.6, 0.9, bearing.y));
      vec3 colour = mix(mix(ZENITH, HIGH, exp(-height * 3.0)), horizon, exp(-height * 8.5));

      float cloud = smoothstep(0.5, 0.8, rough(direction.xz / (height + 0.07) * 0.8 + 7.0, blur.y * 12.0));
      colour = mix(colour, horizon * vec3(0.85, 0.72, 0.8), cloud * 0.7 * smoothstep(0.02, 0.09, height));
      float fromSun = distance(direction, normalize(vec3(0.0, SUN_HEIGHT, 1.0)));
      colour += SUN * (0.8 * exp(-fromSun * 9.0) + 4.0 * below(fromSun, 0.011, blur.y + 0.002) * 0.011 / (0.011 + blur.y));

      for (float range = 0.0; range < 3.0; range++) {
        float ridge = rough(bearing * (4.0 + range * 1.5) + range * 11.0, 0.0);
        vec3 hill = mix(HILLS, mix(horizon, HIGH, 0.45), 0.3 / (1.0 + range * range * 2.0) + 0.06 * exp(-height * 90.0));
        colour = mix(colour, hill, below(height, ridge * ridge * (0.11 - range * 0.038), blur.y));
      }
      return colour;
    }

    Ground ground(vec2 at, float pixel) {
      float stains = rough(at * 0.5, pixel * 0.5);
      float grain = rough(at * 30.0, pixel * 30.0);
      vec2 slabs = mat2(0.8, 0.6, -0.6, 0.8) * at / SLAB_M + 0.37;
      vec2 fromJoint = abs(fract(slabs + 0.5) - 0.5) * SLAB_M;
      float joint = stripe(min(fromJoint.x, fromJoint.y), 0.008, pixel);
      float tone = (0.55 + 0.9 * stains) * (0.7 + 0.6 * grain) * (1.0 - 0.5 * joint);
      return Ground(CONCRETE * tone, (0.13 - 0.1 * stains) * (1.0 - joint), 0.0);
    }`,
};
