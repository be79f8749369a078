import type { ReactNode } from 'react';

const PHONE = '(max-width: 860px)';

/** A collapsible drawing that follows the preview. On a phone it starts collapsed, to leave room for the cards. */
export function Gauge({ title, children }: { title: string; children: ReactNode }) {
  return (
    <details className="gauge" open={!matchMedia(PHONE).matches}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}
