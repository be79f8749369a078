import { MathUtils, type Matrix4 } from 'three';
import type { Sliced } from '../../../src/assembly/slices.ts';
import { coverOf, type Arch, type WheelOutline } from './cover.ts';
import { lightAround, toneCurves } from './light.ts';
import { brightnessAt, type Pixels } from './pixels.ts';

export interface Swap {
  /** From the space of the photo's rim to the pixels of both pictures. */
  projection: Matrix4;
  old: WheelOutline;
  fitted: WheelOutline;
  arch: Arch;
}

/** Over this range of brightness, a pixel goes from rubber or shade to bodywork. */
const BODYWORK_RANGE = 35;

/** Puts a drawn wheel in place of the photo's own, under the arch and in the photo's light. It changes `photo`. */
export function* blendWheel(photo: Pixels, drawn: Pixels, { projection, old, fitted, arch }: Swap): Sliced<void> {
  const light = lightAround(photo, projection, old);
  const curves = toneCurves(Math.max(...lightAround(drawn, projection, fitted).tyre), light);
  const coverAt = coverOf(projection, old, fitted, arch);
  for (let top = 0; top < photo.height; top++) {
    yield;
    for (let left = 0; left < photo.width; left++) {
      const at = 4 * (top * photo.width + left);
      const cover = coverAt(left + 0.5, top + 0.5);
      const bodywork = MathUtils.smoothstep(brightnessAt(photo, left, top) - light.darkUpTo, 0, BODYWORK_RANGE);
      const shown = Math.max(cover.sure, cover.open * (1 - bodywork));
      const alpha = (drawn.data[at + 3] ?? 0) / 255;
      for (let channel = 0; channel < 3; channel++) {
        const [before, curve] = [photo.data[at + channel] ?? 0, curves[channel]];
        const behind = MathUtils.lerp(before * cover.groundLight, curve?.[0] ?? 0, cover.erased);
        const wheel = curve?.[Math.round((drawn.data[at + channel] ?? 0) * cover.light)] ?? 0;
        photo.data[at + channel] = MathUtils.lerp(before, MathUtils.lerp(behind, wheel, alpha), shown);
      }
    }
  }
}
