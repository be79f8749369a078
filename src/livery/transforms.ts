/** Moves, turns and scales a layer. Each result is in whole millimetres and degrees, which keeps links short. */
import { LIVERY_LIMITS, type Layer } from '../assembly/livery.ts';
import { turned, type Flat } from './shapes/projection.ts';

export const LEAST_SIZE_MM = 5;
/** A drag that ends this near the centre line, or this near a multiple of the step, lands on it. */
const SNAP = { mm: 25, degrees: 3, stepDegrees: 45 };

const within = (value: number, least: number) => Math.min(Math.max(Math.round(value), least), LIVERY_LIMITS.mm) || 0;

export function movedTo(layer: Layer, [x, y]: Flat): Layer {
  return { ...layer, x: within(x, -LIVERY_LIMITS.mm), y: within(y, -LIVERY_LIMITS.mm) };
}

export function resized(layer: Layer, width: number, height: number): Layer {
  return { ...layer, width: within(width, LEAST_SIZE_MM), height: within(height, LEAST_SIZE_MM) };
}

/** Keeps the layer's proportions, also at the limits of its size. */
export function scaled(layer: Layer, factor: number): Layer {
  const { width, height } = layer;
  const [least, most] = [LEAST_SIZE_MM / Math.min(width, height), LIVERY_LIMITS.mm / Math.max(width, height)];
  const allowed = Math.min(Math.max(factor, least), most);
  return resized(layer, width * allowed, height * allowed);
}

/** The result is over −180 and at most 180. */
export function turnedTo(layer: Layer, degrees: number): Layer {
  const whole = Math.round(degrees);
  return { ...layer, turn: whole - 360 * Math.ceil((whole - 180) / 360) };
}

export function snappedTurn(degrees: number): number {
  const nearest = Math.round(degrees / SNAP.stepDegrees) * SNAP.stepDegrees;
  return Math.abs(degrees - nearest) <= SNAP.degrees ? nearest : degrees;
}

/** `centre` is where the vehicle's centre line is on the layer's side. The flanks have none. */
export function snappedTo(layer: Layer, centre: number): Layer {
  const isFlank = layer.side === 'left' || layer.side === 'right';
  return !isFlank && Math.abs(layer.x - centre) <= SNAP.mm ? movedTo(layer, [centre, layer.y]) : layer;
}

export type Handle = 'scale' | 'width' | 'height' | 'turn';

/** What becomes of a layer when one of its handles is dragged between two points of its side. */
export function dragged(layer: Layer, handle: Handle, from: Flat, to: Flat): Layer {
  const own = ([x, y]: Flat) => turned([x - layer.x, y - layer.y], -layer.turn);
  const [[fromX, fromY], [toX, toY]] = [own(from), own(to)];
  const grown = (before: number, after: number) => 2 * (after - before) * Math.sign(before);
  switch (handle) {
    case 'scale':
      return scaled(layer, Math.hypot(toX, toY) / (Math.hypot(fromX, fromY) || 1));
    case 'width':
      return resized(layer, layer.width + grown(fromX, toX), layer.height);
    case 'height':
      return resized(layer, layer.width, layer.height + grown(fromY, toY));
    case 'turn': {
      const radians = Math.atan2(toY, toX) - Math.atan2(fromY, fromX);
      return turnedTo(layer, snappedTurn(layer.turn + (radians * 180) / Math.PI));
    }
  }
}
