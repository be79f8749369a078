/** Reads the custom property `--coachwork-accent`, whose contrast only a script can correct. */
import type { Rgb } from '../../features/brand/accent.ts';

/** The browser draws the colour, so it may be in any notation. A transparent one counts as none. */
function rgbOfCss(colour: string): Rgb | undefined {
  if (colour === 'rgba(0, 0, 0, 0)') return undefined;
  const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return undefined;
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
}

/** No event tells of a change to a custom property, so a probe takes it as its colour, and has a transition. */
export function watchPageAccent(shadow: ShadowRoot, onChange: (accent: Rgb | undefined) => void, signal: AbortSignal) {
  const probe = Object.assign(document.createElement('span'), { className: 'accent-probe' });
  const read = () => onChange(rgbOfCss(getComputedStyle(probe).backgroundColor));
  shadow.append(probe);
  probe.addEventListener('transitionend', read);
  // An element that is hidden or moved has no transitions, and has a new size when it comes back.
  const sizes = new ResizeObserver(read);
  sizes.observe(probe);
  signal.addEventListener('abort', () => {
    sizes.disconnect();
    probe.remove();
  });
  read();
}
