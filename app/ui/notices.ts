import { create } from 'zustand';

export interface Notice {
  /** A new notice replaces the one with its id. */
  id: string;
  tone: 'note' | 'caution';
  text: string;
  details?: string[];
  actions?: { label: string; run: () => void }[];
}

export const useNotices = create(() => ({ notices: [] as Notice[], announcement: '' }));

export function dismiss(id: string): void {
  const { notices } = useNotices.getState();
  if (notices.some((notice) => notice.id === id))
    useNotices.setState({ notices: notices.filter((notice) => notice.id !== id) });
}

/** Shows a message until it is dismissed. */
export function notify(notice: Notice): void {
  useNotices.setState(({ notices }) => ({ notices: [...notices.filter(({ id }) => id !== notice.id), notice] }));
}

/** Tells screen readers of something that others see happen. */
export function announce(announcement: string): void {
  useNotices.setState({ announcement });
}
