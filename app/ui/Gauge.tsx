import { useState, type ReactNode } from 'react';
import { isPhone, screenHeightOf } from './phone.ts';
import { usePortal } from './portal.ts';

interface GaugeProps {
  title: string;
  /** It starts collapsed on a screen that is lower than this many pixels. */
  leastHeight?: number;
  children: ReactNode;
}

/** A collapsible drawing that follows the preview. On a phone it starts collapsed, to leave room for the cards. */
export function Gauge({ title, leastHeight = 0, children }: GaugeProps) {
  const portal = usePortal();
  const [isTall] = useState(() => screenHeightOf(portal) >= leastHeight);
  return (
    <details className="gauge" open={isTall && !isPhone(portal)}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}
