import type { ReactNode } from 'react';
import { isPhone } from './phone.ts';
import { usePortal } from './portal.ts';

/** A collapsible drawing that follows the preview. On a phone it starts collapsed, to leave room for the cards. */
export function Gauge({ title, children }: { title: string; children: ReactNode }) {
  return (
    <details className="gauge" open={!isPhone(usePortal())}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}
