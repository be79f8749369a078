/**
 * Works out, for a point of the photo, whether the new wheel shows there and how much light it gets. The side of the car
 * is taken to be a flat wall with a round arch. Distances are in metres, in the space of the photo's rim.
 */
import { MathUtils, type Matrix4 } from 'three';
import { planeAt } from './projection.ts';

export interface WheelOutline {
  rimRadius: number;
  tyreRadius: number;
  /** How far out its face is. */
  face: number;
}

export interface Arch {
  radius: number;
  /** How far out the fender's lip is. */
  lip: number;
}

export interface Cover {
  /** The share of the new wheel that shows here, whatever the photo has. */
  sure: number;
  /** The share that shows if the photo is dark here, and so has no bodywork. */
  open: number;
  /** The share of the photo's own wheel that must be hidden. */
  erased: number;
  /** The share of the light that gets past the arch. */
  light: number;
  /** The share of the light that reaches the ground beside the new tyre. */
  groundLight: number;
}

/** The body ends this far below the hub, as a share of the tyre's radius. */
const SILL = 0.5;
/** A fender often hides the top of a tyre, so only this share of the upper sidewall is taken to be in sight. */
const SIDEWALL_IN_SIGHT = 0.5;
const SOFT_EDGE = 0.006;
const SHADOW = { darkest: 0.3, reach: 0.2, reachPerDepth: 2.5 };
/** The shade where the tyre meets the ground. */
const CONTACT = { darkest: 0.4, along: 0.27, up: 0.055 };

const { smoothstep, lerp, clamp } = MathUtils;

/** Gives the function from a pixel to its point on the plane at `x`. */
function ontoPlane(projection: Matrix4, x: number) {
  const { elements: m } = planeAt(projection, x).invert();
  return (left: number, top: number) => {
    const w = m[2] * left + m[5] * top + m[8];
    const [up, along] = [(m[0] * left + m[3] * top + m[6]) / w, (m[1] * left + m[4] * top + m[7]) / w];
    return { up, along, radius: Math.sqrt(up * up + along * along) };
  };
}

function within(distance: number, limit: number): number {
  return 1 - smoothstep(distance, limit - SOFT_EDGE, limit + SOFT_EDGE);
}

export function coverOf(projection: Matrix4, old: WheelOutline, fitted: WheelOutline, arch: Arch) {
  const [ontoOld, ontoFitted] = [ontoPlane(projection, old.face), ontoPlane(projection, fitted.face)];
  const ontoBody = ontoPlane(projection, arch.lip);
  const depth = arch.lip - fitted.face;
  const proud = smoothstep(-depth, 0, 0.01);
  const shadowReach = SHADOW.reach + SHADOW.reachPerDepth * clamp(depth, -0.06, 0.1);
  const upperTyre = lerp(old.rimRadius, old.tyreRadius, SIDEWALL_IN_SIGHT);

  return (left: number, top: number): Cover => {
    const [onOld, onFitted, onBody] = [ontoOld(left, top), ontoFitted(left, top), ontoBody(left, top)];
    const belowSill = within(onBody.up, -SILL * old.tyreRadius);
    const open = Math.max(belowSill, within(onBody.up > 0 ? onBody.radius : Math.abs(onBody.along), arch.radius));
    const oldTyre = within(onOld.radius, lerp(old.tyreRadius - 0.02, upperTyre, smoothstep(onOld.up, -0.1, 0.1)));
    const oldRim = within(onOld.radius, old.rimRadius + 2 * SOFT_EDGE);
    const fittedRim = within(onFitted.radius, fitted.rimRadius + 2 * SOFT_EDGE);
    const fittedTyre = within(Math.min(onFitted.radius, proud > 0 ? onBody.radius : Infinity), fitted.tyreRadius);
    const underArch = Math.sqrt(Math.max(arch.radius ** 2 - onFitted.along ** 2, 0)) - onFitted.up;
    const shade = (1 - SHADOW.darkest) * (1 - 0.6 * proud) * (1 - smoothstep(underArch, 0, shadowReach));
    // The tread lies behind the face, deep in the well.
    const tread = 0.5 * smoothstep(onFitted.radius, fitted.tyreRadius - 0.01, fitted.tyreRadius + 0.08);
    const fromContact = Math.hypot(
      onFitted.along / CONTACT.along,
      (onFitted.up + fitted.tyreRadius - 0.02) / CONTACT.up,
    );
    return {
      sure: Math.max(oldRim, open * Math.max(oldTyre, fittedRim), fittedTyre * proud, belowSill),
      open,
      erased: Math.max(oldRim, fittedRim * open, within(onOld.radius, old.tyreRadius - 0.02)),
      light: (1 - shade) * (1 - tread),
      groundLight: lerp(CONTACT.darkest, 1, smoothstep(fromContact, 0, 1)),
    };
  };
}
