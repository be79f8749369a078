import { describe, expect, it } from 'vitest';
import { Quality } from './quality.ts';

/** Simulates movement on a device that needs `fullFrameS` for a frame at full resolution, and has a 60 Hz screen. */
function after(fullFrameS, quality = new Quality()) {
  for (let frame = 0; frame < 400; frame++)
    quality.observe(Math.max(1 / 60, fullFrameS * quality.pixelRatio(1, true) ** 2));
  return quality;
}

describe('the resolution', () => {
  it('stays full on a quick device, whatever one slow frame says', () => {
    const quality = after(0.005);
    quality.observe(0.5);
    expect(quality.pixelRatio(2, true)).toBe(2);
  });

  it('drops until a slow device keeps up, and only while the picture moves', () => {
    const quality = after(0.1);
    expect(0.1 * quality.pixelRatio(1, true) ** 2).toBeLessThan(1 / 28);
    expect(quality.pixelRatio(1, false)).toBe(1);
  });

  it('has a floor and a ceiling, and comes back when the device is quick again', () => {
    const quality = after(5);
    expect([quality.pixelRatio(1, true), quality.pixelRatio(4, false)]).toEqual([0.375, 2]);
    expect(after(0.005, quality).pixelRatio(1, true)).toBe(1);
  });
});
