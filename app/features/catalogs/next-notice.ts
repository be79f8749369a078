/** Carries one notice over the page load that opens a catalog. Without session storage, the notice is dropped. */
import type { Notices } from '../../ui/notices.ts';

const KEY = 'coachwork.next-notice';

export function leaveNotice(text: string): void {
  try {
    sessionStorage.setItem(KEY, text);
  } catch {}
}

export function showLeftNotice({ notify }: Notices): void {
  try {
    const text = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    if (text) notify({ id: 'opened', tone: 'note', text });
  } catch {}
}
