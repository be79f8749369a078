import { randomToken, token } from './protocol.ts';

/** Stores the client's secret. With `sessionStorage`, each tab is a separate peer. */
export interface SecretStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

/**
 * Returns this client's secret for one site. The server derives a different public id from it for each room. The
 * storage key includes a format number, so a later format is never read or overwritten.
 */
export function secretFor(site: URL, storage: SecretStorage | undefined): string {
  const key = `coachwork:room-secret:1:${site.href}`;
  const fresh = randomToken();
  try {
    const stored = token.safeParse(storage?.getItem(key)).data;
    if (stored) return stored;
    storage?.setItem(key, fresh);
  } catch {
    // If storage is full or blocked, an owner who reloads becomes a guest, and can then take over.
  }
  return fresh;
}
