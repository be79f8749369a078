import { randomToken, token } from './protocol.ts';

/** `sessionStorage` fits, and makes each tab a peer of its own. */
export interface SecretStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

/**
 * This client's secret for one site. The server derives a different public id from it for each room.
 * The key carries the format, so a later one is never read or overwritten.
 */
export function secretFor(site: URL, storage: SecretStorage | undefined): string {
  const key = `coachwork:room-secret:1:${site.href}`;
  const fresh = randomToken();
  try {
    const stored = token.safeParse(storage?.getItem(key)).data;
    if (stored) return stored;
    storage?.setItem(key, fresh);
  } catch {
    // Storage that is full or forbidden costs only ownership after a reload, and an owner can then take over.
  }
  return fresh;
}
