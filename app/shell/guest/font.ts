import latinExtended from '@fontsource-variable/inter/files/inter-latin-ext-wght-normal.woff2';
import latin from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2';
import ranges from '@fontsource-variable/inter/unicode.json';

/** guest.css names it. It is a name of our own, so that it replaces no font of the page's. */
const FAMILY = 'coachwork-inter';
const FILES = { 'latin-ext': latinExtended, latin };

/** A shadow root cannot declare a font, so it is added to the document. A file loads only when text needs it. */
export function addOwnFont(): void {
  if ([...document.fonts].some(({ family }) => family === FAMILY)) return;
  for (const subset of ['latin-ext', 'latin'] as const) {
    const descriptors = { weight: '100 900', display: 'swap', unicodeRange: ranges[subset] } as const;
    document.fonts.add(new FontFace(FAMILY, `url("${FILES[subset]}")`, descriptors));
  }
}
