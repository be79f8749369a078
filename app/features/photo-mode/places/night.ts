import lightUrl from './night.light?url';
import type { Place } from './place.ts';

/** A wet car park, with street lamps and a city's towers in the distance. */
export const NIGHT: Place = {
  label: 'Night',
  lightUrl,
  brightness: 0.25,
  key: { heightDeg: 24, radiusDeg: 8, share: 0.25 },
  darkness: 0.75,
  roughness: 0.05,
  lightDeg: -50,
  scenery: `
    const vec3 ZENITH = vec3(0.002, 0.004, 0.012), GLOW = vec3(0.04, 0.032, 0.075);
    const vec3 WARM = vec3(1.0, 0.52, 0.18), COOL = vec3(0.5, 0.75, 1.0), ASPHALT = vec3(0.022, 0.026, 0.035);
    const float HAZE_M = 400.0, LAMPS = 70.0, LAMP_RADIUS = 0.0011;
    const vec2 WINDOW = vec2(0.0034, 0.0028);

    vec3 withTowers(vec3 behind, vec2 at, vec2 blur, float count, float tallest, float haze) {
      float along = at.x / PI2 * count, tower = floor(along);
      float top = tallest * (0.15 + 0.85 * pow(hash(vec2(tower, count)), 2.5));
      float halfWidth = 0.3 + 0.17 * hash(vec2(count, tower));
      float inside = below(at.y, top, blur.y) * below(abs(fract(along) - 0.5), halfWidth, blur.x / PI2 * count);

      vec2 cell = at / WINDOW, fromPane = abs(fract(cell) - 0.5), soft = blur / WINDOW;
      float isLit = step(0.72, hash(floor(cell))) * hash(floor(cell) + 3.0);
      float pane = isLit * below(fromPane.x, 0.3, soft.x) * below(fromPane.y, 0.22, soft.y);
      float lit = mix(pane, 0.04, smoothstep(0.3, 1.2, soft.y));
      vec3 tint = mix(WARM, COOL, step(0.55, hash(vec2(tower, 5.0))));
      return mix(behind, GLOW * haze + tint * lit * 0.55 * (1.0 - haze), inside);
    }

    vec3 streetLamps(vec2 at, vec2 blur) {
      float lamp = floor(at.x / PI2 * LAMPS);
      vec2 centre = vec2((lamp + 0.3 + 0.4 * hash(vec2(lamp, 1.0))) / LAMPS * PI2, 0.006 + 0.016 * hash(vec2(lamp, 2.0)));
      vec2 size = LAMP_RADIUS + blur, away = (at - centre) / size;
      float core = exp(-dot(away, away)) * 12.0 * LAMP_RADIUS * LAMP_RADIUS / (size.x * size.y);
      float halo = 0.12 * exp(-distance(at, centre) * 220.0);
      return mix(WARM, COOL, step(0.7, hash(vec2(lamp, 3.0)))) * (core + halo);
    }

    vec3 sky(vec3 direction, vec2 blur) {
      vec2 at = vec2(atan(direction.x, direction.z), direction.y);
      vec3 colour = mix(ZENITH, GLOW, exp(-at.y * 9.0));
      colour = withTowers(colour, at, blur, 150.0, 0.1, 0.33);
      colour = withTowers(colour, at, blur, 96.0, 0.06, 0.1);
      return colour + streetLamps(at, blur);
    }

    Ground ground(vec2 at, float pixel) {
      float puddle = smoothstep(0.42, 0.6, rough(at * 0.4 + 3.0, pixel * 0.4));
      float grain = rough(at * 36.0, pixel * 36.0);
      float pool = 0.08 + 1.0 / (1.0 + dot(at, at) / 22.0);
      vec3 colour = ASPHALT * pool * mix(0.4 + 1.4 * grain, 0.7, puddle);
      return Ground(colour, mix(0.1 + 0.3 * grain, 0.5, puddle), (grain - 0.5) * (1.0 - 0.85 * puddle));
    }`,
};
