import { X } from 'lucide-react';
import { useStore } from 'zustand';
import { InUnits } from './InUnits.tsx';
import { useNotices } from './notices.ts';
import { ToneIcon } from './Tone.tsx';

export function NoticeList() {
  const { noticeStore, dismiss } = useNotices();
  const { notices, announcement, announcements } = useStore(noticeStore);
  return (
    <>
      {notices.map(({ id, tone, text, details, actions }) => (
        <div key={id} className="notice" part="notice" role={tone === 'note' ? 'status' : 'alert'}>
          <ToneIcon tone={tone} />
          <div className="notice-text">
            {text}
            {details && (
              <ul>
                {[...new Set(details)].map((line) => (
                  <li key={line}>{line}</li>
                ))}
              </ul>
            )}
          </div>
          <div className="notice-actions">
            {actions?.map(({ label, run }) => (
              <button
                key={label}
                className="button small"
                onClick={() => {
                  dismiss(id);
                  run();
                }}
              >
                {label}
              </button>
            ))}
            <button className="button quiet small icon" aria-label="Dismiss" onClick={() => dismiss(id)}>
              <X />
            </button>
          </div>
        </div>
      ))}
      <div className="unseen" aria-live="polite">
        {/* A new element is read out even if it has the same words as the last. */}
        <span key={announcements}>
          <InUnits>{announcement}</InUnits>
        </span>
      </div>
    </>
  );
}
