import * as z from 'zod/mini';
import { createStore } from 'zustand';
import { perSession, type Session } from '../../session/session.ts';
import { localeIn } from '../../ui/format.ts';
import { unitsOfLocale } from '../../ui/units.ts';

const KEY = 'coachwork.preferences.1';
const schema = z.object({
  units: z.enum(['metric', 'us']),
  theme: z.enum(['system', 'light', 'dark']),
  /** The user's name in a room. */
  name: z.optional(z.string()),
});
export type Preferences = z.infer<typeof schema>;

function defaults(): Preferences {
  return { units: unitsOfLocale(navigator.language), theme: 'system' };
}

/** The locale of prices and numbers. It is the browser's, unless the page around the configurator sets another. */
export const localeOf = perSession(() => createStore(() => localeIn(navigator.language)));

export const preferencesOf = perSession(() => createStore<Preferences>(defaults));

export function storedPreferences(): Preferences {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(KEY) ?? ''));
  } catch {
    return defaults();
  }
}

export function applyTheme({ theme }: Preferences, element: HTMLElement): void {
  element.dataset.theme = theme;
}

/** Keeps the theme of an element up to date. */
export function connectTheme(session: Session, themed: HTMLElement): () => void {
  const store = preferencesOf(session);
  applyTheme(store.getState(), themed);
  return store.subscribe((preferences) => applyTheme(preferences, themed));
}

/** Loads the preferences from the browser, stores each change, and keeps the theme of `themed` up to date. */
export function connectPreferences(session: Session, themed: HTMLElement): () => void {
  const store = preferencesOf(session);
  store.setState(storedPreferences());
  session.onDispose(connectTheme(session, themed));
  return store.subscribe((preferences) => {
    try {
      localStorage.setItem(KEY, JSON.stringify(preferences));
    } catch {
      // The preferences still apply until the page is closed. Autosave tells the user that storage does not work.
    }
  });
}
