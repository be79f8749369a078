import { useEffect, useState, type ReactNode } from 'react';

/** Asks the browser to keep this site's storage. Firefox asks the user, so the answer may take any time. */
export async function requestPersistence(): Promise<boolean> {
  // There is no storage manager without HTTPS.
  return (await navigator.storage?.persist().catch(() => false)) ?? false;
}

/** Says that the browser may clear what is stored, unless it has promised not to. `children` says how to keep a backup. */
export function EvictionNote({ children }: { children: ReactNode }) {
  const [isKept, setKept] = useState(true);
  useEffect(() => void requestPersistence().then(setKept), []);
  if (isKept) return null;
  return (
    <small>This browser may clear these when it is short of space, or after a week without a visit. {children}</small>
  );
}
