import { ELEMENT_FILE } from '../../../src/site/files.ts';
import type { Home } from '../guest/open.ts';

/** This code is in a site's `element.js`, unless a bundler has moved it. A bundler also copies the lighting. */
export function homeOfScript(): Home {
  const script = import.meta.url.replace(/[?#].*/, '');
  return {
    site: script.endsWith(`/${ELEMENT_FILE}`) ? script.slice(0, -ELEMENT_FILE.length) : undefined,
    lightingUrl: new URL(/* @vite-ignore */ './studio.light', import.meta.url).href,
  };
}
