import type { Place } from './place.ts';
import lightUrl from './studio.light?url';

/** A pale cove with no horizon, and a pool of light on its polished floor. */
export const STUDIO: Place = {
  label: 'Studio',
  lightUrl,
  brightness: 1,
  key: { heightDeg: 34, radiusDeg: 20, share: 0.3 },
  darkness: 0,
  roughness: 0.09,
  lightDeg: -40,
  scenery: `
    const vec3 WALL = vec3(0.36, 0.38, 0.42), CEILING = vec3(0.12, 0.13, 0.15), POOL = vec3(0.8, 0.81, 0.83);
    const float HAZE_M = 30.0;

    vec3 sky(vec3 direction, vec2 blur) {
      return mix(WALL, CEILING, smoothstep(0.0, 0.45, direction.y));
    }

    Ground ground(vec2 at, float pixel) {
      return Ground(mix(WALL, POOL, 1.0 / (1.0 + dot(at, at) / 45.0)), 0.2, 0.0);
    }`,
};
