import { createContext } from 'react';
import { createStore, type StoreApi } from 'zustand';
import { useProvided } from './context.ts';

export interface Notice {
  /** A new notice replaces an earlier one with the same id. */
  id: string;
  tone: 'note' | 'caution';
  text: string;
  details?: string[];
  actions?: { label: string; run: () => void }[];
}

export interface Notices {
  noticeStore: StoreApi<{ notices: Notice[]; announcement: string; announcements: number }>;
  /** Shows a message until it is dismissed. */
  notify: (notice: Notice) => void;
  dismiss: (id: string) => void;
  /** Announces to screen readers a change that sighted users can see. */
  announce: (announcement: string) => void;
}

export function createNotices(): Notices {
  const store = createStore(() => ({ notices: [] as Notice[], announcement: '', announcements: 0 }));
  const without = (id: string) => store.getState().notices.filter((notice) => notice.id !== id);
  return {
    noticeStore: store,
    notify: (notice) => store.setState({ notices: [...without(notice.id), notice] }),
    dismiss(id) {
      const notices = without(id);
      if (notices.length < store.getState().notices.length) store.setState({ notices });
    },
    announce: (announcement) =>
      store.setState(({ announcements }) => ({ announcement, announcements: announcements + 1 })),
  };
}

export const NoticesContext = createContext<Notices | undefined>(undefined);

export function useNotices(): Notices {
  return useProvided(NoticesContext, 'notices');
}
