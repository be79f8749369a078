import type { ReactNode } from 'react';

const PHONE = '(max-width: 860px)';

/** A drawing that follows the previewed card. On a phone it starts folded, to leave the sheet to the cards. */
export function Gauge({ title, children }: { title: string; children: ReactNode }) {
  return (
    <details className="gauge" open={!matchMedia(PHONE).matches}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}
