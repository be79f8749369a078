/** Applies a catalog's brand to a screen, through the custom properties that theme.css reads. */
import { createStore } from 'zustand';
import { hashOf } from '../../../src/catalog/hash.ts';
import type { Brand } from '../../../src/catalog/schema.ts';
import { perSession, type Session } from '../../session/session.ts';
import { accentFor, rgbOf, type Rgb } from './accent.ts';

/** The accent that the page around the configurator has set. It comes before the catalog's. */
export const pageAccentOf = perSession(() => createStore<Rgb | undefined>(() => undefined));

export function brandOf({ catalog }: Session): Brand {
  return catalog.index.source.brand ?? {};
}

/** Calls `apply` now, and whenever the editor changes the brand. Returns a way to stop. */
export function followBrand(session: Session, apply: (brand: Brand) => void): () => void {
  apply(brandOf(session));
  return session.store.subscribe(
    ({ committed }, before) => committed.index !== before.committed.index && apply(brandOf(session)),
  );
}

/** The file is fetched, so that it may be in this browser or on any server. Without it, the next font in the list is used. */
function addFont(url: string, signal: AbortSignal): string {
  const family = `coachwork-brand-${hashOf(url)}`;
  async function load(): Promise<void> {
    if ([...document.fonts].some((font) => font.family === family)) return;
    const bytes = await (await fetch(url, { signal })).arrayBuffer();
    document.fonts.add(await new FontFace(family, bytes).load());
  }
  load().catch(() => {});
  return family;
}

function accentProperties(wanted: Rgb | undefined): Record<string, string | undefined> {
  const [light, dark] = (['light', 'dark'] as const).map((theme) => wanted && accentFor(wanted, theme));
  const css = (colour: Rgb | undefined) => colour && `rgb(${colour.join(' ')})`;
  return {
    '--accent-light': css(light?.accent),
    '--accent-dark': css(dark?.accent),
    '--wash-light': css(light?.wash),
    '--wash-dark': css(dark?.wash),
    '--primary': wanted && 'var(--accent)',
  };
}

const GENERIC_FONT = /^(serif|sans-serif|monospace|system-ui|ui-\w+)$/;

export function connectLook(session: Session, { style }: HTMLElement): () => void {
  const pageAccent = pageAccentOf(session);
  function apply({ accent, font, fontFile, radius }: Brand): void {
    const families = [
      fontFile && addFont(session.source.files.urlOf(fontFile), session.signal),
      font && (GENERIC_FONT.test(font) ? font : `"${CSS.escape(font)}"`),
    ].filter(Boolean);
    const properties = {
      ...accentProperties(pageAccent.getState() ?? (accent ? rgbOf(accent) : undefined)),
      '--brand-font': families.length > 0 ? `${families.join()}, var(--own-font)` : undefined,
      '--brand-radius': radius === undefined ? undefined : `${radius}px`,
    };
    for (const [name, value] of Object.entries(properties)) style.setProperty(name, value ?? null);
  }
  const stops = [followBrand(session, apply), pageAccent.subscribe(() => apply(brandOf(session)))];
  return () => stops.forEach((stop) => stop());
}
